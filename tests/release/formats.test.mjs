import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, readFileSync, readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { program } from "../web/program.mjs";
import { copyOfSamples, edit, query, repository, runIn, samples, textOf } from "./samples.mjs";

const words = line => line.split(" ");
const playMission = words("run mission --headless --ticks 3");
const playInterface = words("run interface --headless --ticks 1 --prefs interface/preferences.toml");
const playDemo = words("demo ./demo --headless --ticks 20");
const playRules = words("rules rules/ontology.toml rules/rules.clp rules/mapping.toml rules/commands.txt");
const loadPopulation = words("exec population/main.as --saves population/saves");
const exportRecording = words("replay demo.replay --html demo.html");
const verifyClamp = words("verify course/clamp --seeds 1");
const gradeWrong = words("grade course/clamp class/download/wrong.as --student 4021");
const gradeClass = words("grade-class course/clamp class/download --out class --no-replays");
const serveAccounts = words("serve accounts/game --port 0 --lobby --accounts accounts/accounts.db");

/** A sample's scripts print all that they are given, which must be its printed.txt, with no warning. */
function assertPrints(sample, args) {
    const folder = copyOfSamples();
    const { stdout, stderr } = runIn(folder, args);
    assert.equal(stderr, "");
    assert.equal(stdout, textOf(samples, sample, "printed.txt"));
    return folder;
}

/** The part of `value` that has the keys of `model`, since a later release may add keys. */
function shapedLike(model, value) {
    if (Array.isArray(model)) return value?.map((each, index) => shapedLike(model[index], each));
    if (model === null || typeof model !== "object") return value;
    return Object.fromEntries(Object.keys(model).map(key => [key, shapedLike(model[key], value?.[key])]));
}

function recordingIn(bytes) {
    return JSON.parse(gunzipSync(bytes));
}

/** Puts the program beside the sample course, which is then its bundled one, and returns that program. */
function bundleCourse(folder) {
    renameSync(join(folder, "course"), join(folder, "assignments"));
    cpSync(join(folder, "assignments/clamp"), join(folder, "assignments/brake"), { recursive: true });
    edit(join(folder, "assignments/brake/assignment.toml"), '"clamp"', '"brake"');
    symlinkSync(join(repository, "scripts"), join(folder, "scripts"));
    copyFileSync(program, join(folder, "fulcrum"));
    copyFileSync(join(dirname(program), "fulcrum-worker"), join(folder, "fulcrum-worker"));
    return join(folder, "fulcrum");
}

test("a mission has every object and datablock, and every field of each", () => {
    assertPrints("mission", playMission);
});

test("a GUI, a key map and preferences are read, and saving one preference keeps the others", () => {
    const folder = assertPrints("interface", playInterface);
    assert.equal(textOf(folder, "interface/preferences.toml"),
                 textOf(samples, "interface/preferences.toml").replace('visits = "2"', 'visits = "3"'));
});

test("an ontology, its rules and a mapping give the same facts and orders", () => {
    assertPrints("rules", playRules);
});

test("a population has every genome and score, and is saved again as it was", () => {
    const folder = assertPrints("population", loadPopulation);
    assert.equal(textOf(folder, "population/saves/population.txt"), textOf(samples, "population/saves/population.txt"));
});

test("a recording has every frame, figure and overlay", () => {
    const folder = copyOfSamples();
    runIn(folder, exportRecording);
    const [, packed] = textOf(folder, "demo.html").match(/"recording":"(.*?)"/);
    const frozen = recordingIn(readFileSync(join(samples, "demo.replay")));
    assert.equal(frozen.frames.length, 5);
    assert.deepEqual(shapedLike(frozen, recordingIn(Buffer.from(packed, "base64"))), frozen);
});

