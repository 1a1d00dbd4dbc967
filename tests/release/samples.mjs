// The files in samples/1 are as the first release wrote or read them. They are never edited: if one stops opening,
// the program is what must change. A later version of a format gets its samples in a new folder.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { program, scratchPath } from "../web/program.mjs";

export const samples = fileURLToPath(new URL("samples/1", import.meta.url));
export const repository = fileURLToPath(new URL("../..", import.meta.url));

export function textOf(...path) {
    return readFileSync(join(...path), "utf8");
}

/** A folder of all the samples, for the program to change as it likes. */
export function copyOfSamples() {
    const folder = scratchPath("samples");
    cpSync(samples, folder, { recursive: true });
    return folder;
}

/** Replaces text that must be there. */
export function edit(file, from, to) {
    const text = textOf(file);
    assert.ok(text.includes(from), `${file} has no '${from}'`);
    writeFileSync(file, text.replace(from, to));
}

/** Runs the program in a folder, checks its exit status, and returns its `stdout` and `stderr`. */
export function runIn(folder, args, { status = 0, env = {}, command = program } = {}) {
    const run = spawnSync(command, args, {
        cwd: folder,
        encoding: "utf8",
        env: { ...process.env, FULCRUM_SECRET: textOf(samples, "course/secret.txt"), XDG_DATA_HOME: folder, ...env },
    });
    assert.ifError(run.error);
    assert.equal(run.status, status, `fulcrum ${args.join(" ")}\n${run.stdout}${run.stderr}`);
    return run;
}

/** The rows that an SQL statement gives, with blobs in hexadecimal. Node 18 has no SQLite, and Python does. */
export function query(file, statement) {
    const script = "import json, sqlite3, sys\n" +
                   "database = sqlite3.connect(sys.argv[1])\n" +
                   "print(json.dumps(database.execute(sys.argv[2]).fetchall(), default=bytes.hex))\n" +
                   "database.close()";
    return JSON.parse(execFileSync("python3", ["-c", script, file, statement], { encoding: "utf8" }));
}
