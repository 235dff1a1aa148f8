/* global game, standIn */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import test from "node:test";
import { Table, eventually, folder, newPage, startBrowser } from "./support.js";

const result = (face) => (typeof face === "number" ? { result: face, active: true } : face);
const dropped = (face) => ({ result: face, active: false, discarded: true });
const die = (faces, results, more) => ({ class: "Die", faces, results: results.map(result), ...more });
const roll = (formula, total, terms, more) => ({ class: "Roll", formula, total, terms, ...more });
const d20 = (face, more) => roll("1d20 + 2", face + 2, [die(20, [face])], more);
const inline = (json) => `<a class="inline-roll inline-result" data-roll="${escape(JSON.stringify(json))}">${json.total}</a>`;

/** Such as "d6[fire] 6! (2)", where a die in brackets does not count. */
function brief({ sides, label, dice }) {
    const faces = dice.map(({ face, kept, rerolled, exploded }) => (kept === false ? `(${face})` : face) + (rerolled ? "r" : "") + (exploded ? "!" : ""));
    return [(sides ? `d${sides}` : "disc") + (label ? `[${label}]` : ""), ...faces].join(" ");
}

/** Fetches the manifest, and unpacks the zip that it names. */
async function install(address, modules) {
    const served = await (await fetch(address)).json();
    assert.equal(served.manifest, String(address));
    writeFileSync(join(modules, "module.zip"), Buffer.from(await (await fetch(served.download)).arrayBuffer()));
    execFileSync("cmake", ["-E", "tar", "xf", "module.zip"], { cwd: modules });
    const manifest = JSON.parse(readFileSync(join(modules, "module.json"), "utf8"));
    assert.deepEqual([manifest.id, manifest.version], [served.id, served.version]);
    const styles = manifest.styles.map((path) => `<link rel="stylesheet" href="${path}">`);
    const scripts = ["stand_in.js", ...manifest.esmodules].map((path) => `<script type="module" src="${path}"></script>`);
    writeFileSync(join(modules, "stand_in.js"), readFileSync(new URL("foundry_stand_in.js", import.meta.url)));
    writeFileSync(join(modules, "game.html"), ["<!doctype html>", ...styles, ...scripts, '<input name="diecast-bridge.address">'].join(""));
}

