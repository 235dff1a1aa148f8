// The table's text, as the table sends it: the large card, and the plates that tags and the list are made of.
import { element, fill, find } from "./dom.js";
import { made } from "./server.js";

/** @typedef {import("./messages.js").Brief} Brief */
/** @typedef {import("./messages.js").Verdict} Verdict */

/** They tell a tone without colour. */
export const signs = { critical: "★", success: "✓", mixed: "≈", failure: "✗", fumble: "!" };

/** The attributes by which a style sheet knows a result. @param {{verdict?: Verdict, success?: boolean, critical?: string}} result */
export function attributesOf({ verdict, success, critical = "" }) {
    return { critical, check: success === undefined ? "" : success ? "success" : "failure", tone: verdict?.tone ?? "", verdict: verdict?.id ?? "" };
}

/** A verdict's text, unless its sign says as much. @param {Verdict | undefined} verdict */
const meaningOf = (verdict) => (!verdict || ["Success", "Failure"].includes(verdict.text) ? "" : verdict.text);

/** @param {import("./messages.js").Subtotal} subtotal */
function subtotalOf({ label, total, colour }) {
    const part = element("span", "subtotal", `${total} `, element("bdi", "", label));
    if (colour) part.style.setProperty("--colour", colour);
    return part;
}

/** The style sheet falls back from these to its own, so Custom CSS still wins. @param {HTMLElement} card @param {import("./messages.js").CardStyle} style */
export function styleCard(card, { properties, logo }) {
    const { style } = document.documentElement;
    for (const name of [...style].filter((each) => each.startsWith("--chosen-"))) style.removeProperty(name);
    for (const [name, value] of Object.entries(properties)) style.setProperty(`--chosen-${name}`, value);
    card.querySelector(".logo")?.remove();
    if (logo) card.prepend(Object.assign(element("img", "logo"), { src: made(logo), alt: "" }));
}

/** @param {HTMLElement} place @param {import("./messages.js").Card | null} card */
export function writeCard(place, card) {
    const { heading = "", total = "", detail = "", remark = "", warning = "" } = card ?? {};
    const verdict = card?.verdict?.text ?? "";
    fill(place, { heading, total, verdict, detail, remark, warning });
    place.querySelector(".subtotals")?.remove();
    if (card?.subtotals) find(".heading", HTMLElement, place).after(element("div", "subtotals", ...card.subtotals.map(subtotalOf)));
    Object.assign(place.dataset, attributesOf(card ?? {}), { length: total.length > 14 ? "long" : total.length > 5 ? "middling" : total && "short" });
    place.style.setProperty("--letters", String(verdict.length));
    place.classList.toggle("worded", meaningOf(card?.verdict) !== "" || (verdict !== "" && total.length > 5));
}

/** docs/overlay.md promises its classes and attributes. @param {string} tag @param {Brief} brief */
export function plateOf(tag, brief) {
    const { name = "", label = "", total, colour, verdict } = brief;
    // Under a name there is room for one line, which a verdict in words shares with the label.
    const meaning = meaningOf(verdict) && [meaningOf(verdict), name && label].filter(Boolean).join(" · ");
    const who = element("span", "who", element("bdi", "name", name), " ", element("bdi", "label", label), element("bdi", "meaning", meaning));
    const mark = element("span", "mark", verdict ? signs[verdict.tone] : "");
    if (verdict) {
        mark.setAttribute("role", "img");
        mark.setAttribute("aria-label", verdict.tone);
    }
    const plate = element(tag, "roll", element("i", "swatch"), who, " ", element("strong", "total", total), mark);
    // In a series, the name begins with the roll's place.
    Object.assign(plate.dataset, attributesOf(brief), { player: name.replace(/^#\d+( |$)/, "") });
    plate.classList.toggle("worded", meaningOf(verdict) !== "");
    plate.classList.toggle("wordy", total.length > 5);
    if (colour) plate.style.setProperty("--colour", colour);
    return plate;
}

/** @param {HTMLElement} place @param {import("./messages.js").ListSection[]} sections */
export function writeList(place, sections) {
    const groups = sections.map(([title, rows]) =>
        element("div", title ? "group titled" : "group", element("div", "group-title", title), element("ol", "", ...rows.map((row) => plateOf("li", row)))),
    );
    place.replaceChildren(...groups);
    // The style sheet makes the rows low enough for all to fit. A title and the gap after its group take one row.
    const rows = sections.reduce((sum, [title, { length }]) => sum + length + (title ? 1 : 0), 0);
    place.style.setProperty("--rows", String(rows));
    place.classList.toggle("crowded", rows > 16);
}
