// Who this phone's player is: joining, changing name, colour or style, and getting a name back with its code.
import { Delivery, showWaiting } from "./delivery.js";
import { copyOf, fill, find } from "./dom.js";
import { choices, choose } from "./kept.js";
import { ask } from "./server.js";
import { StyleGallery } from "./styles.js";

/** @typedef {import("./server.js").Refusal} Refusal */
/** @typedef {{name: string, colour: string, key: string, code: string, style?: string}} Player */

const form = find("#join", HTMLFormElement);
const nameBox = find("#name", HTMLInputElement);
const codeBox = find("#code", HTMLInputElement);
/** A removal lasts for the day, or until the game master gives out a new link. */
const sitting = `${new Date().toDateString()} ${location.search.slice(-6)}`;
if ((choices().removed ?? sitting) !== sitting) choose({ key: undefined, removed: undefined });

export const player = { name: "", colour: "", key: "", ...choices() };

const gallery = new StyleGallery();
const delivery = new Delivery("join", (state) => {
    showWaiting(form, "button", state !== "idle");
    find("#join-problem").textContent = state === "retrying" ? "The table has not answered yet. Trying again…" : "";
});

/** Gives true if there was a reply. @param {Player | undefined} reply */
function sitAs(reply) {
    if (!reply) return false;
    const { name, colour, key, code, style } = reply;
    gallery.follow(style ?? "");
    Object.assign(player, { name, colour, key });
    choose({ name, colour, key, removed: undefined });
    fill(find("#me"), { name });
    find("#me").style.setProperty("--colour", colour);
    find("#my-code").textContent = code;
    find("#reclaim").hidden = true;
    codeBox.value = "";
    return true;
}

/** Asks the table whether the player is still welcome. */
export async function rejoin() {
    const { name, colour, key } = player;
    return Boolean(key) && sitAs(await ask("api/join", { name, colour, key }));
}

/** Gives true if the player has a seat already. Fails with a Refusal. */
export async function findSeat() {
    offerColours(await ask("api/colours"));
    return sitAs(await delivery.resume()) || rejoin();
}

/** @param {Refusal} refusal */
export function explainRefusedSeat({ message, details }) {
    // A player whose name was freed may join again, but only by pressing Join.
    if (details.freed) {
        player.key = "";
        choose({ key: undefined });
    } else if (details.removed) choose({ removed: sitting });
    find("#join-problem").textContent = message;
    if (details.taken) find("#reclaim").hidden = false;
}

/** @param {{name: string, colour: string}[]} colours */
function offerColours(colours) {
    const chosen = colours.find((one) => one.colour === player.colour) ?? colours[Math.floor(Math.random() * colours.length)];
    const labels = colours.map((one) => {
        const label = copyOf("#colour", { name: one.name });
        label.style.setProperty("--colour", one.colour);
        Object.assign(find("input", HTMLInputElement, label), { value: one.colour, checked: one === chosen });
        return label;
    });
    find("#colours").replaceChildren(...labels);
    gallery.colour = chosen.colour;
    nameBox.value = player.name;
}

/** @param {() => void} seated @param {(refusal: Refusal) => void} refused */
export function startSeat(seated, refused) {
    form.onsubmit = () => {
        const code = codeBox.value.trim();
        const who = code ? { code } : { colour: String(new FormData(form).get("colour")), key: player.key || undefined };
        delivery.send("api/join", { name: nameBox.value, ...who, ...gallery.choice }).then((reply) => {
            if (reply) gallery.close();
            if (sitAs(reply)) seated();
        }, refused);
    };
    find("#colours").onchange = () => (gallery.colour = String(new FormData(form).get("colour")));
    nameBox.oninput = () => {
        find("#reclaim").hidden = true;
        codeBox.value = "";
    };
}
