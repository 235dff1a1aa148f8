// The chance of each verdict of the roll in the game's form, as a bar and in words.
import { signs } from "./captions.js";
import { element, find } from "./dom.js";
import { Refusal, ask } from "./server.js";

/** @typedef {{mean: number, exact: boolean, verdicts?: Record<string, number>, verdict_details?: import("./messages.js").Verdict[]}} Odds */

const place = find("#chances");
let wanted = "";
let timer = 0;

/** Only what is certain or impossible is 100% or 0%. @param {number} chance */
function percentage(chance) {
    if (chance < 0.005) return "<1%";
    return chance > 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** @param {Odds} odds */
function partsOf({ mean, exact, verdicts = {}, verdict_details: details = [] }) {
    const possible = details.filter(({ id }) => verdicts[id] > 0);
    if (possible.length === 0) return [element("p", "", `${Number(mean.toFixed(1))} on average`)];
    const bar = element("div", "bar");
    const list = element("ul", "");
    for (const { id, text, tone } of possible) {
        const sign = element("i", "", signs[tone]);
        sign.setAttribute("aria-hidden", "true");
        const item = element("li", "", sign, element("bdi", "", text), " ", element("strong", "", (exact ? "" : "~") + percentage(verdicts[id])));
        const share = element("i", "");
        share.style.width = `${100 * verdicts[id]}%`;
        item.dataset.tone = share.dataset.tone = tone;
        bar.append(share);
        list.append(item);
    }
    return [bar, list];
}

/** Waits for a pause, since odds cost a player more than a roll does. A wrong input is explained in their place. @param {string} formula */
export function showChances(formula, wait = 250) {
    wanted = formula;
    clearTimeout(timer);
    place.setAttribute("aria-busy", "true");
    timer = setTimeout(async () => {
        /** @type {Odds | Refusal} */
        const reply = await ask("api/odds", undefined, { formula }).catch((refusal) => refusal);
        if (wanted !== formula) return;
        if (reply instanceof Refusal && !reply.final) return showChances(formula, 2000);
        place.replaceChildren(...(reply instanceof Refusal ? [element("p", "problem", reply.message)] : partsOf(reply)));
        place.setAttribute("aria-busy", "false");
    }, wait);
}
