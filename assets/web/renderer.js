// The passes of src/render, with its shaders: the tray, shadows, glows, dice and badges, premultiplied by alpha.
import { DicePass } from "./dice_pass.js";
import { Gpu, newTexture } from "./gpu.js";

/** @typedef {import("./messages.js").Look} Look */
/** @typedef {import("./messages.js").Tray} Tray */
/** @typedef {import("./messages.js").Uniforms} Uniforms */
/** @typedef {import("./track.js").Frame} Frame */
/** @typedef {import("./camera.js").Fit} Fit */

const wholeView = { to_clip: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], centre: [0, 0, 0], half_size: [1, 1] };

/** @param {number[]} toBox @param {Fit} fit */
const toClip = (toBox, { scale, shift }) =>
    toBox.map((x, i) => (i % 4 < 2 ? x * scale[i % 4] + toBox[i | 3] * shift[i % 4] : x));

/** @param {number[]} fromBox @param {Fit} fit */
function fromClip(fromBox, { scale, shift }) {
    const scaled = fromBox.map((x, i) => (i < 8 ? x / scale[i >> 2] : x));
    return scaled.map((x, i) => (i < 12 ? x : x - scaled[i - 12] * shift[0] - scaled[i - 8] * shift[1]));
}

export class Renderer {
    #painted = "";
    #gl;
    #opaque;
    #dice;
    #backdrop;
    #framebuffer;

    /** @param {WebGL2RenderingContext} gl @param {boolean} opaque Draws the tray too. @param {() => void} loaded */
    constructor(gl, opaque, loaded) {
        this.gpu = new Gpu(gl, loaded);
        this.#gl = gl;
        this.#opaque = opaque;
        this.#dice = new DicePass(gl, this.gpu);
        this.#backdrop = newTexture(gl);
        this.#framebuffer = gl.createFramebuffer();
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    }

    /**
     * Gives false if something has yet to load. A roll waits for all its dice, since only some of them would mislead.
     * @param {Look} look @param {Tray} tray @param {Fit} fit @param {Frame[]} rolls
     */
    draw(look, tray, fit, rolls) {
        const [gl, gpu] = [this.#gl, this.gpu];
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        const trayDrawn = !this.#opaque || this.#drawTray(look, tray, fit);

        const glow = gpu.program("sprite.vert", ["glow.frag"]);
        const badge = gpu.program("sprite.vert", ["badge.frag"]);
        const ready = rolls.filter(({ dice }) => this.#dice.has(dice));
        const frame = { dice: ready.flatMap(({ dice }) => dice), badges: ready.flatMap(({ badges }) => badges) };
        const batches = this.#dice.batches(frame);
        const faces = frame.badges.map(({ picture }) => gpu.picture(picture));
        if (!this.#dice.preload(look) || !glow || !badge) return false;

        const camera = { to_clip: toClip(tray.to_box, fit), eye: tray.eye };
        this.#dice.drawShadows(batches, look, camera);
        for (const { place, cast } of frame.dice)
            if (cast[3] > 0) this.#drawSprite(glow, camera, place, [look.glow_reach, look.glow_reach], cast);

        const floorLight = this.#opaque ? look.tray_light : look.open_light;
        this.#dice.draw(batches, { ...camera, floor_light: floorLight, backdrop: 1 }, this.#backdrop);

        frame.badges.forEach(({ place, colour, aspect }, i) => {
            gl.bindTexture(gl.TEXTURE_2D, faces[i] ?? null);
            if (faces[i]) this.#drawSprite(badge, camera, place, [aspect, 1], colour);
        });
        return trayDrawn && ready.length === rolls.length && faces.every(Boolean);
    }

    /**
     * @param {import("./gpu.js").Program} program @param {Uniforms} camera
     * @param {number[]} place @param {number[]} reach @param {number[]} colour
     */
    #drawSprite(program, camera, [x, y, z, scale], reach, colour) {
        program(camera, { centre: [x, y, z], half_size: reach.map((each) => each * scale), colour });
        this.#drawQuad();
    }

    #drawQuad() {
        this.#gl.bindVertexArray(null);
        this.#gl.drawArrays(this.#gl.TRIANGLE_STRIP, 0, 4);
    }

    /** The tray is traced once and cached. @param {Look} look @param {Tray} tray @param {Fit} fit */
    #drawTray(look, tray, fit) {
        const [gl, gpu] = [this.#gl, this.gpu];
        const trace = gpu.program("sprite.vert", ["lighting.glsl", "surfaces.glsl", "tray.frag"], look.surface);
        const copy = gpu.program("sprite.vert", ["copy.frag"]);
        const picture = look.picture ? gpu.picture(look.picture) : null;
        if (!trace || !copy || picture === undefined) return false;

        const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
        const wanted = JSON.stringify([look.surface, look.picture, look.surface_colour, tray.uniforms, fit, width, height]);
        if (wanted !== this.#painted) {
            gl.bindTexture(gl.TEXTURE_2D, this.#backdrop);
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
            gl.bindTexture(gl.TEXTURE_2D, picture);
            gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
            gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#backdrop, 0);
            const colours = { surface_colour: look.surface_colour, floor_light: look.tray_light };
            trace(wholeView, tray.uniforms, colours, { from_clip: fromClip(tray.from_box, fit) });
            this.#drawQuad();
            gl.bindFramebuffer(gl.FRAMEBUFFER, null);
            this.#painted = wanted;
        }
        gl.bindTexture(gl.TEXTURE_2D, this.#backdrop);
        copy(wholeView, { origin: [0, 0], row_step: 1, view_size: [width, height] });
        this.#drawQuad();
        return true;
    }
}
