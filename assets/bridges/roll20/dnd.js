// The cards of Roll20's two D&D sheets, where several inline rolls make one.
import { Unreadable } from "./dice.js";
import { displayedIn, displayedText } from "./displayed.js";
import { inlineRoll, tooltipOf, totalOf } from "./rolls.js";

/** @import { Roll } from "./dice.js" */

export const card2014 = ["simple", "skill", "atk", "dmg", "atkdmg", "npc", "npcatk", "npcdmg", "npcaction", "npcfullatk"]
    .map((name) => `.sheet-rolltemplate-${name}`)
    .join();

export const card2024 = ".dnd-2024--roll";

/**
 * @param {Element} first
 * @param {Element} second
 */
function textBetween(first, second) {
    const range = first.ownerDocument.createRange();
    range.setStartAfter(first);
    range.setEndBefore(second);
    return range.toString().trim();
}

/**
 * A sum such as an attack and its blessing, or damage and its critical dice.
 * @param {Element[]} elements
 * @param {string} name
 * @returns {Roll}
 */
function sumOf(elements, name) {
    const parts = elements.map(inlineRoll);
    const total = parts.reduce((sum, part) => sum + part.total, 0);
    const groups = parts.flatMap((part) => part.groups);
    if (groups.length > 0 && Number.isNaN(total)) throw new Unreadable();
    const roll = { label: name || undefined, formula: parts.map((part) => part.formula).join(" + "), total, groups };

    // The type of damage is in a label beside it, or on an NPC's card is the bare text after it.
    const typeLabel = elements[0].parentElement?.parentElement?.querySelector(":scope > span.sheet-sublabel");
    if (!typeLabel && !elements[0].closest(".sheet-damagetemplate")) return { ...roll, critical: parts[0].critical };
    const after = elements[elements.length - 1].nextSibling;
    const type = typeLabel ? displayedText(typeLabel) : after?.nodeType === Node.TEXT_NODE ? after.textContent?.replace("+", "").trim() : "";
    return {
        ...roll,
        label: [name, type || "Damage"].filter(Boolean).join(": "),
        groups: groups.map((group) => ({ ...group, label: group.label ?? (type || undefined) })),
    };
}

/**
 * Of two d20 rolls side by side, advantage and disadvantage grey the one that lost, and neither in a tie.
 * Two different totals with no grey are both sent, since the sheet leaves the choice to the players.
 * @param {{ elements: Element[], roll: Roll }[]} pair
 * @returns {Roll | undefined}
 */
function chosenOf(pair) {
    const [first, second] = pair;
    const gap = second && textBetween(first.elements[first.elements.length - 1], second.elements[0]);
    if (!/^\|?$/.test(gap ?? "none") || pair.some(({ roll }) => roll.groups[0]?.sides !== 20)) return undefined;
    const grey = pair.find(({ elements }) => elements[0].closest(".sheet-grey"));
    if (!grey && first.roll.total !== second.roll.total) return undefined;
    const [winner, loser] = grey === first ? [second, first] : [first, second];
    // A bonus die is written after both rolls, but was rolled once.
    const dropped = inlineRoll(loser.elements[0]).groups.map((group) => ({ ...group, dice: group.dice.map((die) => ({ ...die, kept: false })) }));
    return { ...winner.roll, groups: [...winner.roll.groups, ...dropped] };
}

/**
 * @param {Element} card
 * @returns {Roll[]}
 */
export function rolls2014(card) {
    const name = displayedText(card.querySelector(".sheet-container > .sheet-label, .sheet-header")).replace(/\s*\([^()]*\d\)$/, "");
    /** @type {Element[][]} */
    const runs = [];
    displayedIn(card, ".inlinerollresult").forEach((element, i, all) => {
        const isAdded = element.parentElement === all[i - 1]?.parentElement && textBetween(all[i - 1], element) === "+";
        if (isAdded) runs[runs.length - 1].push(element);
        else runs.push([element]);
    });
    const sums = runs.map((elements) => ({ elements, roll: sumOf(elements, name) }));
    const rolls = [];
    while (sums.length > 0) {
        const chosen = chosenOf(sums.slice(0, 2));
        rolls.push(chosen ?? sums[0].roll);
        sums.splice(0, chosen ? 2 : 1);
    }
    return rolls;
}

/**
 * The card has one total, and its details list the dice and the bonuses.
 * @param {Element} card
 * @returns {Roll}
 */
export function roll2024(card) {
    const totals = displayedIn(card, ".die__total--preferred");
    const parts = displayedIn(card, ".rt-formula__evaluated-string").map(tooltipOf);
    if (totals.length !== 1 || parts.length === 0) throw new Unreadable();
    const bonuses = displayedIn(card, ".bonus__value").map(displayedText).filter(Number);
    return {
        label: displayedText(card.querySelector(".header__title")) || undefined,
        formula: [...parts.map((part) => part.formula), ...bonuses].join(" + ").replace(/\+ ([+-])/g, "$1 "),
        total: totalOf(totals[0].getAttribute("data-result") ?? displayedText(totals[0])),
        critical: parts[0].critical,
        groups: parts.flatMap((part) => part.groups),
    };
}
