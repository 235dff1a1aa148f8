// What this browser remembers. Whatever cannot be read is set aside, and never written over.

const version = 1;

/** @typedef {{name: string, formula: string}} Preset */
/** @typedef {{name?: string, colour?: string, key?: string, removed?: string, still?: boolean, muted?: boolean, view?: string, roll?: string}} Choices */

/** @param {string} name @returns {Record<string, any>} */
function read(name) {
    try {
        return Object(JSON.parse(localStorage.getItem(name) ?? "{}"));
    } catch {
        return {};
    }
}

/** Throws an error that says why it could not. @param {string} name @param {object} values @param {boolean} sound */
function write(name, values, sound) {
    if (read(name).version > version) throw new Error("These were saved by a newer Diecast, so they are left as they are.");
    try {
        const old = localStorage.getItem(name);
        if (old !== null && !sound) localStorage.setItem(`${name}.damaged.${Date.now()}`, old);
        localStorage.setItem(name, JSON.stringify({ ...values, version }));
    } catch {
        throw new Error("This browser has no room for it, or does not let pages save anything.");
    }
}

/** For what may as well last only for this visit. @param {string} name @param {object} values */
function writeOrWarn(name, values) {
    try {
        write(name, values, true);
    } catch (error) {
        console.warn(`${name} will not outlast a reload.`, error);
    }
}

/** @returns {Choices} */
export function choices() {
    const types = { name: "string", colour: "string", key: "string", removed: "string", still: "boolean", muted: "boolean", view: "string", roll: "string" };
    const all = read("diecast.player");
    return Object.fromEntries(Object.entries(types).flatMap(([name, type]) => (typeof all[name] === type ? [[name, all[name]]] : [])));
}

/** @param {Choices} changed */
export function choose(changed) {
    writeOrWarn("diecast.player", { ...choices(), ...changed });
}

/** @returns {Preset[]} */
export function presets() {
    return [read("diecast.presets").presets].flat().filter((one) => typeof one?.name === "string" && typeof one.formula === "string");
}

/** Starts from what is stored now, which another tab may have changed. @param {(all: Preset[]) => Preset[]} change */
export function changePresets(change) {
    const readable = presets();
    write("diecast.presets", { presets: change(readable) }, read("diecast.presets").presets?.length === readable.length);
}

/** What was last put in the form of a game's roll, by input. @param {string} roll @returns {Record<string, unknown>} */
export function inputsOf(roll) {
    return Object(read(`diecast.inputs.${roll}`).values);
}

/** @param {string} roll @param {Record<string, string>} values */
export function keepInputs(roll, values) {
    writeOrWarn(`diecast.inputs.${roll}`, { values });
}

/** @typedef {{path: string, body: Record<string, unknown>, time: number}} Unanswered A request that may yet have to be sent again. */

/** @param {string} name @returns {Unanswered | undefined} */
export function unanswered(name) {
    const { path, body, time } = read(`diecast.unanswered.${name}`);
    return typeof path === "string" && typeof time === "number" && body?.request_id ? { path, body, time } : undefined;
}

/** @param {string} name @param {Unanswered | undefined} request */
export function keepUnanswered(name, request) {
    writeOrWarn(`diecast.unanswered.${name}`, request ?? {});
}
