// A phone's list of results, newest first. Rolls land out of order, and come by three ways, so they are merged by id.
import { attributesOf } from "./captions.js";
import { copyOf, element, find } from "./dom.js";
import { ask } from "./server.js";

/** @typedef {import("./messages.js").Summary} Summary */
/** @typedef {import("./messages.js").StoredRoll} StoredRoll */
/** @typedef {{summary: Summary, item: HTMLElement, dice?: import("./messages.js").Dice}} Row */

/** As `source_title` has them, in the engine. */
const sourceTitles = new Map(Object.entries({ foundry: "Foundry", beyond20: "D&D Beyond", roll20: "Roll20" }));
const pageSize = 100;
/** Any before these are a tap away. */
const mostRows = 1000;
/** No roll is in the air for longer, in milliseconds. One that is may join the history below rolls that were read. */
const longestFlight = 60_000;

/** A roll from a reply or the history, which come without the table's wording. @param {StoredRoll} roll @returns {Summary} */
function summaryOf({ id, player, label, number, parent, amendment, formula = "", title, text = "", brief = "", verdict, remarks = [], critical, check, source, warnings = [] }) {
    const steps = text.split(" -> ").slice(1);
    const detail = (title || steps.at(-1) === brief ? steps.slice(0, -1) : steps).join(" → ");
    const remark = [...remarks, amendment, source && `From ${sourceTitles.get(source) ?? source}`].filter(Boolean).join(" · ");
    if (check) verdict = check.success ? { id: "success", text: "Success", tone: "success" } : { id: "failure", text: "Failure", tone: "failure" };
    return { id, player, label, number, parent, line: { heading: title ?? formula, total: brief, detail, remark, verdict, critical, warning: warnings.join(" ") } };
}

/** @param {Summary} summary */
function itemOf({ id, player, label, number, line }) {
    const tallies = (line?.subtotals ?? []).map((part) => `${part.total} ${part.label}`);
    const remarks = [...tallies, line?.remark, number > 0 && `Verified roll ${number}`];
    const item = copyOf("#result", {
        verdict: line?.verdict?.text ?? "",
        player: player || "Game master",
        label,
        formula: line?.heading ?? "Secret roll",
        detail: line?.detail ?? "",
        remark: remarks.filter(Boolean).join(" · "),
        warning: line?.warning ?? "",
        total: line?.total ?? "",
    });
    Object.assign(item.dataset, attributesOf(line ?? {}), { id });
    item.classList.toggle("wordy", (line?.total.length ?? 0) > 8);
    return item;
}

export class Results {
    /** @type {Map<number, Row>} */
    rows = new Map();
    #list = find("#results");
    #earlier = find("#earlier");
    /** The history does not have them. @type {Map<string, string>} */
    #colours = new Map();
    /** The ids between which the history has been read, and when `to` was rolled. @type {{from: number, to: number, time: number} | undefined} */
    #read;
    #work = Promise.resolve(0);
    #timer = 0;
    #changed;

    /** @param {() => void} changed */
    constructor(changed) {
        this.#changed = changed;
        this.#earlier.onclick = () => this.#inTurn(() => this.#readEarlier());
    }

    /** @param {import("./messages.js").Message} message */
    tell(message) {
        // Only its tag has the colour of a guest's dice, or of one roll of a series.
        if ("tags" in message) for (const { id, colour } of message.tags ?? []) if (colour) this.rows.get(id)?.item.style.setProperty("--colour", colour);
        if (message.type === "hello") {
            for (const summary of message.recent) this.#add(summary);
            void this.catchUp();
        } else if (message.type === "result") {
            this.#add(message, message.roll);
            this.#speak(message);
            if (this.rows.size > 2 * mostRows) this.#dropBefore([...this.rows.keys()].sort((a, b) => b - a)[mostRows]);
        } else return;
        this.#changed();
    }

    /** Gives the number of them that were not listed. @param {StoredRoll[]} rolls */
    addStored(rolls) {
        const missing = rolls.filter(({ id }) => !this.rows.get(id)?.summary.line);
        for (const roll of missing) this.#add(summaryOf(roll));
        for (const { id, groups, title, actions, source } of rolls) Object.assign(this.rows.get(id) ?? {}, { dice: { groups, title, actions, source } });
        this.#changed();
        return missing.length;
    }

