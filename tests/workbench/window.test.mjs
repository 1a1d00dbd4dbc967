import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folderWith, start } from "./running.mjs";

const skip = !process.env.DISPLAY && "there is no display";
const xdotool = (...words) => execFileSync("xdotool", words.map(String), { timeout: 60_000 });

const scriptOf = version => `int stones = 3;
void main() {
    sim::loadMission("level.mis");
    print("${version} " + param::integer("size", 1, 1, 9) + " " + random::below(1000000));
}
void onTick() { if (stones != 3) print("stones " + 600 / stones); stones = 3; }`;

const windows = {
    "a lecture's window": {},
    "a game's window": { "client/main.as": "void main() { camera::lookAt(Vec2()); }" },
};

for (const [kind, files] of Object.entries(windows)) {
    async function open(context) {
        const folder = folderWith({ ...files, "main.as": scriptOf("first"), "level.mis": "new StaticShape(Rock) {};" });
        const game = start(context, ["run", folder, "--seed", "7", "--set", "size=5"]);
        await game.hears(/first 5 (?=\d+\n)/);
        const drawn = parseInt(game.unread());
        xdotool("search", "--sync", "--onlyvisible", "--name", "game - Fulcrum", "windowfocus", "--sync", "sleep", 1);
        return { game, drawn, save: (name, text) => writeFileSync(join(folder, name), text) };
    }

    function enter(line) {
        xdotool("type", line);
        xdotool("key", "Return", "sleep", 0.5);
    }

    test(`the console of ${kind} completes, recalls, and changes the game`, { skip }, async context => {
        const { game } = await open(context);
        xdotool("key", "grave", "sleep", 0.5, "type", "ston");
        xdotool("key", "Tab");
        enter(" = 6");
        await game.hears(/stones 100/);
        enter("a mistake(");
        xdotool("key", "Up", "Up", "BackSpace");
        enter("2");
        await game.hears(/stones 300/);
        xdotool("key", "F9", "sleep", 0.5, "key", "Escape", "Escape", "Escape");
        assert.equal(await game.status, 0);
    });

    test(`${kind} reloads with its seed and parameters, and outlives faults`, { skip }, async context => {
        const { game, drawn, save } = await open(context);
        save("main.as", scriptOf("second"));
        await game.hears(new RegExp(`second 5 ${drawn}\n`));
        save("level.mis", "new StaticShape(Rock) {");
        await game.hears(/level.mis:1/);
        xdotool("key", "F5", "grave", "sleep", 0.5);
        enter("stones = 1");
        await game.hears(/stones 600/);
        enter("stones = 0");
        await game.hears(/zero/);
        save("level.mis", "new StaticShape(Boulder) {};");
        await game.hears(new RegExp(`second 5 ${drawn}\n`));
        xdotool("key", "Escape", "Escape");
        assert.equal(await game.status, 0);
    });
}

test("the editor places, draws, moves, undoes, edits a field, plays and saves", { skip }, async context => {
    const folder = folderWith({
        "level.mis": '// Kept.\nnew StaticShape(Rock) { scale = "8 8"; ore = tin; };\n',
        "level.as": `Player@ hero;
            void onClientEnterGame(net::Client@ client) {
                @hero = cast<Player>(sim::create("new Player() { position = \\"50 50\\"; };"));
                client.setControlObject(hero);
            }
            void onTick() { if (sim::tick() == 5) print(sim::get("Boulder").name + " " + round(hero.position.x)); }`,
    });
    const file = join(folder, "level.mis");
    const editor = start(context, ["edit", file]);
    function focus(title) {
        xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowmove", 0, 0, "windowfocus", "--sync");
        xdotool("sleep", 1);
    }
    const click = (x, y) => xdotool("mousemove", x, y, "click", 1, "sleep", 0.2);
    focus("Fulcrum editor");
    // The view is 12 m high in 592 pixels, about (600, 360).
    xdotool("mousemove", 600, 360, "mousedown", 1, "sleep", 0.3, "mousemove", 699, 360, "mouseup", 1, "sleep", 0.3);
    click(1200, 95);
    xdotool("key", "ctrl+a", "sleep", 0.2, "type", "Boulder");
    xdotool("key", "Return", "sleep", 0.5, "key", "6", "sleep", 0.3);
    for (const [x, y] of [[600, 360], [699, 360], [600, 261]]) click(x, y);
    xdotool("key", "Return", "sleep", 0.3, "key", "4", "sleep", 0.3);
    click(353, 360);
    xdotool("key", "Delete", "sleep", 0.3, "key", "ctrl+z", "sleep", 0.3, "mousemove", 353, 150, "key", "ctrl+p");
    await editor.hears(/Boulder -5\n/);
    focus("level - Fulcrum");
    xdotool("key", "Escape");
    focus("Fulcrum editor");
    assert.match(readFileSync(file, "utf8"), /Rock/, "playing saves nothing");
    xdotool("key", "ctrl+s", "sleep", 0.3, "key", "ctrl+q");
    assert.equal(await editor.status, 0);
    assert.equal(readFileSync(file, "utf8"), `// Kept.
new StaticShape(Boulder) { scale = "8 8"; ore = tin; position = "2 0"; };
new Trigger() { position = "1 1"; points = "-1 -1  1 -1  -1 1"; };
new StaticShape() { position = "-5 0"; };
`);
});
