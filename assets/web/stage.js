// The dice, their tags and the large card, for both pages. It draws only when something has changed.
import { Camera, boxIn, fitOf, project } from "./camera.js";
import { plateOf, writeCard } from "./captions.js";
import { CameraMove, Shot } from "./close_up.js";
import { element, find } from "./dom.js";
import { Renderer } from "./renderer.js";
import { Rolls } from "./rolls.js";
import { Speaker } from "./speaker.js";

/** @typedef {import("./messages.js").Tray} Tray */
/**
 * @typedef {object} Spot Where a landed die is drawn, in pixels from the top left of #room.
 * @property {number} roll
 * @property {number} die Its place in the roll's JSON.
 * @property {number[]} at
 * @property {number} radius
 */

/** A lower tag has no room for two lines. */
const lowTagPixels = 26;

/** The line from a tag to dice that it lies apart from. @param {number[]} from @param {number[]} to */
function leaderOf([left, top], [x, y]) {
    const line = element("i", "");
    const [width, transform] = [`${Math.hypot(x - left, y - top)}px`, `rotate(${Math.atan2(y - top, x - left)}rad)`];
    Object.assign(line.style, { left: `${left}px`, top: `${top}px`, width, transform });
    return line;
}

export class Stage {
    speaker = new Speaker();
    rolls = new Rolls();
    #drawn;
    #element = find("#stage");
    #canvas = find("#stage canvas", HTMLCanvasElement);
    #room = find("#room");
    #tagLayer = find("#tags");
    /** @type {Renderer | undefined} */
    #renderer;
    /** @type {import("./messages.js").Look | undefined} */
    #look;
    /** @type {import("./messages.js").Effects | undefined} */
    #effects;
    /** For a stage that moves, and for a still one. @type {(import("./messages.js").CloseUp | null)[]} */
    #closeUps = [null, null];
    #move = new CameraMove();
    /** @type {Camera | undefined} */
    #camera;
    /** @type {{tag: import("./messages.js").Tag, text: string, plate: HTMLElement}[]} */
    #tags = [];
    #hasCard = false;
    #still = false;
    #frameWanted = false;

