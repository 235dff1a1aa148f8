// The Twitch page: it reads the channel that the table names, and asks the table for its viewers' rolls.
import { Link, reportSeconds } from "../link.js";
import { Chat } from "./chat.js";
import { rollIn } from "./lines.js";

/** @import { ChatRoll } from "../messages" */
/** @import { ChatSettings, Line } from "./lines.js" */

/** The rest of a flood is dropped, since a roll that came long after its line would puzzle everyone. */
const most = { inFlight: 3, waiting: 20 };
const mayRoll = { everyone: "Everyone", subscribers: "Subscribers, VIPs and moderators", moderators: "Moderators" };

const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const link = new Link("twitch", location.href);

/** @type {ChatSettings | undefined} */
let settings;
/** @type {Chat | undefined} */
let chat;
/** @type {ChatRoll[]} */
const waiting = [];
let inFlight = 0;

const problem = () => (chat ? chat.problem : settings ? "No channel is named. Name one on Diecast's Stream page." : "Joining Twitch's chat…");

/**
 * @param {"good" | "bad"} state
 * @param {string} text
 */
function showStatus(state, text) {
    element("#status").dataset.state = state;
    element("#status").textContent = text;
}

/** Reports any problem to the table, and follows the settings in its reply. */
async function report() {
    const reported = problem();
    try {
        follow((await link.report(reported)).chat);
    } catch (error) {
        follow(undefined);
        return showStatus("bad", /** @type {Error} */ (error).message);
    }
    const now = problem();
    if (now) showStatus("bad", now);
    else if (settings) showStatus("good", `Reading the chat of ${settings.channel}. ${mayRoll[settings.who]} may roll.`);
    if (now !== reported) await report();
}

/** @param {ChatSettings | undefined} latest */
function follow(latest) {
    settings = latest;
    if (chat?.channel === latest?.channel) return;
    chat?.close();
    waiting.length = 0;
    chat = latest?.channel ? new Chat(latest.channel, { line: hear, change: report }) : undefined;
}

/** @param {Line} line */
function hear(line) {
    const roll = settings && rollIn(line, settings);
    // One viewer cannot fill the queue.
    if (!roll || waiting.length >= most.waiting || waiting.some(({ player }) => player === roll.player)) return;
    waiting.push(roll);
    if (inFlight < most.inFlight) sendWaiting();
}

async function sendWaiting() {
    inFlight++;
    for (let roll; (roll = waiting.shift()); ) {
        try {
            await link.roll(roll);
            element("#last").textContent = `${roll.player} rolled at ${new Date().toLocaleTimeString()}.`;
        } catch {
            // Refusals are normal, and their words may quote chat. The next report finds a table that has gone.
        }
    }
    inFlight--;
}

if (!("obsstudio" in window)) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "../page.css" }));
    element("main").hidden = false;
}
setInterval(report, reportSeconds * 1000);
report();
