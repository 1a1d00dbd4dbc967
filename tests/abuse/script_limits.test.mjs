// The limits on scripts, and on what they ask of the engine.

import { join } from "node:path";

import { folderWith } from "../workbench/running.mjs";
import { fileWith } from "./homework.mjs";
import { megabyte, nested, repeated, sparseFile, testLimits } from "./refusals.mjs";

const exec = (body, globals = "") => ["exec", fileWith("main.as", `${globals}\nvoid main() {\n${body}\n}`)];
const play = (body, globals = "") => {
    const game = folderWith({ "main.as": `${globals}\nvoid main() {\n${body}\n}` });
    return ["run", game, "--headless", "--ticks", "0"];
};
const times = (count, statement) => `for (int i = 0; i < ${count}; i++) ${statement};`;

testLimits({ status: 1 }, [
    ["nesting of brackets", { at: 199, past: [200, 400_000] }, n => exec(`print${nested(n, "(", "1", ")")};`), /200/],
    ["nesting of blocks", { at: 199, past: [200, 400_000] }, n => exec(nested(n, "{", "", "}")), /200/],
    ["nesting of types", { at: 12, past: [13, 100_000] },
        n => exec(`${nested(n, "array<", "int", ">")} a;`), /types are nested more than \d+ deep/],
    ["operators in a statement", { at: 1490, past: [1501, 400_000] },
        n => exec(`int a = 1; a = a${"+a".repeat(n)};`), /1,?500/],
    ["else branches", { at: 500, past: [501, 50_000] },
        n => exec(`bool a = false; if (a) {}${" else if (a) {}".repeat(n)}`), /500/],
    ["depth of calls", { at: 9990, past: [10_001, 1e9] },
        n => exec(`down(${n});`, "void down(int n) { if (n > 1) down(n - 1); }"), /10,000/],
    ["depth of callbacks", { at: 190, past: 201 }, n => exec("again({0});", `
        int depth = 0;
        array<double>@ again(const array<double>&in x) {
            if (++depth <= ${n}) solve::leastSquares(again, {0}, 1);
            return {0};
        }`), /200/],
    ["--steps", { at: 900, past: 1e9 }, n => [...exec(times(n, "{}")), "--steps", "1000"], /1,000 steps/],
    ["--steps, under try", { past: 0 },
        () => [...exec("while (true) try { while (true) {} } catch {}"), "--steps", "1000"], /1,000 steps/],

    ["memory, for an array", { past: [500_000_001, 2e9] }, n => exec(`array<double> a(${n});`), /4 GB|4,000 MB/],
    ["memory, for a grid", { past: [30_000, 2e9] }, n => exec(`Grid<double> a(${n}, ${n});`), /4 GB|4,000 MB/],
    ["memory, for a string", { past: 2e9 }, n => exec(`"abc".repeated(${n});`), /4 GB|4,000 MB/],
    ["a save", 10 * megabyte, n => play(`saves::write("a", "x".repeated(${n}));`), /10 MB|10,000,000/],

    ["objects", { past: 200_001 }, n => play(times(n, 'sim::create("new SimGroup() {};")')), /200,000/],
    ["pending events", 200_000, n => play(times(n, "sim::schedule(1, idle)"), "void idle() {}"), /200,000/],
    ["bodies on one spot", 500, n => play(times(n, 'sim::create("new AIPlayer() {};")')), /500/],
    ["depth of groups", 200, n => play(`SimGroup@ group;
        ${times(n, '@group = cast<SimGroup>(sim::create("new SimGroup() {};", group))')}`), /20[01]/],
    ["a delay", 1e9, n => play(`sim::schedule(${n}, idle);`, "void idle() {}"), /1,000,000,000|1e\+?0?9/],
    ["a coordinate", 100_000,
        n => play(`sim::create("new AIPlayer() {};").setPosition(Vec2(${n}, 0));`), /100,?000/],

    ["cells of a lattice", { past: [4001, 2e9] },
        n => exec(`abm::Lattice<Ant@> a(4000, ${n});`, "class Ant {}"), /16,000,000/],
    ["the side of a space", { at: "1e9", past: ["1.1e9", "1e-10"] },
        n => exec(`abm::Space<Ant@> a(${n}, 1);`, "class Ant {}"), /1e\+?0?9|1,000,000,000/],
    ["the side of a terrain", { at: 8192, past: [8193, 2e9] }, n => exec(`nav::Terrain a(${n}, 1);`), /8,?192/],
    ["corners of obstacles", 10_000, n => exec(`array<Vec2> corners;
        ${times(n, `corners.insertLast(Vec2(900, 0).rotated(2 * PI * i / ${n}))`)}
        geo::Walls({corners}, Vec2(-999, -999), Vec2(999, 999));`), /10,000/],
    ["cells of a tiling", { at: 1000, past: [1001, 90_000] },
        n => exec(`nav::Tiling(nav::squares, Vec2(), Vec2(1000, ${n}), 1);`), /1,000,000/],
    ["leaves of an octree", { past: 0.05 }, n => exec(`nav::octree({{Vec2(1, 1), Vec2(99, 2), Vec2(50, 99)}},
        {Vec2(0, 50)}, Vec2(), Vec2(100, 100), 100, ${n});`), /500,000/],
    ["voxels of a navmesh", { past: [501, 90_000] }, n => exec(`nav::NavMesh(Vec2(), Vec2(${n}, ${n}));`), /4,000,000/],
    ["areas of a navmesh", 29, n => exec(`nav::NavMesh(Vec2(), Vec2(9, 9)).setArea(${n}, 1);`), /29/],
    ["the height of a floor", 100, n => exec(`nav::NavMesh(Vec2(), Vec2(9, 9))
        .addFloor({Vec2(1, 1), Vec2(5, 1), Vec2(1, 5)}, {${n}, ${n}, ${n}});`), /100/],
    ["agents of a crowd", 200_000,
        n => exec(`crowd::Crowd a; ${times(n, "a.add(Vec2(i % 500, i / 500))")}`), /200,000/],
    ["weights of a network", { at: 999, past: [1000, 10_000] },
        n => exec(`learn::NeuralNet({${n}, 1000});`), /million|1,000,000/],
    ["unknowns", { past: 1001 }, n => exec(`solve::leastSquares(zeros, array<double>(${n}));`,
        "array<double>@ zeros(const array<double>&in x) { return array<double>(x.length()); }"), /1,?000\b/],
    ["residuals", 10_000, n => exec("solve::leastSquares(zeros, {0});",
        `array<double>@ zeros(const array<double>&in x) { return array<double>(${n}); }`), /10,?000/],
    ["facts of a planning domain", 64,
        n => exec(`planning::Domain({${repeated(n, i => `"f${i}"`, ", ")}});`, '#include "common/ai/goap.as"'), /64/],
    ["the cost of an action", { at: "1e15", past: "1.1e15" }, n => exec(
        `planning::Domain({"a"}).addAction("Do", ${n}, {}, {"a"});`, '#include "common/ai/goap.as"'), /1e\+?15|10\^15/],
    ["depth of a behaviour tree", { at: 199, past: [201, 100_000] }, n => exec(
        `bt::Node@ node = bt::wait(1); ${times(n, "@node = bt::invert(node)")} bt::BehaviorTree tree(node);`), /200/],
    ["nodes of a behaviour tree", { at: 12, past: [13, 60] }, n => exec(`bt::Node@ node = bt::wait(1);
        ${times(n, '@node = bt::memorySequence("Both", {node, node})')} bt::BehaviorTree tree(node);`), /10,000/],
    ["states of a machine", 1000, n => exec(`fsm::StateMachine a; ${times(n, 'a.addState("s" + i)')}`), /1,000/],
]);

testLimits({ status: 1 }, [
    ["a source file", megabyte, n => ["exec", fileWith("main.as", "void main() {}".padEnd(n))], /1,000,000|1 MB/],
    ["a huge source file", { past: 1e11 }, n => ["exec", sparseFile("main.as", n)], /the limit is/],
]);

testLimits({ status: 0 }, [
    ["files that each include the next twice are read once", { past: 60 }, n => {
        const include = index => `#include "${index}.as"\n`;
        const files = Array.from({ length: n }, (_, index) => [`${index}.as`, include(index + 1).repeat(2)]);
        files.push([`${n}.as`, 'void main() { print("ran"); }']);
        return ["exec", join(folderWith(Object.fromEntries(files)), "0.as")];
    }, /^ran/],
]);
