// Programs, meshes and textures, each fetched when it is first wanted.
import { address, made, request, unpack } from "./server.js";

/** @typedef {import("./messages.js").Uniforms} Uniforms */
/** @typedef {(...uniforms: Uniforms[]) => void} Program Makes itself current, and sets those uniforms that it has. */
/** @typedef {{layout: WebGLVertexArrayObject, indices: number, uniforms: Uniforms}} Mesh */

const mostPictures = 850; // More than one roll can show.

export class Gpu {
    /** @type {Map<string, any>} */
    #things = new Map();
    /** @type {Map<string, Promise<string>>} */
    #sources = new Map();
    /** @type {Set<string>} */
    #pictures = new Set();
    #loaded;
    #timer = 0;
    #rounds = 0;

    /** @param {WebGL2RenderingContext} gl @param {() => void} loaded Called when something has arrived. */
    constructor(gl, loaded) {
        this.gl = gl;
        this.#loaded = loaded;
    }

    /** Lets what failed to load be asked for again. */
    retry(rounds = 5) {
        this.#rounds = rounds;
        for (const [key, thing] of this.#things) if (thing === null) this.#things.delete(key);
        this.#loaded();
    }

    /**
     * @param {string} vertex @param {string[]} fragment @param {string} variant Each word is defined as a macro.
     * @returns {Program | undefined}
     */
    program(vertex, fragment, variant = "usual") {
        return this.#once(`${fragment} ${variant}`, async () => {
            const macros = variant.toUpperCase().replaceAll(" ", "\n#define ");
            const head = `#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n#define ${macros}\n`;
            const join = async (/** @type {string[]} */ files) =>
                head + (await Promise.all(["common.glsl", ...files].map((file) => this.#source(file)))).join("");
            const [first, second] = await Promise.all([join([vertex]), join(fragment)]);
            return link(this.gl, first, second);
        });
    }

    /** @param {string} path @param {number[]} sizes Of a vertex's attributes. @returns {Mesh | undefined} */
    mesh(path, sizes) {
        return this.#once(path, async () => {
            const { gl } = this;
            const { vertices, triangles, uniforms } = await (await request(made(path))).json();
            const layout = gl.createVertexArray();
            const indices = new Uint16Array(unpack(triangles));
            gl.bindVertexArray(layout);
            gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
            gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
            gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
            gl.bufferData(gl.ARRAY_BUFFER, unpack(vertices), gl.STATIC_DRAW);
            setAttributes(gl, 0, sizes, 0);
            return { layout, indices: indices.length, uniforms };
        });
    }

    /** @param {string} path @returns {WebGLTexture | undefined} */
    picture(path) {
        this.#pictures.delete(path);
        this.#pictures.add(path);
        if (this.#pictures.size > mostPictures) {
            const [oldest] = this.#pictures;
            this.gl.deleteTexture(this.#things.get(oldest) ?? null);
            this.#things.delete(oldest);
            this.#pictures.delete(oldest);
        }
        return this.#once(path, async () => {
            const { gl } = this;
            const image = new Image();
            await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: made(path).href }));
            const texture = newTexture(gl);
            gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
            if (Math.min(image.width, image.height) < 128) return texture;
            // Any smaller, and the cells of an atlas would run together.
            gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 2);
            gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
            gl.generateMipmap(gl.TEXTURE_2D);
            return texture;
        });
    }

    /** Nothing until it is ready. @param {string} key @param {() => Promise<unknown>} load */
    #once(key, load) {
        if (!this.#things.has(key)) {
            this.#things.set(key, undefined);
            load().then(
                (thing) => {
                    this.#things.set(key, thing);
                    this.#loaded();
                },
                (error) => {
                    this.#things.set(key, null);
                    this.#sources.clear();
                    clearTimeout(this.#timer);
                    if (this.#rounds > 0) this.#timer = setTimeout(() => this.retry(this.#rounds - 1), 1000);
                    if (!this.gl.isContextLost()) console.warn(`Cannot load ${key}.`, error);
                },
            );
        }
        return this.#things.get(key) ?? undefined;
    }

    /** @param {string} file */
    #source(file) {
        const source = this.#sources.get(file) ?? request(address(`web/shaders/${file}`)).then((reply) => reply.text());
        this.#sources.set(file, source);
        return source;
    }
}

/** Bound, and one clear pixel until it is filled. @param {WebGL2RenderingContext} gl */
export function newTexture(gl) {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
}

/**
 * Reads the bound buffer as floats, into the attributes from `first` on.
 * @param {WebGL2RenderingContext} gl @param {number} first @param {number[]} sizes @param {number} divisor
 */
export function setAttributes(gl, first, sizes, divisor) {
    const stride = 4 * sizes.reduce((sum, size) => sum + size);
    let offset = 0;
    sizes.forEach((size, i) => {
        gl.enableVertexAttribArray(first + i);
        gl.vertexAttribPointer(first + i, size, gl.FLOAT, false, stride, offset);
        gl.vertexAttribDivisor(first + i, divisor);
        offset += 4 * size;
    });
}

/** @param {WebGL2RenderingContext} gl @param {string} vertex @param {string} fragment @returns {Program} */
function link(gl, vertex, fragment) {
    const program = gl.createProgram();
    const shaders = [vertex, fragment].map((source, i) => {
        const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        return shader;
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS))
        throw new Error(shaders.map((shader) => gl.getShaderInfoLog(shader)).join("") + gl.getProgramInfoLog(program));

    /** @type {Map<string, (values: number[]) => void>} */
    const setters = new Map();
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); ++i) {
        const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, i));
        const place = gl.getUniformLocation(program, name);
        /** @type {Record<number, typeof gl.uniform1fv | typeof gl.uniform2iv>} */
        const calls = {
            [gl.FLOAT]: gl.uniform1fv,
            [gl.FLOAT_VEC2]: gl.uniform2fv,
            [gl.FLOAT_VEC3]: gl.uniform3fv,
            [gl.FLOAT_VEC4]: gl.uniform4fv,
            [gl.INT_VEC2]: gl.uniform2iv,
        };
        const call = (calls[type] ?? gl.uniform1iv).bind(gl);
        setters.set(name.replace("[0]", ""), (values) =>
            type === gl.FLOAT_MAT4 ? gl.uniformMatrix4fv(place, false, values) : call(place, values),
        );
    }
    return (...sets) => {
        gl.useProgram(program);
        for (const [name, value] of sets.flatMap(Object.entries)) setters.get(name)?.([value].flat());
    };
}
