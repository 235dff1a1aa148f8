// A real table on loopback, and its pages in a real browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join as joinPath } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 960, height: 540 } };
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export const folder = mkdtempSync(joinPath(tmpdir(), "diecast-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export const diecast = (...words) => execFileSync(process.env.DIECAST_PROGRAM, words, { encoding: "utf8" });

/** Gives what `attempt` gives, once that is truthy. An attempt that throws is made again. */
export async function eventually(attempt, what = attempt) {
    let failure;
    for (const end = Date.now() + 90_000; Date.now() < end; await setTimeout(25)) {
        try {
            const value = await attempt();
            if (value) return value;
        } catch (error) {
            failure = error;
        }
    }
    throw new Error(`Waited in vain for ${what}.`, { cause: failure });
}

/** Runs `diecast serve`. It keeps its port and its data when it is started again. */
export class Table {
    data = mkdtempSync(joinPath(folder, "table-"));
    port = "0";

    /** `options` are more of its own, such as "--bridge", "roll20". Each address that it prints becomes a member. */
    async start(...options) {
        const words = ["serve", "--port", this.port, "--data-dir", this.data, ...options];
        this.process = spawn(process.env.DIECAST_PROGRAM, words, { stdio: ["ignore", "pipe", "inherit"] });
        for await (const line of createInterface(this.process.stdout)) {
            const [, name, address] = /^(\w+): (http\S+)/.exec(line) ?? [];
            if (name) this[name.toLowerCase()] = address;
            if (name === "Control") break;
        }
        this.port = new URL(this.control).port;
        return this;
    }

    async stop() {
        if (this.process.kill()) await once(this.process, "exit");
    }

    /** As the game master. */
    async ask(path, body = {}) {
        const token = new URL(this.control).searchParams.get("token");
        const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json", Connection: "close" };
        const reply = await fetch(new URL(path, this.control), { method: "POST", headers, body: JSON.stringify(body) });
        assert.equal(reply.status, 200);
        return reply.json();
    }
}

export function browserOptions() {
    const places = process.env.PATH.split(delimiter).flatMap((path) => ["chromium", "chromium-browser"].map((name) => joinPath(path, name)));
    const executablePath = places.find((place) => existsSync(place));
    assert.ok(executablePath, "Chromium is not on the PATH.");
    const offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
    return { executablePath, args: [...offline, "--use-angle=swiftshader", "--enable-unsafe-swiftshader"] };
}

export const startBrowser = () => chromium.launch(browserOptions());

/** Runs in the page, and notes what it draws and plays. */
export function spy() {
    const seen = (window.seen = { frames: 0, dice: [], all: [], places: new Set(), hits: 0, earlyTotal: false });
    const after = ({ prototype }, name, note) => {
        const real = prototype[name];
        prototype[name] = function (...values) {
            note.apply(this, values);
            return real.apply(this, values);
        };
    };
    let instances;
    after(WebGL2RenderingContext, "clear", () => Object.assign(seen, { frames: seen.frames + 1, dice: [], all: [] }));
    after(WebGL2RenderingContext, "bufferData", (_, data) => (instances = data));
    after(WebGL2RenderingContext, "drawElementsInstanced", function () {
        for (let i = 0; i < instances.length && this.isEnabled(this.DEPTH_TEST); i += 20)
            seen.all.push((seen.dice[instances[i + 19]] = [...instances.subarray(i, i + 20)]));
        if (seen.dice[0]) seen.places.add(String(seen.dice[0].slice(0, 3)));
        seen.earlyTotal ||= seen.dice[0]?.[2] > 1.5 && document.querySelector("#card .total").textContent !== "";
    });
    after(AudioBufferSourceNode, "start", () => ++seen.hits);
}

/** Runs in the page. It also spares a test that needs no dice the cost of a software renderer. */
export function withoutWebGl() {
    HTMLCanvasElement.prototype.getContext = () => null;
}

/** A page that fails its test if a script throws, its security policy is broken, or it reaches elsewhere. */
export async function newPage(test, browser, options) {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const faults = [];
    context.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Security Policy|INVALID_/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => ["127.0.0.1", ""].includes(new URL(request.url()).hostname) || faults.push(request.url()));
    await page.addInitScript(spy);
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    return page;
}

/** Changes the table's greeting on its way to the page, for settings that only the window has. */
export const editHello = (page, edit) =>
    page.routeWebSocket(/events/, (socket) =>
        socket.connectToServer().onMessage((text) => {
            const message = JSON.parse(text);
            socket.send(message.type === "hello" ? JSON.stringify({ ...message, ...edit(message) }) : text);
        }),
    );

/** Waits until all that the stage needs has loaded, and it has drawn its last frame. */
export const settled = (page, state) => page.waitForSelector(`#stage[data-state=${state}][aria-busy=false]`, { state: "attached" });

/** The same, once the card has this roll's total. */
export async function landed(page, { total }) {
    await page.locator("#card .total").getByText(String(total), { exact: true }).waitFor();
    await settled(page, "resting");
}

export const seen = (page) => page.evaluate(() => ({ ...window.seen, places: window.seen.places.size }));

export const textOf = (page, selector) => page.locator(selector).first().textContent();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** With two taps on the button, which must do no harm. */
export async function join(page, address, name) {
    await page.goto(address);
    await page.getByLabel("Your name", { exact: true }).fill(name);
    await page.getByLabel("Teal").check();
    await page.getByRole("button", { name: "Join the table" }).dblclick();
}

/** The labels that point straight up on these instances of a formula's dice. */
export function facesOn(instances, formula) {
    const { solids, dice } = JSON.parse(diecast("throw", formula, "--json"));
    return instances.map((instance, i) => {
        const [x, y, z, w] = instance.slice(4, 8);
        const up = [2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)];
        const level = ({ normal }) => normal.reduce((sum, part, axis) => sum + part * up[axis], 0) > 0.999;
        return Number(solids[dice[i].solid].faces.find(level)?.label);
    });
}

/** Those of the dice that were last drawn, which must be of one roll. */
export const facesShown = async (page, formula) => facesOn((await seen(page)).dice, formula);

export const facesRolled = (roll) => roll.groups.flatMap((group) => group.dice.map((die) => die.value));
