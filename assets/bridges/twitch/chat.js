// Stays in one channel's chat, as an anonymous reader.
import { parseLine } from "./lines.js";

/** @import { Line } from "./lines.js" */

const server = "wss://irc-ws.chat.twitch.tv";
const seconds = { toAnswer: 10, ofSilence: 60, longestPause: 30 };

export class Chat {
    /** Why chat is not being read, if it is not. @type {string | undefined} */
    problem = "Joining Twitch's chat…";
    /** @type {WebSocket | undefined} */
    #socket;
    /** There is only ever one thing to wait for: the join, any line, an answer to a ping, or the next attempt. */
    #timer = 0;
    #failures = 0;

    /**
     * @param {string} channel
     * @param {{line: (line: Line) => void, change: () => void}} on `change` follows each change of `problem`.
     */
    constructor(channel, on) {
        this.channel = channel;
        this.on = on;
        this.#open();
    }

    close() {
        clearTimeout(this.#timer);
        if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
        this.#socket = undefined;
    }

    #open() {
        const socket = (this.#socket = new WebSocket(server));
        const unreached = () => this.#retry("Twitch's chat cannot be reached.");
        this.#after(seconds.toAnswer, unreached);
        socket.onclose = unreached;
        socket.onopen = () => {
            this.#send("CAP REQ :twitch.tv/tags twitch.tv/commands");
            this.#send(`NICK justinfan${10_000 + Math.floor(Math.random() * 90_000)}`);
            this.#send(`JOIN #${this.channel}`);
            // Twitch does not answer for a channel that does not exist.
            this.#after(seconds.toAnswer, () => this.#retry(`Twitch has not opened the chat of ${this.channel}. Check the channel's name.`));
        };
        socket.onmessage = ({ data }) => {
            for (const line of String(data).split(/\r?\n/).map(parseLine)) if (line && this.#socket) this.#receive(line);
        };
    }

    /** @param {Line} line */
    #receive(line) {
        if (line.command === "RECONNECT") return this.#retry("Twitch is restarting its chat.");
        if (line.command === "PING") this.#send(`PONG :${line.params[0] ?? ""}`);
        if (line.command === "ROOMSTATE") {
            this.#failures = 0;
            this.#setProblem(undefined);
        }
        if (!this.problem) this.#after(seconds.ofSilence, () => this.#ping());
        this.on.line(line);
    }

    /** A socket can die without closing, as when the computer sleeps. */
    #ping() {
        this.#send("PING :diecast");
        this.#after(seconds.toAnswer, () => this.#retry("Twitch's chat has stopped answering."));
    }

    /** @param {string} cause */
    #retry(cause) {
        this.close();
        this.#after(Math.min(2 ** this.#failures++, seconds.longestPause), () => this.#open());
        this.#setProblem(`${cause} Trying again…`);
    }

    /** @param {string | undefined} problem */
    #setProblem(problem) {
        if (problem === this.problem) return;
        this.problem = problem;
        this.on.change();
    }

    /** @param {string} line */
    #send(line) {
        this.#socket?.send(`${line}\r\n`);
    }

    /**
     * @param {number} delay In seconds.
     * @param {() => void} work
     */
    #after(delay, work) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(work, delay * 1000);
    }
}
