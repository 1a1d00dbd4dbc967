// A whole result, steps included, is the same on any machine. FULCRUM_THOROUGH=1 tries every bundled assignment.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, test } from "node:test";
import { fileURLToPath } from "node:url";

import { program, scratchPath } from "../web/program.mjs";
import { fileWith, smallAssignment } from "./homework.mjs";

const course = fileURLToPath(new URL("../..", import.meta.url));
const names = process.env.FULCRUM_THOROUGH
    ? readdirSync(join(course, "assignments")).filter(name => name !== "course.toml")
    : ["avoidance", "neural-network"];

// One result in a thousand or so depends on FMA, in its last bit, which a score seldom shows. This prints such bits.
const lastBits = `
    funcdef double Formula(double x);
    void show(const string&in name, Formula@ formula) {
        double sum = 0;
        for (int i = 1; i <= 20000; i++) sum += (formula(i / 20001.0) * 2.0 ** 60) % 65536 * (i % 7 + 1);
        print(name + " " + text::fixed(sum, 3));
    }
    void work() {
        ${["sin(9 * x)", "cos(9 * x)", "tan(9 * x)", "exp(x)", "log(x)", "pow(9 * x, x)", "(9 * x) ** x", "tanh(3 * x)",
            "asin(x)", "acos(x)", "atan(9 * x)", "atan2(x, 9 * x - 5)", "Vec2(1, 2).rotated(9 * x).x"]
            .map(formula => `show("${formula}", function(x) { return ${formula}; });`).join("\n")}
        print("FILE".lower() + " " + "file".upper() + " " + 1234.5 + " " + text::toNumber("2.5"));
    }`;

/** The string that a line of TOML gives this key, or null. */
function valueOf(table, key) {
    return JSON.parse(table.match(new RegExp(`^${key} = ("(?!"").*")$`, "m"))?.[1] ?? null);
}

/** A copy of the solution, with the last of the assignment's mistakes that is written on single lines. */
function mistakenSolution(assignment) {
    const mistakes = readFileSync(join(assignment, "mistakes.toml"), "utf8").split("[[mistake]]");
    const mistake = mistakes.findLast(each => valueOf(each, "find") !== null && valueOf(each, "replace") !== null);
    const folder = scratchPath("mistaken");
    cpSync(join(assignment, "solution"), folder, { recursive: true });
    const file = join(folder, valueOf(mistake, "file") ?? readdirSync(folder)[0]);
    const parts = readFileSync(file, "utf8").split(valueOf(mistake, "find"));
    writeFileSync(file, parts.join(valueOf(mistake, "replace")));
    return folder;
}

const cases = [
    { name: "last bits", assignment: smallAssignment(), submission: fileWith("work.as", lastBits), isRight: true },
    ...names.flatMap(name => {
        const assignment = join(course, "assignments", name);
        return [
            { name: `${name}, right`, assignment, submission: join(assignment, "solution"), isRight: true },
            { name: `${name}, wrong`, assignment, submission: mistakenSolution(assignment), isRight: false },
        ];
    }),
];

function outputOf([command, ...args], variables = {}) {
    const env = { ...process.env, LC_ALL: "C.UTF-8", TZ: "UTC", FULCRUM_SECRET: "x", ...variables };
    return execFileSync(command, args, { encoding: "utf8", env, maxBuffer: Infinity });
}

function resultOf({ assignment, submission }, { command = [program], variables = {}, jobs = 1 } = {}) {
    const options = ["--format", "json", "--instructor", "--student", "c", "--jobs", String(jobs)];
    return outputOf([...command, "grade", assignment, submission, ...options], variables);
}

const usualResults = new Map();

before(() => {
    for (const each of cases) {
        usualResults.set(each, resultOf(each));
        const result = JSON.parse(usualResults.get(each));
        assert.equal(result.score === result.max_score, each.isRight, usualResults.get(each));
        assert.doesNotMatch(result.feedback, /No test could run/, each.name);
    }
});

async function compareAll(context, conditions) {
    for (const each of cases) {
        await context.test(each.name, () => assert.equal(resultOf(each, conditions), usualResults.get(each)));
    }
}

test("grades are the same when sixteen workers and two busy programs share one core", async context => {
    const core = readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\d+)/)[1];
    // Each ends by itself if this process is killed.
    const spin = ["-c", core, "sh", "-c", `while kill -0 ${process.pid}; do :; done`];
    const rivals = [1, 2].map(() => spawn("taskset", spin, { stdio: "ignore" }));
    context.after(() => rivals.forEach(rival => rival.kill()));
    await compareAll(context, { command: ["taskset", "-c", core, program], jobs: 16 });
    for (const { pid } of rivals) assert.match(readFileSync(`/proc/${pid}/status`, "utf8"), /State:\s*R/);
});

test("grades are the same in Turkish, in another time zone", async context => {
    const locale = scratchPath("tr_TR.UTF-8");
    outputOf(["localedef", "--inputfile=tr_TR", "--charmap=UTF-8", locale]);
    const variables = { LOCPATH: dirname(locale), LC_ALL: "tr_TR.UTF-8", LANG: "tr_TR.UTF-8", TZ: "NPT-5:45" };
    assert.equal(outputOf(["printf", "%.1f", "2"], variables), "2,0");
    assert.equal(outputOf(["sed", "s/.*/\\L&/", fileWith("word", "FILE")], variables), "fıle");
    assert.equal(outputOf(["date", "+%z"], variables), "+0545\n");
    await compareAll(context, { variables });
});

test("grades are the same without glibc's FMA routines", async context => {
    const variables = { GLIBC_TUNABLES: "glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2" };
    const sines = ["awk", 'BEGIN { for (i = 1; i <= 20000; i++) printf "%.17g\\n", sin(i / 2001) }'];
    if (outputOf(sines, variables) === outputOf(sines, { GLIBC_TUNABLES: "" })) {
        return context.skip("turning FMA off changes no sine on this processor");
    }
    // A worker inherits none of the judge's environment, so a copy of the judge gets a wrapper in its place.
    const worker = join(dirname(program), "fulcrum-worker");
    const script = `#!/bin/sh\nGLIBC_TUNABLES=${variables.GLIBC_TUNABLES} exec "${worker}"\n`;
    const wrapper = fileWith("fulcrum-worker", script);
    chmodSync(wrapper, 0o755);
    const judge = join(dirname(wrapper), "fulcrum");
    copyFileSync(program, judge);
    symlinkSync(join(course, "scripts"), join(dirname(wrapper), "scripts"));
    await compareAll(context, { command: [judge], variables });
});
