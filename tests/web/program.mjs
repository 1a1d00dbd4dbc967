import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
export const program = resolve(process.env.FULCRUM || join(here, "../../build/fulcrum"));
const scratch = mkdtempSync(join(tmpdir(), "fulcrum-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const fixtures = join(here, "fixtures");

/** It would end the page's data, add elements and run a script, if anything took it for markup. */
export const markup = "</script><!--<b>bold</b><img src=missing.png onerror=\"document.title='ran'\">&amp;";

/** A path in a new folder, which goes when the tests end. */
export function scratchPath(name) {
    return join(mkdtempSync(join(scratch, "case-")), name);
}

/** Gives a function that runs a command line in a folder, checks its exit status and returns both of its streams. */
export function runnerWith(variables) {
    return (cwd, command, status = 0, file = program) => {
        const env = { ...process.env, ...variables };
        const run = spawnSync(file, command.split(" "), { cwd, encoding: "utf8", env });
        assert.equal(run.status, status, run.stdout + run.stderr);
        return run.stdout + run.stderr;
    };
}

/** Runs the program, checks its exit status and returns what it printed. */
export function fulcrum(args, { status = 0, secret = "the course secret" } = {}) {
    const run = spawnSync(program, args, { encoding: "utf8", env: { ...process.env, FULCRUM_SECRET: secret } });
    if (run.error) throw new Error(`Cannot run ${program}. Build it, or name it in FULCRUM.`, { cause: run.error });
    assert.equal(run.status, status, `fulcrum ${args.join(" ")}\n${run.stdout}${run.stderr}`);
    return run.stdout;
}
