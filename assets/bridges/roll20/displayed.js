// What a message displays. Only styles within the message count, since the chat's tab may be out of view and have no layout.

/** @param {CSSStyleDeclaration} style */
function hidesContent(style) {
    const clipped = style.overflow !== "visible" && [style.width, style.height, style.maxWidth, style.maxHeight].some((size) => parseFloat(size) <= 1);
    const movedAway = [style.left, style.top, style.textIndent].some((offset) => parseFloat(offset) <= -999);
    return style.display === "none" || style.contentVisibility === "hidden" || style.opacity === "0" || clipped || movedAway;
}

/** @param {Element} element */
export function isDisplayed(element) {
    const message = element.closest(".content > .message");
    // Roll20 hides a public result for the few seconds that its own 3D dice roll.
    const rolling = message?.matches(".hidden3d");
    const { visibility, fontSize, color } = getComputedStyle(element);
    if (visibility !== "visible" || fontSize === "0px" || (/^rgba.*, 0\)$/.test(color) && !rolling)) return false;
    for (let at = /** @type {Element | null} */ (element); at && at !== message; at = at.parentElement)
        if (hidesContent(getComputedStyle(at))) return false;
    return message !== null && (rolling || getComputedStyle(message).display !== "none");
}

/** @param {Element | null | undefined} element */
export function displayedText(element) {
    if (!element) return "";
    const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let text = "";
    for (let node; (node = walker.nextNode()); ) if (node.parentElement && isDisplayed(node.parentElement)) text += node.textContent;
    return text.replace(/\s+/g, " ").trim();
}

/**
 * @param {Element} root
 * @param {string} selector
 */
export const displayedIn = (root, selector) => [...root.querySelectorAll(selector)].filter(isDisplayed);
