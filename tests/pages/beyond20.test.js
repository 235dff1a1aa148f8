import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { isSecret, translate } from "../../assets/bridges/beyond20/translate.js";
import { d20, damage, dice, flag, message, roll } from "./beyond20_messages.js";
import { Table, newPage, startBrowser, textOf } from "./support.js";

/** "d6 fire: (1) 5" is a group with a die that does not count. The table's own JSON calls a face a value. */
const groupText = (name, { label, dice: all }) =>
    `${[name, label].filter(Boolean).join(" ")}: ${all.map(({ face, value = face, kept }) => (kept === false ? `(${value})` : value)).join(" ")}`;
const read = (...words) =>
    translate(message(...words), "id").map(({ label, total, groups }) => [label, total, ...groups.map((group) => groupText(`d${group.sides}`, group))]);

await test("Beyond20's messages", async (all) => {
    await all.test("advantage is one roll, and rolling twice is two", () => {
        const lost = { discarded: true };
        assert.deepEqual(read("Stealth", [d20(4, 5, lost), d20(16, 5)]), [["Stealth", 21, "d20: (4) 16"]]);
        assert.deepEqual(read("Bow", [d20(9, 1, lost), d20(2, 1), d20(20, 1, lost)]), [["Bow", 3, "d20: (9) 2 (20)"]]);
        const blessed = (face, extra, more) => roll("to-hit", [dice(20, [face]), dice(4, [extra])], more);
        assert.deepEqual(read("Bow", [blessed(10, 4), blessed(11, 1, lost)]), [["Bow", 14, "d20: 10 (11)", "d4: 4 (1)"]]);
        assert.deepEqual(read("Bow", [d20(4, 5), d20(16, 5)]), [["Bow", 9, "d20: 4"], ["Bow", 21, "d20: 16"]]);
    });

    await all.test("only the d20 test that counts can be critical", () => {
        const criticals = (...words) => translate(message("Axe", ...words), "id").map(({ critical }) => critical);
        assert.deepEqual(criticals([d20(20, 0), d20(1, 0), d20(7, 0)]), ["success", "failure", undefined]);
        assert.deepEqual(criticals([d20(20, 0, { discarded: true }), d20(7, 0)]), [undefined]);
        assert.deepEqual(criticals([d20(1, 0, { "critical-success": true })]), ["success"]);
        const hitDie = roll("hit-dice", [dice(8, [8])], { "critical-success": true });
        assert.deepEqual(criticals([hitDie], [damage("Fire Damage", flag.regular, dice(6, [6]))]), [undefined, undefined]);
    });

    await all.test("damage is one sum with its critical dice, apart from healing and from each conditional damage", () => {
        const damages = [
            damage("Slashing Damage", flag.regular, dice(8, [3]), 4),
            damage("Rage Damage", flag.additional, 2),
            damage("Fire Damage", flag.additional, dice(6, [5])),
            damage("Thunder (Booming Blade) Damage", flag.conditional, dice(8, [7, 2])),
            damage("Radiant (Undead) Damage", flag.conditional, dice(8, [1])),
            damage("Healing", flag.healing, dice(4, [2]), 1),
            ["Healing", "Half the Necrotic damage", flag.healing],
            damage("Slashing Critical Damage", flag.regular | flag.critical, dice(8, [6])),
            damage("Rage Critical Damage", flag.additional | flag.critical),
        ];
        assert.deepEqual(read("Sword", [], damages), [
            ["Sword: Damage", 20, "d8 slashing: 3 6", "d6 fire: 5"],
            ["Sword: Healing", 3, "d4 healing: 2"],
            ["Sword: Thunder (Booming Blade) Damage", 9, "d8 thunder: 7 2"],
            ["Sword: Radiant (Undead) Damage", 1, "d8 radiant: 1"],
        ]);
        assert.equal(translate(message("Sword", [], damages), "id")[0].formula, "1d8 + 4 + 1d8 + 2 + 1d6");
    });

    await all.test("one hand and two hands are alternatives, and each has the additional damage", () => {
        const damages = [
            damage("Slashing (1-Hand) Damage", flag.regular, dice(8, [3]), 4),
            damage("Slashing (2-Hand) Damage", flag.versatile, dice(10, [9]), 4),
            damage("Cold Damage", flag.additional, dice(6, [5])),
        ];
        assert.deepEqual(read("Sword", [], damages), [
            ["Sword: Slashing (1-Hand) Damage", 12, "d8 slashing: 3", "d6 cold: 5"],
            ["Sword: Slashing (2-Hand) Damage", 18, "d10 slashing: 9", "d6 cold: 5"],
        ]);
    });

    await all.test("additional dice with no damage to add to are still shown, and what has no dice is not", () => {
        const damages = [damage("Healing", flag.healing, 70), damage("Star Damage", flag.additional, dice(8, [4]))];
        assert.deepEqual(read("Heal", [], damages), [["Heal: Star Damage", 4, "d8 star: 4"]]);
        assert.deepEqual(read("Light", []), []);
    });

    await all.test("a rerolled die is told from a dropped one", () => {
        const rerolled = (term) => translate(message("Roll", [roll("custom", [term])]), "id")[0].groups[0].dice.map((die) => die.rerolled);
        assert.deepEqual(rerolled(dice(6, [[1], 5, 6], "r<=2")), [true, false, false]);
        assert.deepEqual(rerolled(dice(6, [[1], 5, 6], "dl1")), [false, false, false]);
    });

    await all.test("a die that was not read is never guessed at", () => {
        for (const faces of [[0], [7], [null], []]) assert.throws(() => read("Roll", [roll("custom", [dice(6, faces)])]), /no face/);
        assert.throws(() => read("Roll", [d20(3, 0, { total: null })]), /no total/);
        assert.throws(() => read("Roll", [d20(3, 0, { discarded: true })]), /keep one/);
    });

    await all.test("whatever does not say that it is open is secret", () => {
        const open = message("Insight", [d20(11, 2)]);
        assert.equal(isSecret(open), false);
        for (const whisper of [1, 2, 4, "1", null, undefined]) assert.ok(isSecret({ ...open, whisper }), String(whisper));
        assert.ok(isSecret({ ...open, request: { whisper: 1 } }));
        assert.ok(isSecret({ ...open, request: { whisper: 0, "original-whisper": 1 } }));
    });
});

