// Follows the chat's log, and reads each new public message once.
import { Arrivals, timeOf } from "./arrivals.js";
import { audienceOf, isTypingToSelf, mayBeOwn, notifierShowsTalkingToSelf } from "./audience.js";
import { holdsRolls, readMessage } from "./message.js";

/** @import { ShownRoll } from "../messages" */

const messageSelector = "#textchat > .content > .message";
/** For how long the user's own rolls are left out, after they send one message to themselves. */
const toSelfMilliseconds = 10_000;

/** @param {Element} message */
const idOf = (message) => message.getAttribute("data-messageid") ?? "";

export class Chat {
    #arrivals = new Arrivals(Date.now());
    /** The ids of all messages so far. Roll20 draws some twice, and draws one again when it is changed. */
    #seen = new Set();
    /** The ids of the new public messages that have given no roll yet. A sheet may fill in its card later. */
    #waiting = new Set();
    /** Whether Roll20's last notice on the matter said that the user is talking to themselves. */
    #toldTalkingToSelf = false;
    /** The time until which the user's own rolls are left out, after a one-message /talktomyself. */
    #toSelfUntil = 0;
    #show;
    #note;

    /**
     * @param {Element} log The element `#textchat`. What it already holds is old.
     * @param {(roll: ShownRoll) => void} show
     * @param {(problem: string) => void} note
     */
    constructor(log, show, note) {
        this.log = log;
        this.#show = show;
        this.#note = note;
        for (const message of log.querySelectorAll(messageSelector)) this.#seen.add(idOf(message));
        new MutationObserver((records) => this.#changed(records)).observe(log, { childList: true, subtree: true });
        // A key or a click may send the text. Both are captured, since Roll20's own handlers empty the box.
        for (const type of ["keydown", "click"]) document.addEventListener(type, () => this.#noteTyping(), { capture: true });
    }

    #noteTyping() {
        if (isTypingToSelf(document)) this.#toSelfUntil = Date.now() + toSelfMilliseconds;
    }

    /** @param {MutationRecord[]} records */
    #changed(records) {
        const added = records.flatMap((record) => [...record.addedNodes]);
        const changed = [...this.log.querySelectorAll(messageSelector)].filter(
            (message) => added.some((node) => node.contains(message) || message.contains(node)),
        );
        const arrived = changed.filter((message) => !idOf(message) || !this.#seen.has(idOf(message)));
        const areNew = this.#arrivals.areNew(arrived.map(idOf).map(timeOf), Date.now());
        const alone = arrived.length === 1 && this.#seen.size > 0;
        arrived.forEach((message, i) => this.#admit(message, areNew[i], alone));
        for (const message of changed) if (this.#waiting.has(idOf(message))) this.#read(message);
    }

    /**
     * Decides once whether a message may be read, since the page shows only now whether /talktomyself was on.
     * @param {Element} message
     * @param {boolean} isNew
     * @param {boolean} alone Whether it came by itself, after the old chat.
     */
    #admit(message, isNew, alone) {
        const id = idOf(message);
        this.#seen.add(id);
        const notice = message.matches(".system") && /(now|no longer) talking to yourself/.exec(message.textContent);
        if (notice) this.#toldTalkingToSelf = notice[1] === "now";

        const audience = audienceOf(message);
        const isKnownToSelf = this.#toldTalkingToSelf || Date.now() < this.#toSelfUntil;
        const talkingToSelf = mayBeOwn(message) && (isKnownToSelf || notifierShowsTalkingToSelf(message));
        if (audience === "private" || talkingToSelf) return;
        if (audience === "public" && talkingToSelf === false && isNew) this.#waiting.add(id);
        else if (!holdsRolls(message)) return;
        else if (isNew || Number.isNaN(timeOf(id))) this.#note("A roll was left out, because Roll20's page did not show that it was public and new.");
        else if (alone) this.#note("A roll was left out, because it came late or a player's clock is wrong.");
    }

    /** @param {Element} message */
    #read(message) {
        const { rolls, problem } = readMessage(message);
        if (rolls.length > 0) this.#waiting.delete(idOf(message));
        rolls.forEach(this.#show);
        if (problem) this.#note(problem);
    }
}
