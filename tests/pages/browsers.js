// One evening at the table, in Firefox and in WebKit, through their WebDrivers. scripts/test-browsers runs it.
// Usage: node browsers.js FOLDER_FOR_SCREENSHOTS
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";
import { Proxy } from "./proxy.js";
import { Table, eventually, facesOn, facesRolled, spy } from "./support.js";

const browsers = {
    firefox: { driver: "geckodriver", wanted: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } } },
    webkit: { driver: "WebKitWebDriver", wanted: {} },
};

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

async function startSession(t, { driver, wanted }) {
    const port = await freePort();
    const process = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    let base = `http://127.0.0.1:${port}`;
    async function command(path, body, method = body ? "POST" : "GET") {
        const { value } = await (await fetch(base + path, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })).json();
        if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
        return value;
    }
    t.after(() => command("", undefined, "DELETE").finally(() => process.kill()));
    await eventually(() => command("/status"), driver);
    const { sessionId, capabilities } = await command("/session", { capabilities: { alwaysMatch: wanted } });
    base += `/session/${sessionId}`;
    t.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);

    const run = (work, ...args) => command("/execute/sync", { script: `return (${work})(...arguments)`, args });
    const find = (value) => eventually(async () => Object.values(await command("/element", { using: "css selector", value }))[0], value);
    return {
        command,
        run,
        find,
        click: async (selector) => command(`/element/${await find(selector)}/click`, {}),
        type: async (selector, text) => command(`/element/${await find(selector)}/value`, { text }),
        text: (selector) => run((wantedPart) => document.querySelector(wantedPart)?.textContent, selector),
    };
}

for (const [name, browser] of Object.entries(browsers)) {
    await test(`The pages, in ${name}`, async (t) => {
        const table = await new Table().start();
        const proxy = await new Proxy(table).start();
        t.after(() => Promise.all([proxy.stop(), table.stop()]));
        const { command, run, find, click, type, text } = await startSession(t, browser);
        const photograph = async (page) => writeFileSync(join(process.argv[2], `${name}-${page}.png`), await command("/screenshot"), "base64");
        const landed = async ({ total }) => {
            await eventually(async () => (await text("#card .total")) === String(total), "the total");
            await find("#stage[data-state=resting][aria-busy=false]:not(.flat)");
        };
        const newest = async () => (await table.ask("/api/history"))[0];
        const shown = async (formula) => facesOn(await run(() => window.seen.dice), formula);

        await command("/window/rect", { width: 960, height: 640 });
        await command("/url", { url: table.overlay });
        await find("#stage[aria-busy=false]");
        await run(spy);
        const formula = "d20 + d12 + d8 + 2d6 + d4";
        const first = await table.ask("/api/roll", { formula, player: "Ann", label: "Everything" });
        await landed(first);
        assert.deepEqual(await shown(formula), facesRolled(first));
        await Promise.all(["Bo", "Cy", "Di", "Ed"].map((player) => table.ask("/api/roll", { formula: "d20+2>=12", player, label: "Stealth" })));
        await eventually(() => run(() => document.querySelectorAll("#tags .roll:not([hidden]), #list .roll").length === 10), "five tags and rows");
        await photograph("overlay");

        await table.ask("/api/clear");
        await command("/window/rect", { width: 500, height: 940 });
        await command("/url", { url: proxy.players });
        await find("#join:not([hidden])");
        await type("#name", "Flo");
        await click("#join .primary");
        await find("#table:not([hidden]) #stage[aria-busy=false]");
        await run(spy);
        await type("#formula", "4d6");
        const spoilt = proxy.spoil("POST /api/roll", "reset", "truncate", "drop");
        await click("#roll");
        await spoilt;
        await find("#table[data-sending=idle]");
        const own = await newest();
        assert.equal(own.id, first.id + 5, "One tap was not one roll.");
        await landed(own);
        assert.deepEqual(await shown("4d6"), facesRolled(own));

        await click("#hand-dice button");
        await find("#rings i");
        await photograph("play");
        await click("#reroll");
        const amended = await eventually(async () => [await newest()].find(({ parent }) => parent === own.id), "the reroll");
        await find(`#results .in-hand[data-id="${amended.id}"]`);
        await landed(amended);
        assert.deepEqual(await shown("4d6"), facesRolled(amended));
        assert.deepEqual(facesRolled(amended).slice(1), facesRolled(own).slice(1));

        proxy.down();
        await table.ask("/api/roll", { formula: "120#d20" });
        proxy.up();
        await eventually(() => run(() => document.querySelectorAll("#results li").length === 127), "all that was missed");
    });
}
