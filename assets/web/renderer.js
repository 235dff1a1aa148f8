// The passes of src/render, with its shaders: the tray, shadows, effects, dice and badges, premultiplied by alpha.
import { DicePass } from "./dice_pass.js";
import { Gpu, newTexture } from "./gpu.js";

/** @typedef {import("./messages.js").Look} Look */
/** @typedef {import("./messages.js").Tray} Tray */
/** @typedef {import("./messages.js").Uniforms} Uniforms */
/** @typedef {import("./track.js").Frame} Frame */
/** @typedef {import("./camera.js").Fit} Fit */
/**
 * @typedef {object} View
 * @property {Fit} whole Where the tray lies with no close-up.
 * @property {Fit} fit Where it lies now.
 * @property {number} share How far the view has closed in, from 0 to 1.
 * @property {boolean} still Nothing moves.
 */
/** @typedef {{texture: WebGLTexture, painted: string}} Cache A traced picture of the tray, and what it was made from. */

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
    #gl;
    #opaque;
    #dice;
    /** The whole tray, and a close-up. @type {Cache[]} */
    #caches;
    #backdrop;
    #framebuffer;

    /** @param {WebGL2RenderingContext} gl @param {boolean} opaque Draws the tray too. @param {() => void} loaded */
    constructor(gl, opaque, loaded) {
        this.gpu = new Gpu(gl, loaded);
        this.#gl = gl;
        this.#opaque = opaque;
        this.#dice = new DicePass(gl, this.gpu);
        this.#caches = [0, 1].map(() => ({ texture: newTexture(gl), painted: "" }));
        this.#backdrop = this.#caches[0].texture;
        this.#framebuffer = gl.createFramebuffer();
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    }

    /**
     * Gives false if something has yet to load. A roll waits for all its dice, since only some of them would mislead.
     * @param {Look} look @param {import("./messages.js").Effects} effects @param {Tray} tray @param {View} view @param {Frame[]} rolls
     */
    draw(look, effects, tray, view, rolls) {
        const [gl, gpu] = [this.#gl, this.gpu];
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        const trayDrawn = !this.#opaque || this.#drawTray(look, tray, view);

        const badge = gpu.program("sprite.vert", ["badge.frag"]);
        const ready = rolls.filter(({ dice }) => this.#dice.has(dice));
        const frame = { dice: ready.flatMap(({ dice }) => dice), badges: ready.flatMap(({ badges }) => badges) };
        const batches = this.#dice.batches(frame);
        const faces = frame.badges.map(({ picture }) => gpu.picture(picture));
        if (!this.#dice.preload(look) || !badge) return false;

        const camera = { to_clip: toClip(tray.to_box, view.fit), eye: tray.eye };
        this.#dice.drawShadows(batches, look, camera);
        const effectsDrawn = this.#drawEffects(effects, camera, frame);

        const floorLight = this.#opaque ? look.tray_light : look.open_light;
        this.#dice.draw(batches, { ...camera, floor_light: floorLight, backdrop: 1 }, this.#backdrop);

        frame.badges.forEach(({ place, colour, aspect }, i) => {
            gl.bindTexture(gl.TEXTURE_2D, faces[i] ?? null);
            if (faces[i]) this.#drawSprite(badge, camera, place, [aspect, 1], { colour });
        });
        return trayDrawn && effectsDrawn && ready.length === rolls.length && faces.every(Boolean);
    }

    /** Gives false until their programs are ready. @param {import("./messages.js").Effects} effects @param {Uniforms} camera @param {Frame} frame */
    #drawEffects(effects, camera, { dice }) {
        const programs = [effects.success, effects.failure].map(({ name }) => (name === "none" ? null : this.gpu.program("sprite.vert", ["effect.frag"], name)));
        for (const { place, critical, age, piece } of dice) {
            const fumble = Number(critical === "failure");
            const program = critical && age >= 0 && programs[fumble];
            const played = Math.min(age / effects.seconds, 1);
            const reach = played < 1 ? effects.reach : effects.mark_reach;
            if (program) this.#drawSprite(program, camera, place, [reach, reach], { reach, played, fumble, seed: piece, solid: 0 });
        }
        return !programs.includes(undefined);
    }

    /**
     * @param {import("./gpu.js").Program} program @param {Uniforms} camera
     * @param {number[]} place @param {number[]} reach @param {Uniforms} own
     */
    #drawSprite(program, camera, [x, y, z, scale], reach, own) {
        program(camera, own, { centre: [x, y, z], half_size: reach.map((each) => each * scale) });
        this.#drawQuad();
    }

    #drawQuad() {
        this.#gl.bindVertexArray(null);
        this.#gl.drawArrays(this.#gl.TRIANGLE_STRIP, 0, 4);
    }

    /**
     * The tray is traced once and cached. A close-up enlarges that while anything moves, and is traced when all is still.
     * @param {Look} look @param {Tray} tray @param {View} view
     */
    #drawTray(look, tray, view) {
        const [gl, gpu] = [this.#gl, this.gpu];
        const trace = gpu.program("sprite.vert", ["lighting.glsl", "surfaces.glsl", "tray.frag"], look.surface);
        const copy = gpu.program("sprite.vert", ["copy.frag"]);
        const zoom = gpu.program("sprite.vert", ["zoom.frag"]);
        const picture = look.picture ? gpu.picture(look.picture) : null;
        if (!trace || !copy || !zoom || picture === undefined) return false;

        const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
        const [cache, fit] = view.share === 1 && view.still ? [this.#caches[1], view.fit] : [this.#caches[0], view.whole];
        this.#backdrop = cache.texture;
        const wanted = JSON.stringify([look.surface, look.picture, look.surface_colour, tray.uniforms, fit, width, height]);
        if (wanted !== cache.painted) {
            gl.bindTexture(gl.TEXTURE_2D, this.#backdrop);
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
            gl.bindTexture(gl.TEXTURE_2D, picture);
            gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
            gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#backdrop, 0);
            const colours = { surface_colour: look.surface_colour, floor_light: look.tray_light };
            trace(wholeView, tray.uniforms, colours, { from_clip: fromClip(tray.from_box, fit) });
            this.#drawQuad();
            gl.bindFramebuffer(gl.FRAMEBUFFER, null);
            cache.painted = wanted;
        }
        gl.bindTexture(gl.TEXTURE_2D, this.#backdrop);
        const half = fit.scale.map((scale, i) => scale / view.fit.scale[i] / 2);
        const middle = fit.shift.map((shift, i) => 0.5 + shift / 2 - view.fit.shift[i] * half[i]);
        if (view.share > 0) zoom(wholeView, { part: [...middle, ...half], pixels: [width / 2, height / 2], framing: view.share });
        else copy(wholeView, { origin: [0, 0], row_step: 1, view_size: [width, height] });
        this.#drawQuad();
        return true;
    }
}
