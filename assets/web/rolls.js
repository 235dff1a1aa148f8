// The rolls on the table. All flights are played by one clock, since they keep clear of each other only then.
import { playback } from "./track.js";

/** @typedef {import("./messages.js").Throw} Throw */
/** @typedef {import("./messages.js").Flight} Flight */

const now = () => performance.now() / 1000;
/** Dice that land this many seconds before their time were skipped, and were not just late. */
const skippedAfter = 0.3;

class Roll {
    #row;
    #flight;
    #atRest;

    /** @param {Throw} message */
    constructor({ id, player, chat = false, row, flight }) {
        this.id = id;
        this.player = player;
        this.chat = chat;
        this.flight = flight;
        this.landed = !flight;
        this.#row = playback(row)(0);
        this.#flight = flight && playback(flight, flight.rests);
        this.#atRest = flight && this.#flight?.(flight.ends);
    }

    /** Each kind of critical among its dice. */
    get criticals() {
        return new Set((this.#atRest ?? this.#row).dice.flatMap(({ critical }) => critical ?? []));
    }

    /** When its picture stops changing, on the table's clock. */
    get ends() {
        return this.flight ? this.flight.start + this.flight.ends : -Infinity;
    }

    /** @param {number} clock @param {boolean} still No dice are shown until they rest, and then a row. */
    frame(clock, still) {
        if (still || !this.flight) return this.landed ? this.#row : undefined;
        // Held dice already lie there while the throw waits for its start.
        return clock < this.ends ? this.#flight?.(Math.max(0, clock - this.flight.start)) : this.#atRest;
    }
}

export class Rolls {
    /** @type {Map<number, Roll>} */
    #rolls = new Map();
    #reading = { clock: 0, speed: 1, taken: 0 };

    /** The table's clock, in seconds of flight. */
    get clock() {
        const { clock, speed, taken } = this.#reading;
        return clock + (now() - taken) * speed;
    }

    get all() {
        return [...this.#rolls.values()];
    }

    get flying() {
        return this.all.some((roll) => !roll.landed);
    }

    get moving() {
        const { clock } = this;
        return this.all.some((roll) => clock < roll.ends);
    }

    /** @param {number} id */
    hasLanded(id) {
        return this.#rolls.get(id)?.landed ?? false;
    }

    /** @param {import("./messages.js").Table} table */
    reset({ throws, clock, speed }) {
        this.#rolls = new Map(throws.map((message) => [message.id, new Roll(message)]));
        this.#set(clock, speed);
    }

    /** @param {Throw} message */
    add(message) {
        const { flight } = message;
        if (flight) {
            // A message that was delayed must not set dice back in their flight.
            const clock = this.moving ? Math.max(this.clock, flight.clock) : flight.clock;
            // Nor may those that rest move again, if the clock was ahead.
            for (const roll of this.all) if (roll.flight && this.clock >= roll.ends) roll.flight.start = -Infinity;
            this.#set(clock, flight.speed);
        }
        this.#rolls.set(message.id, new Roll(message));
    }

    /**
     * A total never comes before its dice, so the clock catches up with them. Gives true if their throw was skipped.
     * @param {number} id
     */
    land(id) {
        const roll = this.#rolls.get(id);
        if (!roll?.flight || roll.landed) return false;
        roll.landed = true;
        const { speed } = this.#reading;
        const rests = roll.flight.start + roll.flight.rests;
        const skipped = rests - this.clock > skippedAfter * speed;
        this.#set(Math.max(this.clock, skipped ? roll.ends : rests), speed);
        return skipped;
    }

    /** @param {number} id */
    remove(id) {
        this.#rolls.delete(id);
    }

    clear() {
        this.#rolls.clear();
    }

    /** @param {number} clock @param {number} speed */
    #set(clock, speed) {
        this.#reading = { clock, speed, taken: now() };
    }
}
