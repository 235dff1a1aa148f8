// The pages' clock and camera, with no browser and by a clock of the test's own.
import assert from "node:assert/strict";
import test from "node:test";
import { Camera, project } from "../../assets/web/camera.js";
import { CameraMove, Shot } from "../../assets/web/close_up.js";

globalThis.location = { search: "" };
const { Rolls } = await import("../../assets/web/rolls.js");

let seconds = 0;
Object.defineProperty(performance, "now", { value: () => 1000 * seconds });

/** One die whose x is the time since its start, for two seconds. */
function throwOf(id, start, clock, speed = 1) {
    const key = (tick, x) => [tick, 256 * x, 0, 0, 256, 0, 0, 0, 16384, 0, 0, 0];
    const track = Buffer.from(Int16Array.from([...key(0, 0), ...key(120, 2)]).buffer).toString("base64");
    const styles = [{ body: [], ink: [], glow: [] }];
    const row = { models: [[]], styles, dice: [[0, 0, 0, 0, track]], faces: [], badges: [] };
    return { id, row, flight: { ...row, start, clock, speed, rests: 1.5, ends: 2 } };
}

const ages = (rolls) => rolls.all.map((roll) => Number(roll.frame(rolls.clock, false).dice[0].place[0].toFixed(2)));

await test("Flights stay in step, however late their messages are", () => {
    const rolls = new Rolls();
    seconds = 100;
    rolls.add(throwOf(1, 10, 10, 2));
    seconds = 100.4;
    rolls.add(throwOf(2, 10.2, 10.2, 2));
    assert.deepEqual(ages(rolls), [0.8, 0.6]);
    // This one shows that the first was late too, and it has yet to start.
    rolls.add(throwOf(3, 11.25, 11, 2));
    assert.deepEqual(ages(rolls), [1, 0.8, 0]);
    seconds = 100.65;
    assert.deepEqual(ages(rolls), [1.5, 1.3, 0.25]);
});

await test("Dice catch up with their total, and stay at rest when the clock is set back", () => {
    const rolls = new Rolls();
    seconds = 0;
    rolls.add(throwOf(1, 0, 0));
    rolls.add(throwOf(2, 1, 0));
    assert.equal(rolls.all[0].frame(0, true), undefined);
    seconds = 1.4;
    assert.equal(rolls.land(1), false);
    assert.deepEqual(ages(rolls), [1.5, 0.5]);
    assert.equal(rolls.land(2), true);
    assert.deepEqual(ages(rolls), [2, 2]);
    rolls.add(throwOf(3, 1.6, 1.6));
    assert.deepEqual(ages(rolls), [2, 2, 0]);
});

await test("A tray of the same shape is zoomed to in a quarter of a second, and another is cut to", () => {
    const trayOf = (width, depth) => ({ half: [width, depth], eye: [0, 0, depth], to_box: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, width] });
    const across = ({ tray }) => project(tray, { left: -80, top: 0, width: 160, height: 1 }, [4, 0])[0];
    seconds = 0;
    const small = new Camera(trayOf(8, 4));
    const large = new Camera(trayOf(16, 8), small);
    assert.equal(across(new Camera(trayOf(16, 4), small)), 20);
    assert.equal(across(large), across(small));
    seconds = 0.1;
    assert.ok(large.zooming && across(large) > 20 && across(large) < 40);
    seconds = 0.25;
    assert.deepEqual([large.zooming, across(large)], [false, 20]);
});

await test("A close-up is eased into and out of, and a large view is left as it is", () => {
    const closeUp = { aspect: 2, unit: 0.1, all: [-0.5, -0.5, 0.5, 0.5], tight: [0, 0, 0.2, 0.2], left_out: [1], slides: [[2, 0, 4, 0]], tags: [] };
    const move = new CameraMove();
    const at = (time, wanted, area = [400, 200]) => {
        seconds = time;
        move.advance(wanted, false);
        return new Shot(move.shown, move.progress, area);
    };
    const frame = { dice: [{ piece: 0, place: [1, 1, 1, 1], instance: [1, 1, 1, 1, 9] }], badges: [] };
    assert.equal(at(10, closeUp).zoom, 1);
    assert.equal(at(10.35, closeUp).share.toFixed(2), "0.50");
    const close = at(11, closeUp);
    assert.deepEqual([close.zoom, move.moving], [3.3, false]);
    assert.deepEqual(close.arrange(2, frame).dice[0].instance, [5, 1, 1, 1, 9]);
    assert.deepEqual([close.arrange(1, frame).dice, close.placeTag(1, [0, 0])], [[], undefined]);
    assert.equal(at(12, closeUp, [1600, 800]).zoom, 1);
    assert.equal(at(100, null).zoom, 3.3);
    assert.deepEqual([at(100.4, null).zoom, move.moving], [1, false]);
});
