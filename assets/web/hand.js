// The player's own landed dice: choosing some to reroll, taking a game's follow-up, and adding to the roll, halving it or doubling it.
import { element, fill, find } from "./dom.js";
import { explainIn } from "./explain.js";

/** @typedef {import("./stage.js").Spot} Spot */
/** @typedef {import("./messages.js").Action} Action */
/** @typedef {{reroll: number[]} | {add: string} | {scale: "half" | "double"} | {action: string}} Amendment */

/** Half the width of a fingertip, in pixels. */
const reach = 24;

/** A pack's face in the words that the table uses for it. @param {import("./messages.js").PackFace[]} faces @param {number} face From 1. */
function packWords(faces, face) {
    const { text, symbols = {}, value, picture } = faces[face - 1];
    const tallies = Object.entries(symbols).map(([name, count]) => (count === 1 ? name : `${count} ${name}`));
    const isNumbered = faces.some((each) => each.value) && faces.every((each) => !each.text && !each.symbols && !each.picture);
    return text || tallies.join(" + ") || (value || isNumbered ? String(value ?? 0) : picture ? `face ${face}` : "blank");
}

/** What a die is, and what it shows. @param {import("./messages.js").Group["kind"]} kind @param {number} face */
function wordsFor({ family, low, high, list, narrative, die }, face) {
    if (die) return [die.name, packWords(die.faces, face)];
    if (family === "fate") return ["dF", ["−", "0", "+"][face + 1]];
    if (narrative) return [narrative, `face ${face}`];
    if (list?.length === 10 && list.every((each, place) => each === 10 * place)) return ["tens", String(face).padStart(2, "0")];
    if (family === "numbered" && low === 0 && high === 9) return ["units", String(face)];
    return [family === "listed" || (family === "numbered" && low !== 1) ? "die" : `d${high}`, String(face)];
}

export class Hand {
    #form = find("#hand");
    #dice = find("#hand-dice");
    #problem = find("#hand-problem");
    #results;
    #amend;
    /** Those of the roll in hand. @type {Action[]} */
    #actions = [];
    /** The roll in hand, or 0. */
    #id = 0;
    /** The player's newest roll. It is taken in hand when it lands. */
    #newest = 0;
    /** @type {Set<number>} */
    #chosen = new Set();
    /** @type {Spot[]} */
    #spots = [];
    #player = "";
    #allowed = false;

