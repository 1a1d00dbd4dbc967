import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertFitsPhone, assertStaysText, button, frameOf, openPage, palette, patchOf, phone } from "./browser.mjs";
import { fixtures, fulcrum, markup, scratchPath } from "./program.mjs";

const assignment = join(fixtures, "walk");
/** Markup with no slash, so that it can name a folder. */
const oddName = "<b>Zed é #1 <img src=x>";

/** A folder for each student, with their code in one file. */
function downloadOf(file, codeOfEach) {
    const folder = scratchPath("download");
    for (const [student, code] of Object.entries(codeOfEach)) {
        mkdirSync(join(folder, student), { recursive: true });
        writeFileSync(join(folder, student, code === null ? "notes.txt" : file), code ?? "Not code.");
    }
    return folder;
}

/** The page that a command writes, within its --out if that is a folder. */
function pageMadeBy(args, page = "") {
    const out = scratchPath(page ? "out" : "page.html");
    fulcrum([...args, "--out", out]);
    return join(out, page);
}

async function unfold(fold) {
    await fold.locator("> summary").click();
    await fold.locator("> .body").waitFor();
    return fold;
}

const textsOf = (scope, selector) => scope.locator(selector).allTextContents();
const column = (scope, number) => textsOf(scope, `tbody td:nth-child(${number})`);

function walkCode({ walk = "return post;", greeting = 'return "hello";' }) {
    return `int walk(int post, int ticket) { ${walk} }\nstring greeting() { ${greeting} }\n`;
}

// Of 10 points, stopping short loses the 8 for walking, and a wrong greeting loses 1.5.
const walkers = downloadOf("walk.as", {
    "pupil-1": walkCode({}),
    "pupil-2": walkCode({ walk: "return post + 0;" }),
    "pupil-3": walkCode({ walk: "return post - 1;" }),
    "pupil-4": walkCode({ walk: "return post - 2;" }),
    "pupil-5": "int broken = nowhere; // By pupil-5.\n",
    "pupil-6": null,
    [oddName]: walkCode({ greeting: `print(${JSON.stringify(markup)}); return ${JSON.stringify(markup)};` }),
});
const classPage = pageMadeBy(["grade-class", assignment, walkers], "class.html");
const feedbackOf = (page, student) => join(dirname(page), "feedback", `${student}.html`);

test("the class page gives the scores, the pass rates and the commonest mistakes", async t => {
    const page = await openPage(t, classPage);
    // The scores are 0, 2, 2, 8.5, 10 and 10.
    assert.deepEqual(await textsOf(page, ".figures dd"), ["5.4", "5.3", "2"]);
    const bars = await page.locator(".histogram li:has(.count)").evaluateAll(bars => bars.map(bar => bar.title));
    assert.deepEqual(bars, ["From 0 to under 1: 1 student", "From 2 to under 3: 2 students",
                            "From 8 to under 9: 1 student", "Full marks: 2 students"]);
    assert.deepEqual(await textsOf(page, ".task h3"), ["1. Walking 8 points", "2. Talking 2 points"]);
    assert.deepEqual(await textsOf(page, ".task .rate"), ["50%", "50%", "50%", "67%"]);
    assert.deepEqual(await textsOf(page, ".mistake h3"), ["wrong-place", "compile-error", "impolite"]);
    assert.deepEqual(await textsOf(page, ".mistake .points"), ["2 students", "1 student", "1 student"]);
});

test("a mistake's example plays when it comes into view", async t => {
    const page = await openPage(t, classPage);
    const mistake = page.locator(".mistake[open]");
    await mistake.locator(".replay").evaluate(replay => replay.scrollIntoView());
    await button(mistake, "Pause").waitFor();
    assert.equal(await patchOf(mistake, palette.red), null);
    await page.clock.runFor(2000);
    assert.ok(await patchOf(mistake, palette.red));
});

test("no student is named until a part that names them is unfolded", async t => {
    const page = await openPage(t, classPage);
    for (const mistake of (await page.locator(".mistake").all()).slice(1)) await unfold(mistake);
    assert.doesNotMatch(await page.locator("main").innerText(), /pupil|Zed/);
    assert.deepEqual(await textsOf(page, ".badge"), ["1", "7"]);
    assert.match(await (await unfold(page.locator(".attention"))).innerText(), /pupil-6.*no file named walk\.as/);
});

test("the students can be sorted and filtered, and each links to their feedback", async t => {
    const page = await openPage(t, classPage);
    const students = await unfold(page.locator(".students"));
    const byScore = students.getByRole("button", { name: "Score" });
    await byScore.click();
    assert.deepEqual(await column(students, 3), ["0", "2", "2", "8.5", "10", "10", "–"]);
    await byScore.click();
    assert.deepEqual(await column(students, 3), ["10", "10", "8.5", "2", "2", "0", "–"]);
    await students.getByLabel("Status").selectOption("unsettled");
    assert.deepEqual(await column(students, 1), ["pupil-6"]);
    await students.getByLabel("Status").selectOption("");
    await students.getByRole("searchbox").fill("e ZED");
    assert.deepEqual(await column(students, 1), [oddName]);
    const feedback = fileURLToPath(await students.getByRole("link").evaluate(link => link.href));
    assert.match(readFileSync(feedback, "utf8"), /"score": ?8\.5/);
});

