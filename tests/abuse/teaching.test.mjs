// An instructor's slips, and their students'. Each must give the right result, or a message that names the cause.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { program, runnerWith } from "../web/program.mjs";
import { folderWith } from "../workbench/running.mjs";

const right = "int twice(int x) { return 2 * x; }\n";
const wrong = "int twice(int x) { return -1; }\n";

function manifest({ name = "hw", points = 50, more = "" } = {}) {
    return `name = "${name}"\ntitle = "Twice"\npoints = ${points}\napi = ["random"]
        hand_in = [{ file = "twice.as", type = "server-script" }]
        diagnoses = { wrong = "Double it." }\n${more}`;
}

function testOf(name, points, input) {
    return `import int twice(int x) from "submission";
        [test name = "${name}", points = ${points}]
        void ${name}() { const int x = ${input}; test::expect(twice(x) == 2 * x, "wrong", "it is not double"); }`;
}

/** A folder with the assignment hw, and these files besides or instead. */
function term(files = {}) {
    return folderWith({
        "hw/assignment.toml": manifest(),
        "hw/solution/twice.as": `// BEGIN SOLUTION\n// STARTER: ${wrong}${right}// END SOLUTION\n`,
        "hw/tests/public/tests.as": testOf("four", 20, "4"),
        "hw/tests/hidden/tests.as": testOf("anything", 30, "random::between(1, 1000)"),
        ...files,
    });
}

const inFolder = runnerWith({ FULCRUM_SECRET: "x" });
const textOf = (folder, path) => readFileSync(join(folder, path), "utf8");
const gradeClass = "grade-class hw class --out results --no-replays";

test("a solution with no marks is never handed out, and can still be graded against", () => {
    const folder = term({ "hw/solution/twice.as": `\n\n\n${right}`, "a/twice.as": right, "a/old/twice.as": wrong });
    for (const command of ["start hw work", "package hw --for students --out work"]) {
        assert.match(inFolder(folder, command, 2), /no part of the solution is marked[^]*BEGIN SOLUTION/);
        assert.ok(!existsSync(join(folder, "work")));
    }
    inFolder(folder, "package hw --for classroom50 --out bundle");
    assert.deepEqual(readdirSync(join(folder, "bundle/assignment")).sort(), ["assignment.toml", "tests"]);
    assert.match(inFolder(folder, "grade hw a"), /Score: 50\/50/);
});

