// Calls every binding in the API's listing with null and deleted handles, NaN, infinities, and negative and huge sizes.
// It may refuse, or use up a budget. It may not crash, hang or blame Fulcrum.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { program, scratchPath } from "../web/program.mjs";
import { cases, clientTopics, scriptFor } from "./bindings/cases.mjs";
import { outOfReach } from "./bindings/ordinary.mjs";

const casesInAScript = 150;
const caps = process.env.FULCRUM_SANITIZED ? ["--cpu=200"] : ["--cpu=20", "--as=6000000000"];

function stageWith(files) {
    const folder = scratchPath("stage");
    cpSync(fileURLToPath(new URL("bindings/stage", import.meta.url)), folder, { recursive: true });
    for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
    }
    return folder;
}

function run(...args) {
    // By lines, so that the last case's number outlives a crash.
    return spawnSync("prlimit", [...caps, "--core=0", "stdbuf", "-oL", program, ...args], {
        encoding: "utf8",
        maxBuffer: 1e9,
    });
}

/** Plays the cases in a game, starting again after each that ends it. Returns what went wrong. */
function play(chosen, isClient) {
    const script = first => `${scriptFor(chosen, isClient)}
        const int firstCase = ${first};
        const array<Case@> cases = {${chosen.map((_, index) => `case${index}`)}};`;
    const findings = [];
    for (let first = 0; first < chosen.length;) {
        const idle = "void makeTheGone() {} const int firstCase = 0; const array<Case@> cases;";
        const folder = stageWith({
            "cases.as": isClient ? idle : script(first),
            "client/cases.as": isClient ? script(first) : idle,
        });
        const { status, signal, stdout, stderr } = run("run", folder, "--headless", "--ticks", "1000", "--steps",
            "20000000", "--record", join(folder, "drawn.replay"));
        const last = Number([...stdout.matchAll(/^case (\d+)$/gm)].at(-1)?.[1]);
        assert.ok(last >= first, `no case ran:\n${stderr.replace(/^.*warning.*\n.*\n.*\n/gm, "").slice(0, 3000)}`);
        const report = stderr.match(/.*(runtime error:|Sanitizer|Assertion|Fulcrum itself)[^]{0,700}/)?.[0] ?? "";
        if (signal || status > 2 || report) findings.push(`${chosen[last].label}\n    ${signal ?? status}: ${report}`);
        for (const [, index, why] of stdout.matchAll(/^refused (\d+) \S+ (.*)$/gm)) {
            if (chosen[index].isOrdinary && !outOfReach.test(chosen[index].call.id))
                findings.push(`${chosen[index].call.id} refuses its ordinary values: ${why}`);
        }
        first = last + 1;
    }
    return findings;
}

/** Only a test can call these. An error in one is a fault of the test, but no crash. */
function grade(chosen) {
    const folder = stageWith({
        "tests/public/cases.as": `#include "fixtures.as"\n#include "server.as"\n
            ${scriptFor(chosen, false, index => `[test name = "${index}", points = 1]\n`)
        .replace(/void case\d+\(\) \{/g, "$& setTheStage(); test::connect(\"a\");")}`,
    });
    cpSync(join(folder, "manifest.toml"), join(folder, "assignment.toml"));
    for (const file of ["fixtures.as", "server.as"]) cpSync(join(folder, file), join(folder, "tests/public", file));
    const { stdout, stderr } = run("grade", folder, join(folder, "work.as"), "--format", "json", "--instructor");
    assert.match(stdout, /"status": "passed"/, stderr + stdout.slice(0, 3000));
    return JSON.parse(stdout).tests.filter(each => /crashed|processor|Fulcrum itself/.test(each.feedback))
        .map(each => `${chosen[each.name].label}\n    ${each.feedback}`);
}

for (const topic of new Set(cases.map(each => each.call.topic))) {
    test(`no bad value crashes a binding of '${topic}'`, context => {
        const all = cases.filter(each => each.call.topic === topic);
        const findings = [];
        for (let start = 0; start < all.length; start += casesInAScript) {
            const chosen = all.slice(start, start + casesInAScript);
            findings.push(...(topic === "test" ? grade(chosen) : play(chosen, clientTopics.includes(topic))));
        }
        context.diagnostic(`${all.length} calls`);
        assert.ok(findings.length === 0, findings.join("\n"));
    });
}