test("markup in a name, a message or output stays text on the class page, which fits a phone", async t => {
    const page = await openPage(t, classPage, { device: phone });
    const mistake = await unfold(page.locator(".mistake", { hasText: "impolite" }));
    await mistake.locator(".replay").scrollIntoViewIfNeeded();
    await assertStaysText(mistake, markup, [".message", ".output", ".title"]);
    await unfold(page.locator(".students"));
    await assertStaysText(page, oddName, [".students tbody"]);
    await assertStaysText(page, "A <i>short</i> walk", ["h1"]);
    await assertFitsPhone(page);
});

test("feedback links a hidden test to the one replay of its diagnosis", async t => {
    const page = await openPage(t, feedbackOf(classPage, "pupil-3"));
    await button(page, "Open all").click();
    assert.equal(await page.locator(".replay").count(), 1);
    const hidden = page.locator(".failure", { has: page.getByRole("heading", { name: "Reaches a secret post" }) });
    assert.doesNotMatch(await hidden.textContent(), /no fresh public case/);
    await hidden.getByRole("link", { name: "Reaches a near post" }).evaluate(link => link.click());
    assert.ok(await patchOf(page.locator(".failure:target"), palette.red));
});

test("with no replays, feedback does not claim that a fresh case was sought", async t => {
    const download = downloadOf("walk.as", { "pupil-3": walkCode({ walk: "return post - 1;" }) });
    const plain = pageMadeBy(["grade-class", assignment, download, "--no-replays"], "class.html");
    const page = await openPage(t, feedbackOf(plain, "pupil-3"));
    assert.deepEqual(await textsOf(page, ".provenance"), ["No replay Hidden cases are not replayed."]);
});

test("feedback is headed by the student's name and final grade", async t => {
    const download = scratchPath("download");
    mkdirSync(download);
    for (const name of ["tardy_11_501", "marked_12_502", "excused_13_503", "punctual_14_504"])
        writeFileSync(join(download, `${name}_walk.as`), walkCode({}));
    const policy = scratchPath("policy.toml");
    writeFileSync(policy, "late.percent_per_day = 10\n[students]\n11.days_late = 2\n12.score = 0\n13.excused = true");
    const results = pageMadeBy(["grade-class", assignment, download, "--policy", policy], "class.html");
    for (const [id, name, score, verdict] of [
        ["11", "tardy", "8 of 10", /^Your grade is 8 of 10\. The tests gave 10/],
        ["12", "marked", "0 of 10", /^Your grade is 0 of 10\./],
        ["13", "excused", "No score", /^You are excused\./],
        ["14", "punctual", "10 of 10", /Full marks/],
    ]) {
        await t.test(name, async each => {
            const page = await openPage(each, feedbackOf(results, id));
            assert.deepEqual(await textsOf(page, ".overall .kind"), [`Grade for ${name} (${id})`]);
            assert.deepEqual(await textsOf(page, ".score"), [score]);
            assert.match(await page.locator(".verdict").textContent(), verdict);
            assert.equal(await page.locator(".perfect").count(), id === "14" ? 1 : 0);
        });
    }
});

/** Sixty lines of arithmetic, whose operators depend on the seed and not on the names. */
function arithmetic(seed, name) {
    const operator = () => "+-*/%&|^"[(seed = seed * 48271 % 2147483647) % 8];
    const lines = Array.from({ length: 57 }, () =>
        `    x = ${Array.from({ length: 6 }, () => `x ${operator()} `).join("")}x;`.replaceAll("x", name));
    return [`int ${name}Of(int ${name}) {`, ...lines, `    return ${name};`, "}\n"].join("\n");
}

