// Folders and files that could be taken in two ways. Each gives the right result, or an error with the cause.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { runnerWith } from "../web/program.mjs";
import { folderWith } from "../workbench/running.mjs";

const inFolder = runnerWith({ FULCRUM_SECRET: "" });

/** A term's folder, with the assignment hw and one student who has solved it. */
function term(files = {}) {
    const folder = folderWith({ "notes.txt": "", ...files });
    inFolder(folder, "new assignment hw");
    cpSync(join(folder, "hw/solution"), join(folder, "class/first"), { recursive: true });
    return folder;
}

const gradeClass = "grade-class hw class --out results --no-replays";

test("an author's folder with a bundled name is not passed over, but a student's is", () => {
    const folder = term();
    inFolder(folder, "start astar astar");
    inFolder(folder, "grade astar astar");
    rmSync(join(folder, "astar"), { recursive: true });
    cpSync(join(folder, "hw"), join(folder, "astar"), { recursive: true });
    assert.match(inFolder(folder, "grade astar class/first", 2), /both a bundled assignment and a folder[^]*\.\/astar/);
    assert.match(inFolder(folder, "grade ./astar class/first"), /Score: 100\/100/);
    inFolder(folder, "new demo boids");
    assert.match(inFolder(folder, "demo boids --headless --ticks 1", 2), /both a bundled demo and a folder/);
});

test("a copy of a term's folder reads its own policy, even without its stored results", () => {
    const policy = points => `[students.first]\nadjust = ${points}\n`;
    const first = term({ "late.toml": policy(-10) });
    inFolder(first, `${gradeClass} --policy late.toml`);
    const second = folderWith({ "notes.txt": "" });
    cpSync(first, second, { recursive: true });
    writeFileSync(join(second, "late.toml"), policy(-40));
    rmSync(join(second, "results/results.sqlite"));
    inFolder(second, gradeClass);
    assert.match(readFileSync(join(second, "results/grades.csv"), "utf8"), /first,60,100/);
});

test("an assignment keeps its secret when it joins a course", () => {
    const folder = term();
    assert.match(inFolder(folder, gradeClass), /Made a course secret/);
    writeFileSync(join(folder, "course.toml"), "format = 1\n");
    assert.equal(JSON.parse(inFolder(folder, "grade hw class/first --format json")).practice, false);
});

test("a course of a newer format is refused", () => {
    assert.match(inFolder(term({ "course.toml": "format = 2\n" }), gradeClass, 2), /update Fulcrum/);
});

test("an archive that holds the secret is its owner's alone", () => {
    const folder = term();
    inFolder(folder, "package hw --for gradescope --out hw.tar");
    assert.equal(statSync(join(folder, "hw.tar")).mode & 0o777, 0o600);
});

test("another program's database is left as it is", () => {
    const folder = term();
    const file = join(folder, "results/results.sqlite");
    mkdirSync(join(folder, "results"));
    const making = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('CREATE TABLE t (a)')";
    execFileSync("python3", ["-c", making, file]);
    const before = readFileSync(file);
    assert.match(inFolder(folder, gradeClass, 2), /something other than/);
    assert.deepEqual(readFileSync(file), before);
});

test("a count that is not whole is refused, and not cut", () => {
    const folder = folderWith({ "a.mis": "datablock WeaponData(Bow) { ammo = 2.5; };" });
    assert.match(inFolder(folder, "mission info a.mis", 2), /a\.mis:1:\d+.*ammo.*whole number/);
});

function withRules(fact, mapping) {
    return folderWith({
        "lamps.toml": `[concept.lamp]\nslots = { watts = "number" }\n[[fact]]\nconcept = "lamp"\nid = "${fact}"\n`,
        "lamps.clp": "",
        "mapping.toml": mapping,
        "main.as": `array<double> meter;
            void main() { rules::Engine("lamps.toml", "lamps.clp", "mapping.toml").step(); }`,
    });
}

test("a symbol that no rule could spell is refused", () => {
    assert.match(inFolder(withRules("front porch", ""), "exec main.as", 1), /lamps\.toml:5.*cannot have a space/);
});

test("a script error in a mapping names the sentence's line", () => {
    const folder = withRules("porch", '[concept.lamp]\nread.watts = "meter[3]"\n');
    assert.match(inFolder(folder, "exec main.as", 1), /in the sentence at mapping\.toml:2/);
});
