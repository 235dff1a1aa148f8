// The little of Foundry 11 to 14 that the module reads. What a system or another module adds is marked with its name.

export interface Result {
    result: number;
    active?: boolean;
    discarded?: boolean;
    rerolled?: boolean;
    exploded?: boolean;
    /** Dice So Nice. */
    hidden?: boolean;
}

export interface Options {
    flavor?: string | null;
    /** Dice So Nice. */
    ghost?: boolean;
    secret?: boolean;
    /** D&D: the type of damage. */
    type?: string;
    /** Pathfinder. */
    showBreakdown?: boolean;
    degreeOfSuccess?: number | null;
}

/** A roll, or any term in one. */
export interface Part {
    options: Options;
    dice?: Die[];
    /** A pool's are only text. */
    terms?: (Part | string)[];
    /** Those of a pool or a function. A pool has one result for each. */
    rolls?: Roll[];
    results?: Result[];
    /** What is in brackets. A die has a method of this name. */
    roll?: Roll | (() => unknown);
    /** Pathfinder. */
    term?: Part | string;
    operands?: Part[];
    type?: string;
}

export interface Die extends Part {
    faces: number | undefined;
    results: Result[];
    getResultLabel(result: Result): string;
}

export interface Roll extends Part {
    dice: Die[];
    formula: string;
    total: number | undefined;
    /** D&D, and systems that follow it. */
    isCritical?: boolean;
    isFumble?: boolean;
    /** Dice So Nice. */
    ghost?: boolean;
    secret?: boolean;
}

export interface User {
    name: string;
    isGM: boolean;
}

export interface Actor {
    hasPlayerOwner: boolean;
}

export interface Token {
    name: string;
    hidden: boolean;
    displayName: number;
    disposition: number;
    actor: Actor | null;
    /** Pathfinder. */
    playersCanSeeName?: boolean;
}

export interface Message {
    id: string;
    timestamp: number;
    /** Both came with Foundry 12. Before it, the author was `user`. */
    author?: User | null;
    _stats?: { modifiedTime?: number | null };
    user?: User | null;
    speaker: { scene?: string | null; token?: string | null; actor?: string | null; alias?: string };
    whisper: (string | null)[];
    blind: boolean;
    flavor?: string;
    content: string;
    rolls: Roll[];
    flags: { core?: { RollTable?: string }; "dice-so-nice"?: { interactiveThrow?: { state: string } } };
}

interface Collection<T> {
    get(id: string): T | undefined;
}

export interface Game {
    messages: Iterable<Message>;
    users: Collection<User>;
    actors: Collection<Actor>;
    scenes: Collection<{ tokens: Collection<Token> }>;
    tables: Collection<{ displayRoll: boolean }>;
    /** The `api` is that of Anonymous. */
    modules: Collection<{ active: boolean; api?: { playersSeeName(actor: Actor): boolean } }>;
    settings: {
        register(module: string, key: string, setting: object): void;
        get(module: "diecast-bridge", key: "address"): string;
        get(module: "midi-qol", key: "ConfigSettings"): { hideRollDetails?: string };
    };
    pf2e?: { settings?: { metagame?: { results?: boolean } } };
}

declare global {
    const game: Game;
    const ui: { notifications: { info(text: string): unknown; error(text: string): unknown } };
    const Roll: { fromJSON(json: string): Roll };
    const Hooks: {
        once(name: "init" | "ready", call: () => void): number;
        on(name: "createChatMessage", call: (message: Message, options: object, userId: string) => void): number;
        on(name: "updateChatMessage", call: (message: Message) => void): number;
    };
}