    /** Adds the rolls that the page has missed, and gives their number. */
    catchUp() {
        return this.#inTurn(() => this.#readNewer());
    }

    /** @param {() => Promise<number>} read */
    #inTurn(read) {
        const problem = find("#results-problem");
        return (this.#work = this.#work.then(read).then(
            (added) => {
                problem.textContent = "";
                return added;
            },
            (/** @type {import("./server.js").Refusal} */ refusal) => {
                problem.textContent = `Some rolls may be missing here. ${refusal.final ? refusal.message : "Trying again…"}`;
                clearTimeout(this.#timer);
                if (!refusal.final) this.#timer = setTimeout(() => this.catchUp(), 2000);
                return 0;
            },
        ));
    }

    /** @param {number} [before] @returns {Promise<StoredRoll[]>} */
    #page(before) {
        return ask("api/history", undefined, { limit: String(pageSize), ...(before && { before: String(before) }) });
    }

    async #readNewer() {
        const known = this.#read;
        const rolls = await this.#page();
        const isKnown = () => {
            const { id = 0, time = "" } = rolls.at(-1) ?? {};
            return !known || id <= known.from || (id <= known.to && Date.parse(time) < known.time - longestFlight);
        };
        let more = rolls.length > 0;
        while (more && !isKnown() && rolls.length < mostRows) {
            const page = await this.#page(rolls.at(-1)?.id);
            rolls.push(...page);
            more = page.length > 0;
        }
        const [to, from] = [rolls[0]?.id ?? 0, rolls.at(-1)?.id ?? 0];
        const joins = known && rolls.some(({ id }) => id === known.to);
        // A player may read only the history of the current game.
        if (known?.to && !joins && (!more || isKnown()))
            find("#results-note").textContent = "The game master has changed games. Any rolls that you missed in the last one cannot be listed.";
        else if (known?.to && !joins) this.#dropBefore(from);
        // A long page ends early, so only an empty one shows that there are no more.
        if (!joins) this.#earlier.hidden = !more || (rolls.length < pageSize && (await this.#page(from)).length === 0);
        this.#read = { from: joins ? Math.min(known.from, from) : from, to, time: Date.parse(rolls[0]?.time ?? "") };
        return this.addStored(rolls);
    }

    async #readEarlier() {
        const rolls = await this.#page(this.#read?.from);
        if (this.#read) this.#read.from = rolls.at(-1)?.id ?? this.#read.from;
        this.#earlier.hidden = rolls.length === 0;
        return this.addStored(rolls);
    }

    /** @param {number} first */
    #dropBefore(first) {
        for (const [id, { item }] of this.rows) {
            if (id >= first) continue;
            item.remove();
            this.rows.delete(id);
        }
        if (this.#read) this.#read.from = first;
        this.#earlier.hidden = false;
    }

    /** @param {Summary} summary @param {Row["dice"]} [dice] */
    #add(summary, dice) {
        const { id, player, colour } = summary;
        const old = this.rows.get(id);
        const row = old && JSON.stringify(old.summary.line) === JSON.stringify(summary.line) ? old : { ...old, summary, item: itemOf(summary) };
        row.dice ??= dice;
        this.rows.set(id, row);
        if (colour) this.#colours.set(player, colour);
        if (row === old) return;
        row.item.style.setProperty("--colour", this.#colours.get(player) ?? "");
        old?.item.remove();
        let next = this.#list.firstElementChild;
        while (next && Number(next.getAttribute("data-id")) > id) next = next.nextElementSibling;
        this.#list.insertBefore(row.item, next);
    }

    /** Screen readers are told of rolls as they land, and not of a history that is fetched. @param {Summary} summary */
    #speak(summary) {
        const spoken = find("#spoken");
        spoken.append(element("p", "", itemOf(summary).textContent ?? ""));
        if (spoken.children.length > 30) spoken.firstElementChild?.remove();
    }
}
