// Who may see a message, and who sent it. A message is public only if all of its markup is known to be.
import { displayedText } from "./displayed.js";

const publicKinds = ".general, .rollresult, .emote, .desc";
const publicClass = /^(message|general|rollresult|emote|desc|you|player-.*|quantumRoll|discord-.*|hidden3d)$/;
const privateClass = /private|whisper|secret|gmroll|hidden-message/i;
const typedRollParts = ".spacer, .avatar, .tstamp, .by, .formula, .clear, strong, .rolled, .flyout";

/**
 * @param {Element} message
 * @returns {"public" | "private" | "unknown"}
 */
export function audienceOf(message) {
    const classes = [...message.classList].filter((name) => !publicClass.test(name));
    const [by, formula] = [".by", ".formula"].map((part) => message.querySelector(`:scope > ${part}`)?.textContent.trim() ?? "");
    // Roll20 puts "(To GM)" or "(From Ann)" before the name or the formula.
    if (by.startsWith("(") || formula.startsWith("(")) return "private";
    // Roll20 may also mark a part of a message. A sheet's own classes have a prefix, and say nothing of who sees it.
    const parts = [...message.querySelectorAll("[class]:not(.flyout *)")].flatMap((part) => [...part.classList]);
    if ([...classes, ...parts].some((name) => privateClass.test(name) && !name.startsWith("sheet-"))) return "private";
    if (classes.length > 0 || !message.matches(publicKinds)) return "unknown";
    if (!message.matches(".rollresult")) return "public";
    // Any further word or badge on a typed roll could be the mark of a secret one.
    const isKnown = (/** @type {Node} */ node) =>
        node.nodeType === Node.ELEMENT_NODE ? /** @type {Element} */ (node).matches(typedRollParts) : !node.textContent?.trim();
    return formula.startsWith("rolling ") && [...message.childNodes].every(isKnown) ? "public" : "unknown";
}

/**
 * Emotes and descriptions do not say whose they are.
 * @param {Element} message
 */
export const mayBeOwn = (message) => message.matches(".you, .emote, .desc");

/**
 * After /talktomyself, the user's messages look public, and a notifier stays above the chat's input.
 * @param {Element} message
 * @returns {boolean | undefined} Undefined if the page has no notifier, and so cannot tell.
 */
export function notifierShowsTalkingToSelf(message) {
    const notifier = message.ownerDocument.getElementById("textchat-notifier") ?? document.getElementById("textchat-notifier");
    if (!notifier) return undefined;
    // Its words may be translated, so all but its one other notice count.
    return getComputedStyle(notifier).display !== "none" && !/^(Rolling the dice.*)?$/.test(notifier.textContent.trim());
}

/**
 * With a message after it, /talktomyself holds for that message alone, and leaves no notifier.
 * @param {Document} page
 */
export function isTypingToSelf(page) {
    const input = /** @type {HTMLTextAreaElement | null} */ (page.querySelector("#textchat-input textarea"));
    return /^\s*\/talktomyself[ \t]+(?!(on|off)\s*$)\S/im.test(input?.value ?? "");
}

/**
 * Roll20 names a speaker only on the first of a run of messages. Anything that is not public ends the run.
 * @param {Element} message
 */
export function speakerOf(message) {
    for (let at = /** @type {Element | null} */ (message); at; at = at.previousElementSibling) {
        if (audienceOf(at) !== "public" || at.matches(".emote, .desc")) break;
        const by = at.querySelector(":scope > .by");
        if (by) return displayedText(by).replace(/( \(GM\))?:$/, "") || undefined;
    }
    return undefined;
}
