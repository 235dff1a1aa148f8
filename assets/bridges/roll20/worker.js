// Makes every call to the table, so that its address and token stay out of Roll20's page.
/* global chrome */
import { Link, LinkError } from "../link.js";
import { problemOf } from "./state.js";

const { local, session } = chrome.storage;
local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" });

/**
 * @param {Roll20Request} request
 * @returns {Promise<string>} A problem for the game's page to report.
 */
async function answer(request) {
    if (request.type === "report") await session.set({ game: { time: Date.now(), problem: request.problem } });
    const { address } = await local.get();
    if (!address) return "";
    const link = new Link("roll20", address);
    try {
        if (request.type === "roll") {
            await link.show(request.roll);
            const { player, label, formula, total } = request.roll;
            await session.set({ lastRoll: `${[player, label ?? formula].filter(Boolean).join(", ")}: ${total}` });
        } else {
            await link.report(problemOf(await session.get()) || undefined);
        }
        await session.set({ linkError: "" });
    } catch (error) {
        const isRefused = request.type === "roll" && error instanceof LinkError && [400, 429].includes(error.status);
        if (isRefused) return "A roll was left out, because the table refused it.";
        await session.set({ linkError: /** @type {Error} */ (error).message });
    }
    return "";
}

chrome.runtime.onMessage.addListener((request, _, reply) => {
    answer(request).then(reply);
    return true;
});
