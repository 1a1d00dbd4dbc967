import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** Of engine/core/color.hpp. */
export const palette = {
    blue: [0x00, 0x72, 0xb2],
    sky: [0x56, 0xb4, 0xe9],
    green: [0x00, 0x9e, 0x73],
    yellow: [0xf0, 0xe4, 0x42],
    orange: [0xe6, 0x9f, 0x00],
    red: [0xd5, 0x5e, 0x00],
    purple: [0xcc, 0x79, 0xa7],
};

const laptop = { viewport: { width: 1000, height: 640 } };
export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

function findChromium() {
    const folders = process.env.PATH.split(delimiter);
    const paths = ["chromium", "chromium-browser"].flatMap(name => folders.map(folder => join(folder, name)));
    return paths.find(existsSync) ?? assert.fail("There is no chromium on PATH. On Debian: apt-get install chromium");
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** A tab for each device. The tests take turns in it, because making one takes longer than most of them do. */
const tabs = new Map();

async function newTab(device) {
    const page = await browser.newPage({ ...device, offline: true });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt("2000-01-01");
    return page;
}

/**
 * Opens a file offline for one test, which then fails if the page logs anything, throws or asks for another file.
 * `expected` matches the complaints that the test means to cause.
 * The page's time moves only by `page.clock.runFor`, so that a busy machine changes no result.
 */
export async function openPage(test, file, { device = laptop, reducedMotion = "no-preference", expected } = {}) {
    if (!tabs.has(device)) tabs.set(device, await newTab(device));
    const page = tabs.get(device);
    const address = pathToFileURL(file).href;
    const complaints = [];
    const listeners = Object.entries({
        console: message => complaints.push(`logged ${message.text()}`),
        pageerror: error => complaints.push(`threw ${error}`),
        request: request => request.url() === address || complaints.push(`asked for ${request.url()}`),
    });
    for (const [event, listener] of listeners) page.on(event, listener);
    test.after(() => {
        for (const [event, listener] of listeners) page.off(event, listener);
        assert.deepEqual(complaints.filter(complaint => !expected?.test(complaint)), []);
    });
    await page.emulateMedia({ reducedMotion });
    await page.goto(address);
    await page.locator("main > :not(noscript)").waitFor();
    return page;
}

export function button(scope, name) {
    return scope.getByRole("button", { name, exact: true });
}

export async function frameOf(scope) {
    return Number(await scope.getByRole("slider", { name: "Timeline" }).inputValue());
}

/** The middle and size of the box round a colour's pixels in the picture, or null if it has none. */
export async function patchOf(scope, color) {
    await scope.locator("canvas[width]").waitFor(); // It has no width until it is painted.
    return scope.locator("canvas").evaluate((canvas, color) => {
        // Reading the page's own canvas would make the browser log a warning.
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data, width } = copy.getImageData(0, 0, canvas.width, canvas.height);
        let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
        for (let at = 0; at < data.length; at += 4) {
            if (data[at] !== color[0] || data[at + 1] !== color[1] || data[at + 2] !== color[2]) continue;
            const [x, y] = [at / 4 % width, Math.floor(at / 4 / width)];
            [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
            [top, bottom] = [Math.min(top, y), y + 1];
        }
        if (left === Infinity) return null;
        return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
    }, color);
}

export function assertNear(actual, expected, tolerance) {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** Each selector's first element must show the text as it is, and the page must have none of the elements it names. */
export async function assertStaysText(scope, text, selectors) {
    for (const selector of selectors) {
        const shown = await scope.locator(selector).first().textContent();
        assert.ok(shown.includes(text), `${selector} shows ${shown}`);
    }
    assert.equal(await scope.locator("b, i, img").count(), 0);
}

export async function assertFitsPhone(page) {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
}
