// A stand-in for Roll20's editor, and messages in the shapes that its chat has.

export const editor = `<!doctype html><meta charset="utf-8">
<style>
.sheet-unused { display: none; } .sheet-unseen { visibility: hidden; } .sheet-clear { opacity: 0; }
.sheet-folded { display: block; height: 0; overflow: hidden; } .rollresult.hidden3d { display: none; }
</style>
<div id="textchat"><div class="content"></div></div>
<div id="textchat-input"><div id="textchat-notifier" style="display: none"></div><textarea></textarea></div>`;

const digits = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
let count = 0;

/** A Firebase push id. */
export const idAt = (time) =>
    [7, 6, 5, 4, 3, 2, 1, 0].map((place) => digits[Math.floor(time / 64 ** place) % 64]).join("") + String(++count).padStart(12, "0");

export const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

export function message(classes, body, { by = "Ann", id = idAt(Date.now()) } = {}) {
    const name = by && `<div class="spacer"></div><span class="tstamp">2:19PM</span><span class="by">${escaped(by)}:</span>`;
    return `<div class="message ${classes}" data-messageid="${id}">${name}${body}<div class="flyout"></div></div>`;
}

/** Dice are written as "16 4:dropped", and the first word of a typed roll's is their class. */
const eachDie = (words, write) => words.filter(Boolean).map((word) => write(...word.split(":")));

export function typed(formula, total, ...terms) {
    const lists = terms.map((term) => {
        const [kind, ...words] = term.split(" ");
        const dice = eachDie(words, (text, mark = "") => `<div class="diceroll ${kind} ${mark}"><div class="dicon"><div class="didroll">${text}</div></div></div>`);
        return `<div class="dicegrouping">(${dice.join("")})</div>`;
    });
    return `<div class="formula">rolling ${escaped(formula)}</div><div class="clear"></div>
        <div class="formula formattedformula">${lists.join("+")}</div><strong>=</strong><div class="rolled">${total}</div>`;
}

export function tooltip(formula, ...terms) {
    const lists = terms.map((term) => `(${eachDie(term.split(" "), (text, mark = "") => `<span class="basicdiceroll ${mark}">${text}</span>`).join("+")})`);
    return escaped(`<img src="/images/quantumrollwhite.png" class="inlineqroll"> Rolling ${formula} = ${lists.join("+") || formula}`);
}

export const inline = (formula, total, ...terms) => `<span class="inlinerollresult showtip" title="${tooltip(formula, ...terms)}">${total}</span>`;

/** A card of the D&D 2014 sheet, with a cell for each result. */
export const card = (template, name, ...cells) => `<div class="sheet-rolltemplate-${template}"><div class="sheet-container">
    <div class="sheet-result">${cells.map((cell) => `<div class="sheet-adv">${cell}</div>`).join('<div class="sheet-advspacer"></div>')}</div>
    <div class="sheet-label"><span>${name} <span>(+3)</span></span></div></div></div>`;
