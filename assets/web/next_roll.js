// The switches that hold for the next roll alone: advantage, disadvantage, a critical hit, and "To box".
import { find } from "./dom.js";

/** @param {string} name */
const switchFor = (name) => find(`#next-roll [value="${name}"]`);

/** Turns a switch off, and tells whether it was on. @param {string} name */
function take(name) {
    const wasOn = switchFor(name).getAttribute("aria-pressed") === "true";
    switchFor(name).setAttribute("aria-pressed", "false");
    return wasOn;
}

/** The fields of /api/roll that the switches ask for. */
export function takeVariation() {
    take("box");
    const advantage = Number(take("advantage")) - Number(take("disadvantage"));
    return { ...(advantage !== 0 && { advantage }), ...(take("critical") && { critical: true }) };
}

/** Whether a preset is to go in the box, and not be rolled. */
export const takeBox = () => take("box");

/** @param {boolean} offered */
export function offerBox(offered) {
    switchFor("box").hidden = !offered;
}

export function startSwitches() {
    for (const button of find("#next-roll").querySelectorAll("button")) {
        button.onclick = () => {
            if (take(button.value)) return;
            if (button.value.endsWith("advantage")) ["advantage", "disadvantage"].forEach(take);
            button.setAttribute("aria-pressed", "true");
        };
    }
}