    /** @param {boolean} opaque With the tray, and not only the dice. @param {(spots: Spot[]) => void} [drawn] Called after each frame. */
    constructor(opaque, drawn) {
        this.#drawn = drawn;
        const gl = this.#canvas.getContext("webgl2", { premultipliedAlpha: true, antialias: true });
        this.#element.classList.toggle("flat", !gl);
        if (!gl) return;
        const start = () => {
            this.#renderer = new Renderer(gl, opaque, () => this.redraw());
            this.redraw();
        };
        this.#canvas.addEventListener("webglcontextrestored", start);
        this.#canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // Or the browser would never give it back.
            this.#renderer = undefined;
        });
        const observer = new ResizeObserver(() => this.redraw());
        for (const part of [this.#canvas, this.#room]) observer.observe(part);
        start();
    }

    /** Whether throws are seen here, so that the table should wait for them. */
    get moves() {
        return !this.#still && !this.#element.classList.contains("flat");
    }

    /** A still stage shows no dice until they rest, and then a row. @param {boolean} still */
    set still(still) {
        this.#still = still;
        if (still) this.speaker.stop();
        this.redraw();
    }

    /** @param {import("./messages.js").Message} message */
    tell(message) {
        if (message.type === "verified") return;
        if (message.type === "result") this.#announce(message.id);
        else if (message.type === "leave") this.rolls.remove(message.id);
        else if (message.type === "clear") this.#sweep();
        else this.#update(message);
        if (message.type === "throw") this.#begin(message);
        this.#showState();
    }

    /** Takes the card away too. */
    clear() {
        this.#sweep();
        this.#update({ card: null });
        this.#showState();
    }

    redraw() {
        this.#element.setAttribute("aria-busy", String(Boolean(this.#renderer)));
        if (this.#frameWanted) return;
        this.#frameWanted = true;
        requestAnimationFrame(() => {
            this.#frameWanted = false;
            this.#draw();
        });
    }

    /** @param {import("./messages.js").Changes} changes */
    #update({ look, effects, tray, table, tags, card, close_up = this.#closeUps[0], still_close_up = this.#closeUps[1] }) {
        if (look) this.speaker.load(look.sounds);
        if (effects) this.speaker.load([effects.success.sound, effects.failure.sound]);
        this.#look = look ?? this.#look;
        this.#effects = effects ?? this.#effects;
        this.#closeUps = [close_up, still_close_up];
        if (table) {
            this.rolls.reset(table);
            this.#move.advance(close_up, true);
        }
        if (tray) {
            const zooms = !table && !this.#still && this.rolls.all.length > 0;
            this.#camera = new Camera(tray, zooms ? this.#camera : undefined);
            this.#element.style.setProperty("--aspect", String(tray.aspect));
            this.#renderer?.gpu.retry();
        }
        if (tags) this.#setTags(tags);
        if (card === undefined) return;
        this.#hasCard = Boolean(card);
        writeCard(find("#card"), card);
    }

    /** @param {import("./messages.js").Throw} message */
    #begin(message) {
        const { flight } = message;
        this.rolls.add(message);
        this.#renderer?.gpu.retry();
        if (flight && this.moves) void this.speaker.play(flight, () => this.rolls.clock - flight.start);
    }

    /** @param {number} id */
    #land(id) {
        if (this.rolls.land(id)) this.speaker.stop();
    }

    /** Only a result is heard, so that a page which comes later does not play an old one. @param {number} id */
    #announce(id) {
        this.#land(id);
        for (const critical of this.rolls.all.find((roll) => roll.id === id)?.criticals ?? []) {
            const sound = this.#effects?.[critical].sound;
            if (sound) void this.speaker.cue(sound);
        }
    }

    #sweep() {
        this.#closeUps = [null, null];
        this.rolls.clear();
        this.speaker.stop();
    }

    /** A plate whose text has not changed is kept, so that an animation in Custom CSS plays once. @param {import("./messages.js").Tag[]} tags */
    #setTags(tags) {
        const old = new Map(this.#tags.map(({ text, plate }) => [text, plate]));
        this.#tags = tags.map((tag) => {
            const text = JSON.stringify({ ...tag, at: 0, by_row: 0 });
            const plate = old.get(text) ?? this.#tagLayer.appendChild(Object.assign(plateOf("div", tag), { hidden: true }));
            old.delete(text);
            this.#land(tag.id);
            return { tag, text, plate };
        });
        for (const plate of old.values()) plate.remove();
    }

    #showState() {
        this.#element.dataset.state = this.rolls.flying ? "rolling" : this.#hasCard ? "resting" : "empty";
        this.redraw();
    }

    #draw() {
        if (!this.#look || !this.#effects || !this.#camera || !this.#renderer) return;
        const closeUp = this.#still ? this.#closeUps[1] : this.rolls.flying ? null : this.#closeUps[0];
        this.#move.advance(closeUp, this.#still);
        // This is asked first, so that a frame is drawn after the last movement.
        const goesOn = this.#camera.zooming || this.#move.moving || (!this.#still && this.rolls.moving);
        const { clock, all } = this.rolls;
        const { tray } = this.#camera;
        const [canvas, room] = [this.#canvas, this.#room].map((part) => part.getBoundingClientRect());
        const [width, height] = [canvas.width, canvas.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
        if (width !== this.#canvas.width || height !== this.#canvas.height) Object.assign(this.#canvas, { width, height });

        const shot = new Shot(this.#move.shown, this.#move.progress, [room.width, room.height]);
        // A still row waits for its tag, which comes with its close-up, so that it is never seen to move.
        const isDue = (/** @type {number} */ id) => !this.#still || this.#tags.some(({ tag }) => tag.id === id);
        const frames = all.map((roll) => shot.arrange(roll.id, (isDue(roll.id) && roll.frame(clock, this.#still)) || { dice: [], badges: [] }));
        const whole = boxIn(tray, room);
        const view = { whole: fitOf(whole, canvas), fit: fitOf(shot.crop(whole), canvas), share: shot.share, still: !goesOn };
        const complete = this.#renderer.draw(this.#look, this.#effects, tray, view, frames);
        const box = shot.crop(boxIn(tray, new DOMRect(0, 0, room.width, room.height)));
        const unit = project(tray, box, [1, 0])[0] - project(tray, box, [0, 0])[0];
        this.#placeTags(tray, box, unit, shot);
        this.#drawn?.(
            all.flatMap(({ id, landed }, i) =>
                landed ? frames[i].dice.map(({ die, place }) => ({ roll: id, die, at: project(tray, box, place), radius: unit * place[3] })) : [],
            ),
        );
        if (goesOn) this.redraw();
        else if (complete) this.#element.setAttribute("aria-busy", "false");
    }

    /** @param {Tray} tray @param {DOMRect} box @param {number} unit Pixels to a length of the floor. @param {Shot} shot */
    #placeTags(tray, box, unit, shot) {
        const [width, height] = tray.tag.map((side) => side * unit * shot.tagScale);
        this.#tagLayer.style.setProperty("--tag-width", `${width}px`);
        this.#tagLayer.style.setProperty("--tag-height", `${height}px`);
        this.#tagLayer.classList.toggle("crowded", height < lowTagPixels);
        const leaders = [];
        for (const { tag, plate } of this.#tags) {
            const place = shot.placeTag(tag.id, (this.#still && tag.by_row) || tag.at);
            plate.hidden = !place || !this.rolls.hasLanded(tag.id);
            if (!place) continue;
            const from = project(tray, box, place.slice(0, 2));
            Object.assign(plate.style, { left: `${from[0]}px`, top: `${from[1]}px` });
            if (!plate.hidden && place.length > 2) leaders.push(leaderOf(from, project(tray, box, place.slice(2))));
        }
        find("#leaders").replaceChildren(...leaders);
    }
}
