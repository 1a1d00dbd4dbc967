import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertFitsPhone, assertStaysText, button, frameOf, openPage, palette, patchOf, phone } from "./browser.mjs";
import { fixtures, fulcrum, markup, scratchPath } from "./program.mjs";

const assignment = join(fixtures, "walk");
const stopsShort = { walk: "return post - 1;" };

/** A student's working folder, with these bodies for the two functions. */
function workOf({ walk = "return post;", greeting = 'return "hello";' }) {
    const folder = scratchPath("work");
    fulcrum(["start", assignment, folder]);
    writeFileSync(join(folder, "walk.as"),
                  `int walk(int post, int ticket) { ${walk} }\nstring greeting() { ${greeting} }\n`);
    return folder;
}

function checked(code, status = 1) {
    const folder = workOf(code);
    fulcrum(["check", folder], { status });
    return join(folder, "report.html");
}

function graded(code, extra = [], options = {}) {
    const file = scratchPath("grade.html");
    fulcrum(["grade", assignment, join(workOf(code), "walk.as"), "--format", "html", "--out", file, ...extra], options);
    return file;
}

/** The number that tells the hidden case from any other, which only an instructor may see. */
function hiddenTicket(options) {
    const json = fulcrum(["grade", assignment, join(workOf(stopsShort), "walk.as"), "--format", "json", "--instructor"],
                         options);
    return JSON.parse(json).tests.find(({ hidden }) => hidden).feedback.match(/ticket (\d+)/)[1];
}

/** Follows a test's link in its task, as a student would. */
async function openCard(page, name) {
    await page.locator(".tasks").getByRole("link", { name }).click();
    return page.locator(".failure[open]", { has: page.getByRole("heading", { name }) });
}

const textOf = (scope, selector) => scope.locator(selector).first().textContent();
const shortReport = checked(stopsShort);

test("a report gives the score of the whole, of each task and of each test", async t => {
    const page = await openPage(t, shortReport);
    assert.equal(await textOf(page, ".score"), "2 of 6");
    assert.match(await textOf(page, ".verdict"), /^1 of 3 tests passed.*one diagnosis.*Start with Reaches a near post/);
    assert.deepEqual(await page.locator(".task h2").allTextContents(), ["1. Walking 0 / 4", "2. Talking 2 / 2"]);
    assert.deepEqual(await page.locator(".task li .points").allTextContents(), ["0 / 2", "0 / 2", "2 / 2"]);
    assert.equal(await page.locator(".tasks").getByRole("img", { name: "Failed" }).count(), 2);

    assert.equal(await page.locator(".failure[open]").count(), 1, "only the first with a diagnosis starts open");
    await button(page, "Open all").click();
    assert.equal(await page.locator(".failure[open]").count(), 2);
});

test("a failed test waits where it went wrong, with its diagnosis, and plays and scrubs", async t => {
    const page = await openPage(t, shortReport);
    const card = await openCard(page, "Reaches a near post");
    assert.equal(await textOf(card, ".diagnosis"), "wrong-place");
    assert.equal((await textOf(card, ".advice")).trim(), "Stop at the post, and not <b>before</b> it.");
    assert.match(await textOf(card, ".message"), /you stop at 4, and the post is at 5/);
    assert.equal(await textOf(card, "code"), 'fulcrum check --watch "Reaches a near post"');
    const fault = await patchOf(card, palette.red);
    assert.ok(fault);

    await button(card, "Replay").click();
    assert.equal(await patchOf(card, palette.red), null);
    const start = await patchOf(card, palette.blue);
    await page.clock.runFor(800);
    const halfway = await patchOf(card, palette.blue);
    assert.ok(start.x < halfway.x && halfway.x < fault.x);
    await page.clock.runFor(1000);
    assert.deepEqual(await patchOf(card, palette.red), fault);

    await card.getByLabel("Timeline").fill("0");
    assert.deepEqual(await patchOf(card, palette.blue), start);
    await button(card, "Step on").click();
    assert.equal(await frameOf(card), 10, "a step passes over a picture that is held");
});

