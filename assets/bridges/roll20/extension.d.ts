// The parts of the browser's extension API that the Roll20 bridge uses, and what its scripts tell each other.

/** To the worker: a roll to show, the game's regular report, or the popup's request to try the address. */
type Roll20Request =
    | { type: "roll"; roll: import("../messages").ShownRoll }
    | { type: "report"; problem: string }
    | { type: "check" };

/** What the worker keeps for the popup. An empty string is no fault. */
interface Roll20State {
    /** Why the last report failed. It is absent until one was tried. */
    linkError?: string;
    /** When a game last reported, and its problem. */
    game?: { time: number; problem: string };
    lastRoll?: string;
}

interface ExtensionStorage<Items> {
    get(): Promise<Items>;
    set(items: Items): Promise<void>;
    setAccessLevel(options: { accessLevel: "TRUSTED_CONTEXTS" }): Promise<void>;
    onChanged: { addListener(listener: () => void): void };
}

declare const chrome: {
    runtime: {
        /** It is absent in a content script whose extension was removed or reloaded. */
        id?: string;
        getURL(path: string): string;
        /** The reply is a problem to report, or an empty string. */
        sendMessage(request: Roll20Request): Promise<string>;
        onMessage: { addListener(listener: (request: Roll20Request, sender: unknown, reply: (problem: string) => void) => true): void };
    };
    storage: { local: ExtensionStorage<{ address?: string }>; session: ExtensionStorage<Roll20State> };
};
