// What every player may know of a message. The game master's browser sees more, so what it shows is no guide.

/** @import { Game, Message, Roll } from "./foundry" */

/**
 * @typedef {object} View
 * @property {string} [player] The speaker, or else the author.
 * @property {boolean} words Whether flavour may go. It often names the speaker, so it is hidden with the name.
 * @property {boolean} faces Whether dice and formulas may go, and not only totals.
 * @property {boolean} degrees Whether Pathfinder's degrees of success may go.
 * @property {boolean} marksThrown Whether a roll whose dice are all `hidden` is one that was thrown on everyone's screen.
 *     Midi-QOL marks its rolls so, to keep Dice So Nice from throwing them again.
 */

/** From CONST.TOKEN_DISPLAY_MODES and CONST.TOKEN_DISPOSITIONS. */
const [hoveredByAnyone, alwaysForEveryone, secretDisposition] = [30, 50, -2];

/**
 * @param {Message} message
 * @param {Game} game
 * @returns {View | undefined} Nothing, if the message is hidden from any player.
 */
export function publicView(message, game) {
    const { speaker, flags } = message;
    const author = message.author ?? message.user;
    const isOn = (/** @type {string} */ module) => game.modules.get(module)?.active === true;

    if (message.blind || message.whisper.length > 0) return undefined;
    // Each of these is a public message whose rolls are left out when it is drawn.
    if (flags.core?.RollTable && !game.tables.get(flags.core.RollTable)?.displayRoll) return undefined;
    if (flags["dice-so-nice"]?.interactiveThrow?.state === "pending") return undefined;
    if (author?.isGM && isOn("midi-qol") && game.settings.get("midi-qol", "ConfigSettings").hideRollDetails !== "none") return undefined;
    if (totalsIn(publicPart(message.content)) < totalsIn(parse(message.content))) return undefined;

    const degrees = game.pf2e?.settings?.metagame?.results === true;
    const view = { player: speaker.alias || author?.name, words: true, faces: true, degrees, marksThrown: isOn("midi-qol") };
    if (!speaker.token && !speaker.actor) return view;

    const unnamed = { ...view, player: author?.name, words: false };
    const token = game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
    const actor = token?.actor ?? game.actors.get(speaker.actor ?? "");
    // Anonymous can hide a creature's modifiers too, which a face and a total would give away.
    if (isOn("anonymous") && !(actor && game.modules.get("anonymous")?.api?.playersSeeName(actor))) return { ...unnamed, faces: false };
    if (token?.hidden || token?.playersCanSeeName === false) return unnamed;
    if (actor?.hasPlayerOwner) return view;

    // Systems and modules hide creatures' names in many ways, so a name goes only if anyone can read it on the map.
    const onTheMap = token && [hoveredByAnyone, alwaysForEveryone].includes(token.displayName) && token.disposition !== secretDisposition;
    if (!onTheMap || isOn("hide-npc-names")) return unnamed;
    return { ...view, player: token.name, words: view.player === token.name };
}

/**
 * Whether Dice So Nice would throw any of it with blank faces, or for some players only.
 * @param {Roll} roll
 */
export const isSecret = (roll) => [roll, roll.options, ...roll.dice.map((die) => die.options)].some(({ ghost, secret }) => ghost || secret);

/**
 * The HTML, less each part that may be hidden from a player.
 * @param {string} html
 */
export function publicPart(html) {
    const part = parse(html);
    for (const element of part.querySelectorAll("*")) {
        const marks = [element.localName, element.getAttribute("class"), element.getAttribute("style"), ...element.getAttributeNames()].join(" ");
        const marked = /secret|hidden|hide|private|blind|\b[gd]m(\b|_|only)|display\s*:\s*none/i.test(marks);
        if (marked || element.matches("script, style, [data-visibility]:not([data-visibility=all])")) element.remove();
    }
    return part;
}

/** @param {string} html */
function parse(html) {
    const template = document.createElement("template");
    // eslint-disable-next-line no-restricted-properties -- A template's content runs and loads nothing, and is never put in the page.
    template.innerHTML = html;
    return template.content;
}

/** @param {DocumentFragment} card */
const totalsIn = (card) => card.querySelectorAll(".dice-total").length;