test("the students' course has no editor's backup, and tells them only what holds for it", () => {
    const names = ["kept.as", "old.as~", "old.as.bak", "old.as.orig", "old.as.swp", "#old.as#"];
    const folder = term({ "a/twice.as": right, ...Object.fromEntries(names.map(name => [`hw/provided/${name}`, ""])) });
    inFolder(folder, "package hw --for students --out course");
    assert.deepEqual(readdirSync(join(folder, "course/assignments/hw/provided")), ["kept.as"]);
    assert.match(textOf(folder, "course/README.md"), /check my-work/);
    assert.doesNotMatch(textOf(folder, "course/README.md"), /run my-work/);
    assert.match(inFolder(folder, "grade course/assignments/hw a"), /public tests alone: .*instructor's copy/);
});

test("an installed Fulcrum warns of a changed copy that has a bundled name", () => {
    const folder = term({ "hw/assignment.toml": manifest({ name: "astar" }) });
    const installed = join(folder, "usr/libexec/fulcrum/fulcrum");
    cpSync(program, installed);
    mkdirSync(join(folder, "usr/share"));
    symlinkSync(fileURLToPath(new URL("../..", import.meta.url)), join(folder, "usr/share/fulcrum"));
    assert.match(inFolder(folder, "package hw --for students", 0, installed), /named 'astar' too[^]*change 'name'/);
    assert.doesNotMatch(inFolder(folder, "package astar --for students --out bundled", 0, installed), /warning/);
    assert.match(textOf(folder, "bundled/README.md"), /run my-work/);
});

test("tests that do not add up to the manifest's points are refused", () => {
    const folder = term({ "hw/assignment.toml": manifest({ points: 40 }), "class/a/twice.as": right });
    for (const command of [gradeClass, "package hw --for students", "package hw --for gradescope"])
        assert.match(inFolder(folder, command, 2), /worth 50 points, and the manifest says 40/);
});

test("a lone file of code counts whatever its name, in a folder or an archive", () => {
    for (const name of ["Homework 1 FINAL.txt", "twice.txt", "twice", "hw1.as"]) {
        const folder = term({ [`class/a/${name}`]: right, "class/b/twice.as": right });
        execFileSync("tar", ["-cf", "a.tar", "class/a"], { cwd: folder });
        execFileSync("tar", ["-cf", "class.tar", "class"], { cwd: folder });
        for (const submission of ["class/a", "a.tar"])
            assert.match(inFolder(folder, `grade hw ${submission}`), /Graded .* as twice\.as[^]*Score: 50\/50/);
        inFolder(folder, "grade-class hw class.tar --out results --no-replays");
        assert.match(textOf(folder, "results/grades.csv"), /^a,[^,]*,50,50,graded/m);
    }
});

test("a note is not taken for code, and the policy can name a text among others", () => {
    const folder = term({
        "class/a/note.txt": "I was ill.",
        "class/b/first.txt": wrong,
        "class/b/second.txt": right,
        "class/c/essay.pdf": "%PDF",
    });
    assert.match(inFolder(folder, gradeClass), /3 unsettled/);
    writeFileSync(join(folder, "results/policy.toml"), 'students.b.file = "second.txt"\nstudents.c.file = "essay.pdf"');
    assert.match(inFolder(folder, gradeClass), /essay\.pdf cannot be graded, because it is neither/);
    assert.match(textOf(folder, "results/grades.csv"), /^b,[^,]*,50,50,graded/m);
});

test("a zero for a file of another name is listed", () => {
    const folder = term({ "class/a/last_week.as": "void other() {}", "class/b/twice.as": right });
    assert.match(inFolder(folder, gradeClass), /a: It scores 0, so check that the right file was graded/);
});

test("a large text beside the hand-in costs nothing", () => {
    const folder = term({
        "hw/assignment.toml": manifest({ more: "limits.submission_mb = 1" }),
        "class/a/log.txt": "x".repeat(5_000_000),
        "class/a/twice.as": right,
        "class/b/twice.as": right,
    });
    execFileSync("tar", ["-cf", "class.tar", "class"], { cwd: folder });
    assert.match(inFolder(folder, "grade-class hw class.tar --out results --no-replays"), /2 graded/);
});

test("another assignment's results are left as they are", () => {
    const folder = term({ "class/a/twice.as": right });
    assert.doesNotMatch(inFolder(folder, gradeClass), /attention/);
    const before = textOf(folder, "results/grades.csv");
    assert.match(inFolder(folder, "grade-class astar class --out results", 2), /results of 'hw', and not of 'astar'/);
    assert.equal(textOf(folder, "results/grades.csv"), before);
});

test("the summary has a class that passes nothing, free lateness and a score above full marks", () => {
    const folder = term({
        "class/one_LATE_11_501_twice.as": wrong,
        "class/two_12_502_twice.as": wrong,
        "results/policy.toml": '[students.12]\nscore = 80\nreason = "marked by hand"',
    });
    const summary = inFolder(folder, gradeClass);
    assert.match(summary, /Nobody passed any test/);
    assert.match(summary, /Canvas marks 1 submission as late, and the policy has no penalty/);
    assert.match(summary, /two \(12\): The policy gives 80, which is more than the assignment's 50 points/);
    assert.match(textOf(folder, "results/grades.csv"), /The grade is 80 of 50\. marked by hand"?$/m);
});

test("a date in another style gets an example", () => {
    const folder = term({ "class/a/twice.as": right, "results/policy.toml": "due = 12/20/2026" });
    assert.match(inFolder(folder, gradeClass, 2), /policy\.toml:1[^]*like 2027-02-28/);
});

test("verify finds a missing game, demo or figure", () => {
    for (const watch of ['watch.game = "provided/nothing"', 'watch.demo = "nothing"']) {
        const folder = term({ "hw/assignment.toml": manifest({ more: watch }), "hw/README.md": "![A](figures/a.svg)" });
        const findings = inFolder(folder, "verify hw --seeds 1", 1);
        assert.match(findings, /FAIL +watch[^]*nothing/);
        assert.match(findings, /figures\/a\.svg, which is missing/);
    }
});

test("handing in two differing files does not avoid comparison", () => {
    const solution = readFileSync(new URL("../../assignments/astar/solution/astar.as", import.meta.url), "utf8");
    const folder = folderWith({
        "class/author/astar.as": solution,
        "class/copier/astar-1.as": wrong,
        "class/copier/astar-2.as": solution,
    });
    assert.match(inFolder(folder, "similar astar class"), /100% +author and copier/);
});
