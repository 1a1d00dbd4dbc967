// The client is the one that the protocol's makers publish for testing adapters.
import { DebugClient } from "@vscode/debugadapter-testsupport";
import assert from "node:assert/strict";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { fulcrum, program, scratchPath } from "../web/program.mjs";
import { folderWith, start } from "./running.mjs";

const solution = readFileSync(fileURLToPath(new URL("../../assignments/astar/solution/astar.as", import.meta.url)));
const threadId = 1;

class Editor extends DebugClient {
    printed = "";

    static async open(context) {
        const editor = new Editor(program, "debug", "fulcrum");
        editor.defaultTimeout = 60_000;
        editor.on("output", event => (editor.printed += event.body.output));
        await editor.start();
        context.after(() => editor.stop());
        await editor.initializeRequest();
        return editor;
    }

    async breakAt(path, ...breakpoints) {
        return (await this.setBreakpointsRequest({ source: { path }, breakpoints })).body.breakpoints;
    }

    /** Sends the request, and gives the body of the event that follows. */
    async until(event, request) {
        const [heard] = await Promise.all([this.waitForEvent(event), this.send(request, { threadId })]);
        return heard.body;
    }

    async begin(launch, event = "stopped") {
        await this.launchRequest(launch);
        return this.until(event, "configurationDone");
    }

    async frames() {
        return (await this.stackTraceRequest({ threadId })).body.stackFrames;
    }

    async stack() {
        return (await this.frames()).map(frame => `${frame.name}:${frame.line}`).join(" ");
    }

    async step(request) {
        await this.until("stopped", request);
        return this.stack();
    }

    async expand({ variablesReference }, page = {}) {
        const { variables } = (await this.variablesRequest({ variablesReference, ...page })).body;
        return Object.fromEntries(variables.map(variable => [variable.name, variable]));
    }

    async scope(name, frameId = 1) {
        return this.expand((await this.scopesRequest({ frameId })).body.scopes.find(scope => scope.name === name));
    }

    async value(expression, frameId = 1) {
        return (await this.evaluateRequest({ expression, frameId })).body.result;
    }
}

const scriptWith = text => join(folderWith({ "main.as": text }), "main.as");

function solvedAStar() {
    const folder = scratchPath("work");
    fulcrum(["start", "astar", folder]);
    const file = join(folder, "astar.as");
    writeFileSync(file, solution);
    const line = `${solution}`.split("\n").findIndex(text => text.includes("frontier.pop()")) + 1;
    return { folder, file, line };
}

test("stops in a student's A* under a public test, and reads the open list", async context => {
    const { folder, file, line } = solvedAStar();
    const editor = await Editor.open(context);
    await editor.breakAt(file, { line, condition: "frontier.length() >= 3" });
    assert.equal((await editor.begin({ program: folder, test: "Heads for the goal" })).reason, "breakpoint");
    const frames = await editor.frames();
    assert.deepEqual(frames.slice(0, 2).map(frame => frame.name), ["BestFirst::BestFirst", "aStar"]);
    assert.deepEqual([frames[0].source.path, frames[0].line], [realpathSync(file), line]);
    assert.match(frames.at(-1).source.path, /tests\/public\/task4_a_star.as$/);

    const locals = await editor.scope("Locals");
    const open = Object.values(await editor.expand(locals.frontier));
    assert.equal(`${open.length}`, await editor.value("frontier.length()"));
    assert.ok((await editor.expand(locals.this)).cost.variablesReference > 0);
    await editor.breakAt(file);
    await editor.step("next");
    assert.equal(await editor.value("node"), open[0].value, "the list shows first what comes out first");

    assert.equal((await editor.until("exited", "continue")).exitCode, 0);
    assert.match(editor.printed, /Passed: Heads for the goal/);
});

test("stops in a student's code under a demo", async context => {
    const { folder, file, line } = solvedAStar();
    const editor = await Editor.open(context);
    await editor.breakAt(file, { line });
    await editor.begin({ demo: "search", with: folder, headless: true });
    assert.match(await editor.stack(), new RegExp(`^BestFirst::BestFirst:${line} `));
});

const squares = `int square(int side) {
    int area = side * side;
    return area;
}
void main() {
    int sum = 0;
    // The sum of three squares.
    for (int i = 1; i <= 3; i++) {
        sum += square(i);
    }
    print(sum);
}`;

