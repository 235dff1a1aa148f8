// Draws the dice and their shadows, as src/render/dice_pass.cpp does.
import { setAttributes } from "./gpu.js";

/** @typedef {import("./messages.js").Look} Look */
/** @typedef {import("./messages.js").Uniforms} Uniforms */
/** @typedef {import("./track.js").Frame} Frame */
/**
 * @typedef {object} Batch Dice that one instanced call draws. Their colours are among their instances' values.
 * @property {string} material
 * @property {number} roughness
 * @property {import("./gpu.js").Program} program
 * @property {import("./gpu.js").Mesh} solid
 * @property {WebGLTexture} atlas
 * @property {Float32Array} instances
 */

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
            for (const { solid, material, instances } of batches) {
                shadow(camera, layer, solid.uniforms, { translucence: material === "glass" ? layer.through_glass : 0 });
                this.#drawInstances(disc, instances);
            }
        }
    }

    #shadowParts() {
        return /** @type {const} */ ([this.#gpu.program("shadow.vert", ["shadow.frag"]), this.#gpu.mesh("shadow", [3])]);
    }

    /** @param {import("./messages.js").Model} model */
    #load([solid, atlas]) {
        return { solid: this.#gpu.mesh(solid, [3, 3, 2]), atlas: this.#gpu.picture(atlas) };
    }

    /** @param {string} material */
    #dieProgram(material) {
        return this.#gpu.program("die.vert", ["lighting.glsl", "materials.glsl", "glass.glsl", "die.frag"], material);
    }

    /** Nothing until all have loaded. @param {Frame["dice"][number]} die */
    #partsOf({ model, material }) {
        const [{ solid, atlas }, program] = [this.#load(model), this.#dieProgram(material)];
        return solid && atlas && program && { solid, atlas, program };
    }

    /** @param {Frame} frame @returns {Batch[]} */
    batches({ dice }) {
        /** @type {Map<string, Frame["dice"]>} */
        const groups = new Map();
        for (const die of dice) {
            const key = `${die.material} ${die.roughness} ${die.model[1]}`;
            if (!groups.has(key)) groups.set(key, []);
            groups.get(key)?.push(die);
        }
        return [...groups.values()].flatMap((group) => {
            const [{ material, roughness }] = group;
            const parts = this.#partsOf(group[0]);
            return parts ? { material, roughness, ...parts, instances: new Float32Array(group.flatMap((die) => die.instance)) } : [];
        });
    }

    /** @param {Batch[]} batches @param {Uniforms} shared @param {WebGLTexture | null} backdrop Glass dice show it. */
    draw(batches, shared, backdrop) {
        const gl = this.#gl;
        gl.activeTexture(gl.TEXTURE1);
        gl.bindTexture(gl.TEXTURE_2D, backdrop);
        gl.activeTexture(gl.TEXTURE0);
        gl.enable(gl.DEPTH_TEST);
        gl.enable(gl.CULL_FACE);
        for (const program of new Set(batches.map((batch) => batch.program))) program(shared);
        for (const { program, roughness, solid, atlas, instances } of batches) {
            program(solid.uniforms, { roughness });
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
