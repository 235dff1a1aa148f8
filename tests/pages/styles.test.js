import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import test from "node:test";
import { Table, newPage, phone, press, startBrowser, textOf } from "./support.js";

await test("A player chooses a style from its picture, and rolls a die from a pack that has just come", async (t) => {
    const [table, browser] = await Promise.all([new Table().start(), startBrowser()]);
    const page = await newPage(t, browser, { ...phone, reducedMotion: "reduce" });
    t.after(() => Promise.all([table.stop(), browser.close()]));
    const previews = [];
    page.on("request", (request) => request.url().includes("api/preview") && previews.push(request.url()));

    await page.goto(table.players);
    await page.getByLabel("Your name", { exact: true }).fill("Ann");
    assert.deepEqual(previews, []);
    await page.click("#gallery summary");
    await page.getByRole("radio", { name: "Aurora" }).check();
    await page.waitForSelector("#style-preview[data-drawn*=Aurora]");
    const colours = await page.locator("#style-preview").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 1000, `${colours} colours`);
    assert.ok(previews.length < (await page.locator("#styles label").count()) / 2);

    await press(page, "Join the table");
    await page.waitForSelector("#table:not([hidden])");
    await page.reload();
    await page.waitForSelector("#table:not([hidden])");
    assert.equal(await textOf(page, "#gallery .chosen"), "Aurora");

    await page.click("#me");
    await page.click("#gallery summary");
    await page.getByRole("radio", { name: "Plain" }).check();
    await press(page, "Join the table");
    await page.waitForSelector("#table:not([hidden])");
    assert.equal(await textOf(page, "#gallery .chosen"), "Plain, in your colour");

    const faces = [{ text: "<b>", value: 7 }, { text: "<b>", value: 7 }];
    writeFileSync(joinPath(table.data, "packs", "coin.json"), JSON.stringify({ dice: [{ name: "lucky coin", faces }] }));
    await page.click("#pack-dice button");
    await page.click("#pack-dice button");
    assert.equal(await page.inputValue("#formula"), "2d{lucky coin}");
    await press(page, "Roll");
    assert.equal(await textOf(page, "#results .total"), "14");
    assert.equal(await textOf(page, "#hand-dice strong"), "<b>");
});
