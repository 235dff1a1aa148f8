// Tells new messages from old chat, by the time that each one's id holds.

const digits = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";

/** How long a new message may take to arrive, in milliseconds. An id is made before its dice are thrown. */
const longestDelay = 60_000;

/** Two messages were stamped by one clock if their delays differ by less than this. */
const jitter = 2000;

/**
 * The time in a Firebase push id, or NaN for any other id.
 * @param {string} id
 */
export function timeOf(id) {
    return /^[\w-]{20}$/.test(id) ? [...id.slice(0, 8)].reduce((time, digit) => time * 64 + digits.indexOf(digit), 0) : NaN;
}

/**
 * An id may be stamped by its sender's clock, and either that or this computer's may be wrong. One late message
 * looks just like old chat. Two that arrive apart and equally late show a wrong clock, which is allowed for from then on.
 */
export class Arrivals {
    /** How far this computer's clock is ahead of each clock that is known. */
    #offsets = [0];
    /** @type {{ delay: number, now: number }[]} */
    #late = [];
    #start;

    /** @param {number} start When watching began. */
    constructor(start) {
        this.#start = start;
    }

    /**
     * Which of the messages that were drawn together are new.
     * @param {number[]} times
     * @param {number} now
     */
    areNew(times, now) {
        const known = times.filter(Number.isFinite);
        const isHistory = Math.max(...known) - Math.min(...known) > longestDelay;
        return times.map((time) => !isHistory && this.#isNew(time, now));
    }

    /**
     * @param {number} time
     * @param {number} now
     */
    #isNew(time, now) {
        const delay = now - time;
        if (this.#offsets.some((offset) => Math.abs(delay - offset) < longestDelay && time + offset >= this.#start)) return true;
        const wrongClock = this.#late.some((earlier) => Math.abs(earlier.delay - delay) < jitter && now - earlier.now > 2 * jitter);
        if (wrongClock) this.#offsets.push(delay);
        else this.#late.push({ delay, now });
        return wrongClock;
    }
}
