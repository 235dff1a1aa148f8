// A bridge's calls to the table. Every bridge sends through this, from a page or from an extension's worker.

/** @import { BridgeSettings, ChatRoll, ShownRoll } from "./messages" */

/** How often a bridge reports that it is there. The table allows for a background tab's slower timers. */
export const reportSeconds = 10;

/** A call that was refused, or never arrived. Its message is for the user. */
export class LinkError extends Error {
    /**
     * @param {string} message
     * @param {number} [status] The HTTP status, or 0 if no reply came.
     */
    constructor(message, status = 0) {
        super(message);
        this.status = status;
    }
}

export class Link {
    /**
     * @param {string} source The bridge's name, such as "foundry".
     * @param {string} address Any of the table's addresses that holds the bridge token.
     */
    constructor(source, address) {
        this.source = source;
        this.address = address.trim();
    }

    /** @param {ShownRoll} roll */
    async show(roll) {
        // A browser opens six connections to a host, so a seventh roll would wait for the first to land.
        await this.#post("/api/show", { ...roll, wait: false });
    }

    /** @param {ChatRoll} roll */
    async roll(roll) {
        await this.#post("/api/roll", roll);
    }

    /**
     * Tells the Stream page that the bridge is there.
     * @param {string} [problem] What the bridge could not do, in words that hold nothing of any message.
     * @returns {Promise<BridgeSettings>}
     */
    report(problem) {
        return this.#post("/api/bridge", { problem });
    }

    /**
     * @param {string} path
     * @param {object} fields
     */
    async #post(path, fields) {
        const given = /^https?:\/\/[^/\s]+\/\S*[?&]token=\S/.test(this.address) && new URL(this.address);
        if (!given) throw new LinkError("That is not the table's address. Copy it from Diecast's Stream page.");
        // A body of plain text spares each roll the wait for a preflight request.
        const body = JSON.stringify({ ...fields, source: this.source });
        const reply = await fetch(new URL(path + given.search, given), { method: "POST", body }).catch(() => {
            throw new LinkError("Diecast does not answer. Check that it is running, with this bridge turned on.");
        });
        const json = await reply.json().catch(() => ({}));
        if (!reply.ok) throw new LinkError(json.error ?? `The reply had the status ${reply.status}.`, reply.status);
        return json;
    }
}
