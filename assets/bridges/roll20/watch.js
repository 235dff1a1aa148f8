// Watches Roll20's chat, and hands its public rolls to the worker. It never has the table's address.
/* global chrome */
import { reportSeconds } from "../link.js";
import { Chat } from "./chat.js";

/** The last problem. It is reported at least once, and until a later roll has been understood. */
let latest = { problem: "", isOver: false };

/**
 * The problem waits for the next regular report. One sent at once would give away the time of a message that may be secret.
 * @param {string} problem
 */
function note(problem) {
    if (problem) latest = { problem, isOver: false };
}

/** @param {Roll20Request} request */
function send(request) {
    if (chrome.runtime?.id) chrome.runtime.sendMessage(request).then(note, () => note("The extension's worker did not answer."));
}

/** @param {import("../messages").ShownRoll} roll */
function show(roll) {
    latest.isOver = true;
    send({ type: "roll", roll });
}

/** @type {Chat | undefined} */
let chat;

function findChat() {
    // A chat that is popped out is no longer in this document, but it is the same element and is still observed.
    const log = document.getElementById("textchat");
    if (log && log !== chat?.log) chat = new Chat(log, show, note);
}

function report() {
    send({ type: "report", problem: chat ? latest.problem : "Roll20's chat was not found on its page." });
    if (latest.isOver) latest.problem = "";
}

new MutationObserver(findChat).observe(document, { childList: true, subtree: true });
findChat();
report();
setInterval(report, reportSeconds * 1000);
