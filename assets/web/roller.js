// The dice buttons, the formula box and the player's presets.
import { copyOf, find } from "./dom.js";
import { explainIn } from "./explain.js";
import { changePresets, presets } from "./kept.js";
import { offerBox, startSwitches, takeBox, takeVariation } from "./next_roll.js";
import { Refusal, ask } from "./server.js";

const box = find("#formula", HTMLInputElement);
const list = find("#presets");
const edit = find("#edit");
const presetProblem = find("#preset-problem");
/** The formula has been rolled, so the next die begins another. */
let spent = false;
let timer = 0;

/** Adds a die ("d6") or a step ("+1") to a plain sum, or else to the end. @param {string} formula @param {string} part */
function withPart(formula, part) {
    const text = formula.trim();
    const [, dice, sign, size] = /^(.*?)(?:\s*([+-])\s*(\d{1,9}))?$/s.exec(text) ?? [];
    const isDie = part.startsWith("d");
    const modifier = Number(sign ? sign + size : 0) + (isDie ? 0 : Number(part));
    const same = new RegExp(`(^|\\+\\s*)(\\d{0,9})${isDie ? part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") : ""}(?=\\s*(?:[+-]|$))`);
    let sum = dice;
    if (isDie && !/[([{]/.test(dice.replace(/d\{[^{}]*\}/g, "")) && same.test(dice)) sum = dice.replace(same, (_, before, count) => `${before}${Number(count || 1) + 1}${part}`);
    else if (isDie) sum += dice === "" ? part : /[-+*/(]$/.test(dice) ? ` ${part}` : ` + ${part}`;
    return (modifier ? `${sum} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : sum).trim();
}

/** @param {string} text @param {boolean} [wrong] */
export function explain(text, wrong = false) {
    clearTimeout(timer);
    Object.assign(find("#reading"), { textContent: text, className: wrong ? "problem" : "" });
    box.setAttribute("aria-invalid", String(wrong));
    find("#warnings").textContent = "";
    find("#suggestions").replaceChildren();
}

/**
 * Says why a formula was refused, with a button for each thing that it may have meant.
 * @param {Refusal} refusal @param {string} sent @param {() => void} proceed What to do once the choice is in the box.
 */
function explainRefusal(refusal, sent, proceed) {
    explain("", true);
    explainIn(find("#reading"), refusal, sent);
    for (const { meaning, formula } of refusal.details.suggestions ?? []) {
        const button = copyOf("#suggestion", { meaning, formula });
        button.onclick = () => {
            box.value = formula;
            proceed();
        };
        find("#suggestions").append(button);
    }
}

/** @param {string} formula @returns {Promise<{reading: string, warnings?: string[]}>} */
const readingOf = (formula) => ask("api/check", undefined, { formula });

/** Waits for a pause, since half a formula is usually a wrong one. */
function checkSoon() {
    const formula = box.value;
    spent = false;
    clearTimeout(timer);
    if (!formula.trim()) return explain("");
    timer = setTimeout(async () => {
        const reply = await readingOf(formula).catch((/** @type {Refusal} */ refusal) => refusal);
        if (box.value !== formula) return;
        if (reply instanceof Refusal) return reply.status === 400 ? explainRefusal(reply, formula, checkSoon) : explain("");
        explain(reply.reading);
        find("#warnings").textContent = (reply.warnings ?? []).join(" ");
    }, 350);
}

/** An empty part clears the box. @param {string} part */
function pressPart(part) {
    const afresh = spent && part.startsWith("d");
    box.value = part && withPart(afresh ? "" : box.value, part);
    checkSoon();
}

/** Gives each die of the table's packs a button. If the table does not answer, the buttons stay as they are. */
export async function offerPackDice() {
    /** @type {{dice: {name: string}[]} | undefined} */
    const packs = await ask("api/packs").catch(() => undefined);
    if (!packs) return;
    const buttons = packs.dice.map(({ name }) => Object.assign(copyOf("#pack-die", { name }), { onclick: () => pressPart(`d{${name}}`) }));
    find("#pack-dice").replaceChildren(...buttons);
    if (box.value.includes("{") && !spent) checkSoon();
}

/** @param {(fields: object) => Promise<unknown>} send Fails with the reason. */
export function startRoller(send) {
    /** @param {string} formula @param {object} [chosen] The variation, if this is a second try. */
    function roll(formula, label = "", chosen = undefined) {
        if (find("#roll").getAttribute("aria-disabled") === "true") return; // What was chosen waits for a tap that counts.
        if (!formula.trim()) return explain("Tap some dice, or type a formula such as 2d6 + 3.", true);
        if (box.getAttribute("aria-invalid") === "true") explain("");
        spent = true;
        const variation = chosen ?? takeVariation();
        send({ formula, label, ...variation }).catch((refusal) => explainRefusal(refusal, formula, () => roll(box.value, label, variation)));
    }

    function showPresets() {
        const items = presets().map(({ name, formula }) => {
            const item = copyOf("#preset", { name, formula });
            const remove = find(".remove", HTMLElement, item);
            remove.setAttribute("aria-label", `Remove ${name}`);
            remove.onclick = () => {
                // It waits in the boxes, so that it can be changed, or saved again after a slip.
                [box.value, find("#preset-name", HTMLInputElement).value] = [formula, name];
                void change(async () => changePresets((all) => all.filter((other) => other.name !== name)));
                checkSoon();
            };
            find(".use", HTMLElement, item).onclick = () => {
                if (!takeBox()) return roll(formula, name);
                box.value = formula;
                checkSoon();
            };
            return item;
        });
        list.replaceChildren(...items);
        edit.hidden = items.length === 0;
        offerBox(items.length > 0);
    }

    /** @param {() => Promise<void>} work */
    async function change(work) {
        presetProblem.textContent = await work().then(() => "", (error) => error.message);
        showPresets();
    }

    async function savePreset() {
        const nameBox = find("#preset-name", HTMLInputElement);
        const [name, formula] = [nameBox.value.trim(), box.value.trim()];
        if (!name && presets().at(-1)?.formula === formula) return; // It was saved a tap ago.
        if (!name || !formula) throw new Error("A preset needs a name here, and a formula in the box above.");
        await readingOf(formula);
        // The second of two taps finds what the first has saved.
        if (presets().some((other) => other.name === name && other.formula === formula)) return;
        if (presets().some((other) => other.name === name)) throw new Error(`You have a preset named ${name}. Remove it first, or choose another name.`);
        changePresets((all) => [...all, { name, formula }]);
        nameBox.value = "";
    }

    for (const button of find("#dice").querySelectorAll("button")) button.onclick = () => pressPart(button.value);
    box.oninput = checkSoon;
    find("#roller").onsubmit = () => roll(box.value);
    find("#save").onsubmit = () => change(savePreset);
    edit.onclick = () => {
        edit.setAttribute("aria-pressed", String(list.classList.toggle("editing")));
        list.scrollIntoView({ block: "nearest" });
    };
    startSwitches();
    addEventListener("storage", showPresets);
    showPresets();
}
