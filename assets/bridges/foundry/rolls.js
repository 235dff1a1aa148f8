// Turns a message's rolls into the table's. It reads the live rolls, since their JSON may list no dice.
/* global Roll */
import { isSecret, publicPart } from "./secrecy.js";

/** @import { ShownGroup, ShownRoll } from "../messages" */
/** @import { Die, Message, Part, Result, Roll as FoundryRoll } from "./foundry" */
/** @import { View } from "./secrecy.js" */

/**
 * A message's rolls, each under a key that stays the same through any edit that leaves its faces alone.
 * @param {Message} message
 */
export function rollsOf(message) {
    /** @type {Map<string, FoundryRoll>} */
    const rolls = new Map();
    // A card that has rolls of its own often repeats them inline.
    for (const roll of message.rolls.length > 0 ? message.rolls : inlineRolls(message.content)) {
        let key = JSON.stringify(roll.dice.map((die) => [die.faces, die.results.map(({ result }) => result)]));
        while (rolls.has(key)) key += "+";
        rolls.set(key, roll);
    }
    return rolls;
}

/**
 * Foundry rolls `[[1d6]]` once, as the message is made, and stores the roll in a link.
 * @param {string} content
 */
function inlineRolls(content) {
    const links = content.includes("inline-result") ? publicPart(content).querySelectorAll(".inline-result[data-roll]") : [];
    return [...links].map((link) => Roll.fromJSON(unescape(link.getAttribute("data-roll") ?? "")));
}

/**
 * @param {FoundryRoll} roll
 * @param {Message} message
 * @param {View} view
 * @returns {Omit<ShownRoll, "request_id"> | undefined} Nothing, if it has no dice that every player may see.
 */
export function translate(roll, message, view) {
    if (isSecret(roll)) return undefined;
    const groups = groupsOf(roll, view);
    if (groups.length === 0) return undefined;
    if (typeof roll.total !== "number" || !Number.isFinite(roll.total)) throw new Error("The roll has no total.");

    // Chat rounds in the same way, as for the tie-breaker in an initiative of 14.08.
    const total = Math.round(roll.total * 100) / 100;
    const flavors = message.rolls.length > 1 ? [roll.options.flavor, message.flavor] : [message.flavor, roll.options.flavor];
    const label = view.words ? titleOf(flavors.find(Boolean) ?? "") : undefined;
    const heading = { player: view.player, label, total };
    if (!view.faces || roll.options.showBreakdown === false) return { ...heading, groups: [{ dice: [{ face: Math.trunc(total) }] }] };
    const formula = view.words ? roll.formula : roll.formula.replace(/\[[^\]]*\]/g, "");
    return { ...heading, formula, critical: criticalOf(roll, view), groups };
}

/**
 * The flavour's heading, or else its first line. A system may put a whole card there.
 * @param {string} flavor
 */
function titleOf(flavor) {
    const part = publicPart(flavor);
    // Pathfinder's icons for actions are letters in a font of its own.
    for (const icon of part.querySelectorAll(".action-glyph, .pf2-icon")) icon.remove();
    for (const block of part.querySelectorAll("br, hr, p, div, section, li, tr")) {
        block.before("\0");
        block.after("\0");
    }
    const text = (part.querySelector("h1, h2, h3, h4, h5, h6") ?? part).textContent ?? "";
    // Of a link such as @Check[dc:20]{Climb}, players see only the last part.
    const lines = text.replace(/(?:[@&]\w+|\[)\[.*?\]+(?:\{(.*?)\})?/gs, "$1").split("\0");
    return lines.map((line) => line.replace(/\s+/g, " ").trim()).find(Boolean);
}

/**
 * @param {FoundryRoll} roll
 * @param {View} view
 * @returns {ShownRoll["critical"]}
 */
function criticalOf(roll, view) {
    // The damage of a critical hit says that it is critical too, in both D&D and Pathfinder.
    if (isDamage(roll)) return undefined;
    const degree = view.degrees ? roll.options.degreeOfSuccess : undefined;
    if (roll.isCritical === true || degree === 3) return "success";
    return roll.isFumble === true || degree === 0 ? "failure" : undefined;
}

/** Foundry itself stores a roll under the name of its class. @param {FoundryRoll} roll */
const isDamage = (roll) => roll.constructor.name.includes("Damage");

/** @param {Result} result */
const isKept = ({ active, discarded }) => active !== false && !discarded;

/**
 * All that is nested in a roll or a term, the outer before the inner.
 * @param {Part} part
 * @returns {Part[]}
 */
const partsIn = ({ terms, rolls, roll, term, operands }) =>
    [terms, rolls, roll, term, operands].flat().flatMap((inner) => (inner && typeof inner === "object" ? [inner, ...partsIn(inner)] : []));

/**
 * @param {FoundryRoll} roll
 * @param {View} view
 * @returns {ShownGroup[]}
 */
function groupsOf(roll, view) {
    const parts = partsIn(roll);
    // A pool marks the rolls that it discards, but not their dice.
    const discarded = parts.flatMap(({ rolls = [], results = [] }) => rolls.filter((_, i) => results[i] && !isKept(results[i])));
    const dropped = new Set(discarded.flatMap(({ dice }) => dice));
    const thrown = view.marksThrown && roll.dice.every(({ results }) => results.every(({ hidden }) => hidden));

    return [...new Set(roll.dice)].flatMap((die) => {
        const results = die.results.filter(({ hidden }) => thrown || !hidden);
        if (results.length === 0) return [];
        if (!results.every(({ result }) => Number.isInteger(result))) throw new Error("A die's face is not a whole number.");

        const holders = [die, ...parts.filter(({ dice }) => dice?.includes(die)).reverse()];
        const labels = [...holders.map(({ type }) => type), ...holders.map(({ options }) => options.flavor), isDamage(roll) && roll.options.type];
        const label = labels.find((text) => text && typeof text === "string") || undefined;
        const dice = results.map((result) => ({
            face: result.result,
            kept: isKept(result) && !dropped.has(die),
            // `min` and `max` also mark a die as rerolled, though it still counts.
            rerolled: Boolean(result.rerolled) && !isKept(result),
            exploded: Boolean(result.exploded),
        }));
        return [{ sides: sidesOf(die, results), label: view.words ? label : undefined, dice }];
    });
}

/**
 * @param {Die} die
 * @param {Result[]} results
 * @returns {ShownGroup["sides"]} Nothing for a coin, a die with symbols, or one that shows a face that it lacks.
 */
function sidesOf(die, results) {
    const { faces = 0 } = die;
    const letter = Reflect.get(die.constructor, "DENOMINATION");
    if (letter === "f" && faces === 3 && results.every(({ result }) => Math.abs(result) <= 1)) return "F";
    const numbered = letter === "d" || results.every((result) => String(die.getResultLabel(result)) === String(result.result));
    return numbered && Number.isInteger(faces) && results.every(({ result }) => result >= 1 && result <= faces) ? faces : undefined;
}