test("a shrunk case is shown apart from the one that was scored", async t => {
    const card = await openCard(await openPage(t, shortReport), "Reaches a far post");
    const [smaller, own] = await card.locator(".case").allTextContents();
    assert.match(smaller, /^A smaller case Shrunk from size 20 to size 3\..*the post is at 3/);
    assert.match(own, /^The test's own case.*the post is at 20/);
    assert.ok(await patchOf(card, palette.red));
});

test("an error that is the same on a shrunk case is shown once", async t => {
    const report = checked({ walk: "array<int> none; return none[0];" });
    const card = await openCard(await openPage(t, report), "Reaches a far post");
    assert.match(await textOf(card, ".case"), /^A smaller case/);
    assert.equal(await card.locator(".errors").count(), 1);
});

test("a failed hidden test shows a fresh case, which owes nothing to the secret", async t => {
    const [tickets, messages] = [[], []];
    for (const secret of ["one secret", "another secret"]) {
        await t.test(`with ${secret}`, async t => {
            const file = graded(stopsShort, [], { secret });
            tickets.push(hiddenTicket({ secret }));
            assert.ok(!readFileSync(file, "utf8").includes(tickets.at(-1)));
            const page = await openPage(t, file);
            assert.equal(await textOf(page, ".score"), "2 of 10");
            const card = await openCard(page, "Reaches a secret post");
            assert.equal(await textOf(card, ".diagnosis"), "wrong-place");
            assert.deepEqual(await card.locator("h4").allTextContents(), ["A fresh case"]);
            assert.ok(await patchOf(card, palette.red));
            await button(card, "Replay").click();
            assert.ok(await patchOf(card, palette.blue));
            messages.push(await textOf(card, ".message"));
        });
    }
    assert.notEqual(tickets[0], tickets[1]);
    assert.match(messages[0], /with ticket \d+ you stop at/);
    assert.equal(messages[0], messages[1]);
});

test("a hidden test that no fresh case fails has its diagnosis and no replay", async t => {
    const page = await openPage(t, graded({ walk: `return ticket == ${hiddenTicket()} ? 0 : post;` }));
    const card = await openCard(page, "Reaches a secret post");
    assert.match(await textOf(card, ".advice"), /Stop at the post/);
    assert.deepEqual(await card.locator("h4").allTextContents(), ["No replay"]);
    assert.equal(await card.locator(".replay, .message").count(), 0);
});

test("markup from a student or a manifest stays text, and fits a phone", async t => {
    const literal = JSON.stringify(markup);
    const code = { walk: `throw(${literal}); return 0;`, greeting: `print(${literal}); return ${literal};` };
    const page = await openPage(t, graded(code, ["--student", "<b>7</b>"]), { device: phone });
    await assertStaysText(await openCard(page, "Reaches a near post"), markup, [".errors"]);
    const card = await openCard(page, "Says hello");
    await assertStaysText(card, markup, [".message", ".output", ".title", ".caption", ".readouts", ".legend", ".log"]);
    assert.match(await textOf(card, ".advice"), /^Partial credit: 0.5 of 2 points/);
    await assertStaysText(page, "A <i>short</i> walk", ["h1"]);
    await assertStaysText(page, "<b>7</b>", [".kind"]);
    assert.equal(await page.title(), "A <i>short</i> walk: 0.5 of 10");
    await assertFitsPhone(page);
});

test("full marks leave nothing to put right, and keep what was printed", async t => {
    const page = await openPage(t, checked({ greeting: 'print("thinking"); return "hello";' }, 0));
    assert.equal(await textOf(page, ".score"), "6 of 6");
    assert.match(await textOf(page, ".verdict"), /^All 3 tests pass/);
    assert.equal(await page.locator(".failure").count(), 0);
    assert.equal(await textOf(page, ".passing-output pre"), "thinking");
});

test("code that does not compile shows its error once", async t => {
    const page = await openPage(t, checked({ walk: "return nowhere;" }));
    assert.match(await textOf(page, ".verdict"), /^Your code did not load/);
    assert.equal(await page.locator(".errors").count(), 1);
    assert.match(await textOf(page, ".errors"), /^walk\.as:1:\d+: error: .*'nowhere'/);
    assert.equal(await page.getByRole("img", { name: "Not run" }).count(), 3);
});

test("a fault of the grader is not shown as a zero", async t => {
    const page = await openPage(t, checked({ greeting: 'return "throw";' }, 3));
    assert.equal(await textOf(page, ".score"), "No score");
    assert.match(await textOf(await openCard(page, "Says hello"), ".advice"), /not your mistake/);
});
