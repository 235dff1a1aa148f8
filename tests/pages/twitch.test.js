import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import test from "node:test";
import { parseLine, rollIn } from "../../assets/bridges/twitch/lines.js";
import { Table, eventually, newPage, startBrowser, textOf } from "./support.js";

function said(name, text, tags = {}) {
    const all = { badges: "", "display-name": name, id: randomUUID(), mod: 0, "room-id": 100, subscriber: 0, ...tags };
    const login = name.toLowerCase();
    return `@${Object.entries(all).map((tag) => tag.join("=")).join(";")} :${login}!${login}@${login}.tmi.twitch.tv PRIVMSG #table :${text}`;
}

const asked = (line, who = "everyone") => rollIn(parseLine(line), { channel: "table", who });

await test("Twitch's lines", async (all) => {
    await all.test("are read as viewers type them", () => {
        const habits = {
            "": ["!roll", "!r", "!ROLL", " !roll  ", "!roll \u{e0000}", "!roll \u034f", "\x01ACTION !roll\x01"],
            100: ["!roll 100", "!roll 100 \u{e0000}"],
            "2d6+1": ["!roll 2d6+1", "!R 2d6+1", "!2d6+1", "!roll 2d6+1\u200b", "\x01ACTION !2d6+1 \u034f\x01"],
            "d20 adv": ["!d20 adv"],
            "4dF": ["!4dF"],
            "d%": ["!d%"],
        };
        for (const [formula, texts] of Object.entries(habits)) for (const text of texts) assert.equal(asked(said("Ann", text))?.formula, formula, text);
        const others = ["roll", "try !roll", "@Bo !roll", "!rolling", "!roll20", "!rules", "!discord", "!dft", "!3d", "!"];
        for (const text of others) assert.equal(asked(said("Ann", text)), undefined, text);
        assert.equal(asked(said("Ann", "@Bo !roll 6", { "reply-parent-msg-id": 1, "reply-parent-msg-body": "a\\s:b\\:mod=1" })).formula, "6");
    });

    await all.test("give the id and the name", () => {
        assert.deepEqual(asked(said("Ann", "!r", { id: "x", "display-name": "安\\s" })), { request_id: "x", player: "安", formula: "" });
        assert.equal(asked(said("Ann", "!r", { "display-name": "" })).player, "ann");
    });

    await all.test("count only from this channel's own chat", () => {
        assert.ok(asked(said("Ann", "!roll", { "source-room-id": 100 })));
        const line = said("Ann", "!roll");
        for (const other of [said("Ann", "!roll", { "source-room-id": 7 }), line.replace("#table", "#other"), line.replace("PRIVMSG", "USERNOTICE")])
            assert.equal(asked(other), undefined, other);
    });

    await all.test("count only from those who may roll", () => {
        const allowed = (badges) => ["everyone", "subscribers", "moderators"].filter((who) => asked(said("Ann", "!roll", { badges }), who)).length;
        assert.deepEqual(["", "premium/1,sub-gifter/5"].map(allowed), [1, 1]);
        assert.deepEqual(["subscriber/0", "founder/0", "bits/1,vip/1"].map(allowed), [2, 2, 2]);
        assert.deepEqual(["moderator/1", "lead_moderator/1", "broadcaster/1"].map(allowed), [3, 3, 3]);
    });
});

