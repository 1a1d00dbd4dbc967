// The limits on missions, maps and recordings.

import { join } from "node:path";
import { constants, deflateRawSync, deflateSync, gzipSync } from "node:zlib";

import { folderWith } from "../workbench/running.mjs";
import { fileWith } from "./homework.mjs";
import { circle, megabyte, nested, repeated, sparseFile, testLimits } from "./refusals.mjs";

const info = file => ["mission", "info", file];
const mission = text => info(fileWith("a.mis", text));
const object = (kind, fields) => mission(`new ${kind}() { ${fields} };`);
const hundredMegabytes = /100,000,000|100 MB/;
const tooLarge = { past: [100 * megabyte + 1, 1e11] };

/** A mission that leads through `depth` files. Each includes the next twice, and should be read once. */
function including(depth) {
    const files = Array.from({ length: depth }, (_, i) => [`${i}.mis`, `include "${i + 1}.mis";\n`.repeat(2)]);
    return info(join(folderWith({ ...Object.fromEntries(files), [`${depth}.mis`]: "" }), "0.mis"));
}

testLimits({ status: 2 }, [
    ["a mission file", tooLarge, n => info(sparseFile("a.mis", n)), hundredMegabytes],
    ["nesting of objects", { at: 200, past: [201, 100_000] },
        n => mission(nested(n, "new SimGroup() {\n", "", "};\n")), /200/],
    ["nesting of includes", { at: 199, past: 201 }, including, /200/],
    ["objects of a mission", { past: [200_001, 5_000_000] }, n => mission("new SimGroup() {};\n".repeat(n)), /200,000/],
    ["fields, through copies", { past: 20_000 }, n => mission(`new SimGroup(A) { ${repeated(2000, i => `f${i} = 1;`)} };
        ${repeated(n, i => `new SimGroup(B${i} : A);`)}`), /limit|at most|more than/],
    ["a coordinate", 100_000, n => object("Item", `position = "0 -${n}";`), /100,?000/],
    ["scale", { at: 0.01, past: 0.009 }, n => object("StaticShape", `scale = "1 ${n}";`), /0\.01/],
    ["radius", { at: 10_000, past: [10_001, 0.009] }, n => object("Item", `radius = ${n};`), /0\.01 .* 10,?000/],
    ["corners of a polygon", 1000,
        n => object("StaticShape", `points = "${circle(n).flat().join(" ")}";`), /1,?000/],
    ["the area of a polygon", { at: 0.02, past: 0.01 },
        n => object("StaticShape", `points = "0 0 ${n} 0 0 ${n}";`), /cm|centimetre/],
    ["mass", 1_000_000, n => object("Item", `mass = ${n};`), /1,?000,?000|1e\+?06/],
    ["bounce", 1, n => object("Item", `bounce = ${n};`), /0 to 1/],
    ["drag", 1000, n => object("Item", `mass = 1; drag = ${n};`), /1,?000/],
    ["friction", 10, n => object("Item", `friction = ${n};`), /0 to 10/],
    ["maxSpeed", 62.5, n => object("AIPlayer", `maxSpeed = ${n};`), /62\.5/],
    ["acceleration", 1_000_000, n => object("AIPlayer", `acceleration = ${n};`), /1,?000,?000|1e\+?06/],
    ["moveTolerance", 1000, n => object("AIPlayer", `moveTolerance = ${n};`), /0\.01 .* 1,?000/],
    ["tiles of a layer", 1000,
        n => object("TileLayer", repeated(n, i => `row[${i}] = "${".".repeat(1000)}";`)), /1,000,000/],
]);

const xmlMap = inside => info(fileWith("a.tmx",
    `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">${inside}</map>`));
const jsonMap = layers => info(fileWith("a.tmj",
    `{"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
      "layers": [${layers}]}`));
const layer = (width, height, packed) => `<layer name="a" width="${width}" height="${height}">
    <data encoding="base64" compression="zlib">${packed.toString("base64")}</data></layer>`;

/** A deflate stream, with no end, of a megabyte of this text many times over. */
function deflated(text, megabytes) {
    const block = deflateRawSync(Buffer.alloc(megabyte, text), { finishFlush: constants.Z_FULL_FLUSH });
    return Buffer.concat(Array(megabytes).fill(block));
}

testLimits({ status: 2 }, [
    ["a Tiled map's file", tooLarge, n => info(sparseFile("a.tmx", n)), hundredMegabytes],
    ["cells of a Tiled map", 1000, n => xmlMap(layer(1000, n, deflateSync(Buffer.alloc(4000 * n)))), /1,000,000/],
    ["a Tiled layer that unpacks without end", { past: 4000 },
        n => xmlMap(layer(1, 1, Buffer.concat([deflateSync("").subarray(0, 2), deflated("\0", n)]))), /layer|tiles/],
    ["many full Tiled layers", { past: 3000 },
        n => xmlMap(layer(1000, 1000, deflateSync(Buffer.alloc(4 * megabyte))).repeat(n)), /limit|at most/],
    ["nesting of Tiled groups, in XML", { at: 50, past: 100_000 },
        n => xmlMap(nested(n, "<group>", "", "</group>")), /nest|deep/],
    ["nesting of Tiled groups, in JSON", { at: 50, past: 100_000 },
        n => jsonMap(nested(n, '{"type": "group", "layers": [', "", "]}")), /nest|deep/],
    ["nesting of a Tiled map's brackets", { past: 25 * megabyte }, n => jsonMap(nested(n, "[", "", "]")), /nest|deep/],
]);

const replay = file => ["replay", file, "--html", "a.html"];
const recording = figures => replay(fileWith("a.rec",
    gzipSync(`{"fulcrum": "recording", "format": 1, "title": "", "figures": ${figures}}`, { level: 1 })));

testLimits({ status: 2 }, [
    ["a recording, packed", tooLarge, n => replay(sparseFile("a.rec", n)), hundredMegabytes],
    ["a recording, unpacked", { past: 4000 },
        n => replay(fileWith("a.rec", Buffer.concat([gzipSync("").subarray(0, 10), deflated(" ", n)]))), /300 MB/],
    ["nesting in a recording", { past: [100_000, 25 * megabyte] }, n => recording(nested(n, "[", "", "]")),
        /damaged|nest/],
]);

/** Runs a script that is given the file's path as `path`. */
function loading(call, file) {
    const script = fileWith("main.as", `void main() { const string path = param::text("file", ""); ${call}; }`);
    return ["exec", script, "--set", `file=${file}`];
}
const gridMap = (width, rows) => fileWith("a.map",
    `type octile\nheight ${rows.length}\nwidth ${width}\nmap\n${rows.join("\n")}\n`);

testLimits({ status: 1 }, [
    ["a file that a script reads", tooLarge, n => loading("files::read(path)", sparseFile("a.txt", n)),
        hundredMegabytes],
]);

testLimits({ status: 2 }, [
    ["a grid map's file", tooLarge, n => loading("nav::loadTerrain(path)", sparseFile("a.map", n)), hundredMegabytes],
    ["the side of a grid map", 8192, n => loading("nav::loadTerrain(path)", gridMap(n, [".".repeat(n)])), /8,?192/],
    ["walls from a file", { past: 1000 }, n => loading("geo::loadWalls(path)",
        gridMap(n, Array.from({ length: n }, (_, y) => (y % 2 ? ".@" : "..").repeat(n / 2)))), /400,000/],
    ["vertices of a mesh", { past: [1_000_001, 2e9] },
        n => loading("geo::loadWalls(path)", fileWith("a.mesh", `mesh\n2\n${n} 1\n`)), /1,?000,?000/],
]);
