// Plays the hits of throws and the cues of effects, with the sounds that the window makes.
import { made, request, unpack } from "./server.js";

const volume = 0.5;
const latestCueMilliseconds = 1000;

export class Speaker {
    /** @type {AudioContext | undefined} */
    #context;
    /** @type {AudioNode | undefined} */
    #output;
    /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
    #sounds = new Map();
    /** @type {Map<string, AudioBufferSourceNode>} */
    #cues = new Map();
    #on = false;

    constructor() {
        // Browsers stay silent until the page is touched. OBS does not.
        for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#on && this.#wake());
    }

    /** @param {boolean} on */
    turn(on) {
        this.#on = on;
        if (on) return;
        this.stop();
        void this.#context?.suspend();
    }

    /** Fetches sounds before they are needed. @param {(string | null)[]} paths */
    load(paths) {
        for (const path of paths) if (path) void this.#sound(path);
    }

    /** Adds to what is playing. @param {import("./messages.js").Flight} flight @param {() => number} clock Seconds into it. */
    async play(flight, clock) {
        const [output, buffers] = (await this.#ready(flight.sounds)) ?? [];
        if (!output) return;
        const { context } = output;
        const [hits, now] = [new Float32Array(unpack(flight.hits)), clock()];
        for (let i = 0; i < hits.length; i += 5) {
            const [seconds, sound, gain, playbackRate, pan] = hits.subarray(i, i + 5);
            const buffer = buffers?.[sound];
            if (!buffer || seconds < now) continue;
            const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
            source
                .connect(new GainNode(context, { gain: gain * volume }))
                .connect(new StereoPannerNode(context, { pan: 0.7 * pan }))
                .connect(output);
            source.start(context.currentTime + (seconds - now) / flight.speed);
        }
    }

    /** Plays the sound of an effect, and cuts short the last of its kind. @param {string} path */
    async cue(path) {
        const asked = performance.now();
        const [output, [buffer] = []] = (await this.#ready([path])) ?? [];
        // A page that has yet to be touched would play it whenever that happened.
        if (!output || !buffer || performance.now() - asked > latestCueMilliseconds) return;
        const source = new AudioBufferSourceNode(output.context, { buffer });
        source.connect(new GainNode(output.context, { gain: volume })).connect(output);
        this.#cues.get(path)?.stop();
        this.#cues.set(path, source);
        source.start();
    }

    stop() {
        this.#output?.disconnect();
        this.#output = undefined;
    }

    /** The node to play into, and the sounds. Nothing if it is off, or was stopped meanwhile. @param {string[]} paths */
    async #ready(paths) {
        if (!this.#on) return undefined;
        const context = this.#wake();
        const output = (this.#output ??= new DynamicsCompressorNode(context, { threshold: -6 }));
        const [, ...buffers] = await Promise.all([context.resume(), ...paths.map((path) => this.#sound(path))]);
        if (output !== this.#output) return undefined;
        output.connect(context.destination);
        return /** @type {const} */ ([output, buffers]);
    }

    /** @param {string} path */
    #sound(path) {
        const fetched = async () => {
            try {
                const { rate, samples } = await (await request(made(path))).json();
                const values = new Float32Array(unpack(samples));
                const buffer = new AudioBuffer({ length: values.length, sampleRate: rate });
                buffer.getChannelData(0).set(values);
                return buffer;
            } catch (error) {
                this.#sounds.delete(path);
                console.warn(`Cannot load ${path}.`, error);
                return undefined;
            }
        };
        const sound = this.#sounds.get(path) ?? fetched();
        this.#sounds.set(path, sound);
        return sound;
    }

    #wake() {
        this.#context ??= new AudioContext();
        void this.#context.resume();
        return this.#context;
    }
}
