// Plays what src/server/pages/track.hpp records.
import { unpack } from "./server.js";

const ticksPerSecond = 60;

export class Track {
    #numbers;
    #count;

    /** @param {string} packed @param {number} count The values in each key, after its tick. */
    constructor(packed, count) {
        this.#numbers = new Int16Array(unpack(packed));
        this.#count = count;
    }

    /** Nothing before the first key. @param {number} seconds */
    at(seconds) {
        const numbers = this.#numbers;
        const stride = this.#count + 1;
        const tick = seconds * ticksPerSecond;
        if (tick < numbers[0]) return undefined;
        let from = numbers.length - stride;
        while (numbers[from] > tick) from -= stride;
        const to = Math.min(from + stride, numbers.length - stride);
        const share = to === from ? 0 : (tick - numbers[from]) / (numbers[to] - numbers[from]);
        return Array.from({ length: this.#count }, (_, i) => {
            const [a, b] = [numbers[from + 1 + i], numbers[to + 1 + i]];
            return (a + (b - a) * share) / (i < 4 ? 256 : 16384);
        });
    }
}

/** @typedef {ReturnType<ReturnType<typeof playback>>} Frame */

/**
 * Gives the dice and badges at any time. `age` is the seconds since they landed. An instance is laid out as shaders/die.vert takes it.
 * @param {import("./messages.js").Recording} recording
 */
export function playback({ models, styles, dice, faces, badges }, rests = -Infinity) {
    const dieTracks = dice.map(([, , , , track]) => new Track(track, 11));
    const badgeTracks = badges.map((badge) => new Track(badge[1], 4));
    return (/** @type {number} */ seconds) => ({
        dice: dice.flatMap(([model, style, piece, die], i) => {
            const values = dieTracks[i].at(seconds);
            if (!values) return [];
            const { material, uniforms, body, ink, glow, critical } = styles[style];
            const [place, turn, [dimmed, landed, glowing]] = [0, 4, 8].map((at) => values.slice(at, at + 4));
            const length = Math.hypot(...turn);
            const instance = [place, turn.map((x) => x / length), body, dimmed, ink, landed, glow.map((x) => x * glowing), piece];
            return { die, piece, model: models[model], material, uniforms, instance: instance.flat(), place, critical, age: seconds - rests };
        }),
        badges: badges.flatMap(([face, , piece], i) => {
            const place = badgeTracks[i].at(seconds);
            return place ? { ...faces[face], place, piece } : [];
        }),
    });
}
