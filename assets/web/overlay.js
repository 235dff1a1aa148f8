// The transparent page for a stream. `show=list` makes it the list alone, and `show=dice` all but the list.
import { styleCard, writeList } from "./captions.js";
import { find, reducedMotion } from "./dom.js";
import { Events } from "./server.js";
import { Stage } from "./stage.js";

const element = find("#stage");
const asked = new URLSearchParams(location.search).get("show");
const show = asked === "list" || asked === "dice" ? asked : "all";
const stage = show === "list" ? undefined : new Stage(false);
let seconds = 0;
/** When a roll or a card was last news, in milliseconds. */
let shown = -Infinity;
let timer = 0;

function fadeInTime() {
    clearTimeout(timer);
    const left = !stage || stage.rolls.flying || seconds === 0 ? Infinity : shown + 1000 * seconds - performance.now();
    element.classList.toggle("gone", left <= 0);
    if (left > 0 && left < Infinity) timer = setTimeout(fadeInTime, left);
}

/** @param {import("./messages.js").Overlay} overlay */
function arrange(overlay) {
    ["--left", "--top", "--width", "--height"].forEach((name, i) => element.style.setProperty(name, String(overlay.area[i])));
    element.classList.toggle("listed", show === "list" || (show === "all" && overlay.list));
    seconds = overlay.seconds;
    stage?.speaker.turn(overlay.sound);
}

const events = new Events({
    query: () => ({ motion: stage?.moves ? "1" : "0" }),
    message(message) {
        if (message.type === "hello") shown = performance.now() - 1000 * message.age;
        else if (message.type === "throw" || stage?.rolls.flying || (message.type === "captions" && message.card)) shown = performance.now();
        // Viewers must be able to note the hash, so it stays for as long as phrases are taken.
        if (message.type === "verified") find("#card").classList.toggle("pinned", message.state === "open");
        if ("overlay" in message && message.overlay) arrange(message.overlay);
        if ("look" in message && message.look) styleCard(find("#card"), message.look.card_style);
        if ("list" in message && message.list) writeList(find("#list"), message.list);
        stage?.tell(message);
        fadeInTime();
    },
    lost(failures) {
        // The local file that led here waits for the table, and learns of a new port or token.
        if (failures >= 3 && location.hash === "#from-file") history.back();
        // Dice that nothing will ever clear must not stay on a stream.
        stage?.clear();
        if (stage) writeList(find("#list"), []);
    },
});

function connect() {
    if (stage) stage.still = reducedMotion.matches;
    events.open();
}

element.dataset.show = show;
if (!stage) element.removeAttribute("aria-busy");
reducedMotion.addEventListener("change", connect);
connect();
