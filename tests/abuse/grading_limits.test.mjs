// The limits on a submission, on its tests and on a manifest.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { folderWith } from "../workbench/running.mjs";
import { fileWith, smallAssignment } from "./homework.mjs";
import { assertEnds, megabyte, nested, runCapped, sparseFile, testLimits } from "./refusals.mjs";

const right = "void work() {}";
const grade = (submission, settings) => ["grade", smallAssignment(settings), submission, "--format", "json"];
const doing = (body, settings) => grade(fileWith("work.as", `void work() {\n${body}\n}`), settings);
const zeroFor = cause => new RegExp(`"score": 0\\.0,[^]*(${cause})`);

/** An archive of all that is in a folder. Its format comes from its name. */
function archiveOf(folder, name) {
    const archive = fileWith(name, "");
    execFileSync("tar", ["--create", "--auto-compress", "--sparse", "--file", archive, "--directory", folder, "."]);
    return archive;
}

function folderOf(entries) {
    const others = Array.from({ length: entries - 1 }, (_, index) => [`${index}.txt`, ""]);
    return folderWith({ "work.as": right, ...Object.fromEntries(others) });
}

function folderOfBytes(bytes) {
    const folder = folderWith({ "work.as": right, "data.bin": "" });
    truncateSync(join(folder, "data.bin"), bytes - right.length - 1);
    appendFileSync(join(folder, "data.bin"), "x"); // A hole at the very end is never unpacked.
    return folder;
}

function archivesInside(depth) {
    let file = fileWith("work.as", right);
    for (let level = 0; level < depth; level++) file = archiveOf(dirname(file), "work.tar");
    return file;
}

/** A tar.gz of one file with that many megabytes of zeros, every one of which has to be unpacked. */
function bomb(megabytes) {
    const header = readFileSync(archiveOf(dirname(fileWith("a", "")), "a.tar")).subarray(512, 1024);
    header.write("./work.as", 0);
    header.write((megabytes * megabyte).toString(8).padStart(11, "0"), 124);
    header.fill(" ", 148, 156);
    header.write(`${header.reduce((sum, byte) => sum + byte).toString(8).padStart(6, "0")}\0`, 148);
    const zeros = Array(megabytes + 1).fill(gzipSync(Buffer.alloc(megabyte)));
    return fileWith("work.tar.gz", Buffer.concat([gzipSync(header), ...zeros]));
}

testLimits({ status: 0, accepted: /"score": 1\.0/ }, [
    ["a source file", megabyte, n => grade(fileWith("work.as", right.padEnd(n))), zeroFor("1,000,000")],
    ["a huge source file", { past: 1e11 }, n => grade(sparseFile("work.as", n)), zeroFor("1,000,000")],
    ["limits.source_kb", 2000,
        n => grade(fileWith("work.as", right.padEnd(n)), "limits.source_kb = 2"), zeroFor("2,000")],
    ["nesting", { at: 199, past: [200, 400_000] }, n => doing(nested(n, "{", "", "}")), zeroFor("200")],
    ["limits.nesting at its greatest", { at: 1490, past: 2000 },
        n => doing(nested(n, "{", "", "}"), "limits.nesting = 2000"), zeroFor("2,?000|1,?500")],
    ["entries of a folder", 5000, n => grade(folderOf(n)), zeroFor("5,000")],
    // The archive and its top folder count too.
    ["entries of an archive", 20,
        n => grade(archiveOf(folderOf(n - 2), "work.tar"), "limits.entries = 20"), zeroFor("more than 20 files")],
    ["depth of archives", 3, n => grade(archivesInside(n)), zeroFor("3 deep")],
    ["an archive, packed", { past: [50 * megabyte + 1, 1e11] },
        n => grade(sparseFile("work.zip", n)), zeroFor("50 MB")],
    ["an archive, unpacked", { at: 50 * megabyte, past: [50 * megabyte + 1, 1e11] },
        n => grade(archiveOf(folderOfBytes(n), "work.tar.gz")), zeroFor("50 MB")],
    ["a bomb", { past: 8000 }, n => grade(bomb(n)), zeroFor("50 MB")],

    ["steps", { at: 9_999_000, past: 2e9 },
        n => doing(`for (int i = 0; i < ${n}; i++) {}`), zeroFor("step-budget[^]*10,000,000")],
    ["memory at once", { at: 250, past: [257, 16_000] },
        n => doing(`array<double> a(${(n * megabyte) / 8});`), zeroFor("memory-budget[^]*256 MB")],
    ["memory, little by little", { past: 0 },
        () => doing("array<array<double>> a; while (true) a.insertLast(array<double>(10000));"),
        zeroFor("memory-budget[^]*256 MB")],
    ["endless recursion", { past: 0 }, () => doing("work();"), zeroFor("script-error[^]*10,000")],
    ["processor time", { past: 1 },
        n => doing("while (true) {}", `budget = { steps = 1_000_000_000_000, cpu_seconds = ${n} }`),
        zeroFor("cpu-limit")],
]);

test("output that is kept", () => {
    const { status, text } = runCapped(doing('for (int i = 0; i < 100000; i++) print("x".repeated(999));'));
    assert.equal(status, 0);
    assert.equal(JSON.parse(text).tests[0].output.length, 64_000);
});

test("a bomb in a class's download is left for the instructor", () => {
    const download = folderWith({ "right/work.as": right, "bomb/work.tar.gz": readFileSync(bomb(8000)) });
    const out = folderWith({ "a.txt": "" });
    const args = ["grade-class", smallAssignment(), archiveOf(download, "all.tar"), "--out", out, "--jobs", "1"];
    assertEnds(runCapped(args), 0, /50 MB/);
    assert.match(readFileSync(join(out, "grades.csv"), "utf8"), /bomb.*unsettled[^]*right.*graded/);
});

testLimits({ status: 2, accepted: /"score": 1\.0/ }, [
    ...Object.entries({
        "budget.steps": 1e12,
        "budget.memory_mb": 100_000,
        "budget.output_kb": 10_000,
        "budget.cpu_seconds": 86_400,
        "limits.source_kb": 100_000,
        "limits.nesting": 2000,
        "limits.submission_mb": 10_000,
        "limits.entries": 1_000_000,
        "limits.archive_depth": 10,
    }).map(([key, most]) => [`the range of ${key}`, most, n => doing("", `${key} = ${n}`),
        new RegExp(`to ${most.toLocaleString("en-GB").replaceAll(",", ",?")}`)]),
    ["a manifest's file", { past: 1e11 }, n => {
        const assignment = smallAssignment();
        truncateSync(join(assignment, "assignment.toml"), n);
        return ["grade", assignment, fileWith("work.as", right)];
    }, /the limit is/],
]);
