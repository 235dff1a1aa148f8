import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { checkLikeness, showSeededThrow } from "./likeness.js";
import { Table, desktop, editHello, facesOn, facesRolled, facesShown, landed, newPage, phone, seen, settled, startBrowser, textOf, withoutWebGl } from "./support.js";

const formula = "d20 + d12 + d8 + 2d6 + d4 + d30";
const small = { viewport: { width: 480, height: 270 } };

const setOverlay = (page, settings) => editHello(page, ({ overlay }) => ({ overlay: { ...overlay, ...settings } }));
const totals = (page, selector) => page.locator(`${selector} .roll:visible .total`).allTextContents();
const styleOf = (page, selector, name) => page.locator(selector).first().evaluate((part, wanted) => getComputedStyle(part)[wanted], name);

await test("The overlay", async (all) => {
    const [table, browser] = await Promise.all([new Table().start(), startBrowser()]);
    all.after(() => Promise.all([table.stop(), browser.close()]));

    async function open(t, options, settings) {
        const page = await newPage(t, browser, options);
        await setOverlay(page, { seconds: 0, ...settings });
        await table.ask("/api/clear");
        await page.goto(table.overlay);
        await settled(page, "empty");
        return page;
    }

    await all.test("throws the result, and survives a lost context and a restart", async (t) => {
        const page = await open(t, small, { sound: true });
        await page.keyboard.press("a");
        const roll = await table.ask("/api/roll", { formula, player: "<b>Ann</b>", label: "<img src=x>" });
        await landed(page, roll);
        assert.deepEqual(await facesShown(page, formula), facesRolled(roll));
        assert.match(await textOf(page, "#card .heading"), /<b>Ann<\/b>.*<img src=x>.*d20/);
        const atRest = await seen(page);
        assert.ok(atRest.hits > 0);
        assert.equal(atRest.earlyTotal, false);

        await page.evaluate(async () => {
            for (let i = 0; i < 10; ++i) await new Promise(requestAnimationFrame);
        });
        assert.equal((await seen(page)).frames, atRest.frames, "It draws while nothing moves.");

        const before = await page.screenshot();
        await page.locator("canvas").evaluate(async (canvas) => {
            const loss = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
            const next = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
            await Promise.all([next("webglcontextlost"), loss.loseContext()]);
            await Promise.all([next("webglcontextrestored"), loss.restoreContext()]);
        });
        await settled(page, "resting");
        assert.ok(before.equals(await page.screenshot()), "The picture did not come back.");

        await table.stop();
        await settled(page, "empty");
        await table.start();
        const next = await table.ask("/api/roll", { formula: "3d6" });
        await landed(page, next);
        assert.deepEqual(await facesShown(page, "3d6"), facesRolled(next));
    });

    await all.test("keeps still under reduced motion, and keeps a secret", async (t) => {
        const page = await open(t, { ...phone, reducedMotion: "reduce" }, { area: [0.5, 0.5, 0.5, 0.5] });
        const roll = await table.ask("/api/roll", { formula });
        await landed(page, roll);
        assert.deepEqual(await facesShown(page, formula), facesRolled(roll));
        assert.equal((await seen(page)).places, 1);
        assert.deepEqual(await page.locator("#stage").boundingBox(), { x: 195, y: 422, width: 195, height: 422 });

        await table.ask("/api/roll", { formula, secret: true, label: "Ambush" });
        await page.locator("#card").getByText("Secret roll").waitFor();
        assert.equal((await textOf(page, "#card")).trim(), "Secret roll");
    });

    await all.test("shares the tray between five rolls, and gives a later viewer the same", async (t) => {
        const page = await open(t, small);
        const players = ["Ann", "Bo", "Cy", "Di", "Ed"];
        const rolls = await Promise.all(players.map((player) => table.ask("/api/roll", { formula: "d20+2>=12", player, label: "Initiative" })));
        await page.locator("#tags .roll:visible").nth(4).waitFor();
        await settled(page, "resting");
        const { all: dice } = await seen(page);
        const faces = dice.flatMap((die) => facesOn([die], "d20"));
        const descending = (numbers) => numbers.map(Number).sort((a, b) => b - a);
        assert.deepEqual(descending(faces), descending(rolls.flatMap(facesRolled)));
        assert.deepEqual((await totals(page, "#list .titled")).map(Number), descending(rolls.map(({ total }) => total)));
        for (const { player, total, check } of rolls)
            assert.equal(await textOf(page, `#tags [data-player=${player}]`), `${player} Initiative ${total}${check.success ? "✓" : "✗"}`);

        const later = await newPage(t, browser, small);
        await setOverlay(later, { seconds: 0 });
        await later.goto(table.overlay);
        await settled(later, "resting");
        assert.deepEqual((await seen(later)).all, dice);
        assert.deepEqual(await later.locator("#tags [data-player=Ed]").boundingBox(), await page.locator("#tags [data-player=Ed]").boundingBox());
        await later.close();

        const { rolls: series } = await table.ask("/api/roll", { formula: "6#1d20+2>=15", player: "Ann" });
        await page.locator("#card .total", { hasText: `${series.filter(({ check }) => check.success).length} of 6` }).waitFor();
        await settled(page, "resting");
        assert.deepEqual(await totals(page, "#list .group:first-child"), series.map(({ total }) => String(total)));
        assert.equal(await page.locator("#tags .roll:visible[data-player=Ann]", { hasText: "#" }).count(), 6);
        assert.equal((await seen(page)).all.length, await page.locator("#tags .roll:visible").count());
    });

    await all.test("can be the list alone, which stays and needs no WebGL, or all but the list", async (t) => {
        const page = await newPage(t, browser, { viewport: { width: 300, height: 500 } });
        await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => window.missing()));
        const [socket] = await Promise.all([page.waitForEvent("websocket"), page.goto(`${table.overlay}&show=list`)]);
        assert.match(socket.url(), /motion=0/);
        await Promise.all(Array.from({ length: 30 }, (_, i) => table.ask("/api/roll", { formula: `d1+${700 + i}`, player: `P${i}` })));
        await page.waitForFunction(() => document.querySelectorAll("#list [data-player^=P]").length === 30);
        const last = await page.locator("#list .roll").last().boundingBox();
        assert.ok(last.y + last.height <= 500 && last.height > 12, "The list does not fit.");
        await table.ask("/api/clear");
        assert.ok(await page.locator("#card").isHidden());
        assert.equal(await styleOf(page, "#list", "opacity"), "1");

        const dice = await newPage(t, browser, small);
        await dice.addInitScript(withoutWebGl);
        await dice.goto(`${table.overlay}&show=dice`);
        await dice.waitForSelector("#list .roll", { state: "attached" });
        assert.ok(await dice.locator("#list").isHidden());
    });

    await all.test("takes the Custom CSS of its manual, as OBS adds it", async (t) => {
        const manual = readFileSync(new URL("../../docs/overlay.md", import.meta.url), "utf8");
        const page = await open(t, { ...small, reducedMotion: "reduce" });
        await table.ask("/api/roll", { formula: "d1+20>=5", player: "Ann", label: "Axe" });
        await page.locator("#tags .roll", { hasText: "21" }).waitFor();
        const height = async () => (await page.locator("#card").boundingBox()).height;
        const usual = await height();
        for (const [, content] of manual.matchAll(/```css\n(.*?)```/gs)) await page.addStyleTag({ content });

        assert.equal(await styleOf(page, "#tags .roll", "backgroundColor"), "rgb(244, 234, 213)");
        assert.equal(await styleOf(page, "#card .total", "color"), "rgb(43, 29, 14)");
        assert.match(await styleOf(page, "#list .name", "fontFamily"), /^Georgia/);
        assert.ok(Math.abs((await height()) / usual - 1.4) < 0.05);
        assert.ok(await page.locator("#card .detail").isHidden());
        assert.equal(await styleOf(page, "#list [data-player=Ann]", "backgroundColor"), "rgb(191, 230, 184)");
        const names = manual.slice(manual.indexOf("| Selector"), manual.indexOf("| Property"));
        for (const [, selector] of names.matchAll(/`([#.][a-z-]+)`/g))
            assert.ok(/titled|gone/.test(selector) || (await page.locator(selector).count()) > 0, selector);
    });

    await all.test("clears in its time", async (t) => {
        const page = await newPage(t, browser, { ...small, reducedMotion: "reduce" });
        await page.addInitScript(withoutWebGl);
        await setOverlay(page, { seconds: 0.2 });
        await table.ask("/api/clear");
        await page.goto(table.overlay);
        const empty = await page.screenshot({ omitBackground: true });
        await table.ask("/api/roll", { formula });
        await page.waitForSelector("#stage.gone[data-state=resting]");
        assert.ok(empty.equals(await page.screenshot({ omitBackground: true })));
    });

    await all.test("shows a viewer's dice without bringing back the group's", async (t) => {
        const own = await new Table().start("--bridge", "streamerbot");
        t.after(() => own.stop());
        const page = await newPage(t, browser, { ...small, reducedMotion: "reduce" });
        await page.clock.install();
        await setOverlay(page, { seconds: 600 });
        await page.goto(own.overlay);
        await landed(page, await own.ask("/api/roll", { formula, player: "Ann" }));
        await page.clock.fastForward(601_000);
        await page.waitForSelector("#stage.gone");
        await fetch(own.streamerbot.replace("%userName%", "Viewer").replace("%rawInputUrlEncoded%", "d6"));
        await page.locator("#stage.only-chat #tags .roll", { hasText: "Viewer" }).waitFor();
        assert.equal(await page.locator("#tags .roll:visible").count(), 1);
        assert.equal(await styleOf(page, "#card", "opacity"), "0");
    });

    await all.test("keeps a verified game's hash until its first roll, and its seal through a secret one", async (t) => {
        const page = await newPage(t, browser, { ...small, reducedMotion: "reduce" });
        await page.addInitScript(withoutWebGl);
        await setOverlay(page, { seconds: 1e-9 });
        await page.goto(table.overlay);
        for (const [step, published, opacity] of [["begin", "hash", "1"], ["end", "seal", "0"]]) {
            await table.ask("/api/roll", { formula: "101" });
            await page.locator("#card .total", { hasText: "101" }).waitFor();
            const game = await table.ask(`/api/verified/${step}`);
            await table.ask("/api/roll", { formula, secret: true });
            await page.locator("#list .group:first-child", { hasText: "Secret roll" }).waitFor();
            await page.waitForSelector("#stage.gone");
            assert.ok((await textOf(page, "#card")).replaceAll(" ", "").includes(game[published]), published);
            assert.equal(await styleOf(page, "#card", "opacity"), opacity);
        }
    });

    const styled = "d20[fire] + d20[piercing] + d12[radiant] + d8[lightning] + d8[force] + d6[cold] + d6[necrotic]";
    for (const [theme, { viewport }, thrown] of [["resin", desktop], ["glass", phone], ["resin", desktop, styled]]) {
        await all.test(`is close to the native picture, in ${thrown ? "seven styles" : theme} at ${viewport.width} pixels`, async (t) => {
            const page = await newPage(t, browser, { viewport });
            await showSeededThrow(table, page, theme, thrown);
            await page.goto(table.overlay);
            await checkLikeness(t, page, theme, ["--transparent"], thrown);
        });
    }
});
