// Compares a page's picture of a throw with that of `diecast throw --png`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { diecast, editHello, folder, settled } from "./support.js";

const plain = "2d20kh1 + d12 + d8 + d6min12 + d4";
const seed = "7";

/** Has the page's socket bring the seeded throw after the table's greeting, in place of one of the table's own. */
export async function showSeededThrow(table, page, theme, formula = plain) {
    await table.ask("/api/roll", { formula }); // The table serves only the badges and faces that it has shown.
    const { width, height } = page.viewportSize();
    const words = [formula, seed, width, height, theme].map(String);
    const { look, tray, throw: thrown } = JSON.parse(execFileSync(process.env.DIECAST_SEEDED_THROW, words));
    await editHello(page, (hello) => ({
        overlay: { area: [0, 0, 1, 1], sound: false, seconds: 0, list: false },
        look: { ...look, sounds: hello.look.sounds },
        tray,
        close_up: null,
        table: { throws: [thrown], clock: thrown.flight.ends, speed: 1 },
        tags: [{ id: thrown.id, total: "", at: [0, 0] }],
    }));
}

/** Runs in a page. For each box, the mean difference out of 255, over black and over white. */
async function differences([pictures, boxes]) {
    const images = await Promise.all(pictures.map((bytes) => createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]))));
    return boxes.map(([left, top, right, bottom]) => {
        const [a, b] = images.map((image) => {
            const context = new OffscreenCanvas(right - left, bottom - top).getContext("2d", { willReadFrequently: true });
            return ["black", "white"].flatMap((ground) => {
                context.fillStyle = ground;
                context.fillRect(0, 0, right - left, bottom - top);
                context.drawImage(image, -left, -top);
                return context.getImageData(0, 0, right - left, bottom - top).data;
            });
        });
        const sum = a.reduce((all, bytes, k) => all + bytes.reduce((part, byte, i) => part + Math.abs(byte - b[k][i]), 0), 0);
        return sum / (1.5 * a[0].length);
    });
}

/** Each die must be like the native one, and unlike the same throw with other faces. */
export async function checkLikeness(test, page, theme, options = [], formula = plain) {
    const { width, height } = page.viewportSize();
    const file = join(folder, "native.png");
    const native = (...more) => ({
        ...JSON.parse(diecast("throw", formula, "--seed", seed, "--size", `${width}x${height}`, "--theme", theme, "--json", "--png", file, ...options, ...more)),
        picture: readFileSync(file, "base64"),
    });
    await page.locator("#card, #tags").evaluateAll((captions) => captions.forEach((each) => (each.hidden = true)));
    await settled(page, "resting");
    const shot = (await page.screenshot({ omitBackground: true })).toString("base64");

    const right = native();
    const others = right.dice.map(({ label, solid }) => (Number(label) % Number(solid.slice(1))) + 1);
    const wrong = native(`--faces=${others}`);
    const boxes = [[0, 0, width, Math.floor(height - 0.165 * Math.min(width, height))], ...right.dice.map((die) => die.screen)];
    const [whole, ...dice] = await page.evaluate(differences, [[shot, right.picture], boxes]);
    const wrongDice = await page.evaluate(differences, [[shot, wrong.picture], boxes.slice(1)]);
    test.diagnostic(`whole ${whole.toFixed(2)}, dice ${dice.map((x) => x.toFixed(1))}, other faces ${wrongDice.map((x) => x.toFixed(1))}`);
    assert.ok(whole < 0.6, `The pictures differ by ${whole}.`);
    dice.forEach((difference, i) => assert.ok(difference < 5.5 && 1.5 * difference < wrongDice[i], `Die ${i} differs by ${difference}.`));
}
