import assert from "node:assert/strict";
import test from "node:test";
import { checkLikeness, showSeededThrow } from "./likeness.js";
import { Table, desktop, diecast, editHello, facesRolled, facesShown, join as joinAt, landed, newPage, phone, press } from "./support.js";
import { seen, settled, startBrowser, textOf, withoutWebGl } from "./support.js";

await test("A player's page", async (all) => {
    const [table, browser] = await Promise.all([new Table().start(), startBrowser()]);
    all.after(() => Promise.all([table.stop(), browser.close()]));

    const join = (page, name) => joinAt(page, table.players, name);

    /** Presses the button, and gives the roll that it made. */
    async function rollBy(page, name) {
        const [reply] = await Promise.all([page.waitForResponse(/api\/(roll|amend)/), press(page, name)]);
        await page.waitForSelector("#table[data-sending=idle]");
        return reply.json();
    }

    async function flatPage(t, name) {
        const page = await newPage(t, browser, { viewport: phone.viewport });
        await page.addInitScript(withoutWebGl);
        await join(page, name);
        return page;
    }

    await all.test("rolls from a phone, and another sees the same", async (t) => {
        const [page, other] = [await newPage(t, browser, phone), await newPage(t, browser, { viewport: { width: 320, height: 480 }, reducedMotion: "reduce" })];
        await join(page, "<i>Ann</i>");
        await join(other, "Bo");
        await Promise.all([settled(page, "empty"), settled(other, "empty")]);
        await page.getByLabel("Mute").check();
        for (const name of ["d6", "Add 1", "d20", "d6", "Add 1"]) await press(page, name);
        assert.equal(await page.inputValue("#formula"), "2d6 + d20 + 2");
        const roll = await rollBy(page, "Roll");
        await Promise.all([landed(page, roll), landed(other, roll)]);

        const faces = await facesShown(page, "2d6 + d20");
        assert.deepEqual(await facesShown(other, "2d6 + d20"), faces);
        for (const each of [page, other]) {
            assert.equal(await textOf(each, "#results .total"), String(faces[0] + faces[1] + faces[2] + 2));
            assert.equal(await textOf(each, "#results .player"), "<i>Ann</i>");
            assert.match(await textOf(each, "[role=log]"), new RegExp(`<i>Ann</i>.* ${roll.total}$`));
        }
        assert.equal((await seen(page)).hits, 0);
        assert.equal((await seen(other)).places, 1);
        assert.ok(await other.getByLabel("Reduce motion").isChecked());

        assert.ok(await other.locator("#hand").isHidden());
        for (const viewport of [{ width: 360, height: 640 }, { width: 844, height: 390 }, phone.viewport]) {
            await page.setViewportSize(viewport);
            await page.evaluate(() => scrollTo(0, 0));
            for (const part of ["#card", "#results li", "#hand", "#roll", "#dice"]) {
                const { y, height } = await page.locator(part).first().boundingBox();
                assert.ok(y + height <= viewport.height, `${part} is out of view at ${viewport.width} pixels.`);
            }
        }
        await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
    });

    await all.test("rerolls a die that is tapped on the stage, and leaves the others lying", async (t) => {
        await table.ask("/api/clear");
        const page = await newPage(t, browser, phone);
        await join(page, "Ivy");
        await page.fill("#formula", "4d6"); // Fewer would close ranks.
        const first = await rollBy(page, "Roll");
        await landed(page, first);
        const before = (await seen(page)).dice;

        // The ring shows where the second die lies.
        const second = page.getByRole("button", { name: `Die 2, d6: ${facesRolled(first)[1]}` });
        await second.tap();
        const { x, y, width, height } = await page.locator("#rings i").boundingBox();
        await second.tap();
        await page.waitForSelector("#rings:empty", { state: "attached" });
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        const next = await rollBy(page, "Reroll 1");
        assert.equal(next.parent, first.id);
        assert.deepEqual(next.groups[0].dice.map(({ held }) => Boolean(held)), [true, false, true, true]);
        await landed(page, next);
        assert.deepEqual(await facesShown(page, "4d6"), facesRolled(next));
        const after = (await seen(page)).dice;
        assert.deepEqual(after.map((die, i) => String(die.slice(0, 3)) === String(before[i].slice(0, 3))), [true, false, true, true]);
    });

    await all.test("handles dice by keyboard and without WebGL, unless the game master forbids it", async (t) => {
        const page = await flatPage(t, "Jo");
        await page.fill("#formula", "2#2d1+5");
        const { rolls } = await rollBy(page, "Roll");
        await page.getByRole("button", { name: "Pick up these dice" }).focus();
        for (const key of ["Enter", "Tab", "Space"]) await page.keyboard.press(key);
        const rerolled = await rollBy(page, "Reroll 1");
        assert.deepEqual([rerolled.parent, rerolled.groups[0].dice.map(({ held }) => Boolean(held))], [rolls[0].id, [true, false]]);
        await page.fill("#addition", "d1+1");
        assert.equal((await rollBy(page, "Add to the roll")).total, 9);
        assert.equal((await rollBy(page, "Halve")).total, 4);
        assert.equal((await rollBy(page, "Double")).total, 8);
        assert.match(await textOf(page, "#results li"), /Doubled/);

        await editHello(page, () => ({ may_amend: false }));
        await Promise.all([page.waitForResponse(/api\/history/), page.reload()]);
        await page.locator("#results").getByText("Doubled").first().waitFor();
        assert.equal(await page.locator("#hand:visible, .take:visible").count(), 0);
    });

    await all.test("gives a player their name back for its code", async (t) => {
        const lost = await flatPage(t, "Kit");
        await lost.waitForSelector("#table");
        const page = await flatPage(t, "Kit");
        await page.getByLabel("give your code").fill("wrong");
        await press(page, "Join the table");
        await page.getByText("not the code").waitFor();
        await page.getByLabel("give your code").fill(await textOf(lost, "#my-code"));
        await press(page, "Join the table");
        await page.fill("#formula", "d6");
        assert.equal((await rollBy(page, "Roll")).player, "Kit");
    });

    await all.test("lets a player whose name was freed take it again", async (t) => {
        const page = await flatPage(t, "Lou");
        await page.waitForSelector("#table");
        await table.ask("/api/release", { name: "Lou" });
        await page.getByText("freed your name").waitFor();
        await press(page, "Join the table");
        await page.fill("#formula", "d6");
        assert.equal((await rollBy(page, "Roll")).player, "Lou");
    });

    await all.test("gives errors and results without WebGL, and comes back after a restart", async (t) => {
        const page = await flatPage(t, "Cy");
        await page.fill("#formula", "2d6[火] + ) + 1");
        await page.waitForSelector("#formula[aria-invalid=true]");
        assert.deepEqual(await page.locator("#reading :is(code, mark)").allTextContents(), ["2d6[火] + ) + 1", ")"]);

        await table.stop();
        await page.getByText("connection to the table is lost").waitFor();
        await table.start();
        await page.waitForSelector("#notice:empty", { state: "attached" });
        await page.fill("#formula", "d1+41");
        await press(page, "Roll");
        await page.locator("#results li", { hasText: "Cy" }).getByText("42", { exact: true }).waitFor();
        await page.locator("#card .total", { hasText: "42" }).waitFor();
    });

    await all.test("offers what a refused formula may have meant, and shows warnings", async (t) => {
        const page = await flatPage(t, "Hal");
        await page.fill("#formula", "3d6<=12");
        await press(page, "Roll");
        const respelt = await textOf(page, "#suggestions .formula");
        await page.locator("#suggestions button").first().click();
        assert.equal(respelt, "(3d6)<=12");
        await page.locator("#results li", { hasText: "Hal" }).getByText("against 12 or less").waitFor();

        await page.fill("#formula", "1d1!i");
        await press(page, "Roll");
        await page.locator("#card .warning", { hasText: "100" }).waitFor();
        assert.match(await textOf(page, "#results .warning"), /100/);
    });

    await all.test("keeps presets and switches, and sets damaged data aside", async (t) => {
        const page = await flatPage(t, "Di");
        const damaged = '{"version":1,"presets":[{"name":"Axe","formula":"d1+6"},{"name":7}]}';
        await page.evaluate((text) => localStorage.setItem("diecast.presets", text), damaged);
        await page.getByLabel("Reduce motion").check();
        await page.fill("#formula", "d1+8");
        await page.fill("#preset-name", "<u>Bow</u>");
        await page.getByRole("button", { name: "Save" }).dblclick();
        await page.getByText("<u>Bow</u>").waitFor();
        assert.equal(await textOf(page, "#preset-problem"), "");

        await page.reload();
        await press(page, "Axe d1+6");
        await page.locator("#results li", { hasText: "Axe" }).getByText("7", { exact: true }).waitFor();
        assert.ok(await page.getByLabel("Reduce motion").isChecked());
        assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(damaged));
        await press(page, "Edit");
        await press(page, "Remove Axe");
        assert.deepEqual(await page.locator("#presets .name").allTextContents(), ["<u>Bow</u>"]);

        const newer = '{"version":2}';
        await page.evaluate((text) => localStorage.setItem("diecast.presets", text), newer);
        await press(page, "Save");
        await page.getByText("newer Diecast").waitFor();
        assert.equal(await page.evaluate(() => localStorage.getItem("diecast.presets")), newer);
    });

    await all.test("says why a name, a player or a link is refused", async (t) => {
        const page = await flatPage(t, "Game master");
        await page.getByText("is the game master's").waitFor();
        await join(page, "Ed");
        await page.waitForSelector("#table");
        // Only the window can remove a player or renew a token, so the table's answers are stood in for.
        for (const [status, words] of [[403, "You were removed"], [401, "no longer opens"]]) {
            await page.route(/api\/join/, (route) => route.fulfill({ status, json: { error: "You were removed.", removed: status === 403 } }));
            await page.reload();
            await page.locator("#notice", { hasText: words }).waitFor();
            assert.ok(await page.locator("#table").isHidden());
        }
        await page.goto(`${table.players}&another=link`);
        await page.waitForSelector("#join");
    });

    await all.test("plays a verified game with a phrase, and gets a sound log", async (t) => {
        const page = await flatPage(t, "Gus");
        const { hash } = await table.ask("/api/verified/begin");
        await page.getByText(hash).waitFor();
        await page.getByLabel("Your phrase").fill("<b>owl</b>");
        await press(page, "Add");
        await page.getByText("Gus: <b>owl</b>").waitFor();
        assert.ok(await page.getByLabel("Your phrase").isHidden());
        await page.fill("#formula", "3d6");
        await press(page, "Roll");
        await page.locator("#results li", { hasText: "Verified roll 1" }).waitFor();

        const { seal } = await table.ask("/api/verified/end");
        await page.getByText(seal).waitFor();
        const [log] = await Promise.all([page.waitForEvent("download"), page.getByText("Get the log").click()]);
        const { sound, phrases, rolls } = JSON.parse(diecast("verify", await log.path(), "--hash", hash, "--seal", seal, "--json"));
        assert.deepEqual({ sound, phrases, rolls }, { sound: true, phrases: 1, rolls: 1 });
    });

    await all.test("draws the tray close to the native picture", async (t) => {
        const page = await newPage(t, browser, desktop);
        await showSeededThrow(table, page, "glass");
        await join(page, "Flo");
        await page.waitForSelector("#table");
        await page.evaluate(async () => {
            // The native picture's layout.
            document.querySelector("#tray").style.cssText = "position: fixed; inset: 0; z-index: 1; height: 100vh; max-height: none";
            document.querySelector("#room").style.inset = "2.8vh 2.8vh 89px";
            document.querySelector("canvas").style.mask = "none";
            for (let i = 0; i < 2; ++i) await new Promise(requestAnimationFrame);
        });
        await checkLikeness(t, page, "glass");
    });

    await all.test("rolls a preset with advantage or as a critical hit, or puts it in the box", async (t) => {
        const page = await flatPage(t, "Vari");
        const axe = "1d20+5 # Hit; 1d12+3 # Damage";
        const formulasOf = (reply) => reply.rolls.map(({ formula }) => formula).join("; ");
        await page.fill("#formula", axe);
        await page.fill("#preset-name", "Axe");
        await press(page, "Save");
        await page.waitForSelector("#presets .use");
        await press(page, "Clear");

        for (const name of ["Disadvantage", "Advantage", "Critical"]) await press(page, name);
        assert.equal(formulasOf(await rollBy(page, `Axe ${axe}`)), "2d20kh1+5 # Hit; 2d12+3 # Damage");
        for (const name of ["To box", `Axe ${axe}`]) await press(page, name);
        assert.equal(await page.inputValue("#formula"), axe);
        assert.equal(formulasOf(await rollBy(page, "Roll")), axe);
        assert.equal(await page.locator("#results li", { hasText: "Vari" }).count(), 4);
    });
});
