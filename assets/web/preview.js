// Close-ups of styles, drawn here with the table's shaders, since the server may have no graphics driver.
import { DicePass } from "./dice_pass.js";
import { Gpu, newTexture } from "./gpu.js";
import { playback } from "./track.js";

/**
 * @typedef {object} Preview What /api/preview gives.
 * @property {import("./messages.js").Recording} row
 * @property {import("./messages.js").Look} look
 * @property {import("./messages.js").Uniforms} camera
 * @property {number[]} floor Its colour.
 * @property {number[]} axis The line that the die turns about.
 */

/** The quaternion `turn`, turned further about `axis`. @param {number[]} turn @param {number[]} axis @param {number} angle */
function turned([x, y, z, w], axis, angle) {
    const [a, b, c] = axis.map((part) => part * Math.sin(angle / 2));
    const d = Math.cos(angle / 2);
    return [d * x + a * w + b * z - c * y, d * y - a * z + b * w + c * x, d * z + a * y - b * x + c * w, d * w - a * x - b * y - c * z];
}

/** Draws every close-up in one context, and copies it out, since a browser allows a page few contexts. */
export class Previewer {
    #gl;
    #gpu;
    #dice;
    #floor;

    /** Nothing if the browser has no WebGL 2. @param {() => void} loaded Called when something has arrived. */
    static create(loaded) {
        const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 320 });
        const gl = canvas.getContext("webgl2", { alpha: false, antialias: true });
        return gl ? new Previewer(gl, loaded) : undefined;
    }

    /** @param {WebGL2RenderingContext} gl @param {() => void} loaded */
    constructor(gl, loaded) {
        this.#gl = gl;
        this.#gpu = new Gpu(gl, loaded);
        this.#dice = new DicePass(gl, this.#gpu);
        this.#floor = newTexture(gl);
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
        this.#gpu.retry();
    }

    get lost() {
        return this.#gl.isContextLost();
    }

    /** Gives false, and draws nothing, while something has yet to load. @param {HTMLCanvasElement} target @param {Preview} preview */
    draw(target, { row, look, camera, floor: [red, green, blue], axis }, angle = 0) {
        const gl = this.#gl;
        const frame = playback(row)(0);
        if (![this.#dice.has(frame.dice), this.#dice.preload({ ...look, models: [] })].every(Boolean)) return false;
        for (const { instance } of frame.dice) instance.splice(4, 4, ...turned(instance.slice(4, 8), axis, angle));

        gl.bindTexture(gl.TEXTURE_2D, this.#floor);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array.from([red, green, blue, 1], (x) => 255 * x));
        gl.clearColor(red, green, blue, 1);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        const batches = this.#dice.batches(frame);
        this.#dice.drawShadows(batches, look, camera);
        this.#dice.draw(batches, { ...camera, floor_light: look.tray_light, backdrop: 1 }, this.#floor);
        target.getContext("2d")?.drawImage(gl.canvas, 0, 0, target.width, target.height);
        return true;
    }

    /** Gives the context's memory back at once. */
    close() {
        this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
    }
}
