// Draws the dice and their shadows, as src/render/dice_pass.cpp does.
import { setAttributes } from "./gpu.js";

/** @typedef {import("./messages.js").Look} Look */
/** @typedef {import("./messages.js").Uniforms} Uniforms */
/** @typedef {import("./track.js").Frame} Frame */
/**
 * @typedef {object} Batch Dice that one instanced call draws. Their colours are among their instances' values.
 * @property {Uniforms} uniforms Those of their style.
 * @property {import("./gpu.js").Program} program
 * @property {import("./gpu.js").Mesh} solid
 * @property {WebGLTexture} atlas
 * @property {WebGLTexture | null} print
 * @property {Float32Array} instances
 */

const dieShaders = ["lighting.glsl", "solid.glsl", "patterns.glsl", "materials.glsl", "glass.glsl", "die.frag"];

/** Leaves unit 0 active, as the other passes expect. @param {WebGL2RenderingContext} gl @param {number} unit @param {WebGLTexture | null} texture */
function bindTo(gl, unit, texture) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.activeTexture(gl.TEXTURE0);
}

export class DicePass {
    #gl;
    #gpu;
    #instances;

    /** @param {WebGL2RenderingContext} gl @param {import("./gpu.js").Gpu} gpu */
    constructor(gl, gpu) {
        this.#gl = gl;
        this.#gpu = gpu;
        this.#instances = gl.createBuffer();
    }

    /** Asks for the usual dice. Gives false until their programs are ready. @param {Look} look */
    preload(look) {
        look.models.forEach((model) => this.#load(model));
        return [this.#dieProgram(look.material), ...this.#shadowParts()].every(Boolean);
    }

    /** Asks for all that these dice need, and says whether it has loaded. @param {Frame["dice"]} dice */
    has(dice) {
        return dice.map((die) => this.#partsOf(die)).every(Boolean);
    }

    /** @param {Batch[]} batches @param {Look} look @param {Uniforms} camera */
    drawShadows(batches, look, camera) {
        const [shadow, disc] = this.#shadowParts();
        if (!shadow || !disc) return;
        for (const layer of look.shadows) {
            for (const { solid, uniforms, instances } of batches) {
                shadow(camera, layer, solid.uniforms, { translucence: Number(uniforms.clearness) * layer.through_glass });
                this.#drawInstances(disc, instances);
            }
        }
    }

    #shadowParts() {
        return /** @type {const} */ ([this.#gpu.program("shadow.vert", ["shadow.frag"]), this.#gpu.mesh("shadow", [3])]);
    }

    /** @param {import("./messages.js").Model} model */
    #load([solid, atlas, print]) {
        const gpu = this.#gpu;
        return { solid: gpu.mesh(solid, [3, 3, 2]), atlas: gpu.picture(atlas), print: print ? gpu.picture(print) : null };
    }

    /** @param {string} variant */
    #dieProgram(variant) {
        return this.#gpu.program("die.vert", dieShaders, variant);
    }

    /** Nothing until all have loaded. @param {Frame["dice"][number]} die */
    #partsOf({ model, material }) {
        const { solid, atlas, print } = this.#load(model);
        const program = this.#dieProgram(print === null ? material : `${material} printed`);
        return solid && atlas && program && print !== undefined && { solid, atlas, print, program };
    }

    /** @param {Frame} frame @returns {Batch[]} */
    batches({ dice }) {
        /** @type {Map<string, Frame["dice"]>} */
        const groups = new Map();
        for (const die of dice) {
            const key = `${die.material} ${Object.values(die.uniforms)} ${die.model}`;
            if (!groups.has(key)) groups.set(key, []);
            groups.get(key)?.push(die);
        }
        return [...groups.values()].flatMap((group) => {
            const [{ uniforms }] = group;
            const parts = this.#partsOf(group[0]);
            return parts ? { uniforms, ...parts, instances: new Float32Array(group.flatMap((die) => die.instance)) } : [];
        });
    }

    /** @param {Batch[]} batches @param {Uniforms} shared @param {WebGLTexture | null} backdrop Glass dice show it. */
    draw(batches, shared, backdrop) {
        const gl = this.#gl;
        bindTo(gl, 1, backdrop);
        gl.enable(gl.DEPTH_TEST);
        gl.enable(gl.CULL_FACE);
        for (const program of new Set(batches.map((batch) => batch.program))) program(shared, { print: 2 });
        for (const { program, uniforms, solid, atlas, print, instances } of batches) {
            program(solid.uniforms, uniforms);
            if (print) bindTo(gl, 2, print);
            gl.bindTexture(gl.TEXTURE_2D, atlas);
            this.#drawInstances(solid, instances);
        }
        gl.disable(gl.DEPTH_TEST);
        gl.disable(gl.CULL_FACE);
    }

    /** @param {import("./gpu.js").Mesh} mesh @param {Float32Array} instances */
    #drawInstances(mesh, instances) {
        const gl = this.#gl;
        gl.bindVertexArray(mesh.layout);
        gl.bindBuffer(gl.ARRAY_BUFFER, this.#instances);
        gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW);
        setAttributes(gl, 3, [4, 4, 4, 4, 4], 1);
        gl.drawElementsInstanced(gl.TRIANGLES, mesh.indices, gl.UNSIGNED_SHORT, 0, instances.length / 20);
    }
}
