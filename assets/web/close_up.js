// The close-up of landed dice, as src/scene/close_up.cpp frames it and src/table/camera_move.cpp times it.

/** @typedef {import("./messages.js").CloseUp} CloseUp */
/** @typedef {import("./track.js").Frame} Frame */

const [smallDice, legibleDice, smallDiceShare, smallView] = [44, 56, 0.075, [480, 315]];
const [closest, leastZoom, leastZoomIfSmall, mostOverflow] = [1.5, 1.35, 1.1, 1.17];
const [easeInMilliseconds, easeOutMilliseconds] = [700, 300];

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Nothing if the dice are large already. @param {CloseUp} closeUp @param {number[]} area Its width and height. */
function framingFor({ aspect, unit, all, tight, slides }, area) {
    const height = Math.min(area[1], area[0] / aspect);
    const [box, pixels] = [[aspect * height, height], unit * height];
    const small = Math.max(smallDice, smallDiceShare * area[1]);
    const zoomFor = (/** @type {number[]} */ shot) =>
        Math.min((closest * small) / pixels, ...area.map((side, i) => side / ((shot[i + 2] - shot[i]) * box[i])));
    const isSmall = area.some((side, i) => side < smallView[i]);
    const isTight = isSmall && zoomFor(all) * pixels < legibleDice && zoomFor(tight) > zoomFor(all);
    const shot = isTight ? tight : all;
    const overflow = isTight && slides.length > 0 ? mostOverflow : 1;
    const zoom = clamp(legibleDice / pixels, zoomFor(shot), overflow * zoomFor(shot));
    if (!(pixels < small && zoom >= (isSmall ? leastZoomIfSmall : leastZoom))) return undefined;
    // The view looks past the rim only as far as the shot needs.
    const shift = area.map((side, i) => {
        const centred = (-(shot[i] + shot[i + 2]) / 2) * box[i] * zoom;
        const overhang = Math.max(box[i] * zoom - side, 0) / 2;
        const slack = Math.max(side - (shot[i + 2] - shot[i]) * box[i] * zoom, 0) / 2;
        return clamp(clamp(centred, -overhang, overhang), centred - slack, centred + slack);
    });
    return { zoom, shift, isTight };
}

/** How the tray is seen at one instant. */
export class Shot {
    zoom = 1;
    shift = [0, 0];
    /** From 0, for the whole tray, to 1. */
    share = 0;
    /** @type {CloseUp | undefined} */
    #tight;

    /** @param {CloseUp | null} closeUp @param {number} progress @param {number[]} area */
    constructor(closeUp, progress, area) {
        const framing = closeUp && progress > 0 && framingFor(closeUp, area);
        if (!framing) return;
        const share = (this.share = progress * progress * (3 - 2 * progress));
        this.zoom = 1 + (framing.zoom - 1) * share;
        this.shift = framing.shift.map((x) => x * share);
        if (framing.isTight) this.#tight = closeUp;
    }

    /** Tags grow less than the dice do. */
    get tagScale() {
        return this.zoom ** -0.7;
    }

    /** Where the tray's box now lies. @param {DOMRect} box */
    crop({ left, top, width, height }) {
        const [growth, [x, y]] = [(this.zoom - 1) / 2, this.shift];
        return new DOMRect(left + x - growth * width, top + y - growth * height, width * this.zoom, height * this.zoom);
    }

    /** A roll's dice and badges, as far as they have closed ranks or shrunk away. @param {number} id @param {Frame} frame @returns {Frame} */
    arrange(id, frame) {
        const tight = this.#tight;
        if (!tight) return frame;
        const remains = tight.left_out.includes(id) ? 1 - 3 * this.share : 1;
        if (remains <= 0) return { dice: [], badges: [] };
        const along = this.#along;
        const moved = (/** @type {{piece: number, place: number[]}} */ { piece, place }) => {
            const by = tight.slides.find(([roll, number]) => roll === id && number === piece)?.slice(2) ?? [0, 0];
            return place.map((x, i) => (i < 2 ? x + by[i] * along[i] : x * remains));
        };
        return {
            dice: frame.dice.map((die) => ({ ...die, place: moved(die), instance: [...moved(die), ...die.instance.slice(4)] })),
            badges: frame.badges.map((badge) => ({ ...badge, place: moved(badge) })),
        };
    }

    /** Nothing if its roll is left out. @param {number} id @param {number[]} place Its middle, and its leader's end. */
    placeTag(id, place) {
        if (this.#tight?.left_out.includes(id)) return undefined;
        const to = this.#tight?.tags.find(([roll]) => roll === id)?.slice(1);
        return to?.map((x, i) => place[i] + (x - place[i]) * this.#along[i]) ?? place;
    }

    /** Dice part sideways before they line up, or one would pass through another. */
    get #along() {
        return [1 - (1 - this.share) ** 3, this.share ** 2];
    }
}

export class CameraMove {
    /** The close-up that is being entered, held or left. @type {CloseUp | null} */
    shown = null;
    progress = 0;
    #goingIn = false;
    #turnedAt = 0;
    #turnedFrom = 0;

    get moving() {
        return this.progress !== Number(this.#goingIn);
    }

    /** Moves on toward `wanted`, or else the whole tray. @param {CloseUp | null} wanted @param {boolean} atOnce */
    advance(wanted, atOnce) {
        const now = performance.now();
        const change = (now - this.#turnedAt) / (this.#goingIn ? easeInMilliseconds : -easeOutMilliseconds);
        this.progress = atOnce ? Number(Boolean(wanted)) : clamp(this.#turnedFrom + change, 0, 1);
        if (atOnce || this.progress === 0) this.shown = wanted;
        const goesIn = Boolean(wanted) && this.shown === wanted;
        if (goesIn !== this.#goingIn || atOnce) [this.#goingIn, this.#turnedAt, this.#turnedFrom] = [goesIn, now, this.progress];
    }
}
