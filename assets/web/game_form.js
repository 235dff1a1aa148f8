// The table's game: a form for its rolls, made from their inputs, and its starter presets.
import { showChances } from "./chances.js";
import { copyOf, fill, find } from "./dom.js";
import { choices, choose, inputsOf, keepInputs } from "./kept.js";

/** @typedef {import("./messages.js").Game} Game */
/** @typedef {import("./messages.js").Input} Input */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** "coc(60, bonus=1)". Inputs that are blank or at their default are left out. @param {import("./messages.js").GameRoll} roll @param {Record<string, string>} values */
function callOf({ name, inputs }, values) {
    const parts = [];
    let inOrder = true;
    for (const input of inputs) {
        const value = values[input.name];
        const isGiven = value !== "" && value !== String(input.default);
        inOrder &&= isGiven && input.default === undefined;
        if (isGiven) parts.push(inOrder ? value : `${input.name}=${value}`);
    }
    return `${name}(${parts.join(", ")})`;
}

/** @param {Input} input @param {unknown} kept What the player last gave it. */
function fieldOf({ name, title, example, formula, min = 0, max = 0, default: usual, optional, choices: offered }, kept) {
    const field = copyOf(offered ? "#choice-input" : formula ? "#formula-input" : "#number-input", { caption: title });
    const control = /** @type {Control} */ (find(".value", HTMLElement, field));
    const blank = optional ? "None" : String(usual ?? "");
    find("label", HTMLLabelElement, field).htmlFor = control.id = `input-${name}`;
    if (!offered) Object.assign(control, { placeholder: blank }, !formula && { min, max });
    else control.append(...(optional ? [new Option(blank, "")] : []), ...offered.map(({ text, value }) => new Option(text, String(value))));
    control.value = typeof kept === "string" ? kept : example;
    if (control.value !== kept) control.value = example; // The pack has changed, and the control cannot hold it.
    for (const button of field.querySelectorAll("button")) {
        button.setAttribute("aria-label", `${button.value === "1" ? "Raise" : "Lower"} ${title}`);
        button.onclick = () => {
            const next = control.value === "" ? Number(usual ?? example) : Math.round(Number(control.value)) + Number(button.value);
            control.value = String(Math.min(max, Math.max(min, next)));
            control.dispatchEvent(new Event("input", { bubbles: true }));
        };
    }
    return field;
}

export class GameForm {
    #form = find("#game");
    #views = find("#views");
    #kinds = find("#game-rolls", HTMLSelectElement);
    #problem = find("#starter-problem");
    /** @type {Game | null} */
    #game = null;
    #send;

    /** @param {(fields: {formula: string, label?: string}) => Promise<unknown>} send Fails with the reason. */
    constructor(send) {
        this.#send = send;
        for (const button of this.#views.querySelectorAll("button")) {
            button.onclick = () => {
                choose({ view: button.value });
                this.#showView(button.value);
            };
        }
        this.#kinds.onchange = () => {
            choose({ roll: this.#kinds.value });
            this.#showInputs();
        };
        find("#inputs").oninput = () => {
            if (!this.#roll) return;
            keepInputs(this.#roll.name, this.#values);
            this.#problem.textContent = "";
            showChances(callOf(this.#roll, this.#values));
        };
        this.#form.onsubmit = () => this.#roll && this.#throw({ formula: callOf(this.#roll, this.#values) });
    }

    /** @param {Game | null} game */
    set game(game) {
        if (JSON.stringify(game) === JSON.stringify(this.#game)) return; // A new connection must not disturb typing.
        this.#game = game;
        const { title = "", rolls = [], presets = [] } = game ?? {};
        fill(this.#views, { name: title });
        this.#views.hidden = rolls.length === 0;
        const starters = presets.map(({ name, formula }) => {
            const item = copyOf("#starter", { name });
            Object.assign(find(".use", HTMLElement, item), { title: formula, onclick: () => this.#throw({ formula, label: name }) });
            return item;
        });
        find("#starters").replaceChildren(...starters);
        const kept = choices();
        this.#kinds.replaceChildren(...rolls.map((roll) => new Option(roll.title, roll.name, false, roll.name === kept.roll)));
        this.#kinds.hidden = rolls.length < 2;
        this.#showInputs();
        this.#showView(kept.view === "dice" || rolls.length === 0 ? "dice" : "game");
    }

    get #roll() {
        return this.#game?.rolls.find(({ name }) => name === this.#kinds.value);
    }

    get #values() {
        const valueOf = (/** @type {string} */ name) => /** @type {Control} */ (document.getElementById(`input-${name}`)).value.trim();
        return Object.fromEntries((this.#roll?.inputs ?? []).map(({ name }) => [name, valueOf(name)]));
    }

    /** @param {string} view */
    #showView(view) {
        for (const button of this.#views.querySelectorAll("button")) button.setAttribute("aria-pressed", String(button.value === view));
        this.#form.hidden = view !== "game";
        find("#roller").hidden = view === "game";
        find("#starters").hidden = view !== "game" && !this.#views.hidden;
        find("#table").dataset.view = view;
        this.#problem.textContent = "";
    }

    #showInputs() {
        const roll = this.#roll;
        const kept = roll ? inputsOf(roll.name) : {};
        find("#inputs").replaceChildren(...(roll?.inputs ?? []).map((input) => fieldOf(input, kept[input.name])));
        if (roll) showChances(callOf(roll, this.#values));
    }

    /** @param {{formula: string, label?: string}} fields */
    #throw(fields) {
        this.#problem.textContent = "";
        this.#send(fields).catch((refusal) => {
            if (refusal.message !== find("#chances").textContent) this.#problem.textContent = refusal.message;
        });
    }
}