test("a demo draws what it drew, and writes the same metrics", () => {
    const folder = copyOfSamples();
    runIn(folder, [...playDemo, ...words("--record new.replay --metrics new.csv")]);
    const frozen = recordingIn(readFileSync(join(samples, "demo.replay")));
    assert.deepEqual(shapedLike(frozen, recordingIn(readFileSync(join(folder, "new.replay")))), frozen);
    assert.equal(textOf(folder, "new.csv"), "x\n0.5\n1\n1.5\n2\n");
});

test("an assignment has every test, alternative and mistake, and its starter and game", () => {
    const folder = copyOfSamples();
    const { stdout } = runIn(folder, verifyClamp);
    assert.match(stdout, /3 tests, 1 of them hidden, worth 10 points/);
    assert.match(stdout, /'one-call.as': full marks/);
    assert.match(stdout, /'forgets reversing': 5\/10, diagnosed as too-fast/);
    assert.match(stdout, /'always goes flat out': 8\/10, diagnosed as changed/);
    assert.equal(runIn(folder, words("run course/clamp --headless")).stdout, "9 m/s becomes 5\n");
    runIn(folder, words("start course/clamp work"));
    assert.equal(textOf(folder, "work/limit.as"),
                 '#include "provided/road.as"\n\ndouble limited(double speed) {\n    return INF;\n}\n');
});

test("a manifest's budgets, limits and visibility hold", () => {
    const folder = copyOfSamples();
    const gradeOf = (body, format = "json") => {
        writeFileSync(join(folder, "limit.as"), `double limited(double speed) { ${body} }`);
        return JSON.parse(runIn(folder, words(`grade course/clamp limit.as --format ${format}`)).stdout);
    };
    const diagnosesOf = body => gradeOf(body).tests.map(each => each.diagnosis);
    const solved = "return clamp(speed, -5.0, 5.0);";
    assert.deepEqual(diagnosesOf(`for (int i = 0; i < 2000; i++) {} ${solved}`), [null, "step-budget", null]);
    assert.deepEqual(diagnosesOf(`for (int i = 0; i < 6000; i++) {} ${solved}`), Array(3).fill("step-budget"));
    assert.match(gradeOf(`${"{".repeat(31)}${"}".repeat(31)} ${solved}`).feedback, /\b30\b/);
    assert.match(gradeOf(`/* ${"-".repeat(21_000)} */ ${solved}`).feedback, /\b20(,000| kB)/);
    assert.equal(gradeOf(solved, "gradescope").tests.at(-1).visibility, "after_due_date");
});

test("a kept secret gives a student the same hidden case, steps and JSON result", () => {
    const folder = copyOfSamples();
    renameSync(join(folder, "course/secret.txt"), join(folder, "course/.fulcrum-secret"));
    const { stdout } = runIn(folder, [...gradeWrong, ...words("--instructor --format json")],
                             { env: { FULCRUM_SECRET: "" } });
    const frozen = JSON.parse(textOf(samples, "class/result.json"));
    const result = JSON.parse(stdout);
    // Fulcrum's own wording may improve, but the test's message names the case that was drawn.
    const hiddenCase = grade => grade.tests.at(-1).feedback.match(/-\d+ m\/s was not capped/)[0];
    assert.equal(hiddenCase(result), hiddenCase(frozen));
    const withTypesForProse = grade => JSON.parse(JSON.stringify(grade), (key, value) => {
        return key === "feedback" || key === "fulcrum" ? typeof value : value;
    });
    assert.deepEqual(withTypesForProse(shapedLike(frozen, result)), withTypesForProse(frozen));
});

test("an assignment's own secret still counts once it is in a course", () => {
    const folder = copyOfSamples();
    renameSync(join(folder, "course/secret.txt"), join(folder, "course/clamp/.fulcrum-secret"));
    writeFileSync(join(folder, "course/.fulcrum-secret"), "another");
    const { stdout } = runIn(folder, [...gradeWrong, "--instructor"], { env: { FULCRUM_SECRET: "" } });
    assert.match(stdout, /-4462 m\/s was not capped/);
});

