// Pairs the dice that Roll20 lists with the terms of their formula, which alone says what kind each die is.

/**
 * @import { ShownDie, ShownGroup, ShownRoll } from "../messages"
 * @typedef {{ text: string, dropped: boolean, sides?: number, critical?: ShownRoll["critical"] }} ListedDie
 * @typedef {{ count?: number, sides?: number | "F", isTable: boolean, modifiers: string, label?: string }} Term
 * @typedef {Omit<ShownRoll, "request_id" | "player">} Roll
 */

/** A roll that cannot be shown. The message is a problem to report, so it holds nothing from the chat. */
export class Unreadable extends Error {
    constructor(message = "A roll was left out, because Roll20 wrote it in a way that this bridge does not know.") {
        super(message);
    }
}

const modifiersPattern = String.raw`(?:!p|[!<>=\d]|[kd][hl]?|ro?|c[sf]|s[ad]?|mt?|f)*`;
const termPattern = String.raw`(?<![a-z])(?<count>\d*)(?:d(?<sides>\d+|f|(?=\())|(?<table>t)\[[^\]]*\])`;
const computedSides = String.raw`(?:(?<=d)\((?:[^()]|\([^()]*\))*\))?`;
// Labels and a group's modifiers are matched too, so that a "d6" in them is not taken for dice.
const tokens = new RegExp(
    String.raw`\[[^\]]*\]|\}${modifiersPattern}|${termPattern}${computedSides}(?<modifiers>${modifiersPattern})(?:\s*\[(?<label>[^\]]*)\])?`,
    "gi",
);

/**
 * The formula's terms, and its outline: the formula with no labels or spaces, and with "#0" for the first term.
 * @param {string} formula
 */
function parse(formula) {
    /** @type {Term[]} */
    const terms = [];
    const outline = formula.replace(tokens, (token, ...rest) => {
        const { count, sides, table, modifiers, label } = rest.at(-1);
        if (count === undefined) return token.startsWith("[") ? "" : token;
        terms.push({
            count: count ? Number(count) : undefined,
            sides: /f/i.test(sides ?? "") ? "F" : Number(sides) || undefined,
            isTable: table !== undefined,
            modifiers: modifiers.toLowerCase(),
            label: label?.trim() || undefined,
        });
        return `#${terms.length - 1}`;
    });
    return { terms, outline: outline.replace(/\s/g, "").toLowerCase() };
}

/**
 * @param {ListedDie} die
 * @param {Term} term
 */
function valueOf({ text }, term) {
    const value = term.sides === "F" ? { "-": -1, 0: 0, "+": 1 }[text] : /^-?\d+$/.test(text) ? Number(text) : undefined;
    if (value === undefined) throw new Unreadable(term.isTable ? "A roll on a table was left out, because its result is not a number." : undefined);
    return value;
}

/**
 * A term's dice. One whose face cannot be known is a disc with the value that Roll20 gives.
 * @param {Term} term
 * @param {ListedDie[]} listed
 * @returns {ShownGroup[]}
 */
function groupsOf(term, listed) {
    const { label, modifiers, count = 0 } = term;
    if (listed.length < count || (term.count !== undefined && listed.length > count && !/[!r]/.test(modifiers))) throw new Unreadable();
    const dice = listed.map((die) => /** @type {ShownDie} */ ({ face: valueOf(die, term), kept: !die.dropped }));
    const sides = term.sides ?? listed[0]?.sides;
    if (typeof sides !== "number") return [{ sides, label, dice }];
    if (listed.some((die) => (die.sides ?? sides) !== sides)) throw new Unreadable();

    const [, explosion, comparison, point = sides] = /(!!|!p|!)(?:([<>=]?)(\d+))?/.exec(modifiers) ?? [];
    // Roll20's < and > include the number itself.
    const explodes = (/** @type {number} */ face) => (comparison === ">" ? face >= +point : comparison === "<" ? face <= +point : face === +point);
    const isSorted = /(?<!c)s/.test(modifiers);
    const [faces, discs] = [/** @type {ShownDie[]} */ ([]), /** @type {ShownDie[]} */ ([])];
    let isExtra = false;
    for (const die of dice) {
        if (explosion === "!!") {
            // Roll20 lists a compounded die's sum, which gives its faces only if the top face alone explodes.
            if (+point !== sides || comparison === "<") discs.push(die);
            else faces.push(...compounded(die, sides));
        } else if (explosion === "!p" && (isExtra || isSorted)) {
            // An extra die counts one less than its face.
            discs.push(die);
            isExtra = explodes(die.face + 1);
        } else {
            isExtra = explosion !== undefined && explodes(die.face);
            faces.push(isExtra ? { ...die, exploded: true } : die);
        }
    }
    if (faces.some(({ face }) => face < 1 || face > sides)) throw new Unreadable();
    return [{ sides, label, dice: faces }, { label, dice: discs }];
}

