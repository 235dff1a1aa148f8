// What a bridge sends to the table, and what it gets back. docs/bridges.md describes each field.

export interface ShownDie {
    face: number;
    /** False if it was dropped or rerolled. */
    kept?: boolean;
    /** A later die took its place. */
    rerolled?: boolean;
    exploded?: boolean;
}

export interface ShownGroup {
    /** "F" is a Fate die, whose faces are -1, 0 and 1. With no sides, each die is a disc that shows its face. */
    sides?: number | "F";
    /** Such as "fire". It chooses the dice's style. */
    label?: string;
    dice: ShownDie[];
}

/** The body of `/api/show`, but for its `source`. */
export interface ShownRoll {
    /** The same for each delivery of one roll, and at most 200 bytes long. */
    request_id: string;
    player?: string;
    label?: string;
    formula?: string;
    total: number;
    /** The game's own judgement. The table makes none. */
    critical?: "success" | "failure";
    groups: ShownGroup[];
}

/** The body of `/api/roll` for a viewer in chat, but for its `source`. */
export interface ChatRoll {
    request_id: string;
    player: string;
    formula: string;
}

/** The reply of `/api/bridge`. */
export interface BridgeSettings {
    /** Only for Twitch. The channel is in lower case, with no `#`, and is empty until the user names one. */
    chat?: { channel: string; who: "everyone" | "subscribers" | "moderators" };
}
