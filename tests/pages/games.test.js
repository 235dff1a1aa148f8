import assert from "node:assert/strict";
import test from "node:test";
import { Table, editHello, join, newPage, phone, press, startBrowser, textOf, withoutWebGl } from "./support.js";

// Only the window chooses a game, so the greeting is given one.
const pool = (name, title, example) => ({ name, title, example, min: 0, max: 100 });
const game = {
    name: "year-zero",
    title: "Year Zero",
    rolls: [{ name: "yearzero", title: "Year Zero", inputs: [pool("base", "Base", "3"), { ...pool("skill", "Skill", "0"), default: 0 }] }],
    presets: [{ name: "Plot die", formula: "20d{plot}" }],
};

await test("A phone rolls by a game's form, and pushes the roll", async (t) => {
    const [table, browser] = await Promise.all([new Table().start(), startBrowser()]);
    const page = await newPage(t, browser, { viewport: phone.viewport });
    t.after(() => Promise.all([table.stop(), browser.close()]));
    await page.addInitScript(withoutWebGl);
    await editHello(page, () => ({ game }));
    await join(page, table.players, "Ann");

    async function rollBy(name) {
        const [reply] = await Promise.all([page.waitForResponse(/api\/(roll|amend)/), press(page, name)]);
        await page.waitForSelector("#table[data-sending=idle]");
        return reply.json();
    }

    await page.locator("#chances li", { hasText: "Success 42%" }).waitFor();
    await page.getByLabel("Base", { exact: true }).fill("101");
    await page.locator("#chances", { hasText: "'base' must be from 0 to 100" }).waitFor();
    await page.getByLabel("Base", { exact: true }).fill("20");
    await press(page, "Raise Skill");
    await page.reload();
    const roll = await rollBy("Roll");
    assert.equal(roll.formula, "yearzero(20, skill=1)");
    assert.equal(await textOf(page, "#card .verdict"), roll.verdict.text);
    assert.ok((await textOf(page, "#results li")).startsWith(roll.verdict.text));

    const chosen = await page.locator("#hand-dice button").evaluateAll((all) => all.flatMap((die, place) => (die.ariaPressed === "true" ? [place] : [])));
    assert.deepEqual(chosen, roll.actions[0].dice);
    assert.equal((await rollBy("Push")).parent, roll.id);
    assert.equal(await page.locator("#actions button").count(), 0);

    const { groups } = await rollBy("Plot die");
    const words = groups[0].dice.map(({ face }) => groups[0].kind.die.faces[face - 1].text ?? "blank");
    assert.deepEqual(await page.locator("#hand-dice strong").allTextContents(), words);
});
