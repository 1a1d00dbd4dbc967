import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, truncateSync } from "node:fs";
import { test } from "node:test";

import { program, scratchPath } from "../web/program.mjs";
import { fileWith } from "./homework.mjs";

export const megabyte = 1_000_000;

// Processor time, so that a busy machine fails nothing. A sanitizer reserves terabytes, and is slow.
const caps = process.env.FULCRUM_SANITIZED ? [] : [`--as=${1500 * megabyte}`, "--cpu=5"];

/** Runs the program under the caps, with `stdin` as its input. `text` is all that it printed. */
export function runCapped(args, stdin = "/dev/null") {
    const input = openSync(stdin, "r");
    const run = spawnSync("prlimit", [...caps, "--core=0", program, ...args], {
        cwd: scratchPath(""),
        env: { ...process.env, FULCRUM_SECRET: "x" },
        stdio: [input, "pipe", "pipe"],
        encoding: "utf8",
        timeout: 120_000, // Waiting on a pipe takes no processor time.
    });
    closeSync(input);
    assert.ifError(run.error);
    return { status: run.signal ?? run.status, text: run.stdout + run.stderr };
}

/** Checks the exit status, and that what was printed is short and matches. */
export function assertEnds(run, status, says) {
    assert.equal(run.status, status, `it ended with ${run.status}, not ${status}:\n${run.text.slice(0, 1000)}`);
    assert.ok(run.text.length < 10_000, `it printed ${run.text.length} characters:\n${run.text.slice(0, 1000)}`);
    assert.match(run.text, says);
}

/**
 * Makes a test of each row: [name, sizes, argumentsFor(size), message]. Sizes are { at, past }, or a number that is
 * accepted when the next is refused. With no `at`, because that would be slow, only the refusal is tried.
 */
export function testLimits({ status, accepted = /^/ }, rows) {
    for (const [name, sizes, argumentsFor, says] of rows) {
        const { at, past } = typeof sizes === "number" ? { at: sizes, past: sizes + 1 } : sizes;
        test(name, () => {
            for (const size of [past].flat()) assertEnds(runCapped(argumentsFor(size)), status, says);
            if (at !== undefined) assertEnds(runCapped(argumentsFor(at)), 0, accepted);
        });
    }
}

/** A file of zeros that takes no room on the disk. */
export function sparseFile(name, bytes) {
    const file = fileWith(name, "");
    truncateSync(file, bytes);
    return file;
}

export function repeated(count, make, separator = "\n") {
    return Array.from({ length: count }, (_, index) => make(index)).join(separator);
}

export function nested(depth, open, middle, close) {
    return open.repeat(depth) + middle + close.repeat(depth);
}

/** The corners of a polygon, as [x, y]. */
export function circle(corners) {
    const angles = Array.from({ length: corners }, (_, index) => (2 * Math.PI * index) / corners);
    return angles.map(angle => [5000 * Math.cos(angle), 5000 * Math.sin(angle)]);
}