test("a bundled assignment does not take the place of a course's own of that name", () => {
    const folder = copyOfSamples();
    renameSync(join(folder, "course/clamp"), join(folder, "astar"));
    assert.match(runIn(folder, words("grade astar class/download/right.as"), { status: 2 }).stderr, /write \.\/astar/);
    const { stdout } = runIn(folder, words("grade ./astar class/download/right.as --format json"));
    assert.equal(JSON.parse(stdout).score, 10);
});

test("a course file orders the assignments", () => {
    const folder = copyOfSamples();
    const { stdout } = runIn(folder, words("verify --seeds 1 --quick"), { command: bundleCourse(folder) });
    assert.deepEqual(stdout.match(/^(clamp|brake)$/gm), ["clamp", "brake"]);
});

test("a policy, found where a folder of results remembers it, gives the same grades.csv", () => {
    const folder = copyOfSamples();
    runIn(folder, words("grade-class course/clamp class/download --out remembered --no-replays"));
    // The notes are prose, and columns may be added after them.
    const cellsOf = text => text.trim().split(/\r?\n/).map(line => line.split(",").slice(0, 10));
    const written = textOf(folder, "remembered/grades.csv");
    assert.deepEqual(cellsOf(written), cellsOf(textOf(samples, "class/grades.csv")));
    assert.match(written, /^wrong,.*Found a mistake in the handout\./m);
});

// Only the build that stored an outcome reads it, so another one runs the tests again. It must lose no row, and must
// still know what the store says of the folder: which grades.csv was written there, and with which secret.
test("a result store keeps every row, and what it knows of its folder", () => {
    const folder = copyOfSamples();
    const rows = () => query(join(folder, "class/results.sqlite"), "SELECT * FROM results").map(String);
    const stored = rows();
    assert.equal(stored.length, 14);

    edit(join(folder, "class/policy.toml"), "score = 8", "score = 9"); // So that grades.csv is replaced.
    const { stdout } = runIn(folder, gradeClass);
    assert.doesNotMatch(stdout, /secret/);
    assert.deepEqual(readdirSync(join(folder, "class")).filter(name => name.includes("edited")), []);
    const kept = new Set(rows());
    assert.deepEqual(stored.filter(row => !kept.has(row)), []);
    assert.match(runIn(folder, gradeClass).stdout, /Ran 0 cases/);

    assert.match(runIn(copyOfSamples(), gradeClass, { env: { FULCRUM_SECRET: "another" } }).stdout,
                 /secret is not that of the last run/);
});

test("every account signs in with its own password, and has its records", async context => {
    const folder = copyOfSamples();
    const rows = () => ["accounts", "matches", "players"].map(table => {
        return query(join(folder, "accounts/accounts.db"), `SELECT * FROM ${table}`);
    });
    const stored = rows();
    assert.deepEqual(stored.map(table => table.length), [2, 2, 3]);

    // Each player is alone in a room, so no match ends.
    const server = spawn(program, [...serveAccounts, "--set", "players=2"],
                         { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder } });
    context.after(() => server.kill("SIGKILL"));
    const closed = once(server, "close");
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), closed]);
    assert.match(String(line), /^Listening on 127\.0\.0\.1:\d+$/);
    const signIn = (name, password, status = 0) => {
        const args = words(`join ${words(line).at(-1)} --game accounts/game --headless --ticks 1 --room ${name}`);
        return runIn(folder, [...args, "--name", name], { status, env: { FULCRUM_PASSWORD: password } });
    };
    assert.equal(signIn("Red", "red password").stdout,
                 "Red has [2026-12-29: a pair, score 10; 2026-12-29: alone, score 10]\n");
    assert.match(signIn("Écru", "red password", 1).stderr, /the name or the password is wrong/);
    assert.equal(signIn("Écru", "mot de passe é").stdout, "Écru has [2026-12-29: a pair, score 20]\n");

    server.kill("SIGINT");
    await closed;
    assert.deepEqual(rows(), stored);
});