test("similar submissions are ranked, and a passage brings its twin level with it", async t => {
    const download = downloadOf("walk.as", {
        "pupil-1": arithmetic(1, "a") + arithmetic(2, "b"),
        "pupil-2": arithmetic(3, "a"),
        "pupil-3": arithmetic(4, "a"),
        "pupil-4": arithmetic(5, "a"),
        "pupil-5": null,
        [oddName]: `// ${markup}\n${arithmetic(6, "c")}${arithmetic(7, "d")}${arithmetic(1, "renamed")}` +
                   arithmetic(2, "too"),
    });
    const page = await openPage(t, pageMadeBy(["similar", assignment, download]), { reducedMotion: "reduce" });
    assert.equal((await textsOf(page, ".figures dd"))[0], "5");
    assert.match(await (await unfold(page.locator(".left-out"))).innerText(), /pupil-5/);
    const pair = await unfold(page.locator(".pair").first());
    assert.deepEqual(await textsOf(pair, "summary .person"), [oddName, "pupil-1"]);
    assert.deepEqual(await textsOf(pair, ".share"), ["100%"]);
    await assertStaysText(pair, markup, [".source li"]);

    const [copy, original] = await pair.locator(".source").all();
    assert.equal(await original.locator("li").count(), 120);
    assert.match((await textsOf(pair, ".listing .points")).join(), /^(4[5-9]|5[0-5])% of it matches,100% /);
    const lookOf = line => line.evaluate(line => [line.getBoundingClientRect().top, getComputedStyle(line).background]);
    // The copy has a comment and two functions of its own first, so the twin of line N is line N + 121.
    const [line, twin] = [original.locator("li").nth(9), copy.locator("li").nth(130)];
    assert.notDeepEqual(await lookOf(twin), await lookOf(line));
    await line.click();
    assert.equal((await lookOf(twin))[1], (await lookOf(line))[1]);
    const starts = await Promise.all([copy, original].map(side => lookOf(side.locator(".chosen").first())));
    assert.ok(Math.abs(starts[0][0] - starts[1][0]) < 20, `the passages start at ${starts}`);

    await page.getByRole("searchbox").fill("nobody");
    assert.equal(await page.locator(".pair:visible").count(), 0);
});

// The two that play legally beat the one that cannot, from either side.
const playerWith = body => `int chooseMove(boards::Position@ position, int64 steps) { ${body} }\n`;
const entries = downloadOf("alpha_beta.as", {
    "pupil-1": playerWith("return position.moves()[0];"),
    "pupil-2": playerWith("return position.moves().last();"),
    "pupil-3": "int chooseMove(",
    [oddName]: playerWith("return 99;"),
});
const leaderboard = pageMadeBy(["tournament", "alpha-beta", entries, "--steps", "5000"], "leaderboard.html");

test("the leaderboard and the cross table agree with the games", async t => {
    const page = await openPage(t, leaderboard);
    assert.deepEqual(await textsOf(page, ".figures dd"), ["3", "6", "5,000"]);
    const last = await textsOf(page, ".leaderboard tbody tr:last-child td");
    assert.deepEqual(last.slice(0, 2).concat(last.slice(4)), ["3", oddName, "0", "0", "4", "4"]);
    const ratings = readFileSync(join(dirname(leaderboard), "ratings.csv"), "utf8").trim().split(/\r?\n/).slice(1);
    for (const [place, shown] of (await textsOf(page, "td.rating")).entries()) {
        assert.match(ratings[place], new RegExp(`,${shown.replace(" ± ", ",")},`));
    }
    assert.deepEqual(await textsOf(page, ".cross tbody td:last-child"), ["2", "2", ""]);
    assert.deepEqual(await textsOf(page, ".cross tbody tr:last-child td"), ["0", "0", ""]);

    await button(page.locator(".leaderboard"), oddName).click();
    assert.deepEqual(await column(page.locator(".games"), 1), ["Lost", "Lost", "Lost", "Lost"]);
    await assertStaysText(page, oddName, [".games h2", ".forfeit", ".cross tbody tr:last-child th"]);
    await page.locator(".cross tbody td:last-child button").first().click();
    assert.deepEqual(await column(page.locator(".games"), 1), ["Won", "Won"]);
    assert.match(await (await unfold(page.locator(".absent"))).innerText(), /pupil-3\s+the code does not compile/);
});

test("a game plays in the page, even on a phone, and stops when it is closed", async t => {
    const page = await openPage(t, leaderboard, { device: phone, expected: /^asked for .*\/games\/\d\.js$/ });
    await assertFitsPhone(page);
    await button(page, "Watch").last().click();
    const game = page.locator("dialog");
    await assertStaysText(game, oddName, ["h2", ".aside", ".title"]);
    assert.equal(await patchOf(game, palette.yellow), null);
    await page.clock.runFor(1200);
    assert.ok(await patchOf(game, palette.yellow), "the second stone has been dropped");
    assert.ok(await frameOf(game) > 30);
    await button(game, "Close").click();
    await game.locator(".play", { hasText: "Play" }).waitFor({ state: "attached" });
});

test("a game whose file is missing or empty says so", async t => {
    const folder = scratchPath("copy");
    cpSync(dirname(leaderboard), folder, { recursive: true });
    const page = await openPage(t, join(folder, "leaderboard.html"), { expected: /games\/\d\.js$|FILE_NOT_FOUND/ });
    const problemOfGame = async () => {
        await button(page, "Watch").first().click();
        const problem = await page.getByRole("alert").textContent();
        await page.keyboard.press("Escape");
        return problem;
    };
    rmSync(join(folder, "games"), { recursive: true });
    const [, file] = (await problemOfGame()).match(/(games\/\d\.js), which is missing/);
    mkdirSync(join(folder, "games"));
    writeFileSync(join(folder, file), "");
    assert.match(await problemOfGame(), /cut off or damaged/);
});
