// Users' text reaches a page only through textContent.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {new () => T} [type] @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
    const element = within.querySelector(selector);
    if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}.`);
    return /** @type {T} */ (element);
}

/** Sets the text of the parts that have these classes. @param {HTMLElement} element @param {Record<string, string>} parts */
export function fill(element, parts) {
    for (const [name, text] of Object.entries(parts)) find(`.${name}`, HTMLElement, element).textContent = text;
}

/** A filled copy of a template. @param {string} selector @param {Record<string, string>} parts */
export function copyOf(selector, parts) {
    const copy = find("*", HTMLElement, document.importNode(find(selector, HTMLTemplateElement).content, true));
    fill(copy, parts);
    return copy;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
