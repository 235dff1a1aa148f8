// Reads Twitch's lines of IRC, and finds the rolls that viewers ask for in them.

/** @import { BridgeSettings, ChatRoll } from "../messages" */
/** @typedef {NonNullable<BridgeSettings["chat"]>} ChatSettings */
/** @typedef {{tags: Map<string, string>, nick: string, command: string, params: string[]}} Line */

/** @type {Record<string, string>} */
const escapes = { ":": ";", s: " ", r: "\r", n: "\n" };

/**
 * @param {string} text One line, without its end.
 * @returns {Line | undefined}
 */
export function parseLine(text) {
    const match = /^(?:@([^ ]*) +)?(?::([^ !@]*)[^ ]* +)?(\w+)((?: +[^ :][^ ]*)*) *(?: :(.*))?$/s.exec(text);
    if (!match) return undefined;
    const [, tagText = "", nick = "", command, middle, last] = match;
    const tags = new Map();
    for (const [, name, value] of tagText.matchAll(/([^;=]+)=?([^;]*)/g))
        tags.set(name, value.replace(/\\(.?)/g, (_, letter) => escapes[letter] ?? letter));
    return { tags, nick, command, params: [...middle.split(" ").filter(Boolean), ...(last === undefined ? [] : [last])] };
}

/**
 * @param {Line} line
 * @param {ChatSettings} settings
 * @returns {ChatRoll | undefined}
 */
export function rollIn({ tags, nick, command, params: [channel, text = ""] }, settings) {
    const id = tags.get("id");
    if (command !== "PRIVMSG" || channel !== `#${settings.channel}` || !id) return undefined;
    // Shared chat brings in the viewers of other channels.
    if ((tags.get("source-room-id") || tags.get("room-id")) !== tags.get("room-id")) return undefined;
    if (!mayRoll(tags, settings.who)) return undefined;

    // `/me` wraps the text in control characters, and 7TV and Chatterino add invisible ones so that a line can be repeated.
    const typed = text.replace(/^\p{Cc}ACTION /u, "").replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
    const formula = formulaIn((tags.has("reply-parent-msg-id") ? typed.replace(/^@\S+/, "") : typed).trim());
    return formula ? { request_id: id, player: tags.get("display-name")?.trim() || nick, formula } : undefined;
}

/**
 * @param {Line["tags"]} tags
 * @param {ChatSettings["who"]} who
 */
function mayRoll(tags, who) {
    const badges = (tags.get("badges") ?? "").split(",").map((badge) => badge.split("/")[0]);
    const is = (/** @type {string} */ role) => badges.includes(role) || tags.get(role) === "1";
    if (who === "everyone" || ["broadcaster", "lead_moderator", "moderator", "mod"].some(is)) return true;
    return who === "subscribers" && ["subscriber", "founder", "vip"].some(is);
}

/**
 * The formula of a command. The table judges it. Words after it stay, since one such as `adv` changes the roll.
 * @param {string} text
 */
function formulaIn(text) {
    const rest = /^!(?:(?:roll|r)(?:\s+|$)|(?=\d*d(?:\d|%|f\b)))(.*)$/is.exec(text)?.[1];
    if (rest === undefined) return undefined;
    if (/d(?:[\d%([]|f\b)/i.test(rest)) return rest;
    // With no die named, `20` and `1-20` give the sides, and `+5` is added to a d20.
    const short = /^(?:(?:(?:1-)?(?<sides>\d+)|(?<bonus>[+-]\s*\d+))(?<words>\s+\p{L}{2}.*)?)?$/su.exec(rest)?.groups;
    return short && `d${short.sides ?? 20}${short.bonus ?? ""}${short.words ?? ""}`;
}
