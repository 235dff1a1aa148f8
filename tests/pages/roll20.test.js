// The Roll20 extension, from the table's zip, in a real browser with a stand-in for Roll20.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { chromium } from "playwright-core";
import { Arrivals, timeOf } from "../../assets/bridges/roll20/arrivals.js";
import { card, editor, idAt, inline, message, tooltip, typed } from "./roll20-chat.js";
import { Table, browserOptions, eventually, folder } from "./support.js";

const editorAddress = "https://app.roll20.net/editor/";
const minute = 60_000;

/** "Ann | Axe | 19 success | d20 16 ~4", where ~ is a dropped die and ! one that exploded. */
function summary({ player, label, total, critical, groups }) {
    const face = (die) => `${die.kept ? "" : "~"}${die.face}${die.exploded ? "!" : ""}`;
    const dice = groups.map((group) => `${group.sides ? `d${group.sides}` : "disc"}${group.label ? `[${group.label}]` : ""} ${group.dice.map(face).join(" ")}`);
    return [player ?? "nobody", label, critical ? `${total} ${critical}` : `${total}`, dice.join(", ")].filter(Boolean).join(" | ");
}

await test("Old chat is told from new, with any clock", () => {
    const start = Date.UTC(2026, 0, 1);
    assert.equal(timeOf(idAt(start)), start);
    const arrivals = new Arrivals(start);
    const areNew = (now, ...times) => arrivals.areNew(times.map((time) => start + time), start + now);
    assert.deepEqual(areNew(1000, -5000), [false], "made just before the page was loaded");
    assert.deepEqual(areNew(2000, -60 * minute, 1500, 60 * minute), [false, false, false], "a history that a slow clock is in the middle of");
    assert.deepEqual(areNew(3000, 2800, 2900), [true, true]);
    assert.deepEqual(areNew(10 * minute, 5 * minute, 5 * minute + 100), [false, false], "missed while disconnected");
    for (const [now, error] of [[20 * minute, 60 * minute], [30 * minute, -3 * minute]]) {
        assert.deepEqual(areNew(now, now + error), [false]);
        assert.deepEqual(areNew(now + 9000, now + 8700 + error), [true], "the second from a wrong clock");
        assert.deepEqual(areNew(now + 9100, now + 9000 + error, now + 9000 + error), [true, true]);
        assert.deepEqual(areNew(now + 9200, now + 9100), [true], "a right clock beside it");
    }
});