await test("The Twitch page", async (all) => {
    const [table, browser] = await Promise.all([new Table().start("--bridge", "twitch=Table", "--chat-cooldown", "0"), startBrowser()]);
    all.after(() => Promise.all([table.stop(), browser.close()]));
    const rollsOf = async (name) => (await table.ask("/api/history", { limit: 1000 })).filter(({ player }) => player === name);
    const problem = async () => (await table.ask("/api/bridges")).find(({ source }) => source === "twitch").problem;

    /** The page, whose clock moves only when the test moves it, and a stand-in for each socket that it opens. */
    async function open(t, prepare) {
        const page = await newPage(t, browser);
        const sockets = [];
        await page.clock.install();
        await page.clock.pauseAt(Date.now() + 60_000);
        await page.routeWebSocket("wss://irc-ws.chat.twitch.tv/", (route) => {
            const socket = { heard: [], say: (...lines) => route.send(lines.map((line) => `${line}\r\n`).join("")), drop: () => route.close() };
            route.onMessage((text) => socket.heard.push(text.trim()));
            route.onClose(() => (socket.closed = true));
            sockets.push(socket);
        });
        await prepare?.(page);
        await page.goto(table.twitch);

        const status = (words) => eventually(async () => words.test(await textOf(page, "#status")));
        /** Waits for this socket, counted from 1, to ask for the channel. */
        async function asking(count, channel = "table") {
            await eventually(() => sockets[count - 1]?.heard.includes(`JOIN #${channel}`));
            return sockets[count - 1];
        }
        async function joined(count, channel = "table") {
            const socket = await asking(count, channel);
            socket.say(":tmi.twitch.tv 001 justinfan1 :Welcome, GLHF!", `@room-id=100;slow=0 :tmi.twitch.tv ROOMSTATE #${channel}`);
            await status(new RegExp(`Reading the chat of ${channel}`));
            return socket;
        }
        return { page, sockets, status, asking, joined };
    }

    /** Ends once the page has read all that was said before. */
    async function caughtUp(socket) {
        const word = randomUUID();
        socket.say(`PING :${word}`);
        await eventually(() => socket.heard.includes(`PONG :${word}`));
    }

    await all.test("joins anonymously, rolls each line once, and shows none of chat's words", async (t) => {
        const { page, asking, joined } = await open(t);
        assert.match((await asking(1)).heard.join("\n"), /^CAP REQ :twitch.tv\/tags twitch.tv\/commands\nNICK justinfan\d+\nJOIN #table$/);
        assert.match(await problem(), /Joining/);
        const socket = await joined(1);
        assert.ok(!(await problem()));

        const line = said("Ann", "!roll 2d6+1");
        socket.say(line, "", "@ :", said("Bo", "!roll d20 rude"), said("Cy", "!roll 9999d6"), said("Di", "!2D20KH1 \u{e0000}"));
        await eventually(async () => (await rollsOf("Di")).length && (await rollsOf("Ann")).length);
        await Promise.all([page.waitForResponse((reply) => reply.request().postDataJSON()?.player === "Ann"), socket.say(line)]);
        const history = await table.ask("/api/history");
        const dice = history.map(({ source, player, groups }) => `${source} ${player} ${groups[0].dice.length}`);
        assert.deepEqual(dice.sort(), ["chat Ann 2", "chat Di 2"]);
        assert.doesNotMatch(JSON.stringify(history) + (await page.content()), /rude/);
        assert.match(await textOf(page, "#last"), /^(Ann|Di) rolled/);
        assert.ok(await page.locator("#status[data-state=good]").isVisible());
    });

    await all.test("lets a few of a flood through, a few at a time", async (t) => {
        const held = [];
        const { page, joined } = await open(t, (opened) => opened.route(/api\/roll/, (route) => held.push(route)));
        const socket = await joined(1);
        const crowd = Array.from({ length: 500 }, (_, i) => said(i < 100 ? "Loud" : `Viewer${i}`, "!roll"));
        socket.say(...crowd);
        await caughtUp(socket);
        await eventually(() => held.length >= 3);
        assert.equal(held.length, 3);
        for (let done = 0; done < 23; ++done) {
            await eventually(() => held[done]);
            await held[done].fulfill({ status: 429, json: { error: "Wait." } });
        }
        socket.say(said("Later", "!roll"));
        await eventually(() => held[23]);
        const players = held.map((route) => route.request().postDataJSON().player);
        assert.deepEqual([players.filter((name) => name === "Loud").length, players.slice(23)], [4, ["Later"]]);
        assert.equal(await page.locator("#status[data-state=good]").count(), 1);
    });

    await all.test("comes back after a restart, a drop and a silence, and says so meanwhile", async (t) => {
        const { page, sockets, status, asking, joined } = await open(t);
        (await joined(1)).say(":tmi.twitch.tv RECONNECT");
        await status(/restarting/);
        await page.clock.runFor(1000);
        (await joined(2)).drop();
        await status(/cannot be reached/);
        assert.match(await problem(), /cannot be reached/);

        await page.clock.runFor(1000);
        await asking(3);
        await page.clock.runFor(10_000);
        await status(/Check the channel's name/);
        await page.clock.runFor(1900);
        assert.equal(sockets.length, 3, "The pause did not grow.");
        await page.clock.runFor(100);

        const quiet = await joined(4);
        await page.clock.runFor(60_000);
        await eventually(() => quiet.heard.at(-1).startsWith("PING"));
        await caughtUp(quiet);
        await page.clock.runFor(69_000);
        assert.ok(!quiet.closed);
        await page.clock.runFor(1000);
        await status(/stopped answering/);
        await page.clock.runFor(1000);
        (await joined(5)).say(said("Ed", "!roll"));
        await eventually(async () => (await rollsOf("Ed")).length === 1);
        assert.ok(sockets[0].closed && quiet.closed);
    });

    await all.test("follows the table's settings as they change", async (t) => {
        // Only the window can change them while the table runs.
        let chat = { channel: "", who: "everyone" };
        const answer = (route) => (chat ? route.fulfill({ json: { chat } }) : route.abort());
        const { page, sockets, status, joined } = await open(t, (opened) => opened.route(/api\/bridge\?/, answer));
        const change = (settings) => ((chat = settings), page.clock.runFor(10_000));
        await status(/No channel is named/);
        await change({ channel: "table", who: "everyone" });
        const socket = await joined(1);

        await change({ channel: "table", who: "moderators" });
        await status(/Moderators may roll/);
        socket.say(said("Flo", "!roll"), said("Gus", "!roll", { mod: 1 }));
        await eventually(async () => (await rollsOf("Gus")).length === 1);
        assert.deepEqual(await rollsOf("Flo"), []);

        await change({ channel: "other", who: "everyone" });
        await joined(2, "other");
        await change(undefined);
        await status(/does not answer/);
        await eventually(() => sockets.every(({ closed }) => closed));
    });

    await all.test("works unseen in OBS", async (t) => {
        const { page, joined } = await open(t, (opened) => opened.addInitScript(() => (window.obsstudio = {})));
        (await joined(1)).say(said("Hal", "!roll"));
        await eventually(async () => (await rollsOf("Hal")).length === 1);
        const blank = await page.context().newPage();
        assert.deepEqual(await page.screenshot({ omitBackground: true }), await blank.screenshot({ omitBackground: true }));
    });
});
