// The page that Beyond20 sends its rolls to. It passes them on to the table, and says why if it cannot.
import { Link, reportSeconds } from "../link.js";
import { isSecret, translate } from "./translate.js";

/** @import { ShownRoll } from "../messages" */
/** @import { RenderedRoll, Settings } from "./beyond20" */

/** Beyond20's messages have no ids. Digital Dice are thrown in turn, so two true rolls lie further apart than this. */
const repeatMilliseconds = 250;

const problems = {
    insecure: "Open the Beyond20 page on the computer that runs Diecast, at the address that the Stream page gives.",
    absent: "Beyond20 has not been detected. Add the page to its custom domains, then reload the page.",
    notSending: "Beyond20 sends no rolls while it is set to “D&D Beyond Dice Roller & Discord”. In its options, choose a tab or game to send rolls to.",
    noDigitalDice: "Turn on “Use D&D Beyond's Digital Dice” in Beyond20's options. Without it, Beyond20 does not pass on the game's own dice.",
    fallback: "A roll was not shown, as Beyond20 did not pass on the game's own dice. Roll from a character sheet or an encounter that has D&D Beyond's Digital Dice turned on.",
    unknown: "A roll was not shown, as Beyond20 sent it in a form that Diecast does not know.",
    refused: "A roll was not shown, as the table refused it.",
    lost: "A roll was not shown, as Diecast did not answer.",
};

const link = new Link("beyond20", location.href);
const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Beyond20's, once it has been detected. @type {Settings | undefined} */
let settings;
/** Why the last roll was not shown. @type {string | undefined} */
let rollProblem;
/** Why the last report failed. @type {string | undefined} */
let linkProblem;
/** Another copy of the page passes the rolls on. */
let standingBy = false;
let sending = Promise.resolve();
let previous = { text: "", time: 0 };

function problem() {
    if (!isSecureContext) return problems.insecure;
    if (!settings) return problems.absent;
    if (settings["vtt-tab"]?.vtt === "dndbeyond") return problems.notSending;
    if (settings["use-digital-dice"] === false) return problems.noDigitalDice;
    return rollProblem;
}

function draw() {
    const trouble = linkProblem ?? problem();
    const [state, text] = standingBy
        ? ["", "This page is also open in another tab, which passes the rolls on."]
        : [trouble ? "bad" : "good", trouble ?? "Beyond20 is connected. Keep this tab open while you play."];
    part("status").dataset.state = state;
    part("status").textContent = text;
    part("setup").hidden = Boolean(settings);
}

async function report() {
    draw();
    if (standingBy) return;
    linkProblem = await link.report(problem()).then(
        () => undefined,
        (error) => error.message,
    );
    draw();
}

/** @param {string | undefined} text */
function setRollProblem(text) {
    if (text === rollProblem) return;
    rollProblem = text;
    report();
}

/**
 * Each copy of the page hears every roll, so only the one that holds the lock passes them on. The newest takes it, since
 * Beyond20 may have forgotten an older tab, and the others queue for it again.
 * @param {boolean} steal
 */
function lead(steal) {
    const hold = () => {
        standingBy = false;
        report();
        return new Promise(() => {});
    };
    navigator.locks.request("beyond20", { steal }, hold).catch(() => {
        standingBy = true;
        draw();
        lead(false);
    });
}

/** @param {CustomEvent<[Settings]>} event */
function takeSettings({ detail }) {
    const first = !settings;
    settings = detail?.[0] ?? {};
    rollProblem = undefined;
    if (first) lead(true);
    else report();
}

/** @param {RenderedRoll} message */
function isRepeat(message) {
    const last = previous;
    previous = { text: JSON.stringify(message), time: performance.now() };
    return previous.text === last.text && previous.time - last.time < repeatMilliseconds;
}

/** @param {ShownRoll[]} rolls */
async function send(rolls) {
    const [{ player, label, total }] = rolls;
    part("heard").textContent = `Last heard: ${[player, label, String(total)].filter(Boolean).join(" · ")}`;
    let failure;
    for (const roll of rolls) await link.show(roll).catch((error) => (failure = error.status ? problems.refused : problems.lost));
    setRollProblem(failure);
}

/** @param {RenderedRoll} message */
function hear(message) {
    if (standingBy || isSecret(message) || isRepeat(message)) return;
    /** @type {ShownRoll[]} */
    let rolls;
    try {
        rolls = translate(message, crypto.randomUUID());
    } catch {
        return setRollProblem(problems.unknown);
    }
    if (rolls.length === 0) return;
    if (message.rendered === "fallback") return setRollProblem(problems.fallback);
    // One at a time, so that an attack comes before its damage.
    sending = sending.then(() => send(rolls));
}

// Beyond20 uses the line twice. As a permission it must have no port, not even ":*" in Firefox. As a regular expression it
// must match this page's address, which has one: "/?" makes the slash optional, and so "*" covers the port.
const domain = `${location.protocol}//${location.hostname}/?*bridges/beyond20/*`;
part("domain").textContent = domain;
part("copy").addEventListener("click", async () => {
    await navigator.clipboard.writeText(domain);
    part("copy").textContent = "Copied";
});

if (isSecureContext) {
    document.addEventListener("Beyond20_Loaded", takeSettings);
    document.addEventListener("Beyond20_NewSettings", takeSettings);
    document.addEventListener("Beyond20_RenderedRoll", ({ detail }) => hear(detail?.[0]));
}
report();
setInterval(report, reportSeconds * 1000);
