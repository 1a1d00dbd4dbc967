import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import {
    assertFitsPhone, assertNear, assertStaysText, button, frameOf, openPage, palette, patchOf, phone,
} from "./browser.mjs";
import { fixtures, fulcrum, markup, scratchPath } from "./program.mjs";

const lastFrame = 100;
const frameMilliseconds = 32;

function recordScene(words) {
    const [recording, page] = [scratchPath("scene.replay"), scratchPath("scene.html")];
    fulcrum(["run", join(fixtures, "scene.as"), "--headless", "--ticks", String(lastFrame), "--set", `words=${words}`,
             "--record", recording]);
    fulcrum(["replay", recording, "--html", page]);
    return page;
}

const scene = recordScene("A scene");
const paused = { reducedMotion: "reduce" };

/** Where a colour is in the world, measured from the green box, which is 2 m wide and centred on (0, 3). */
async function placeOf(page, color) {
    const [box, patch] = [await patchOf(page, palette.green), await patchOf(page, color)];
    const scale = box.width / 2;
    return { x: (patch.x - box.x) / scale, y: 3 - (patch.y - box.y) / scale, width: patch.width / scale };
}

/** The timeline, the clock, the side panel and the picture must agree. */
async function assertShowsFrame(page, frame) {
    assert.equal(await frameOf(page), frame);
    assert.equal(await page.locator(".clock").textContent(), `${(frame * 0.032).toFixed(2)} / 3.20 s`);
    assert.equal(await page.locator(".readouts dd").textContent(), (frame / 10).toFixed(1));
    assertNear((await placeOf(page, palette.blue)).x, frame / 10, 0.2);
}

async function framesPlayedIn(page, frames) {
    const before = await frameOf(page);
    await page.clock.runFor(frames * frameMilliseconds);
    return await frameOf(page) - before;
}

test("a replay plays by itself in real time, stops at its end and plays again", async t => {
    const page = await openPage(t, scene);
    assert.equal(await page.title(), "A scene");
    await assertShowsFrame(page, 0);
    assertNear(await framesPlayedIn(page, 20), 20, 1);
    await assertShowsFrame(page, await frameOf(page));

    await button(page, "Pause").click();
    assert.equal(await framesPlayedIn(page, 10), 0);
    await button(page, "Play").click();
    await framesPlayedIn(page, lastFrame);
    await assertShowsFrame(page, lastFrame);

    await button(page, "Replay").click();
    await assertShowsFrame(page, 0);
    assertNear(await framesPlayedIn(page, 10), 10, 1);
});

test("it waits for a viewer who wants less motion, and plays at the chosen speed", async t => {
    const page = await openPage(t, scene, paused);
    assert.equal(await framesPlayedIn(page, 10), 0);
    await page.getByLabel("Speed").selectOption("4");
    await button(page, "Play").click();
    assertNear(await framesPlayedIn(page, 10), 40, 4);
    await page.getByLabel("Speed").selectOption("0.25");
    assertNear(await framesPlayedIn(page, 20), 5, 1);
});

test("dragging the timeline scrubs, and the buttons step", async t => {
    const page = await openPage(t, scene);
    const { x, y, width, height } = await page.getByLabel("Timeline").boundingBox();
    await page.mouse.move(x + width - 2, y + height / 2);
    await page.mouse.down();
    await assertShowsFrame(page, lastFrame);
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.up();
    await assertShowsFrame(page, 50);
    assert.equal(await framesPlayedIn(page, 10), 0);

    for (const [name, frame] of [["Step on", 51], ["Step back", 50], ["Go to the start", 0], ["Step back", 0]]) {
        await button(page, name).click();
        await assertShowsFrame(page, frame);
    }
});

test("the keys work without a click first", async t => {
    const page = await openPage(t, scene, paused);
    for (const [key, frame] of [["ArrowRight", 1], ["End", 100], ["ArrowLeft", 99], ["Backspace", 36], ["0", 0]]) {
        await page.keyboard.press(key);
        assert.equal(await frameOf(page), frame, key);
    }
    await page.keyboard.press("+");
    await page.keyboard.press("Space");
    assertNear(await framesPlayedIn(page, 10), 20, 2);
    await page.keyboard.press("h");
    assert.ok(await page.getByText("Play or pause").isVisible());
});

test("every kind of figure is in its place, with y up, and what is not finite is left out", async t => {
    const page = await openPage(t, scene, paused);
    const figures = [
        { color: palette.blue, x: 0, y: 0, width: 1 },
        { color: palette.purple, x: 10, y: 3, width: 4 },
        { color: palette.red, x: 5, y: 3 },
        { color: palette.orange, x: 0.5, y: -2.5, width: 1 },
        { color: palette.yellow, x: 0.5, y: -3.5, width: 1 },
    ];
    for (const { color, ...expected } of figures) {
        const place = await placeOf(page, color);
        for (const [measure, metres] of Object.entries(expected)) assertNear(place[measure], metres, 0.2);
    }
    assert.equal(await patchOf(page, palette.sky), null);

    await page.keyboard.press("End");
    assert.equal(await page.locator(".plot svg").getAttribute("aria-label"), "A scene; metres is now 10");
});

test("the picture pans, zooms about the pointer and is framed again", async t => {
    const page = await openPage(t, scene, paused);
    const framed = await patchOf(page, palette.blue);
    const { x, y } = await page.locator("canvas").boundingBox();
    await page.mouse.move(x + framed.x, y + framed.y);
    await page.mouse.down();
    await page.mouse.move(x + framed.x + 80, y + framed.y + 40);
    await page.mouse.up();
    // Unlike mouse.wheel, this returns only once the page has had the event.
    const wheel = { deltaY: -100, clientX: x + framed.x + 80, clientY: y + framed.y + 40 };
    await page.locator("canvas").evaluate((canvas, init) => canvas.dispatchEvent(new WheelEvent("wheel", init)), wheel);
    const moved = await patchOf(page, palette.blue);
    assertNear(moved.x, framed.x + 80, 2);
    assertNear(moved.y, framed.y + 40, 2);
    assert.ok(moved.width > framed.width * 1.1);

    await button(page, "Frame the scene again").click();
    assert.deepEqual(await patchOf(page, palette.blue), framed);
});

test("markup in a recording stays text, and fits a phone", async t => {
    const page = await openPage(t, recordScene(markup), { device: phone });
    await button(page, "Step on").tap();
    await assertShowsFrame(page, 1);
    await assertStaysText(page, markup, ["h1", ".caption", ".panel > .legend", ".log", "figcaption"]);
    assert.equal(await page.title(), markup);
    await assertFitsPhone(page);
});

const sceneText = readFileSync(scene, "utf8");
const packed = sceneText.match(/"recording":"(.*?)"/)[1];

function withRecording(changes) {
    const recording = { ...JSON.parse(gunzipSync(Buffer.from(packed, "base64"))), ...changes };
    return sceneText.replace(packed, gzipSync(JSON.stringify(recording)).toString("base64"));
}

for (const [damage, text, explanation] of [
    ["is cut off", sceneText.slice(0, -100), /page is cut off/],
    ["has half a recording", sceneText.replace(packed, packed.slice(0, 400)), /recording is cut off/],
    ["has a newer recording", withRecording({ format: 2 }), /format 2.*Update Fulcrum/],
    ["lacks its figures", withRecording({ figures: [] }), /damaged: a value is missing or out of range/],
]) {
    test(`a page that ${damage} says so`, async t => {
        const file = scratchPath("damaged.html");
        writeFileSync(file, text);
        const page = await openPage(t, file);
        assert.match(await page.getByRole("alert").textContent(), explanation);
    });
}
