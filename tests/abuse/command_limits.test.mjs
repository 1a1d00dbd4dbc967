// The ranges of options, and input without an end wherever a command takes a file.

import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { scratchPath } from "../web/program.mjs";
import { folderWith } from "../workbench/running.mjs";
import { fileWith, smallAssignment } from "./homework.mjs";
import { assertEnds, runCapped, testLimits } from "./refusals.mjs";

const assignment = smallAssignment();
const work = fileWith("work.as", "void work() {}");
const download = folderWith({ "one/work.as": "void work() {}" });
const game = folderWith({ "main.as": 'void main() { param::number("a", 0, 0, 1e18); }' });
const run = ["run", game, "--headless"];
const gradeClass = ["grade-class", assignment, download, "--out", "out"];
const tournament = ["tournament", "alpha-beta", download, "--out", "out"];

testLimits({ status: 2 }, [
    [run, "--ticks", 0, 2n ** 31n - 1n],
    [run, "--seed", 0, 2n ** 63n - 1n],
    [run, "--steps", 1, 2n ** 63n - 1n],
    [run, "--runs", 1, 100_000n],
    [run, "--bots", 0, 63n],
    [run, "--port", 0, 65_535n],
    [run, "--latency", 0, 2000n],
    [run, "--jitter", 0, 2000n],
    [run, "--loss", 0, 90n],
    [["grade", assignment, work], "--jobs", 1, 1024n],
    [["verify", assignment], "--seeds", 1, 1_000_000n],
    [["similar", assignment, download], "--top", 1, 1000n],
    [tournament, "--rounds", 1, 1000n],
    [tournament, "--steps", 1, 1_000_000_000n],
].map(([command, option, least, most]) => [
    `${command[0]} ${option}`,
    { past: [least - 1, most + 1n, 2n ** 64n + 1n] },
    value => [...command, `${option}=${value}`],
    new RegExp(`from ${least} to ${most}`),
]));

testLimits({ status: 2 }, [
    ["runs of a sweep", { past: ["0:100000:1", "0:1e18:1", "0:1:1e-300"] },
        range => [...run, "--ticks", "0", "--sweep", `a=${range}`], /100,000/],
    ["shards", { past: 10_001 }, n => [...gradeClass, "--shard", `1/${n}`], /10,?000\b/],
    ["a player's name", 24, n => [...run, "--ticks", "0", "--name", "x".repeat(n)], /24 bytes/],
]);

const ontology = fileWith("ontology.toml", "format = 1\n[concept.thing]");
const rules = fileWith("rules.clp", "");
const mapping = fileWith("mapping.toml", "format = 1");

function beside(file, name, text) {
    writeFileSync(join(dirname(file), name), text);
    return join(dirname(file), name);
}

function asManifest(file) {
    const manifest = join(smallAssignment(), "assignment.toml");
    rmSync(manifest);
    symlinkSync(file, manifest);
    return dirname(manifest);
}

// What is read, the file's name, the command for it, the exit status, and the message if it is not the usual one.
const readers = [
    ["a script", "a.as", file => ["exec", file], 2],
    ["an included script", "a.as", file => ["exec", beside(file, "main.as", '#include "a.as"\nvoid main() {}')], 1],
    ["a game's script", "main.as", file => ["run", dirname(file), "--headless"], 2, /has no main\.as/],
    ["a mission", "a.mis", file => ["mission", "info", file], 2],
    ["a mission to run", "a.mis", file => ["run", file, "--headless", "--ticks", "0"], 2],
    ["an included mission", "a.mis", file => ["mission", "info", beside(file, "b.mis", 'include "a.mis";')], 2],
    ["a Tiled map", "a.tmx", file => ["mission", "info", file], 2],
    ["a grid map", "a.map", file => ["demo", "search", "--headless", "--ticks", "0", "--set", `map=${file}`], 2],
    ["a recording", "a.rec", file => ["replay", file, "--html", "a.html"], 2],
    ["preferences", "a.toml", file => ["run", "dungeon", "--headless", "--ticks", "0", "--prefs", file], 0],
    ["a submission", "work.as", file => ["grade", assignment, file], 2],
    ["a submitted archive", "work.zip", file => ["grade", assignment, file], 2],
    ["a manifest", "assignment.toml", file => ["grade", asManifest(file), work], 2, /has no assignment\.toml/],
    ["a download", "all.zip", file => ["grade-class", assignment, file, "--out", "out"], 2],
    ["an earlier download", "all.zip", file => ["similar", assignment, download, "--earlier", file], 2],
    ["a gradebook", "a.csv", file => [...gradeClass, "--gradebook", file], 2],
    ["a policy", "a.toml", file => [...gradeClass, "--policy", file], 2],
    ["an ontology", "a.toml", file => ["rules", file, rules, mapping], 2],
    ["rules", "a.clp", file => ["rules", ontology, file, mapping], 2],
    ["a mapping", "a.toml", file => ["rules", ontology, rules, file], 2],
    ["commands", "a.txt", file => ["rules", ontology, rules, mapping, file], 2],
];

const endless = {
    "a link to /dev/zero": path => symlinkSync("/dev/zero", path),
    "a pipe": path => execFileSync("mkfifo", [path]),
};

for (const [kind, make] of Object.entries(endless)) {
    for (const [what, name, argumentsFor, status, says = /not an ordinary file/] of readers) {
        test(`${kind} as ${what}`, () => {
            const file = scratchPath(name);
            make(file);
            assertEnds(runCapped(argumentsFor(file)), status, says);
        });
    }
    test(`${kind} in a submitted folder`, () => {
        const file = scratchPath("work.as");
        make(file);
        assertEnds(runCapped(["grade", assignment, dirname(file)]), 0, /it is a link|no file named work\.as/);
    });
}

test("a line without end, for rules", () => {
    assertEnds(runCapped(["rules", ontology, rules, mapping], "/dev/zero"), 2, /line .* bytes/);
});

test("a header without end, for the debugger", () => {
    assertEnds(runCapped(["debug"], "/dev/zero"), 2, /Debug Adapter Protocol/);
});