await test("The Beyond20 page", async (all) => {
    const [table, browser] = await Promise.all([new Table().start("--bridge", "beyond20"), startBrowser()]);
    all.after(() => Promise.all([table.stop(), browser.close()]));

    async function until(ask, holds) {
        for (const end = Date.now() + 20_000; ; await setTimeout(20)) {
            const answer = await ask();
            if (holds(answer)) return answer;
            assert.ok(Date.now() < end, `Waited in vain, with ${JSON.stringify(answer)}.`);
        }
    }
    const state = async () => (await table.ask("/api/bridges")).find(({ source }) => source === "beyond20");
    const problemIs = (pattern) => until(state, ({ problem }) => pattern.test(problem ?? ""));
    const tell = (page, name, ...values) =>
        page.evaluate(([type, details]) => details.forEach((detail) => document.dispatchEvent(new CustomEvent(type, { detail: [detail] }))), [`Beyond20_${name}`, values]);
    const says = (page, text) => page.locator("#status").getByText(text).waitFor();

    async function connect(page) {
        await page.goto(table.beyond20);
        await problemIs(/not been detected/);
        await tell(page, "Loaded", { "use-digital-dice": true, "vtt-tab": null });
        await problemIs(/^$/);
        return page;
    }

    /** The page's clock stands still, so that it makes no report of its own accord. */
    async function open(t) {
        const page = await newPage(t, browser);
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(3_600_000);
        return connect(page);
    }

    /** All that has arrived since the last call, oldest first. Rolls keep their order, so a last one shows that no more will come. */
    let newest = 0;
    async function arrived(page) {
        await tell(page, "RenderedRoll", message(`End ${newest}`, [d20(2, 0)]));
        const [end, ...rolls] = await until(() => table.ask("/api/history"), ([last]) => last?.label === `End ${newest}`);
        const fresh = rolls.filter(({ id }) => id > newest).reverse();
        newest = end.id;
        return fresh;
    }

    await all.test("it gives the line for the custom domains, and names each setting that is in the way", async (t) => {
        const page = await newPage(t, browser);
        await page.goto(table.beyond20);
        await says(page, "not been detected");
        assert.equal(await textOf(page, "#domain"), "http://127.0.0.1/?*bridges/beyond20/*");
        assert.ok(await page.isVisible("#domain"));
        await tell(page, "Loaded", { "use-digital-dice": false });
        await problemIs(/Turn on “Use D&D Beyond's Digital Dice”/);
        assert.ok(await page.isHidden("#domain"));
        await tell(page, "NewSettings", { "use-digital-dice": true, "vtt-tab": { vtt: "dndbeyond" } });
        await problemIs(/Dice Roller & Discord/);
        await tell(page, "NewSettings", { "use-digital-dice": true, "vtt-tab": { vtt: "roll20" } });
        await problemIs(/^$/);
        await says(page, "is connected");
    });

    await all.test("an attack and its damage reach the table with the game's faces and totals", async (t) => {
        const page = await open(t);
        const damages = [
            damage("Slashing Damage", flag.regular, dice(6, [[1], 5, 6], "r<=2"), 4),
            damage("Slashing Critical Damage", flag.regular | flag.critical, dice(6, [3, 4], "r<=2")),
        ];
        const attack = message("<b>Axe</b>", [d20(4, 7, { discarded: true }), d20(20, 7)], damages);
        await tell(page, "RenderedRoll", attack);
        await page.getByText("Last heard: Ann · <b>Axe</b> · 27").waitFor();
        await tell(page, "RenderedRoll", message("Initiative", [d20(9, 2.25)]), message("Odd", [roll("custom", [dice(3, [2]), dice(100, [100])])]));
        const brief = ({ source, player, label, total, groups }) => [source, player, label, total, ...groups.map((group) => groupText(group.notation, group))];
        assert.deepEqual((await arrived(page)).map(brief), [
            ["beyond20", "Ann", "<b>Axe</b>", 27, "2d20: (4) 20"],
            ["beyond20", "Ann", "<b>Axe</b>: Damage", 22, "5d6 slashing: (1) 5 6 3 4"],
            ["beyond20", "Ann", "Initiative", 11.25, "1d20: 9"],
            ["beyond20", "Ann", "Odd", 102, "1d3: 2", "1d100: 100"],
        ]);
    });

    await all.test("a whisper causes no request, and a hidden monster gives only its totals", async (t) => {
        const page = await open(t);
        const bodies = [];
        // The page's first reports, which hold only its name, may still be on their way.
        page.on("request", (request) => Object.keys(request.postDataJSON() ?? {}).length > 1 && bodies.push(request.postDataJSON()));
        const bite = (more) => message("Bite", [d20(20, 9)], [damage("Acid Damage", flag.regular, dice(12, [3, 8]), 5)], { name: "Villain", ...more });
        const whispers = [bite({ whisper: 1 }), bite({ whisper: 2 }), bite({ whisper: 1, rendered: "fallback" }), bite({ whisper: 1, attack_rolls: null })];
        await tell(page, "RenderedRoll", ...whispers, bite({ whisper: 3 }));
        assert.deepEqual((await arrived(page)).map(({ total }) => total), [29, 16]);
        await until(() => bodies, () => bodies.at(-1)?.label?.startsWith("End"));
        const alone = (total, i) => ({ source: "beyond20", wait: false, request_id: bodies[i].request_id, player: "???", formula: "???", total, groups: [{ dice: [{ face: total }] }] });
        assert.deepEqual(bodies.slice(0, -1), [29, 16].map(alone));
    });

    await all.test("dice that are not the game's, and unknown forms, are a problem until the next true roll", async (t) => {
        const page = await open(t);
        for (const [more, problem] of [[{ rendered: "fallback" }, /Digital Dice turned on/], [{ attack_rolls: [{}] }, /does not know/]]) {
            await tell(page, "RenderedRoll", message("Stealth", [d20(4, 5)], [], more));
            await problemIs(problem);
            await says(page, problem);
            const [again] = await Promise.all([page.waitForRequest(/api\/bridge/), page.clock.runFor(10_000)]);
            assert.match(again.postDataJSON().problem, problem);
            assert.deepEqual(await arrived(page), []);
            await problemIs(/^$/);
        }
    });

    await all.test("a message that comes twice shows once, and a like roll a second later shows too", async (t) => {
        const page = await open(t);
        const same = message("Stealth", [d20(4, 5)]);
        await tell(page, "RenderedRoll", same, same);
        await page.clock.runFor(1000);
        await tell(page, "RenderedRoll", same);
        assert.deepEqual((await arrived(page)).map(({ total }) => total), [9, 9]);
    });

    await all.test("of two copies of the page one passes the rolls on, and the other takes over from it", async (t) => {
        const older = await open(t);
        const newer = await connect(await older.context().newPage());
        await says(older, "another tab");
        for (const page of [older, newer]) await tell(page, "RenderedRoll", message("Stealth", [d20(4, 5)]));
        assert.equal((await arrived(newer)).length, 1);
        await newer.close();
        await says(older, "is connected");
        assert.deepEqual(await arrived(older), []);
    });

    await all.test("a roll that does not arrive is owned up to", async (t) => {
        const page = await open(t);
        await page.route(/api\/show/, (route) => route.abort(), { times: 1 });
        await tell(page, "RenderedRoll", message("Stealth", [d20(4, 5)]));
        await problemIs(/did not answer/);
        assert.deepEqual(await arrived(page), []);
    });
});
