// The transparent page for a stream.
import { find, reducedMotion } from "./dom.js";
import { Events } from "./server.js";
import { Stage } from "./stage.js";

const element = find("#stage");
const stage = new Stage(false);
let seconds = 0;
/** When the dice on the stage came to rest, in milliseconds. @type {number | undefined} */
let rested;
let timer = 0;
let playing = false;

function fadeInTime() {
    clearTimeout(timer);
    const left = rested === undefined || seconds === 0 ? Infinity : rested + 1000 * seconds - performance.now();
    element.classList.toggle("gone", left <= 0);
    if (left > 0 && left < Infinity) timer = setTimeout(fadeInTime, left);
}

/** @param {import("./messages.js").Scenery} scenery */
function arrange({ overlay, look, table }) {
    if (look) rested = table?.card ? performance.now() - 1000 * table.age : undefined;
    if (!overlay) return;
    ["--left", "--top", "--width", "--height"].forEach((name, i) => element.style.setProperty(name, String(overlay.area[i])));
    seconds = overlay.seconds;
    stage.speaker.turn(overlay.sound);
    stage.redraw();
}

/** Viewers must see the hash before the first roll, and the seal after the last. @param {import("./messages.js").Verified} game */
function publish({ state, hash, seal, phrases, rolls }) {
    const justEnded = state === "ended" && playing;
    playing = state === "open" || state === "rolling";
    if (element.dataset.state === "rolling" || (state !== "open" && !justEnded)) return;
    stage.say({
        total: "",
        heading: justEnded ? "The verified game has ended. The seal of its log:" : "A verified game begins. The hash of its secret:",
        detail: seal ?? hash ?? "",
        remark: justEnded ? `Rolls: ${rolls}` : `Phrases so far: ${phrases.length}`,
    });
    rested = performance.now();
}

const events = new Events({
    query: () => ({ motion: stage.moves ? "1" : "0" }),
    message(message) {
        if (message.type === "hello" || message.type === "settings") arrange(message);
        else if (message.type === "throw" || message.type === "clear") rested = undefined;
        else if (message.type === "verified") publish(message);
        else if (message.card) rested = performance.now();
        stage.tell(message);
        fadeInTime();
    },
    // Dice that nothing will ever clear must not stay on a stream.
    lost: () => element.dataset.state === "empty" || stage.clear(),
});

function connect() {
    stage.still = reducedMotion.matches;
    events.open();
}

reducedMotion.addEventListener("change", connect);
connect();
