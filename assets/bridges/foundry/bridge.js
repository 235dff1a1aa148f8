// The Foundry module. The one browser that has the table's address sends everyone's public rolls to it.
/* global Hooks, game, ui */
import { Link, LinkError, reportSeconds } from "../link.js";
import { rollsOf, translate } from "./rolls.js";
import { publicView } from "./secrecy.js";

/** @import { Message } from "./foundry" */

const minute = 60_000;

class Bridge {
    /** The keys of the rolls that were sent, or are too old to send, by their message's id. @type {Map<string, string[]>} */
    #known = new Map();
    /** It is reported until a later roll is shown. @type {string | undefined} */
    #problem;
    #link;
    #timer;

    /** @param {string} address */
    constructor(address) {
        this.#link = new Link("foundry", address);
        this.#timer = setInterval(() => this.report(), reportSeconds * 1000);
        for (const message of game.messages) this.passOver(message);
    }

    stop() {
        clearInterval(this.#timer);
    }

    /** @returns {Promise<Error | undefined>} Why the table was not reached. */
    report() {
        return this.#link.report(this.#problem).then(
            () => undefined,
            (error) => error,
        );
    }

    /** @param {Message} message Old chat, whose present rolls are never to be sent. */
    passOver(message) {
        try {
            this.#known.set(message.id, [...rollsOf(message).keys()]);
        } catch {
            // Rolls that cannot be read now cannot be sent later either.
        }
    }

    /** @param {Message} message One that was made, edited or revealed. */
    hear(message) {
        const view = publicView(message, game);
        if (!view) return;
        const known = this.#known.get(message.id) ?? [];
        this.#known.set(message.id, known);
        this.#attempt(() => {
            for (const [key, roll] of rollsOf(message)) {
                if (known.includes(key)) continue;
                this.#attempt(async () => {
                    const shown = translate(roll, message, view);
                    if (!shown) return;
                    // The id is the same in a second browser that sends. The key would not do, since it holds hidden faces.
                    const request_id = [message.id, message._stats?.modifiedTime ?? 0, known.push(key)].join("-");
                    await this.#link.show({ ...shown, request_id });
                    this.#problem = undefined;
                });
            }
        });
    }

    /** @param {() => void | Promise<void>} work */
    async #attempt(work) {
        try {
            await work();
        } catch (error) {
            console.warn("Diecast bridge:", error);
            // The error's own words may quote the message.
            this.#problem = error instanceof LinkError ? "A roll did not reach the table." : "A roll was in a form that the module does not know.";
            this.#problem += " Foundry's console (F12) has the cause.";
            await this.report();
        }
    }
}

/** @type {Bridge | undefined} */
let bridge;

function restart() {
    const address = game.settings.get("diecast-bridge", "address").trim();
    bridge?.stop();
    bridge = address ? new Bridge(address) : undefined;
    return bridge?.report();
}

Hooks.once("init", () =>
    game.settings.register("diecast-bridge", "address", {
        name: "Diecast's address",
        hint: "Copy it from Diecast's Stream page. It stays in this browser, which then sends everyone's public rolls.",
        // A world's setting would hand the token to every player.
        scope: "client",
        config: true,
        type: String,
        default: "",
        async onChange() {
            const error = await restart();
            if (error) ui.notifications.error(error.message);
            else if (bridge) ui.notifications.info("Diecast is connected.");
        },
    }),
);

// No notice is shown if the table does not answer, since not every game is streamed.
Hooks.once("ready", restart);

Hooks.on("createChatMessage", (message, _options, userId) => {
    // Imported chat keeps its old times. A player imports none, and may have a clock that is hours wrong.
    const allowance = game.users.get(userId)?.isGM === false ? 24 * 60 * minute : 5 * minute;
    if (Date.now() - message.timestamp > allowance) bridge?.passOver(message);
    else bridge?.hear(message);
});

Hooks.on("updateChatMessage", (message) => bridge?.hear(message));
