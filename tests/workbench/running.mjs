import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { program, scratchPath } from "../web/program.mjs";

/** A new folder with these files, by their paths. */
export function folderWith(files) {
    const folder = scratchPath("game");
    for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
    }
    return folder;
}

/** Starts the program, which ends with the test. `hears` waits for more output that matches, on either stream. */
export function start(test, args, command = program) {
    const child = spawn(command, args, { env: { ...process.env, XDG_CONFIG_HOME: scratchPath("config") } });
    test.after(() => child.kill("SIGKILL"));
    let unread = "";
    let isClosed = false;
    for (const stream of [child.stdout, child.stderr]) stream.on("data", bytes => (unread += bytes));
    const status = new Promise(resolve => child.on("close", resolve)).finally(() => (isClosed = true));
    async function hears(pattern) {
        for (let waits = 0; waits < 600 && !isClosed && !pattern.test(unread); waits++) await sleep(50);
        assert.match(unread, pattern);
        const match = unread.match(pattern);
        unread = unread.slice(match.index + match[0].length);
    }
    return { child, status, hears, unread: () => unread };
}
