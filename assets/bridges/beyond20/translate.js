// From one of Beyond20's rendered rolls to the rolls that the table shows.

/** @import { ShownGroup, ShownRoll } from "../messages" */
/** @import { Damage, Dice, RenderedRoll, Roll } from "./beyond20" */
/** @typedef {Omit<ShownRoll, "request_id">} Result */

const whisper = { none: 0, hideNames: 3 };
const flag = { regular: 1, versatile: 2, additional: 4, healing: 8 };

/** On any other roll, Beyond20's "critical" only means that some die shows its highest or lowest face. */
const d20Tests = ["to-hit", "skill-check", "ability-check", "saving-throw", "initiative", "death-save"];

/** @param {RenderedRoll} message */
const whispersOf = (message) => [message.whisper, message.request?.whisper, message.request?.["original-whisper"]];

/**
 * A message is secret unless it says that it is not, so that a new kind of whisper stays one.
 * @param {RenderedRoll} message
 */
export function isSecret(message) {
    const open = [whisper.none, whisper.hideNames];
    return !open.includes(message?.whisper) || whispersOf(message).some((kind) => kind !== undefined && !open.includes(kind));
}

/**
 * Gives one roll for each total that has dice in it. It throws if the message has a shape that it does not know.
 * @param {RenderedRoll} message One that is not secret.
 * @param {string} id
 * @returns {ShownRoll[]}
 */
export function translate(message, id) {
    const { title, character } = message;
    const player = typeof character === "string" ? character : character.name;
    const hidesNames = whispersOf(message).includes(whisper.hideNames);
    return [...checksOf(message.attack_rolls), ...damagesOf(message.damage_rolls)]
        .filter(({ groups }) => groups.length > 0)
        .map((result) => (hidesNames ? totalAlone(result) : { ...result, player, label: [title, result.label].filter(Boolean).join(": ") }))
        .map((result, i) => ({ ...result, request_id: `${id}/${i}` }));
}

/**
 * Where Beyond20 hides a monster's name, it hides its formulas too, and the dice would give them away.
 * The total goes on a disc, without the decimals that break ties in initiative.
 * @param {Result} result
 * @returns {Result}
 */
const totalAlone = ({ total }) => ({ player: "???", formula: "???", total, groups: [{ dice: [{ face: Math.trunc(total) }] }] });

/**
 * Advantage keeps one roll of several. "Roll twice" keeps them all, and leaves the choice to the players.
 * @param {Roll[]} rolls
 * @returns {Result[]}
 */
function checksOf(rolls) {
    const kept = rolls.filter((roll) => !roll.discarded);
    if (kept.length < rolls.length && kept.length !== 1) throw new TypeError("Advantage must keep one roll.");
    return kept.map((roll) => ({
        formula: roll.formula,
        total: totalOf([roll]),
        critical: criticalOf(roll),
        groups: merged(rolls.filter((other) => other === roll || other.discarded).flatMap((each) => groupsOf(each))),
    }));
}

/**
 * A forced critical hit with a 1 is marked as both, and Beyond20 deals its critical damage.
 * @param {Roll} roll
 */
function criticalOf(roll) {
    if (!d20Tests.includes(roll.type)) return undefined;
    return roll["critical-success"] ? "success" : roll["critical-failure"] ? "failure" : undefined;
}

/**
 * Adds up what Beyond20 adds up, with the critical dice. Regular and versatile damage are alternatives, and additional
 * damage counts towards each. Whatever belongs to no sum, such as conditional damage, is a roll of its own.
 * @param {Damage<Roll | string>[]} entries
 * @returns {Result[]}
 */
function damagesOf(entries) {
    const damages = /** @type {Damage[]} */ (entries.filter(([, roll]) => typeof roll !== "string"));
    const [regular, versatile, additional, healing] = [flag.regular, flag.versatile, flag.additional, flag.healing].map((wanted) =>
        damages.filter(([, , flags]) => flags & wanted),
    );
    const alternatives = [regular, versatile].filter((own) => own.length > 0).map((own) => [...own, ...additional]);
    const alone = damages.filter((damage) => ![...alternatives, healing].flat().includes(damage));
    return [
        ...alternatives.map((sum) => sumOf(sum, alternatives.length > 1 ? sum[0][0] : "Damage")),
        ...(healing.length > 0 ? [sumOf(healing, healing[0][0])] : []),
        ...alone.map((damage) => sumOf([damage], damage[0])),
    ];
}

/**
 * @param {Damage[]} damages
 * @param {string} label
 * @returns {Result}
 */
function sumOf(damages, label) {
    const rolls = damages.map(([, roll]) => roll);
    const formulas = rolls.map((roll) => roll.formula).filter(Boolean);
    return {
        label,
        formula: formulas.join(" + ").replace(/\+ (?=[+-])/g, ""),
        total: totalOf(rolls),
        groups: merged(damages.flatMap(([name, roll, flags]) => groupsOf(roll, flags & flag.healing ? "healing" : damageType(name)))),
    };
}

/**
 * "Slashing (2-Hand) Critical Damage" is "slashing", which is the name of a style.
 * @param {string} name
 */
const damageType = (name) => name.replace(/\(.*\)|(Critical )?Damage$/g, "").trim().toLowerCase() || undefined;

/** @param {Roll[]} rolls */
function totalOf(rolls) {
    if (!rolls.every(({ total }) => Number.isFinite(total))) throw new TypeError("A roll has no total.");
    return rolls.reduce((sum, { total }) => sum + total, 0);
}

/**
 * @param {Roll} roll
 * @param {string} [label]
 * @returns {ShownGroup[]}
 */
function groupsOf(roll, label) {
    return roll.parts.filter((part) => typeof part === "object").map((term) => ({ sides: term.faces, label, dice: diceOf(term, roll.discarded) }));
}

/**
 * @param {Dice} term
 * @param {boolean} allDiscarded
 */
function diceOf({ faces, modifiers, rolls }, allDiscarded) {
    // Beyond20 leaves a die out, or gives it no number, when it fails to read D&D Beyond's result.
    const readable = rolls.length > 0 && rolls.every(({ roll }) => Number.isInteger(roll) && roll >= 1 && roll <= faces);
    if (!readable) throw new TypeError("A die has no face.");
    const onlyRerolls = /r[<=>]/.test(modifiers) && !/[dk][hl]/.test(modifiers);
    return rolls.map(({ roll, discarded = false }) => ({ face: roll, kept: !discarded && !allDiscarded, rerolled: discarded && onlyRerolls }));
}

/**
 * Puts like dice together, such as the two d20s of advantage.
 * @param {ShownGroup[]} groups
 */
function merged(groups) {
    /** @type {ShownGroup[]} */
    const distinct = [];
    for (const group of groups) {
        const like = distinct.find(({ sides, label }) => sides === group.sides && label === group.label);
        if (like) like.dice.push(...group.dice);
        else distinct.push(group);
    }
    return distinct;
}
