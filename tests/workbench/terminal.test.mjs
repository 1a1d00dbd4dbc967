import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { fulcrum, program, scratchPath } from "../web/program.mjs";
import { folderWith, start } from "./running.mjs";

const quarry = {
    "main.as": 'int stones = 3; void main() { sim::loadMission("level.mis"); }',
    "level.mis": 'new StaticShape(Rock) { position = "3 4"; };',
};

test("a server's console reads and changes the live world, and outlives every error", async context => {
    const server = start(context, ["serve", folderWith(quarry), "--port", "0"]);
    await server.hears(/127.0.0.1.*\n/);
    for (const [line, reply] of [
        ["stones * 2\r", /^6\n/],
        ['sim::get("Rock").position', /^Vec2\(3, 4\)\n/],
        ["int twice(int n) { return 2 * n; }\narray<int> kept = {twice(4), 9};\nkept", /^array\(2\) \{8, 9\}\n/],
        ["for (int i = 0; i < 2; i++) stones++;\nstones", /^5\n/],
        ["stnoes", /stnoes/],
        ["kept[2]", /index 2/],
        ["while (true) {}", /20,000,000 steps/],
        ["#Nowhere: 1", /no game called 'Nowhere'/],
        ['print("still here")', /still here/],
    ]) {
        server.child.stdin.write(line + "\n");
        await server.hears(reply);
    }
    server.child.stdin.end("sim::quit()");
    assert.equal(await server.status, 0);
});

test("on a terminal it completes and recalls", async context => {
    const command = `'${program}' serve '${folderWith(quarry)}' --port 0`;
    const server = start(context, ["-qec", command, "/dev/null"], "script");
    await server.hears(/> /);
    server.child.stdin.write("++ston\t * 100\r");
    await server.hears(/400/);
    server.child.stdin.write("\x1b[A\r");
    await server.hears(/500/);
    server.child.stdin.write("sim::quit()\r");
    assert.equal(await server.status, 0);
});

test("check --on-save runs again for each save, and not for its own report", async context => {
    const folder = scratchPath("work");
    fulcrum(["start", "astar", folder]);
    const checker = start(context, ["check", folder, "--test", "Octile", "--on-save"]);
    await checker.hears(/Ctrl\+C to stop.\s+/);
    await sleep(500);
    assert.equal(checker.unread(), "");
    writeFileSync(join(folder, "astar.as"), "int broken = ;");
    await checker.hears(/astar.as:1:[^]*Ctrl\+C to stop/);
    copyFileSync("assignments/astar/solution/astar.as", join(folder, "astar.as"));
    await checker.hears(/Ctrl\+C to stop/);
    await sleep(200);
    checker.child.kill("SIGINT");
    assert.equal(await checker.status, 0);
});

const spender = `void often() {
    for (int i = 0; i < 8999; i++) {}
}
void seldom() {
    for (int i = 0; i < 999; i++) {}
}
void main() { seldom(); often(); }`;

test("a profile counts each call and iteration for its function and its line", () => {
    const profile = fulcrum(["exec", join(folderWith({ "main.as": spender }), "main.as"), "--profile"]);
    assert.match(profile, /Function\n +9,000 +90.0% +often .*\n +1,000 +10.0% +seldom /);
    assert.match(profile, /Line\n +9,000 +90.0% .*main.as:2 +for \(int i = 0; i < 8999/);
});

test("a test that is over its budget names the three functions that spent the most", () => {
    const folder = scratchPath("work");
    fulcrum(["start", "astar", folder]);
    writeFileSync(join(folder, "astar.as"), `${spender}
        void rarely() { for (int i = 0; i < 99; i++) {} }
        double octile(Cell from, Cell to) { while (true) { seldom(); often(); rarely(); } return 0; }`);
    const report = fulcrum(["check", folder, "--test", "Octile", "--no-report", "--profile"], { status: 1 });
    assert.match(report, /most steps went to often \(89%\), seldom \(10%\), rarely \(1%\)/);
    assert.match(report, /Your code took the most steps in 'Octile[^]*often +\(astar.as\)/);
});
