// Times a message from when the D&D Beyond page gets it until the window has drawn a frame of its throw.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { d20, message } from "../pages/beyond20_messages.js";
import { Table, eventually, folder, startBrowser } from "../pages/support.js";

const rolls = 21;
const dump = join(folder, "widgets");
const lines = () => (existsSync(dump) ? readFileSync(dump, "utf8") : "").split("\n").map((line) => line.split("\t"));

async function click(id, label) {
    const [, , , , left, top, right, bottom] = await eventually(() => lines().find((line) => line[0] === id && line[1].includes(label)));
    execFileSync("xdotool", ["mousemove", (+left + +right) / 2, (+top + +bottom) / 2, "sleep", 0.2, "click", 1].map(String));
}

/** The window writes its dump after each frame, with the frame's number and whether a throw is under way. */
async function frameWhere(holds) {
    for (;;) {
        const [number, state] = lines()[0];
        if (holds(state, +number)) return { number: +number, time: Date.now() };
        await setTimeout(1);
    }
}

/** The first frame of a throw may come before its plan does, so the second is timed too. */
async function firstFrames() {
    const first = await frameWhere((state) => state === "busy");
    return [first.time, (await frameWhere((_, number) => number > first.number)).time];
}

// The table with no window makes the tokens, and prints them.
const table = await new Table().start("--bridge", "beyond20");
await table.stop();
const program = spawn(process.env.DIECAST_PROGRAM, ["--serve", "--port", table.port, "--data-dir", table.data], {
    env: { ...process.env, DIECAST_WIDGETS: dump },
    stdio: "ignore",
});
const browser = await startBrowser();
try {
    await click("stream-page", "Stream");
    await click("stream-part", "Bridges");
    await click("bridge", "Beyond");
    await click("bridge-on", "Beyond");
    await click("roll-page", "Roll");
    const page = await browser.newPage();
    await page.goto(table.beyond20);
    const tell = (name, detail) =>
        page.evaluate(
            ([type, first]) => [Date.now(), document.dispatchEvent(new CustomEvent(type, { detail: [first] }))][0],
            [name, detail],
        );
    await tell("Beyond20_Loaded", {});

    const ways = {
        "A message to the D&D Beyond page": (face) => tell("Beyond20_RenderedRoll", message("Stealth", [d20(face, 5)])),
        "`/api/roll` from the same page": () =>
            page.evaluate((address) => [Date.now(), void fetch(`${address}%2B5&player=Ann`)][0], table.control),
    };
    const waits = Object.keys(ways).map(() => []);
    for (let roll = 0; roll <= rolls; ++roll) {
        for (const [place, send] of Object.values(ways).entries()) {
            await frameWhere((state) => state === "still");
            const [sent, times] = await Promise.all([send(2 + (roll % 17)), firstFrames()]);
            // The first throw of each compiles shaders.
            if (roll > 0) waits[place].push(times.map((time) => time - sent));
        }
    }
    console.log("| From | To the first frame, ms: median, longest | To the second |\n|---|---|---|");
    for (const [place, name] of Object.keys(ways).entries()) {
        const frames = [0, 1].map((frame) => waits[place].map((times) => times[frame]).sort((a, b) => a - b));
        console.log(`| ${name} | ${frames.map((sorted) => `${sorted[(rolls - 1) / 2]}, ${sorted.at(-1)}`).join(" | ")} |`);
    }
} finally {
    await browser.close();
    program.kill();
    await once(program, "exit");
}
