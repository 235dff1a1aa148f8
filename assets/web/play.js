// A player's page: staying connected, sending rolls, and this device's switches.
import { writeList } from "./captions.js";
import { Delivery, showWaiting } from "./delivery.js";
import { find, reducedMotion } from "./dom.js";
import { GameForm } from "./game_form.js";
import { Hand } from "./hand.js";
import { choices, choose } from "./kept.js";
import { Results } from "./results.js";
import { explain, offerPackDice, startRoller } from "./roller.js";
import { explainRefusedSeat, findSeat, player, rejoin, startSeat } from "./seat.js";
import { Events, pause } from "./server.js";
import { Stage } from "./stage.js";
import { showVerified, startVerified } from "./verified.js";

/** @typedef {import("./server.js").Refusal} Refusal */

const notice = find("#notice");
const table = find("#table");
const still = find("#still", HTMLInputElement);
const muted = find("#muted", HTMLInputElement);
const offline = "The connection to the table is lost. Trying again…";
/** A socket can stall without closing, so after this many silent milliseconds the history is asked. */
const longSilence = 15_000;

const stage = new Stage(true, (spots) => hand.draw(spots));
const results = new Results(() => hand.update());
const hand = new Hand(results, (fields) => roll("api/amend", fields));
const gameForm = new GameForm((fields) => roll("api/roll", fields));
const rolling = new Delivery("roll", (state) => {
    table.dataset.sending = state;
    showWaiting(table, ".rolls", state !== "idle");
    for (const button of table.querySelectorAll(".go")) button.textContent = state === "idle" ? "Roll" : "Rolling…";
    for (const note of table.querySelectorAll(".sending")) note.textContent = state === "retrying" ? "No answer yet. Still trying: your roll will count once." : "";
});

const events = new Events({
    query: () => ({ key: player.key, motion: stage.moves ? "1" : "0" }),
    message(message) {
        stage.tell(message);
        results.tell(message);
        if (message.type === "hello") notice.textContent = "";
        if (message.type === "hello" || "packs" in message) void offerPackDice();
        if (message.type === "verified") showVerified(message, player.name);
        if ("list" in message && message.list) writeList(find("#list"), currentGroup(message.list));
        if ("game" in message) gameForm.game = message.game ?? null;
        if ("may_amend" in message) hand.allowed = Boolean(message.may_amend);
    },
    // A socket does not say why it was refused, but a request does.
    lost() {
        notice.textContent = offline;
        rejoin().catch((refusal) => refusal.final && refused(refusal));
    },
});

/** The results list each roll, so only rolls that belong together are shown, while they are recent. @param {import("./messages.js").ListSection[]} list */
function currentGroup(list) {
    return list.slice(0, 4).filter(([title]) => title).slice(0, 1);
}

/** @param {"join" | "table" | "nothing"} view */
function show(view) {
    find("#join").hidden = view !== "join";
    table.hidden = find("#me").hidden = view !== "table";
    hand.player = player.name;
    scrollTo(0, 0);
    if (view === "table") events.open();
    else events.close();
}

/** @param {Refusal} refusal */
function refused(refusal) {
    const { status, message, details } = refusal;
    const isShutOut = status === 401 || (status === 403 && details.removed && !details.freed);
    show(isShutOut ? "nothing" : "join");
    explainRefusedSeat(refusal);
    notice.textContent = !isShutOut ? "" : status === 401 ? "This link no longer opens the table. Ask the game master for a new one." : message;
}

/** Lists a roll that the socket has not told of, and replaces that socket. @param {import("./messages.js").StoredRoll | undefined} reply */
function takeReply(reply) {
    if (!reply || results.addStored(reply.rolls ?? [reply]) === 0) return reply;
    const before = events.heard;
    void pause(1000).then(() => events.heard === before && events.renew());
    return reply;
}

/** @param {string} path @param {object} fields */
async function roll(path, fields) {
    return takeReply(await rolling.send(path, { ...fields, key: player.key }));
}

async function arrive() {
    try {
        show((await findSeat()) ? "table" : "join");
        notice.textContent = "";
    } catch (error) {
        const refusal = /** @type {Refusal} */ (error);
        if (refusal.final) return refused(refusal);
        notice.textContent = offline;
        setTimeout(arrive, 2000);
        return;
    }
    rolling.resume().then(takeReply, (refusal) => explain(`Your last roll: ${refusal.message}`, true));
}

function applySwitches() {
    const moved = stage.moves;
    stage.still = still.checked;
    stage.speaker.turn(!muted.checked);
    if (moved !== stage.moves) events.renew();
}

function followSystem() {
    still.checked = choices().still ?? reducedMotion.matches;
    applySwitches();
}

addEventListener("submit", (event) => event.preventDefault());
find("#me").onclick = () => {
    show("join");
    find("#name").focus();
};
for (const input of [still, muted]) {
    input.onchange = () => {
        choose({ [input.id]: input.checked });
        applySwitches();
    };
}
setInterval(async () => {
    const isSilent = !table.hidden && !document.hidden && performance.now() > events.heard + longSilence;
    if (isSilent && (await results.catchUp()) > 0) events.renew();
}, longSilence);
muted.checked = choices().muted ?? false;
reducedMotion.addEventListener("change", followSystem);
followSystem();
startSeat(() => show("table"), refused);
startRoller((fields) => roll("api/roll", fields));
startVerified(() => player.key);
void arrive();
