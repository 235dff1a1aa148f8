// What /events sends. docs/events.md says which parts other programs may rely on.

export type Uniforms = Record<string, number | number[]>;

export interface Subtotal {
    label: string;
    total: string;
    colour?: string;
}

/** Custom properties for the overlay's style sheet, and the path of a logo. */
export interface CardStyle {
    properties: Record<string, string>;
    logo?: string;
}

export type Tone = "critical" | "success" | "mixed" | "failure" | "fumble";

/** A game's, or the Success or Failure of a check. */
export interface Verdict {
    id: string;
    text: string;
    tone: Tone;
}

export interface Card {
    heading: string;
    total: string;
    detail: string;
    remark: string;
    critical?: "success" | "failure";
    warning?: string;
    subtotals?: Subtotal[];
    verdict?: Verdict;
    /** Of any verdict but a mixed one. */
    success?: boolean;
}

/** A result in short, for a tag or a row of the list. */
export interface Brief {
    total: string;
    name?: string;
    label?: string;
    colour?: string;
    verdict?: Verdict;
    success?: boolean;
    critical?: "success" | "failure";
}

/**
 * A roll that has a tag has landed. `at` is its middle on the floor, and then the end of its leader line if it has one.
 * `by_row` is the same for a page that shows no motion.
 */
export interface Tag extends Brief {
    id: number;
    at: number[];
    by_row?: number[];
}

export type ListSection = [title: string, rows: Brief[]];

/** The paths, under /web/made/, of a solid, of the atlas of its numerals, and of any colours printed on it. */
export type Model = [solid: string, atlas: string, print?: string];

/** What one die looks like. `material` is its shader's variant. */
export interface Style {
    material: string;
    uniforms: Uniforms;
    body: number[];
    ink: number[];
    glow: number[];
    critical?: "success" | "failure";
}

export interface Look {
    /** The material of most dice, whose shader is compiled before any is rolled. */
    material: string;
    surface: string;
    picture: string | null;
    surface_colour: number[];
    tray_light: number[];
    open_light: number[];
    card_style: CardStyle;
    shadows: { slant: number[]; softness: number[]; strength: number; through_glass: number }[];
    sounds: string[];
    models: Model[];
}

/** For a critical and for a fumble: the variant of effect.frag or "none", and the path of its sound. */
export interface Effects extends Record<"success" | "failure", { name: string; sound: string | null }> {
    seconds: number;
    reach: number;
    mark_reach: number;
}

/** src/scene/close_up.hpp describes it. A rectangle is its left, top, right and bottom. */
export interface CloseUp {
    aspect: number;
    unit: number;
    all: number[];
    tight: number[];
    left_out: number[];
    slides: [roll: number, piece: number, x: number, y: number][];
    tags: [roll: number, x: number, y: number][];
}

export interface Tray {
    eye: number[];
    /** The tray spans -1 to 1 in a box of this shape. */
    aspect: number;
    /** Half the floor's width and depth, and the most that a tag takes of them. */
    half: number[];
    tag: number[];
    to_box: number[];
    from_box: number[];
    uniforms: Uniforms;
}

export interface Recording {
    models: Model[];
    styles: Style[];
    /** `die` is the place in the roll's JSON. The two pieces of a d100 share it. */
    dice: [model: number, style: number, piece: number, die: number, track: string][];
    faces: { picture: string; colour: number[]; aspect: number }[];
    badges: [face: number, track: string, piece: number][];
}

/** Times are in seconds of the recording. */
export interface Flight extends Recording {
    rests: number;
    ends: number;
    /** When it starts, and when it was sent, on the table's clock. That runs at `speed`. */
    start: number;
    clock: number;
    speed: number;
    hits: string;
    sounds: string[];
}

export interface Throw {
    type: "throw";
    id: number;
    player: string;
    /** A stream's viewer asked for it. */
    chat?: boolean;
    tray?: Tray;
    row: Recording;
    flight?: Flight;
}

export interface Table {
    throws: Throw[];
    clock: number;
    speed: number;
}

export interface Summary {
    id: number;
    player: string;
    label: string;
    number: number;
    parent?: number;
    colour?: string;
    /** Absent from a secret roll. */
    line?: Card;
}

export interface PackFace {
    text?: string;
    value?: number;
    picture?: string;
    symbols?: Record<string, number>;
}

export interface Group {
    label?: string;
    kind: { family: string; low: number; high: number; list?: number[]; narrative?: string; die?: { name: string; faces: PackFace[] } };
    dice: { face: number; kept: boolean; rerolled?: boolean }[];
}

/** A follow-up, such as Push, and the places of the dice that it would reroll. */
export interface Action {
    name: string;
    title: string;
    dice: number[];
}

/** What handling a roll needs. Only a game's roll has a title. */
export interface Dice {
    groups?: Group[];
    title?: string;
    actions?: Action[];
    /** Such a roll cannot be amended. */
    source?: string;
}

/** As much of docs/json.md as the pages read from /api/roll and /api/history. */
export interface StoredRoll extends Summary, Dice {
    /** Absent if the game master shows only its total or its verdict. */
    formula?: string;
    time?: string;
    amendment?: string;
    text?: string;
    brief?: string;
    verdict?: Verdict;
    remarks?: string[];
    critical?: "success" | "failure";
    check?: { success: boolean };
    warnings?: string[];
    rolls?: StoredRoll[];
}

export interface Input {
    name: string;
    title: string;
    /** What a new form holds. */
    example: string;
    /** It takes dice, and has no `min` or `max`. */
    formula?: boolean;
    min?: number;
    max?: number;
    default?: number;
    optional?: boolean;
    choices?: { value: number; text: string }[];
}

export interface GameRoll {
    name: string;
    title: string;
    inputs: Input[];
}

export interface Game {
    name: string;
    title: string;
    rolls: GameRoll[];
    presets: { name: string; formula: string }[];
}

export interface Overlay {
    /** Left, top, width and height, as shares of the page. */
    area: number[];
    sound: boolean;
    seconds: number;
    list: boolean;
}

/** Each part that is present replaces the last of its name. `hello` has them all. */
export interface Changes {
    look?: Look;
    effects?: Effects;
    close_up?: CloseUp | null;
    still_close_up?: CloseUp | null;
    tray?: Tray;
    table?: Table;
    card?: Card | null;
    tags?: Tag[];
    list?: ListSection[];
    overlay?: Overlay;
    may_amend?: boolean;
    game?: Game | null;
}

export interface Hello extends Changes {
    type: "hello";
    recent: Summary[];
    /** Seconds since the last throw or card. */
    age: number;
}

export interface Verified {
    type: "verified";
    state: "none" | "open" | "rolling" | "ended";
    hash: string | null;
    phrases: { player: string; phrase: string }[];
    rolls: number;
    seal: string | null;
}

export type Message =
    | Hello
    | Throw
    | Verified
    | (Changes & { type: "settings" })
    | (Changes & { type: "captions" })
    | (Summary & { type: "result"; roll?: Dice })
    | { type: "leave"; id: number }
    | { type: "clear" };
