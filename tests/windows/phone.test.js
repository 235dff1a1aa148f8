// DIECAST_PROGRAM starts the program for Windows, and the screenshot goes in the current folder.
import assert from "node:assert/strict";
import test from "node:test";
import { Table, facesShown, join, landed, newPage, phone, press, settled, startBrowser, textOf } from "../pages/support.js";

await test("A phone joins the table, and rolls", async (t) => {
    const [table, browser] = await Promise.all([new Table().start(), startBrowser()]);
    t.after(() => Promise.all([table.stop(), browser.close()]));

    await t.test("with its dice on the faces that were rolled", async (inner) => {
        const page = await newPage(inner, browser, phone);
        await join(page, table.players, "Zoë");
        await settled(page, "empty");
        await page.fill("#formula", "2d6 + d20");
        const [reply] = await Promise.all([page.waitForResponse(/api\/roll/), press(page, "Roll")]);
        const roll = await reply.json();
        await landed(page, roll);
        await page.screenshot({ path: "phone.png" });

        const faces = await facesShown(page, "2d6 + d20");
        assert.equal(faces[0] + faces[1] + faces[2], roll.total);
        assert.equal(await textOf(page, "#results .player"), "Zoë");
    });
});
