// The gallery in which a player chooses a style. A picture is fetched and drawn only once it is in view.
import { copyOf, fill, find } from "./dom.js";
import { Previewer } from "./preview.js";
import { ask } from "./server.js";

/** @typedef {{style: string, colour: string}} Subject With no style, it is the theme's dice in that colour. */

const radiansPerMillisecond = 0.0007;
/** The large die stops this many milliseconds after the last choice, to spare the battery. */
const turningTime = 30_000;

const gallery = find("#gallery", HTMLDetailsElement);
const large = find("#style-preview", HTMLCanvasElement);
const list = find("#styles");
const still = find("#still", HTMLInputElement);

/** @param {string} style */
const titleOf = (style) => (style ? style.replace(/^[a-z]/, (letter) => letter.toUpperCase()) : "Plain, in your colour");

export class StyleGallery {
    #style = "";
    #colour = "";
    #changed = false;
    #chosenAt = 0;
    #frameWanted = false;
    /** @type {Previewer | undefined} */
    #previewer;
    /** @type {Map<string, import("./preview.js").Preview | undefined>} */
    #previews = new Map();
    /** The canvases in view. @type {Set<Element>} */
    #inView = new Set();
    #observer = new IntersectionObserver((entries) => {
        for (const { target, isIntersecting } of entries) {
            if (isIntersecting) this.#inView.add(target);
            else this.#inView.delete(target);
        }
        this.#redraw();
    });

    constructor() {
        gallery.ontoggle = () => {
            this.#previewer?.close();
            this.#previewer = undefined;
            if (gallery.open) void this.#open();
        };
        list.onchange = ({ target }) => {
            this.#changed = true;
            this.#show(/** @type {HTMLInputElement} */ (target).value);
        };
    }

    /** The fields for /api/join. There are none until the player chooses, so that the game master's choice stands. */
    get choice() {
        return this.#changed ? { style: this.#style } : {};
    }

    /** Takes the style that the table says the player has, unless another is being chosen. @param {string} style */
    follow(style) {
        if (!this.#changed) this.#show(style);
    }

    close() {
        this.#changed = false;
        gallery.open = false;
    }

    /** @param {string} colour */
    set colour(colour) {
        this.#colour = colour;
        this.#redraw();
    }

    /** @param {string} style */
    #show(style) {
        this.#style = style;
        this.#chosenAt = performance.now();
        fill(gallery, { chosen: titleOf(style) });
        this.#redraw();
    }

    async #open() {
        /** @type {{styles: string[]} | undefined} */
        const packs = await ask("api/packs").catch(() => undefined);
        if (!gallery.open) return;
        find("#styles-problem").textContent = packs ? "" : "The styles could not be fetched. Close this, and open it again.";
        this.#previews.clear();
        this.#observer.disconnect();
        this.#inView.clear();
        const tiles = ["", ...(packs?.styles ?? [])].map((style) => {
            const tile = copyOf("#style", { name: style ? titleOf(style) : "Plain" });
            Object.assign(find("input", HTMLInputElement, tile), { value: style, checked: style === this.#style });
            find("canvas", HTMLCanvasElement, tile).dataset.style = style;
            return tile;
        });
        list.replaceChildren(...tiles);
        list.querySelector(":checked")?.parentElement?.scrollIntoView({ block: "nearest", inline: "center" });
        gallery.scrollIntoView({ block: "center" });
        this.#previewer ??= Previewer.create(() => this.#redraw());
        gallery.classList.toggle("flat", !this.#previewer);
        for (const canvas of gallery.querySelectorAll("canvas")) this.#observer.observe(canvas);
        this.#show(this.#style);
    }

    /** Nothing until it has come. @param {Subject} subject */
    #previewOf(subject) {
        const key = JSON.stringify(subject);
        if (!this.#previews.has(key)) {
            this.#previews.set(key, undefined);
            ask("api/preview", undefined, subject).then(
                (preview) => {
                    this.#previews.set(key, preview);
                    this.#redraw();
                },
                () => this.#previews.delete(key),
            );
        }
        return this.#previews.get(key);
    }

    /** Gives true if it drew anything. @param {HTMLCanvasElement} canvas @param {string} style @param {number} angle */
    #paint(canvas, style, angle) {
        const subject = { style, colour: style ? "" : this.#colour };
        const wanted = JSON.stringify([subject, angle]);
        const preview = canvas.dataset.drawn === wanted ? undefined : this.#previewOf(subject);
        if (!preview || !this.#previewer?.draw(canvas, preview, angle)) return false;
        canvas.dataset.drawn = wanted;
        return true;
    }

    #redraw() {
        if (this.#frameWanted || !this.#previewer) return;
        this.#frameWanted = true;
        requestAnimationFrame(() => {
            this.#frameWanted = false;
            if (this.#previewer?.lost) this.#previewer = Previewer.create(() => this.#redraw());
            const turnedFor = still.checked ? 0 : Math.min(performance.now() - this.#chosenAt, turningTime);
            const turns = this.#inView.has(large) && this.#paint(large, this.#style, turnedFor * radiansPerMillisecond);
            // One tile a frame, since each may have a shader to compile.
            const tiles = [...list.querySelectorAll("canvas")].filter((canvas) => this.#inView.has(canvas));
            if (tiles.some((canvas) => this.#paint(canvas, canvas.dataset.style ?? "", 0)) || turns) this.#redraw();
        });
    }
}
