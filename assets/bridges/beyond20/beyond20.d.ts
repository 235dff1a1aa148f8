// The parts of Beyond20's DOM events that the bridge reads. Its docs/api.md describes the rest.

/** One term of a formula, such as 2d6r<=2. */
export interface Dice {
    faces: number;
    modifiers: string;
    /** The dice that replace rerolled ones come last. */
    rolls: { roll: number; discarded?: boolean }[];
}

export interface Roll {
    formula: string;
    /** Dice, constants and the signs between them. */
    parts: (Dice | number | string)[];
    total: number;
    type: string;
    /** Advantage or disadvantage chose another roll. */
    discarded: boolean;
    "critical-success": boolean;
    "critical-failure": boolean;
}

/** A name such as "Fire Damage", a roll or a remark in its place, and flags. */
export type Damage<Result = Roll> = [name: string, roll: Result, flags: number];

export interface RenderedRoll {
    /** "fallback" if the tab that received the request rolled the dice for itself. */
    rendered?: string;
    request: { whisper: number; "original-whisper"?: number };
    whisper: number;
    title: string;
    /** Beyond20 sends the name, though its manual says that it sends the object. */
    character: string | { name: string };
    /** All rolls that are not damage or healing. */
    attack_rolls: Roll[];
    damage_rolls: Damage<Roll | string>[];
}

export interface Settings {
    "use-digital-dice"?: boolean;
    "vtt-tab"?: { vtt?: string } | null;
}

declare global {
    interface DocumentEventMap {
        Beyond20_Loaded: CustomEvent<[Settings]>;
        Beyond20_NewSettings: CustomEvent<[Settings]>;
        Beyond20_RenderedRoll: CustomEvent<[RenderedRoll]>;
    }
}