await test("The Roll20 bridge", async (t) => {
    const table = await new Table().start("--bridge", "roll20");
    t.after(() => table.stop());
    const extension = mkdtempSync(join(folder, "extension-"));
    const zip = await fetch(new URL("/bridges/roll20/diecast-roll20.zip", table.roll20));
    writeFileSync(join(folder, "roll20.zip"), Buffer.from(await zip.arrayBuffer()));
    execFileSync("cmake", ["-E", "tar", "xf", join(folder, "roll20.zip")], { cwd: extension });

    const { executablePath, args } = browserOptions();
    const context = await chromium.launchPersistentContext(join(folder, "profile"), {
        executablePath,
        ignoreDefaultArgs: ["--disable-extensions"],
        args: [...args, `--load-extension=${extension}`, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    t.after(() => context.close());
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    await context.route(/^https:/, (route) => {
        if (route.request().url() === editorAddress) return route.fulfill({ contentType: "text/html", body: editor });
        faults.push(route.request().url());
        return route.abort();
    });
    const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
    await worker.evaluate(() => {
        const real = fetch;
        self.calls = [];
        self.fetch = (address, options) => (self.calls.push({ path: address.pathname, ...JSON.parse(options.body) }), real(address, options));
    });
    const [popup, page] = [await context.newPage(), await context.newPage()];
    const status = (text) => popup.getByRole("status").getByText(text).waitFor();
    const bridge = async () => (await table.ask("/api/bridges")).find(({ source }) => source === "roll20");
    const append = (...messages) =>
        page.evaluate((html) => document.querySelector(".content").append(document.createRange().createContextualFragment(html)), messages.join(""));

    /** The worker's calls since the last time. A last roll shows that all before it have been dealt with. */
    async function calls() {
        const id = idAt(Date.now());
        await append(message("rollresult", typed("1d2", 1, "d2 1"), { id, by: "Last" }));
        await eventually(() => worker.evaluate((last) => self.calls.some((call) => call.request_id?.startsWith(last)), id));
        return (await worker.evaluate(() => self.calls.splice(0))).filter((call) => call.player !== "Last");
    }

    let rollCount = 0;
    async function shown(...messages) {
        await append(...messages);
        const rolls = (await calls()).filter(({ path }) => path === "/api/show");
        rollCount += rolls.length;
        return rolls.map(summary);
    }
    const shownFor = (classes, ...bodies) => shown(...bodies.map((body) => message(classes, body)));
    const d20 = (face) => typed("1d20", face, `d20 ${face}`);

    await t.test("The popup takes the address, and says what is wrong with it", async () => {
        await popup.goto(new URL("popup.html", worker.url()).href);
        await status("Paste the address");
        const save = async (address) => {
            await popup.getByLabel("The table's address").and(popup.locator("[type=password]")).fill(address);
            await popup.getByRole("button", { name: "Save" }).click();
        };
        await save("hello");
        await status("That is not the table's address");
        await save(table.roll20);
        await status("No Roll20 game is open");
        await page.goto(editorAddress);
        await status("reading Roll20's chat");
        await eventually(async () => (({ connected, problem }) => connected && !problem)(await bridge()));
    });

    await t.test("A roll reaches the table", async () => {
        await append(message("rollresult you player--P1 quantumRoll discord-production", typed("2d20kh1+5", 21, "d20 4:dropped 16"), { by: "Ann (GM)" }));
        const roll = await eventually(async () => (await table.ask("/api/history"))[0]);
        assert.deepEqual([roll.source, roll.player, roll.formula, roll.total], ["roll20", "Ann", "2d20kh1+5", 21]);
        assert.deepEqual(roll.groups[0].dice.map((die) => [die.value, die.kept]), [[4, false], [16, true]]);
        await popup.getByText("Last shown: Ann, 2d20kh1+5: 21").waitFor();
        await shown();
    });

    await t.test("Typed rolls", async () => {
        const cases = [
            [typed("4dF", 1, "d6 + - 0 +"), "1 | dF 1 -1 0 1"],
            [typed("d100 for 2d6 coins", 100, "d100 100:critsuccess"), "100 | d100 100"],
            [typed("1d20+2", 22, "d20 20:critsuccess"), "22 success | d20 20"],
            [typed("2d20kl1", 1, "d20 20:dropped 1:critfail"), "1 failure | d20 ~20 1"],
            [typed("2d6[fire] + 1d8 [cold] + 3[STR]", 15, "d6 6:critsuccess 1", "d8 5"), "15 | d6[fire] 6 1, d8[cold] 5"],
            [typed("2d6!>5", 14, "d6 5 6 1 2"), "14 | d6 5! 6! 1 2"],
            [typed("2d6!!kh1", 14, "d6 14 3:dropped"), "14 | d6 6! 6! 2 ~3"],
            [typed("1d6!!>5", 6, "d6 6"), "6 | disc 6"],
            [typed("2d6!p", 14, "d6 6 5 0 3"), "14 | d6 6! 3, disc 5 0"],
            [typed("4d6d1", 12, "d6 1:dropped 3 4 5"), "12 | d6 ~1 3 4 5"],
            [typed("3d10>7", "2 Successes", "d10 7 2 9"), "2 | d10 7 2 9"],
            [typed("(1+1)d(3+4)/2", 4.5, "d7 7 2"), "4.5 | d7 7 2"],
            [typed("1t[d6-loot]", 250, " 250"), "250 | disc 250"],
            [typed("{1d8, 1d6}kh1", 5, "d8 5", "d6 2").replace(/<div class="dicegrouping">\(<div class="diceroll d6.*?\)<\/div>/, '<div class="parsegroupitem dropped">$&</div>'), "5 | d8 5, d6 ~2"],
        ];
        assert.deepEqual(await shownFor("rollresult", ...cases.map(([body]) => body)), cases.map(([, result]) => `Ann | ${result}`));
    });

    await t.test("Inline rolls, whose titles neither run nor load anything", async () => {
        const cases = [
            [inline("1d20cs>19 + 3[was 1d4] + 0d6 + 1d4[bless]", 24, "19:critsuccess", "", "2"), "24 success | d20 19, d4[bless] 2"],
            [inline("{1d20+5, 1d20-1}kh1", 12, "7", "12"), "12 | d20 7, d20 ~12"],
            [inline("{1d20, 1d20}kl1", 7, "20:critsuccess", "7"), "7 | d20 ~20, d20 7"],
            [inline("round(2d6r<2/2)", 4, "1:dropped 3 5").replace("title", "original-title"), "4 | d6 ~1 3 5"],
            [inline("2df", 0, "+ -"), "0 | dF 1 -1"],
            [inline(`1d6 <img src="/stolen" onerror="fetch('/ran')">`, 3, "3"), "3 | d6 3"],
            [`<table><caption>Bow</caption><tr><td>Range</td><td>${inline("5*6", 30)}</td></tr><tr><td>Hit:</td><td>${inline("d12", 9, "9")}</td></tr></table>`, "Bow: Hit | 9 | d12 9"],
        ];
        assert.deepEqual(await shownFor("general", ...cases.map(([body]) => body)), cases.map(([, result]) => `Ann | ${result}`));
    });

    await t.test("The D&D sheets", async () => {
        const attack = (face, look = "") => `<span class="${look}">${inline("1d20+3", face + 3, `${face}`)} + ${inline("1d4", 2, "2")}</span>`;
        const damage = `<span>${inline("1d8+2", 10, "8:critsuccess")} + ${inline("1d8", 3, "3")}</span><span class="sheet-sublabel">Fire</span>`;
        const npc = `<div class="sheet-rolltemplate-npcaction"><div class="sheet-header">Bite</div>
            <span>${inline("1d20", 5, "5")}</span><span> | </span><span class="sheet-grey">${inline("1d20", 20, "20:critsuccess")}</span>
            <div class="sheet-damagetemplate">Damage: <span>${inline("1d6", 4, "4")} piercing + ${inline("1d4", 1, "1")} acid</span></div></div>`;
        const newer = `<div class="sheetroll"><rolltemplate class="dnd-2024 dnd-2024--roll"><div class="header__title">Stealth</div>
            <div class="die__total--preferred" data-result="16">16</div><details><span class="bonus__value">+3</span>
            <span class="rt-formula__evaluated-string" title="${tooltip("2d20kh1", "5:dropped 13")}">13</span></details></rolltemplate></div>`;
        const cards = [[attack(4, "sheet-grey"), attack(16)], [attack(4), attack(16, "sheet-grey")], [attack(9), attack(9)], [attack(4), attack(16)], [damage]];
        assert.deepEqual(await shownFor("general", ...cards.map((cells) => card("atkdmg", "Axe", ...cells)), npc, newer), [
            "Ann | Axe | 21 | d20 16, d4 2, d20 ~4",
            "Ann | Axe | 9 | d20 4, d4 2, d20 ~16",
            "Ann | Axe | 14 | d20 9, d4 2, d20 ~9",
            "Ann | Axe | 9 | d20 4, d4 2",
            "Ann | Axe | 21 | d20 16, d4 2",
            "Ann | Axe: Fire | 13 | d8[Fire] 8, d8[Fire] 3",
            "Ann | Bite | 5 | d20 5, d20 ~20",
            "Ann | Bite: piercing | 4 | d6[piercing] 4",
            "Ann | Bite: acid | 1 | d4[acid] 1",
            "Ann | Stealth | 16 | d20 ~5 13",
        ]);
    });

    await t.test("Only what a sheet displays is sent, whichever tab is in view", async () => {
        const hidden = (body) => ["unused", "unseen", "clear", "folded"].map((look) => `<span class="sheet-${look}"><b>${body}</b></span>`).join("");
        const body = card("simple", `Bite${hidden("Vampire")}`, inline("1d20", 7, "7"), hidden(inline("1d20", 18, "18")));
        for (const display of ["none", ""]) {
            await page.evaluate((value) => (document.getElementById("textchat").style.display = value), display);
            assert.deepEqual(await shownFor("general", body), ["Ann | Bite | 7 | d20 7"]);
        }
        assert.deepEqual(await shownFor("rollresult hidden3d", d20(8)), ["Ann | 8 | d20 8"]);
    });

    await t.test("A run of messages has one speaker, who is never taken from a whisper", async () => {
        const next = (face) => message("rollresult", d20(face), { by: "" });
        const messages = [message("general", "Hello", { by: "<b>Bo" }), next(2), next(3), message("rollresult private", d20(4), { by: "Assassin" }), next(5)];
        assert.deepEqual(await shown(...messages), ["<b>Bo | 2 | d20 2", "<b>Bo | 3 | d20 3", "nobody | 5 | d20 5"]);
    });

    await t.test("Nothing secret is sent, or reported", async () => {
        const roll = inline("1d20", 13, "13");
        const notify = (text) =>
            page.evaluate((words) => Object.assign(document.getElementById("textchat-notifier"), { textContent: words, style: words ? "" : "display: none" }), text);
        await append(
            ...["private whisper", "general hidden-message", "general private"].map((classes) => message(classes, roll)),
            ...["rollresult private", "gmrollresult", "rollresult secret", "supersecretrollresult"].map((classes) => message(classes, d20(13))),
            message("rollresult", d20(13).replace("rolling", "(To GM)rolling")),
            message("general", roll, { by: "(From Ann)" }),
            message("general", `<div class="secret-roll">${roll}</div>`),
        );
        await notify("Talking to Yourself");
        const own = message("rollresult you", d20(13));
        await append(own, message("emote", roll, { by: "" }), message("rollresult", d20(6), { by: "Bo" }));
        await notify("");
        await append(own);
        await append(message("system", "You are now talking to yourself."), message("general you", roll), message("system", "You are no longer talking to yourself."));
        await notify("Rolling the dice...");
        await append(message("rollresult you", d20(7)));
        const made = await calls();
        rollCount += 2;
        assert.deepEqual(made.filter(({ path }) => path === "/api/show").map(summary), ["Bo | 6 | d20 6", "Ann | 7 | d20 7"]);
        assert.ok(made.length <= 3 && made.every((call) => !call.problem), "At most the regular report was made.");
    });

    await t.test("A message shows once, and old chat never", async () => {
        const again = message("rollresult", d20(11));
        assert.deepEqual(await shown(again, again), ["Ann | 11 | d20 11"]);
        assert.deepEqual(await shown(again), []);
        const old = (age) => message("rollresult", d20(12), { id: idAt(Date.now() - age) });
        assert.deepEqual(await shown(old(90 * minute), old(5 * minute), old(0)), []);

        const before = old(1000);
        await page.reload();
        await eventually(() => worker.evaluate(() => self.calls.length > 0));
        assert.deepEqual(await shown(before, again), []);
    });

    await t.test("A chat that is popped out is still read", async () => {
        const opened = context.waitForEvent("page");
        const html = message("rollresult", d20(14));
        await page.evaluate((added) => {
            window.chat = document.getElementById("textchat");
            window.open().document.body.append(window.chat, document.getElementById("textchat-input"));
            window.chat.firstChild.append(document.createRange().createContextualFragment(added));
        }, html);
        await eventually(() => worker.evaluate(() => self.calls.some((call) => call.total === 14)));
        await page.evaluate(() => document.body.append(...window.chat.parentNode.children));
        await (await opened).close();
        assert.deepEqual(await shown(), ["Ann | 14 | d20 14"]);
    });

    await t.test("Unknown markup is reported, and not guessed at", async () => {
        const strange = [
            message("rollresult veiled", d20(13)),
            message("rollresult", `${d20(13)}<i class="eye"></i>`),
            message("rollresult", typed("1d6", 9, "d6 9")),
            message("rollresult", typed("2d6", 3, "d6 3")),
            message("rollresult", typed("1t[weather]", 0, " Rain")),
            message("general", inline("1d20", "high", "13")),
            message("general", '<span class="inlinerollresult" title="Rolling 1d20 = 13">13</span>'),
        ];
        assert.deepEqual(await shown(...strange), []);
        await status("in a way that this bridge does not know");
        await eventually(async () => /does not know/.test((await bridge()).problem));
    });

    await t.test("One message that is typed to oneself is left out", async () => {
        const send = async (text) => {
            await page.locator("textarea").fill(text);
            await page.locator("textarea").press("Enter");
        };
        await send("/talktomyself off");
        assert.deepEqual(await shown(message("rollresult you", d20(5))), ["Ann | 5 | d20 5"]);
        await send("/talktomyself [[1d20]]");
        assert.deepEqual(await shown(message("general you", inline("1d20", 13, "13")), message("rollresult", d20(6), { by: "Bo" })), ["Bo | 6 | d20 6"]);
    });

    await t.test("The table took every roll, and the page made no request", async () => {
        await eventually(async () => (await table.ask("/api/history", { limit: 1000 })).filter(({ player }) => player !== "Last").length === rollCount);
        assert.deepEqual(faults, []);
        await table.stop();
        await popup.reload();
        await status("Diecast does not answer");
    });
});
