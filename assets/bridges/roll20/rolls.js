// Reads Roll20's two ways of writing a roll: typed with /roll, and inline, with its dice in a tooltip.
import { Unreadable, diceOf } from "./dice.js";
import { displayedText } from "./displayed.js";

/** @import { ListedDie, Roll } from "./dice.js" */

/**
 * A total may have a word after it, as in "2 Successes".
 * @param {string} text
 */
export function totalOf(text) {
    const [, number] = /^([+-]?\d+(?:\.\d+)?)(?: \p{L}+)?$/u.exec(text) ?? [];
    if (number === undefined) throw new Unreadable();
    return Number(number);
}

/**
 * @param {Element} die
 * @returns {ListedDie}
 */
function listedDie(die) {
    const [success, failure] = [die.matches(".critsuccess"), die.matches(".critfail")];
    return {
        text: (die.querySelector(".didroll") ?? die).textContent.trim(),
        dropped: die.closest(".dropped") !== null,
        sides: Number(/\bd(\d+)\b/.exec(die.className)?.[1]) || undefined,
        critical: success === failure ? undefined : success ? "success" : "failure",
    };
}

/**
 * @param {Element} message
 * @returns {Roll}
 */
export function typedRoll(message) {
    const formula = displayedText(message.querySelector(".formula")).replace(/^rolling /, "");
    const lists = [...message.querySelectorAll(".formattedformula .dicegrouping")].map((group) => [...group.querySelectorAll(".diceroll")].map(listedDie));
    return { formula, ...diceOf(formula, lists, { marksItems: true }), total: totalOf(displayedText(message.querySelector(".rolled"))) };
}

/**
 * Reads a title such as `Rolling 2d6 + 1 = (<span class="basicdiceroll">4</span>+<span class="basicdiceroll">2</span>)+1`.
 * @param {Element} element
 * @returns {Omit<Roll, "total">}
 */
export function tooltipOf(element) {
    // Roll20's tooltips move the title once they have been shown. A parsed document runs and loads nothing.
    const { body } = new DOMParser().parseFromString(element.getAttribute("title") || element.getAttribute("original-title") || "", "text/html");
    const spans = [...body.querySelectorAll(".basicdiceroll")];
    const dice = spans.map(listedDie);
    for (const span of spans) span.replaceWith("•");
    const [, formula, result] = /^\s*Rolling (.*) = (.*)$/s.exec(body.textContent) ?? [];
    if (formula === undefined) throw new Unreadable();
    const lists = [...result.matchAll(/\((?:•\+?)*\)/g)].map(([list]) => dice.splice(0, list.split("•").length - 1));
    if (dice.length > 0) throw new Unreadable();
    // A sheet's formula is full of notes and critical ranges, which are of no use to a viewer.
    const plain = formula.replace(/(?<!\dt)\[[^\]]*\]|&\{[^}]*\}|(?<![a-z])(c[sf][<>=]?\d+)+/gi, "");
    return { formula: plain.replace(/\s+/g, " ").trim(), ...diceOf(formula, lists, { marksItems: false }) };
}

/**
 * One with no dice is a number that a sheet worked out, or any text that it put in the number's place.
 * @param {Element} element
 * @returns {Roll}
 */
export function inlineRoll(element) {
    const roll = tooltipOf(element);
    const text = displayedText(element);
    return { ...roll, total: roll.groups.length > 0 ? totalOf(text) : Number(text) };
}