/**
 * @param {ShownDie} die
 * @param {number} sides
 * @returns {ShownDie[]}
 */
function compounded(die, sides) {
    const tops = Math.floor((die.face - 1) / sides);
    if (tops < 0 || tops > 1000) throw new Unreadable();
    return [...Array(tops).fill({ ...die, face: sides, exploded: true }), { ...die, face: die.face - tops * sides }];
}

/**
 * An inline roll does not mark what a group such as {1d20+5, 1d20+5}kh1 drops, so this works it out where the items are sums.
 * @param {string} outline
 * @param {Term[]} terms
 * @param {ListedDie[][]} lists
 */
function markDroppedItems(outline, terms, lists) {
    for (const [, inside, action, end, amount] of outline.matchAll(/\{([^{}]*,[^{}]*)\}([kd])([hl]?)(\d*)/g)) {
        const items = inside.split(",").map((item) => {
            const parts = [...item.matchAll(/([+-]*)(#?)(\d+)/g)];
            const dice = parts.flatMap(([, , isTerm, number]) => (isTerm ? (lists[+number] ?? []) : []));
            const values = parts.map(([, signs, isTerm, number]) => {
                const kept = isTerm ? (lists[+number] ?? []).filter((die) => !die.dropped) : undefined;
                return (-1) ** signs.replaceAll("+", "").length * (kept?.reduce((sum, die) => sum + valueOf(die, terms[+number]), 0) ?? +number);
            });
            return { dice, total: /^[-+#\d]+$/.test(item) ? values.reduce((sum, value) => sum + value, 0) : NaN };
        });
        if (items.some(({ total }) => Number.isNaN(total))) continue;
        const lowestFirst = (end || (action === "k" ? "h" : "l")) === "l";
        items.sort((a, b) => (lowestFirst ? a.total - b.total : b.total - a.total));
        const dropped = action === "k" ? items.slice(Number(amount || 1)) : items.slice(0, Number(amount || 1));
        for (const die of dropped.flatMap((item) => item.dice)) die.dropped = true;
    }
}

/**
 * @param {string} formula It may end in a comment.
 * @param {ListedDie[][]} lists The dice of each term, in order.
 * @param {{ marksItems: boolean }} markup Whether the lists already mark the items that a group dropped.
 * @returns {Pick<Roll, "groups" | "critical">}
 */
export function diceOf(formula, lists, { marksItems }) {
    const { terms, outline } = parse(formula);
    if (lists.length > terms.length || (lists.length === 0 && /^[({]*#/.test(outline) && terms[0].count !== 0)) throw new Unreadable();
    if (!marksItems) markDroppedItems(outline, terms, lists);
    const groups = lists.flatMap((listed, i) => groupsOf(terms[i], listed)).filter((group) => group.dice.length > 0);
    // Roll20 marks the top face of any die, and that is a critical roll only when one d20 decides it.
    const d20s = lists.flatMap((listed, i) => (terms[i].sides === 20 ? listed.filter((die) => !die.dropped) : []));
    return { groups, critical: d20s.length === 1 && groups[0].sides === 20 ? d20s[0].critical : undefined };
}
