// Messages in the shape that Beyond20 2.20 gives its custom domains, with made-up values.

export const flag = { regular: 1, versatile: 2, additional: 4, healing: 8, critical: 16, conditional: 32 };

/** A face in brackets was discarded. */
export function dice(faces, shown, modifiers = "") {
    const rolls = shown.map((face) => (Array.isArray(face) ? { roll: face[0], discarded: true } : { roll: face }));
    const kept = shown.filter((face) => !Array.isArray(face));
    const amount = modifiers.startsWith("r") ? kept.length : shown.length;
    return { formula: `${amount}d${faces}${modifiers}`, total: kept.reduce((sum, face) => sum + face, 0), rolls, amount, faces, modifiers };
}

/** `terms` are dice and constants, which are added. */
export function roll(type, terms, more = {}) {
    const parts = terms.flatMap((term) => ["+", term]).slice(1);
    const formula = parts.map((part) => part.formula ?? part).join(" ");
    const total = terms.reduce((sum, term) => sum + (term.total ?? term), 0);
    return { formula, parts, total, type, discarded: false, "critical-success": false, "critical-failure": false, ...more };
}

export const d20 = (face, bonus, more = {}) =>
    roll("to-hit", [dice(20, [face]), bonus], { "critical-success": face === 20, "critical-failure": face === 1, ...more });

/** Beyond20 calls any damage with a top face a critical success. */
export const damage = (name, flags, ...terms) => [name, roll("damage", terms, { "critical-success": true }), flags];

export const message = (title, attacks, damages = [], { whisper = 0, name = "Ann", ...more } = {}) => ({
    action: "rendered-roll",
    request: { action: "roll", character: { name }, name: title, whisper },
    title: whisper === 3 ? "???" : title,
    html: `<div>${title}</div>`,
    character: whisper === 3 ? "???" : name,
    whisper,
    attack_rolls: attacks,
    damage_rolls: damages,
    ...more,
});
