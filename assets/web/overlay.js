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
/** When there was last news from the group, and from chat, in milliseconds. A viewer's roll brings back only itself. */
const shown = { group: -Infinity, chat: -Infinity };
let card = "";
let timer = 0;

/** @param {boolean} chat */
const isFlying = (chat) => stage?.rolls.all.some((roll) => roll.chat === chat && !roll.landed);

function fadeInTime() {
    clearTimeout(timer);
    const left = (/** @type {number} */ since) => (!stage || seconds === 0 ? Infinity : since + 1000 * seconds - performance.now());
    const group = isFlying(false) ? Infinity : left(shown.group);
    const chat = isFlying(true) ? Infinity : left(shown.chat);
    const onlyChat = group <= 0 && chat > 0;
    element.classList.toggle("gone", group <= 0 && chat <= 0);
    element.classList.toggle("only-chat", onlyChat);
    for (const roll of onlyChat ? (stage?.rolls.all ?? []) : []) if (!roll.chat) stage?.tell({ type: "leave", id: roll.id });
    const next = Math.min(...[group, chat].filter((time) => time > 0));
    if (next < Infinity) timer = setTimeout(fadeInTime, next);
}

/** Call it before the stage is told. @param {import("./messages.js").Message} message */
function noteNews(message) {
    const now = performance.now();
    const earlier = card;
    if ("card" in message) card = JSON.stringify(message.card);
    if (message.type === "hello") shown.group = now - 1000 * message.age;
    else if (isFlying(false) || (message.type === "captions" && message.card && card !== earlier)) shown.group = now;
    if (isFlying(true)) shown.chat = now;
    if (message.type === "throw") shown[message.chat ? "chat" : "group"] = now;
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
        noteNews(message);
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
