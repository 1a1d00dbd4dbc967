// A newcomer's first hour: each slip must get advice that leads somewhere.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { runnerWith, scratchPath } from "../web/program.mjs";
import { folderWith } from "../workbench/running.mjs";

const course = fileURLToPath(new URL("../..", import.meta.url));

const said = runnerWith({ DISPLAY: "", FULCRUM_SECRET: "" });

/** A working folder with the solution in it. */
function solved(assignment) {
    const folder = scratchPath("work");
    said(dirname(folder), `start ${assignment} work`, 0);
    cpSync(join(course, "assignments", assignment, "solution"), folder, { recursive: true });
    return folder;
}

function edit(folder, file, from, to) {
    const text = readFileSync(join(folder, file), "utf8");
    assert.ok(text.includes(from), `${file} has no '${from}'`);
    writeFileSync(join(folder, file), text.replace(from, to));
}

test("habits from Java and Python get the right hint", () => {
    const folder = solved("first-game");
    const cases = [
        ['System.out.println("x");', /hint: write print\(/],
        ['sim.findAll("Coin");', /hint: .*write sim::findAll/],
        ["tools.help();", /hint: .*write tools::help/],
        ["final double b = 1;", /hint: write const/],
        ["final Vec2 b = gap;", /hint: write const/],
        ["gap = self.getPosition();", /hint: .*write position,/],
        ["Polar error;", /hint: .*#include "provided/],
        ["Vce2 place;", /hint: did you mean 'Vec2'/],
        ["self.start = gap;", /hint: .*leave out 'self\.'/],
        ["self.comeBack();", /hint: .*leave out 'self\.'/],
        ["gap = this.position;", /hint: .*write self\.position/],
        ["gap = other.positon;", /hint: did you mean 'position'/],
        ["other.score += 1;", /hint: .*getInt\("score"\).*setField/],
        ["if (other instanceof Player) return;", /hint: .*cast<Player>/],
        ["Player@ hero = (Player) other;", /hint: .*cast<Player>\(other\)/],
        ["wait = gap.x^2;", /hint: .*\*\* 2/],
        ["wait = math.pi;", /hint: .*PI/],
        ["self.schedule(wait, comeBack);", /hint: .*"comeBack"/],
    ];
    for (const [statement, hint] of cases) {
        writeFileSync(join(folder, "game.as"), `namespace tools { void help() {} }
            class Pickup : ItemBehavior {
                Vec2 start;
                void comeBack() {}
                void act(SimObject@ other, Vec2 gap, double wait) {
                    ${statement}
                }
            }`);
        assert.match(said(folder, "check --no-report", 1), hint, statement);
    }
});

test("the program says where to begin", () => {
    const folder = folderWith({ "assignments/mine/assignment.toml": "" });
    assert.match(said(folder, "--help", 0), /fulcrum start first-game[^]*docs\/README\.md/);
    assert.match(said(folder, "help start", 2), /'fulcrum start --help'/);
    assert.match(said(folder, "start", 2), /\n {2}first-game\n {2}client-server\n/);
    assert.match(said(folder, "start mine work", 2), /'\.\/assignments\/mine'/);
    assert.match(said(folder, "demo --headless", 0), /^map-representations {2}/m);
});

test("a command that is nearly right names the right one", () => {
    const folder = solved("first-game");
    assert.match(said(dirname(folder), "check", 2), /go into it: work$/m);
    assert.match(said(folder, "exec game.as", 2), /'fulcrum run \.'/);
    assert.match(said(folder, "check --test pikup", 2), /did you mean 'pickup'/);
    assert.match(said(folder, "check --test zebra", 2), /^ {2}A pickup pays once$/m);
});

test("api knows of the working folder", () => {
    const folder = solved("pose-control");
    assert.match(said(folder, "api Pose", 2), /provided\/robot\.as/);
    assert.doesNotMatch(said(folder, "api", 0), /^world$/m);
    assert.match(said(dirname(folder), "api", 0), /^world$/m);
});

test("watching a test that passes and draws nothing is no error", () => {
    assert.match(said(solved("pose-control"), "check --watch Backs", 0), /passed, and it has a replay only when/);
});

test("a shrunk replay is announced, and no flag is advised that check lacks", () => {
    const folder = solved("first-game");
    writeFileSync(join(folder, "game.as"), ["Adventurer : Player", "Pickup : Item", "VanishingDoor : StaticShape",
        "Finish : StaticShape"].map(heading => `class ${heading}Behavior {}\n`).join(""));
    const output = said(folder, "check --watch paysOnce", 2);
    assert.match(output, /shrunk from size 2 to size 1[^]*no display[^]*report\.html/);
    assert.doesNotMatch(output, /--headless/);
});

test("an error in a handed-in mission is printed once", () => {
    const folder = solved("first-game");
    edit(folder, "datablocks.mis", "color = blue;", "color = blue");
    const output = said(folder, "check --no-report", 1);
    assert.equal(output.match(/expected ';'/g).length, 1);
    assert.match(output, /Score: 0\/44/);
});

test("check lists the same colours as run", () => {
    const folder = solved("first-game");
    edit(folder, "datablocks.mis", "color = blue;", "color = brown;");
    const [colors] = said(folder, "run . --headless --ticks 1", 1).match(/choose from: .*/);
    assert.ok(said(folder, "check --no-report --test paysOnce", 1).replace(/\s+/g, " ").includes(`${colors} `));
});

test("a spent budget names no function that took next to nothing", () => {
    const folder = solved("pose-control");
    writeFileSync(join(folder, "pose.as"), "int spin() { while (true) {} return 0; }\nint stuck = spin();\n");
    const output = said(folder, "check --no-report", 1);
    assert.match(output, /most steps went to spin \(100%\)/);
    assert.doesNotMatch(output, /\(0%\)/);
});