await test("The Foundry module", async (all) => {
    const modules = mkdtempSync(join(folder, "modules-"));
    const types = { js: "text/javascript", css: "text/css", html: "text/html" };
    const host = createServer(async ({ url }, reply) => {
        const file = await readFile(join(modules, url)).catch(() => "");
        reply.writeHead(file ? 200 : 404, { "Content-Type": types[url.split(".").at(-1)] ?? "text/plain" }).end(file);
    }).listen(0, "127.0.0.1");
    await once(host, "listening");
    const origin = `http://127.0.0.1:${host.address().port}`;
    const [table, browser] = await Promise.all([new Table().start("--bridge", `foundry=${origin}`), startBrowser()]);
    all.after(() => Promise.all([table.stop(), browser.close(), host.close()]));
    await install(new URL("/bridges/foundry/module.json", table.foundry), modules);

    const history = () => table.ask("/api/history", { limit: 1000 });
    const state = async () => (await table.ask("/api/bridges")).find(({ source }) => source === "foundry");

    async function open(t, { address = table.foundry, old = [] } = {}) {
        const page = await newPage(t, browser);
        // No report then comes unless the test causes it.
        await page.clock.install();
        await page.clock.pauseAt(Date.now() + 60_000);
        await page.goto(`${origin}/game.html`);
        await page.evaluate(
            async ([given, messages]) => {
                await game.settings.set("diecast-bridge", "address", given);
                await standIn.call("init");
                messages.forEach(standIn.keep);
                await standIn.call("ready");
                const { fetch } = window;
                window.calls = [];
                window.fetch = (url, request) => {
                    const reply = fetch(url, request);
                    window.calls.push(reply.then(({ status }) => ({ status, body: JSON.parse(request.body) }), () => ({})));
                    return reply;
                };
            },
            [address, old],
        );
        /** The body of each request that it causes. The table must take them all. */
        async function sentBy(verb, message) {
            await page.evaluate(([name, fields]) => standIn[name](fields), [verb, message]);
            const calls = await page.evaluate(() => Promise.all(window.calls.splice(0)));
            for (const { status, body } of calls) assert.equal(status, 200, JSON.stringify(body));
            return calls.map(({ body }) => body);
        }
        return { page, create: (message) => sentBy("create", message), update: (message) => sentBy("update", message) };
    }

    await all.test("sends from the one browser that has the address, and masks it", async (t) => {
        const { page, create } = await open(t, { address: "" });
        const save = (address) => page.evaluate((given) => game.settings.set("diecast-bridge", "address", given).then(() => standIn.notices.pop()), address);
        assert.equal(await page.evaluate(() => standIn.settings.get("diecast-bridge.address").scope), "client");
        assert.equal(await page.locator("input").evaluate((input) => getComputedStyle(input).webkitTextSecurity), "disc");
        assert.deepEqual(await create({ rolls: [d20(3)] }), []);
        assert.equal((await state()).connected, false);

        assert.match(await save("localhost"), /not the table's address/);
        assert.equal(await save(` ${table.foundry} `), "Diecast is connected.");
        assert.equal((await state()).connected, true);
        await create({ speaker: { alias: "Mira" }, flavor: "Axe", rolls: [roll("2d20kh + 5", 21, [die(20, [dropped(4), 16])])] });
        await eventually(async () => (await history()).length === 1);
        const [{ source, player, label, total, groups }] = await history();
        assert.deepEqual({ source, player, label, total }, { source: "foundry", player: "Mira", label: "Axe", total: 21 });
        assert.deepEqual(groups[0].dice.map(({ value, kept }) => [value, kept]), [[4, false], [16, true]]);

        await Promise.all([page.waitForResponse(/api\/bridge/), page.clock.runFor(10_000)]);
        await page.evaluate(() => (window.calls = []));
        await save("");
        await page.clock.runFor(60_000);
        assert.deepEqual(await create({ rolls: [d20(3)] }), []);
    });

    await all.test("gives each kind of die its faces", async (t) => {
        const { create } = await open(t);
        const pool = (rolls, results) => ({ class: "PoolTerm", terms: rolls.map(({ formula }) => formula), rolls, results: results.map(result) });
        const wild = pool([roll("1d8", 3, [die(8, [3])]), roll("1d6x", 8, [die(6, [{ result: 6, exploded: true }, 2])])], [dropped(3), 8]);
        const cold = { class: "Grouping", term: { class: "ArithmeticExpression", operands: [die(8, [7]), { class: "NumericTerm", number: 3 }] } };
        const instances = [
            roll("(1d8 + 3)[cold]", 10, [cold], { type: "cold", options: { flavor: "damage,cold" } }),
            roll("1d6[bleed]", 0, [die(6, [{ result: 2, active: true, hidden: true }])]),
        ];
        const cases = [
            [[die(6, [5, 2], { options: { flavor: "fire" } }), die(4, [1])], "d6[fire] 5 2, d4 1"],
            [[die(6, [{ result: 1, active: false, rerolled: true }, 5])], "d6 (1)r 5"],
            [[die(20, [{ result: 4, active: true, rerolled: true, count: 10 }])], "d20 4"],
            [[wild], "d8 (3), d6 6! 2"],
            [[{ class: "ParentheticalTerm", term: "{1d8,1d6x}kh", roll: roll("", 8, [wild]), options: { flavor: "acid" } }], "d8[acid] (3), d6[acid] 6! 2"],
            [[pool([roll("", 8, [wild]), roll("1d12", 11, [die(12, [11])])], [dropped(8), 11])], "d8 (3), d6 (6)! (2), d12 11"],
            [[pool(instances, [10, 0])], "d8[cold] 7"],
            [[die(100, [100, 1, 70])], "d100 100 1 70"],
            [[die(3, [-1, 0, 1], { class: "FateDie" })], "dF -1 0 1"],
            [[die(2, [0, 1], { class: "Coin" }), die(2, [1], { class: "Coin" })], "disc 0 1, disc 1"],
            [[die(12, [1], { class: "ForceDie" }), die(6, [6], { class: "StressDie" })], "disc 1, d6 6"],
            [[die(10, [0, 9]), die(37, [36])], "disc 0 9, d37 36"],
        ];
        for (const [terms, expected] of cases) {
            const [{ groups }] = await create({ rolls: [roll("…", 9, terms)] });
            assert.equal(groups.map(brief).join(", "), expected);
        }
        assert.equal((await create({ rolls: [roll("1d20 + 0.14", 7.140000000000001, [die(20, [7])])] }))[0].total, 7.14);
        assert.deepEqual(await create({ rolls: [roll("5", 5, [{ class: "NumericTerm", number: 5 }])] }), []);
    });

    await all.test("passes on the game's criticals, and no others", async (t) => {
        const { page, create } = await open(t);
        const criticals = async (...rolls) => (await create({ rolls })).map(({ critical }) => critical);
        assert.deepEqual(await criticals(d20(20), d20(19, { isCritical: true }), d20(1, { isFumble: true })), [undefined, "success", "failure"]);
        const damage = roll("2d6", 7, [die(6, [6, 1])], { class: "DamageRoll", isCritical: true, options: { type: "fire", degreeOfSuccess: 3 } });
        const degrees = [3, 2, 0].map((degreeOfSuccess) => d20(12, { options: { degreeOfSuccess } }));
        await page.evaluate(() => (game.pf2e = { settings: { metagame: { results: true } } }));
        assert.deepEqual(await criticals(damage, ...degrees), [undefined, "success", undefined, "failure"]);
        assert.equal(brief((await create({ rolls: [damage] }))[0].groups[0]), "d6[fire] 6 1");
        await page.evaluate(() => (game.pf2e.settings.metagame.results = false));
        assert.deepEqual(await criticals(...degrees), [undefined, undefined, undefined]);
    });

    await all.test("makes no request for what is hidden", async (t) => {
        const { page, create } = await open(t);
        await page.evaluate(() => game.tables.set("quiet", { displayRoll: false }).set("open", { displayRoll: true }));
        const rolls = [d20(13)];
        const hidden = [
            { rolls, whisper: ["gm"] },
            { rolls, whisper: ["ann"] },
            { rolls, blind: true },
            { rolls: [roll("?", null, [die(20, [13])])], whisper: ["gm"] },
            { rolls, flags: { core: { RollTable: "quiet" } } },
            { rolls, flags: { core: { RollTable: "in a compendium" } } },
            { rolls, flags: { "dice-so-nice": { interactiveThrow: { state: "pending" } } } },
            { rolls, content: '<div data-visibility="gm"><h4 class="dice-total">15</h4></div>' },
            { rolls: [d20(13, { ghost: true }), d20(13, { secret: true }), roll("1d20", 13, [die(20, [13], { options: { ghost: true } })])] },
            { rolls: [roll("1d20", 13, [die(20, [{ result: 13, hidden: true }])])] },
            { content: inline(d20(13)), whisper: ["gm"] },
            { content: `<section class="secret">${inline(d20(13))}</section>` },
        ];
        for (const message of hidden) assert.deepEqual(await create(message), [], JSON.stringify(message));
        assert.equal((await create({ rolls, flags: { core: { RollTable: "open" } }, content: '<h4 class="dice-total">15</h4>' })).length, 1);

        await page.evaluate(() => game.modules.set("midi-qol", { active: true }));
        for (const [hideRollDetails, by, count] of [["none", "gm", 1], ["details", "gm", 0], ["all", "ann", 1]]) {
            await page.evaluate((settings) => game.settings.set("midi-qol", "ConfigSettings", settings), { hideRollDetails });
            assert.equal((await create({ rolls, by })).length, count, hideRollDetails);
        }
        const marked = { result: 13, active: true, hidden: true };
        const [thrown, partly] = await create({ rolls: [roll("1d20", 13, [die(20, [marked])]), roll("2d20", 15, [die(20, [marked, 2])])] });
        assert.deepEqual([brief(thrown.groups[0]), brief(partly.groups[0])], ["d20 13", "d20 2"]);
    });

    await all.test("names a speaker only if every player can read the name", async (t) => {
        const { page, create } = await open(t);
        const bite = roll("1d8[Strahd] + 4", 9, [die(8, [5], { options: { flavor: "Strahd" } })], { options: { flavor: "Strahd" } });
        async function said(token, rolls = [bite]) {
            const usual = { name: "Strahd", hidden: false, displayName: 30, disposition: -1, actor: { hasPlayerOwner: false } };
            await page.evaluate((fields) => standIn.tokens.set("it", fields), token && { ...usual, ...token });
            const [sent] = await create({ by: "gm", speaker: { scene: "cave", token: "it", actor: "it", alias: "Strahd" }, flavor: "Strahd bites", rolls });
            return [sent.player, sent.label, sent.formula, brief(sent.groups[0])];
        }
        const named = ["Strahd", "Strahd bites", "1d8[Strahd] + 4", "d8[Strahd] 5"];
        const unnamed = ["Gamemaster", undefined, "1d8 + 4", "d8 5"];
        const actor = { hasPlayerOwner: true };
        for (const token of [{}, { displayName: 50 }, { displayName: 0, actor }]) assert.deepEqual(await said(token), named);
        for (const token of [null, { hidden: true }, { hidden: true, actor }, { displayName: 40 }, { disposition: -2 }, { playersCanSeeName: false, actor }])
            assert.deepEqual(await said(token), unnamed, JSON.stringify(token));
        assert.deepEqual(await said({ name: "Vasili" }), ["Vasili", ...unnamed.slice(1)]);
        assert.deepEqual(await said({}, [{ ...bite, options: { showBreakdown: false } }]), ["Strahd", "Strahd bites", undefined, "disc 9"]);

        await page.evaluate(() => game.modules.set("hide-npc-names", { active: true }));
        assert.deepEqual(await said({}), unnamed);
        await page.evaluate(() => game.modules.set("anonymous", { active: true, api: { playersSeeName: (whose) => whose.hasPlayerOwner } }));
        assert.deepEqual(await said({}), ["Gamemaster", undefined, undefined, "disc 9"]);
        assert.deepEqual(await said({ actor }), named);

        const [fromFoundry11] = await create({ author: undefined, user: { name: "Bo" }, rolls: [d20(4)] });
        assert.equal(fromFoundry11.player, "Bo");
    });

    await all.test("takes a label from the public words of the flavour, and runs none of it", async (t) => {
        const { page, create } = await open(t);
        const loaded = [];
        page.on("request", (request) => request.url().includes("trap") && loaded.push(request.url()));
        const labels = [
            ["Sword &amp; <b>board</b>\n bash", "Sword & board bash"],
            ['<img src="trap.png" onerror="window.ran = 1"><script>window.ran = 1</script><style>p {}</style>Climb<br>Trained', "Climb"],
            ['<div>Agile</div><h4><span class="action-glyph">1</span>Strike <span data-visibility="gm">the lich, DC 31</span></h4>', "Strike"],
            ['<span data-visibility="owner">DC 9</span><span data-visibility="all">Will</span><span hidden>DC 9</span>', "Will"],
            ['<section class="secret"><h2>Cursed</h2></section><i class="gm-only">Cursed</i><i style="display: none">Cursed</i>Ring', "Ring"],
            ["@Check[dc:20]{Swim} @Damage[2d6[cold]] [[/gmr 1d4]]", "Swim"],
            ['<p class="secret">All of it</p>', undefined],
        ];
        for (const [flavor, label] of labels) assert.equal((await create({ flavor, rolls: [d20(9)] }))[0].label, label);
        assert.deepEqual([loaded, await page.evaluate(() => window.ran)], [[], undefined]);
        const both = await create({ flavor: "Axe", rolls: [d20(9), d20(8, { options: { flavor: "Sneak" } })] });
        assert.deepEqual(both.map(({ label }) => label), ["Axe", "Sneak"]);
    });

    await all.test("shows each roll once, and no old one", async (t) => {
        const old = [{ id: "old", rolls: [d20(1)] }, { id: "old whisper", whisper: ["gm"], rolls: [d20(2)] }, { id: "old inline", content: inline(d20(3)) }];
        const { create, update } = await open(t, { old });
        const shown = [];
        const faces = async (sending) => (await sending).map((sent) => shown.push(sent) && sent.groups[0].dice[0].face);
        const before = (await history()).length;

        assert.deepEqual(await faces(create({ id: "card" })), []);
        assert.deepEqual(await faces(update({ id: "card", rolls: [d20(7)] })), [7]);
        assert.deepEqual(await faces(update({ id: "card", flavor: "Edited", rolls: [d20(7, { total: 12 })] })), []);
        assert.deepEqual(await faces(update({ id: "card", rolls: [d20(8), d20(7), d20(7)] })), [8, 7]);
        assert.deepEqual(await faces(update({ id: "card", rolls: [d20(9)] })), [9]);
        assert.deepEqual(await faces(update({ id: "card", whisper: ["gm"], rolls: [d20(9), d20(10)] })), []);
        assert.deepEqual(await faces(update({ id: "card", whisper: [] })), [10]);

        assert.deepEqual(await faces(create({ id: "inline", content: `I hit for ${inline(d20(11))}` })), [11]);
        assert.deepEqual(await faces(update({ id: "inline", content: `${inline(d20(12))} and ${inline(d20(11))}` })), [12]);
        assert.deepEqual(await faces(create({ content: inline(d20(13)), rolls: [d20(13)] })), [13]);

        const timestamp = Date.now() - 3_600_000;
        assert.deepEqual(await faces(create({ id: "imported", by: "gm", timestamp, rolls: [d20(4)] })), []);
        for (const id of ["old", "old whisper", "old inline", "imported"]) assert.deepEqual(await update({ id, whisper: [], flavor: "Edited" }), [], id);
        assert.deepEqual(await faces(update({ id: "old", rolls: [d20(1), d20(14)] })), [14]);
        assert.deepEqual(await faces(create({ flavor: "From a player whose clock is slow", timestamp, rolls: [d20(15)] })), [15]);

        const second = await open(t);
        await second.create({ id: "card", rolls: [d20(7)] });
        await second.create({ flavor: "The last", rolls: [d20(16)] });
        await eventually(async () => (await history()).some(({ label }) => label === "The last"));
        assert.equal((await history()).length, before + shown.length + 1);
    });

    await all.test("reports a roll that it cannot read, in words of its own, until it can read one", async (t) => {
        const { page, create } = await open(t);
        for (const message of [{ rolls: [roll("Mimic", 3, [die(6, ["Mimic"])])] }, { content: '<a class="inline-result" data-roll="Mimic">3</a>' }]) {
            const sent = await create(message);
            assert.deepEqual(sent.map(Object.keys), [["problem", "source"]]);
            assert.doesNotMatch(sent[0].problem, /Mimic/);
        }
        assert.match((await state()).problem, /does not know/);
        await create({ rolls: [d20(5)] });
        await eventually(() => page.clock.runFor(10_000).then(async () => !(await state()).problem));
    });
});
