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
    return formula === undefined ? undefined : { request_id: id, player: tags.get("display-name")?.trim() || nick, formula };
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
 * What follows a command, which may be nothing. The table reads it as a formula, or refuses it.
 * @param {string} text
 */
function formulaIn(text) {
    return /^!(?:(?:roll|r)(?:\s+|$)|(?=\d*d(?:\d|%|f\b)))(.*)$/is.exec(text)?.[1];
}
