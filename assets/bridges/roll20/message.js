// Turns one message of Roll20's chat into the rolls to show.
import { audienceOf, speakerOf } from "./audience.js";
import { Unreadable } from "./dice.js";
import { displayedIn, displayedText, isDisplayed } from "./displayed.js";
import { card2014, card2024, roll2024, rolls2014 } from "./dnd.js";
import { inlineRoll, typedRoll } from "./rolls.js";

/**
 * @import { ShownRoll } from "../messages"
 * @import { Roll } from "./dice.js"
 */

/** @param {Element} message */
export const holdsRolls = (message) => message.querySelector(".formula, .diceroll, .inlinerollresult, rolltemplate [data-result]") !== null;

/**
 * Most templates are tables, with a caption and a heading for each row. Free text is never a label.
 * @param {Element} element
 */
function labelOf(element) {
    const heading = element.closest("tr")?.firstElementChild;
    const parts = [element.closest("table")?.caption, heading?.contains(element) ? undefined : heading];
    return parts.map((part) => displayedText(part).replace(/:$/, "")).filter(Boolean).join(": ") || undefined;
}

/**
 * A reader for each part of the message, so that one unknown part does not keep the others from being shown.
 * @param {Element} message
 * @returns {(() => Roll | Roll[])[]}
 */
function readersOf(message) {
    // A token that has several pictures rolls for one, and no total is given.
    if (message.querySelector(":scope > .formula")?.textContent === "rolling token") return [];
    if (message.matches(".rollresult")) return isDisplayed(message) ? [() => typedRoll(message)] : [];
    const [older, newer] = [message.querySelector(card2014), message.querySelector(card2024)];
    if (older) return [() => rolls2014(older)];
    if (newer) return isDisplayed(newer) ? [() => roll2024(newer)] : [];
    if (holdsRolls(message) && !message.querySelector(".inlinerollresult")) throw new Unreadable();
    return displayedIn(message, ".inlinerollresult").map((element) => () => ({ ...inlineRoll(element), label: labelOf(element) }));
}

/**
 * @param {Element} message
 * @returns {{ rolls: ShownRoll[], problem?: string }}
 */
export function readMessage(message) {
    if (audienceOf(message) !== "public") return { rolls: [] };
    let problem;
    /** @type {<T>(read: () => T | T[]) => T[]} */
    const attempt = (read) => {
        try {
            const result = read();
            return Array.isArray(result) ? result : [result];
        } catch (error) {
            if (!(error instanceof Unreadable)) throw error;
            problem = error.message;
            return [];
        }
    };
    const rolls = attempt(() => readersOf(message)).flatMap(attempt).filter((roll) => roll.groups.length > 0);
    const [id, player] = [message.getAttribute("data-messageid"), speakerOf(message)];
    return { rolls: rolls.map((roll, i) => ({ ...roll, request_id: `${id}/${i}`, player })), problem };
}