    /** @param {import("./results.js").Results} results @param {(fields: Amendment & {id: number}) => Promise<unknown>} send */
    constructor(results, send) {
        this.#results = results;
        const box = find("#addition", HTMLInputElement);
        /** @param {Amendment} amendment */
        const amend = (amendment) => {
            this.#problem.replaceChildren();
            return send({ id: this.#id, ...amendment }).catch((refusal) => explainIn(this.#problem, refusal, "add" in amendment ? amendment.add : ""));
        };
        this.#amend = amend;
        find("#reroll").onclick = () => {
            if (this.#chosen.size > 0) void amend({ reroll: [...this.#chosen] });
            else this.#problem.textContent = "First tap the dice that you want to reroll.";
        };
        find("#halve").onclick = () => amend({ scale: "half" });
        find("#double").onclick = () => amend({ scale: "double" });
        this.#form.onsubmit = async () => {
            if (await amend({ add: box.value })) box.value = "";
        };
        find("#room").onclick = (event) => this.#tap(event);
        find("#results").onclick = ({ target }) => {
            const item = /** @type {Element} */ (target).closest(".take")?.closest("li");
            if (!item) return;
            this.#take(Number(item.dataset.id));
            find("button", HTMLElement, this.#form).focus();
        };
    }

    /** @param {string} player */
    set player(player) {
        this.#player = player;
        this.update();
    }

    /** @param {boolean} allowed */
    set allowed(allowed) {
        this.#allowed = allowed;
        this.update();
    }

    /** Follows the results. */
    update() {
        const rows = [...this.#results.rows.values()];
        const amended = new Set(rows.map(({ summary }) => summary.parent));
        const own = rows.filter(({ summary, dice }) => this.#allowed && dice?.groups && !dice.source && summary.player === this.#player && !amended.has(summary.id));
        const ids = new Set(own.map(({ summary }) => summary.id));
        for (const { summary, item } of rows) item.classList.toggle("own", ids.has(summary.id));
        const newest = Math.max(0, ...ids);
        if (newest !== this.#newest || (this.#id && !ids.has(this.#id))) this.#take((this.#newest = newest));
        else this.#markRow(); // A row is made afresh when the socket tells of a roll after its reply.
    }

    /** Rings the chosen dice. @param {Spot[]} spots */
    draw(spots = this.#spots) {
        this.#spots = spots;
        const rings = spots
            .filter(({ roll, die }) => roll === this.#id && this.#chosen.has(die))
            .map(({ at: [left, top], radius }) => {
                const ring = element("i", "");
                Object.assign(ring.style, { left: `${left}px`, top: `${top}px`, width: `${2.5 * radius}px`, height: `${2.5 * radius}px` });
                return ring;
            });
        find("#rings").replaceChildren(...rings);
    }

    /** @param {number} id */
    #take(id) {
        const { dice: { groups = [], title, actions = [] } = {}, summary } = this.#results.rows.get(id) ?? {};
        this.#id = id;
        this.#actions = actions;
        this.#chosen = new Set(actions[0]?.dice);
        // A game's verdict rests on its own total, so the table refuses to scale it.
        find("#halve").hidden = find("#double").hidden = Boolean(title);
        find("#addition", HTMLInputElement).placeholder = title ? "A bonus, such as 2" : "d4, or 2";
        this.#form.hidden = !summary;
        this.#problem.replaceChildren();
        this.#form.setAttribute("aria-label", `Your roll of ${summary?.line?.total}`);
        this.#markRow();
        const buttons = groups
            .flatMap(({ kind, label, dice }) => dice.map((die) => ({ kind, label, ...die })))
            .map(({ kind, label, face, kept, rerolled }, place) => {
                const [sort, shown] = wordsFor(kind, face);
                const name = (title && label) || sort;
                const button = element("button", kept ? "" : "dropped", element("strong", "", shown), element("small", "", name));
                button.classList.toggle("wordy", shown.length > 4);
                button.setAttribute("aria-label", `Die ${place + 1}, ${name}: ${shown}${kept ? "" : ", dropped"}`);
                return Object.assign(button, { type: "button", hidden: Boolean(rerolled), onclick: () => this.#toggle(place) });
            });
        this.#dice.replaceChildren(...buttons);
        find("#actions").replaceChildren(...actions.map((action) => Object.assign(element("button", "rolls", action.title), { type: "button", onclick: () => this.#act(action) })));
        this.#showChoice();
    }

    /** @param {Action} action */
    #isChosen({ dice }) {
        return dice.length === this.#chosen.size && dice.every((place) => this.#chosen.has(place));
    }

    /** No die is rerolled that is not ringed, so if others were chosen, the first press only chooses the action's own. @param {Action} action */
    #act(action) {
        if (this.#isChosen(action)) return void this.#amend({ action: action.name });
        this.#chosen = new Set(action.dice);
        this.#showChoice();
    }

    #markRow() {
        for (const [id, { item }] of this.#results.rows) item.classList.toggle("in-hand", id === this.#id);
    }

    /** @param {number} place */
    #toggle(place) {
        if (!this.#chosen.delete(place) && !this.#dice.children[place].hasAttribute("hidden")) this.#chosen.add(place);
        this.#problem.replaceChildren();
        this.#showChoice();
    }

    #showChoice() {
        [...this.#dice.children].forEach((button, place) => button.setAttribute("aria-pressed", String(this.#chosen.has(place))));
        fill(this.#form, { count: this.#chosen.size > 0 ? ` ${this.#chosen.size}` : "" });
        const ready = this.#actions.map((action) => this.#isChosen(action));
        [...find("#actions").children].forEach((button, place) => button.classList.toggle("primary", ready[place]));
        find("#reroll").hidden = this.#dice.children.length === 0 || ready.includes(true);
        find("#reroll").classList.toggle("primary", this.#chosen.size > 0);
        this.draw();
    }

    /** Chooses the nearest die, if that is within reach and the player's own. @param {MouseEvent} event */
    #tap({ clientX, clientY }) {
        const room = find("#room").getBoundingClientRect();
        const distance = (/** @type {Spot} */ { at }) => Math.hypot(room.left + at[0] - clientX, room.top + at[1] - clientY);
        const [spot] = this.#spots.filter((each) => distance(each) < Math.max(reach, each.radius)).sort((a, b) => distance(a) - distance(b));
        if (!spot || !this.#results.rows.get(spot.roll)?.item.classList.contains("own")) return;
        if (spot.roll !== this.#id) this.#take(spot.roll);
        this.#toggle(spot.die);
    }
}
