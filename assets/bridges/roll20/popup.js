// Takes the table's address, and shows whether the bridge works.
/* global chrome */
import { problemOf } from "./state.js";

const { local, session } = chrome.storage;
const [form, status, last] = ["form", "#status", "#last"].map((selector) => /** @type {HTMLElement} */ (document.querySelector(selector)));
const input = /** @type {HTMLInputElement} */ (document.querySelector("#address"));

/**
 * @param {string | undefined} address
 * @param {Roll20State} state
 */
function describe(address, state) {
    if (!address) return ["", "Paste the address that Diecast's Stream page gives for Roll20."];
    if (state.linkError === undefined) return ["", "Connecting…"];
    if (state.linkError) return ["bad", state.linkError];
    const problem = problemOf(state);
    return problem ? ["bad", `Connected to Diecast. ${problem}`] : ["good", "Connected to Diecast, and reading Roll20's chat."];
}

async function show() {
    const [{ address }, state] = await Promise.all([local.get(), session.get()]);
    [status.dataset.state, status.textContent] = describe(address, state);
    last.textContent = state.lastRoll ? `Last shown: ${state.lastRoll}` : "";
}

const check = () => chrome.runtime.sendMessage({ type: "check" }).then(show);

form.addEventListener("submit", (event) => {
    event.preventDefault();
    local.set({ address: input.value.trim() }).then(check);
});
session.onChanged.addListener(show);
input.value = (await local.get()).address ?? "";
await show();
await check();