const raiseStatement = file => edit(file, "formatVersion = 1;", "formatVersion = 2;\nunheard of;");
const raiseKey = file => edit(file, "format = 1", "format = 2\nunheard_of = true");
const raiseDatabase = file => query(file, "PRAGMA user_version = 2");

function raiseRecording(file) {
    writeFileSync(file, gzipSync(JSON.stringify({ ...recordingIn(readFileSync(file)), format: 2, frames: "new" })));
}

function makeNewerShard(file) {
    renameSync(join(dirname(file), "results.sqlite"), file);
    raiseDatabase(file);
}

/** What the program says must name the file and both versions, and not whatever else is new in it. */
function assertRefuses(folder, path, args, options) {
    const before = readFileSync(join(folder, path));
    const { stdout, stderr } = runIn(folder, args, options);
    const complaint = (stdout + stderr).split("\n").find(line => line.includes(path.split("/").at(-1)));
    assert.match(complaint ?? stdout + stderr, /\b(format|version) 2\b.*\b(up to|version) 1$/);
    assert.deepEqual(readFileSync(join(folder, path)), before);
}

// A file that a script loads fails as that script's error. A game goes on without its preferences or its population.
for (const [path, raise, args, status] of [
    ["mission/keep.mis", raiseStatement, words("mission info mission/keep.mis"), 2],
    ["interface/client/menu.gui", raiseStatement, playInterface, 1],
    ["interface/client/controls.keys", raiseStatement, playInterface, 1],
    ["interface/preferences.toml", raiseKey, playInterface, 0],
    ["rules/ontology.toml", raiseKey, playRules, 2],
    ["rules/mapping.toml", raiseKey, playRules, 2],
    ["population/saves/population.txt", file => edit(file, "population 1", "population 2\nnew"), loadPopulation, 0],
    ["demo/demo.toml", raiseKey, playDemo, 2],
    ["demo.replay", raiseRecording, exportRecording, 2],
    ["course/clamp/assignment.toml", raiseKey, gradeWrong, 2],
    ["course/clamp/mistakes.toml", raiseKey, verifyClamp, 2],
    ["class/policy.toml", raiseKey, gradeClass, 2],
    ["class/results.sqlite", raiseDatabase, gradeClass, 2],
    ["class/shard-1-of-1.sqlite", makeNewerShard, [...gradeClass, "--merge"], 2],
    ["accounts/accounts.db", raiseDatabase, [...serveAccounts, "--ticks", "1"], 2],
]) {
    test(`a newer ${path} is refused, and left as it is`, () => {
        const folder = copyOfSamples();
        raise(join(folder, path));
        assertRefuses(folder, path, args, { status });
    });
}

test("a newer course.toml is refused where it would decide the secret, and left as it is", () => {
    const folder = copyOfSamples();
    raiseKey(join(folder, "course/course.toml"));
    assertRefuses(folder, "course/course.toml", gradeWrong, { status: 2, env: { FULCRUM_SECRET: "" } });
});

test("a newer course.toml is refused where it would give the order, and left as it is", () => {
    const folder = copyOfSamples();
    const command = bundleCourse(folder);
    raiseKey(join(folder, "assignments/course.toml"));
    assertRefuses(folder, "assignments/course.toml", words("verify --seeds 1"), { status: 2, command });
});

test("another program's database is refused as a result store, and left as it is", () => {
    const folder = copyOfSamples();
    const file = join(folder, "remembered/results.sqlite");
    query(file, "CREATE TABLE recipes (name TEXT)");
    const before = readFileSync(file);
    const { stderr } = runIn(folder, words("grade-class course/clamp class/download --out remembered"), { status: 2 });
    assert.match(stderr, /something other than Fulcrum's results/);
    assert.deepEqual(readFileSync(file), before);
});