test("steps over, into and out of calls", async context => {
    const editor = await Editor.open(context);
    assert.equal((await editor.begin({ script: scriptWith(squares), stopOnEntry: true })).reason, "entry");
    assert.equal(await editor.stack(), "main:5");
    assert.equal(await editor.step("next"), "main:6");
    assert.equal(await editor.step("next"), "main:8");
    assert.equal(await editor.step("next"), "main:9");
    assert.equal(await editor.step("stepIn"), "square:1 main:9");
    assert.equal(await editor.step("next"), "square:2 main:9");
    assert.equal(await editor.step("next"), "square:3 main:9");
    assert.deepEqual([await editor.value("area"), await editor.value("i + sum", 2)], ["1", "1"]);
    assert.equal(await editor.step("stepOut"), "main:8");
    assert.equal(await editor.step("next"), "main:9");
    assert.equal(await editor.step("next"), "main:8");
    await editor.value("sum = 100");
    await editor.until("terminated", "continue");
    assert.equal(editor.printed, "109\n");
});

test("a breakpoint on a comment moves down, and one on a heading stops once for each call", async context => {
    const script = scriptWith(squares);
    const editor = await Editor.open(context);
    const placed = await editor.breakAt(script, { line: 1 }, { line: 7 }, { line: 99 });
    assert.deepEqual(placed.map(each => each.verified && each.line), [1, 8, false]);
    await editor.breakAt(script, { line: 1 });
    await editor.begin({ script });
    for (const side of ["1", "2", "3"]) {
        assert.deepEqual([await editor.stack(), await editor.value("side")], ["square:1 main:9", side]);
        await editor.until(side === "3" ? "terminated" : "stopped", "continue");
    }
});

test("a condition that is wrong stops there, and says why", async context => {
    const script = scriptWith(squares);
    const editor = await Editor.open(context);
    await editor.breakAt(script, { line: 9, condition: "j > 1" });
    await editor.begin({ script });
    assert.match(editor.printed, /The condition 'j > 1' cannot be used: .*'j'/);
    await assert.rejects(editor.value("1 / sum"), /zero/);
    assert.equal(await editor.value("i"), "1");
});

test("stops on an error that is not caught, with arrays, objects and handles to expand", async context => {
    const script = scriptWith(`class Link { string name; Link@ next; Vec2 at; }
        array<int> many(500, 7);
        void main() {
            Link first; first.name = "one"; first.at = Vec2(1, 2);
            @first.next = Link(); first.next.name = "two";
            many[250] = 8;
            try { many[500] = 0; } catch {}
            print(first.next.next.name);
        }`);
    const editor = await Editor.open(context);
    assert.equal((await editor.begin({ script })).reason, "exception");
    assert.equal(await editor.stack(), "main:8");
    const first = await editor.expand((await editor.scope("Locals")).first);
    const second = await editor.expand(first.next);
    assert.deepEqual([first.at.value, second.name.value, second.next.value], ["Vec2(1, 2)", '"two"', "null"]);
    const { many } = await editor.scope("Globals");
    assert.equal(many.indexedVariables, 500);
    const page = await editor.expand(many, { filter: "indexed", start: 249, count: 2 });
    assert.deepEqual(Object.values(page).map(each => `${each.name}=${each.value}`), ["[249]=7", "[250]=8"]);
    assert.equal((await editor.until("exited", "continue")).exitCode, 1);
});

test("pauses a loop that never ends, in a mission with its seed and parameters", async context => {
    const folder = folderWith({
        "level.mis": 'new StaticShape(Rock) { position = "3 4"; };',
        "level.as": `int laps; void main() { laps = param::integer("laps", 1, 1, 9); }
            void onMissionLoaded() { print("looping");
                while (true) {}
            }`,
    });
    const editor = await Editor.open(context);
    await editor.begin({ program: join(folder, "level.mis"), headless: true, ticks: 5, set: { laps: 9 } }, "output");
    await assert.rejects(editor.value("laps"), /not stopped/);
    assert.equal((await editor.until("stopped", "pause")).reason, "pause");
    assert.equal(await editor.value("laps"), "9");
    assert.equal(await editor.value("sim::get('Rock').position"), "Vec2(3, 4)");
});

test("a launch that cannot be is refused with the reason", async context => {
    const editor = await Editor.open(context);
    await assert.rejects(editor.launchRequest({}), /names nothing to run/);
    await assert.rejects(editor.launchRequest({ script: "absent.as" }), /absent.as/);
    await assert.rejects(editor.launchRequest({ demo: "life", seed: "five" }), /'seed' .* must be a number/);
    await assert.rejects(editor.launchRequest({ program: solvedAStar().folder, test: "zebra" }), /zebra/);
});

test("a person who types at it is told what it is for", async context => {
    const adapter = start(context, ["debug"]);
    adapter.child.stdin.write("help\n");
    await adapter.hears(/an editor runs 'fulcrum debug' for you/);
    assert.equal(await adapter.status, 2);
});
