// All that a release offers, as lines. Run as a program, it adds the new ones to surface/; it never takes one away.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { fulcrum } from "../web/program.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const library = join(here, "../../scripts/common");

/** The heads of a script's declarations, each after its namespace and class, less what is private. */
export function declarationsIn(source) {
    const tokens = source.match(/"""[^]*?"""|"(?:\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\/|^#.*|[{};]|[^{};"/#]+|./gm) ?? [];
    const lines = [];
    const scopes = []; // Null for a body or a list, in which nothing is declared.
    let head = "";
    for (const token of tokens.filter(each => !/^(\/\/|\/\*|#)/.test(each))) {
        if (!/^[{};]$/.test(token)) {
            head += token;
            continue;
        }
        const text = head.replace(/\s+/g, " ").trim();
        head = "";
        const isVisible = !scopes.includes(null) && !text.startsWith("private ");
        const isInEnum = scopes.at(-1)?.startsWith("enum ");
        // A variable's first value is no part of its declaration, but a parameter's default is.
        const declared = isInEnum ? text.split(/, ?/) : [text.replace(/^([^(]*) =.*/, "$1")];
        if (isVisible) lines.push(...declared.filter(Boolean).map(each => [...scopes, each].join("\t")));
        if (token === "}") scopes.pop();
        if (token === "{") scopes.push(isVisible && /\b(namespace|class|interface|enum) /.test(text) ? text : null);
    }
    return lines;
}

function libraryListing() {
    // lobby/ and colossus/ serve the bundled games alone.
    const files = ["", "ai/"].flatMap(folder => readdirSync(join(library, folder)).map(name => folder + name));
    return files.filter(file => /\.(as|gui|keys)$/.test(file)).flatMap(file => [
        file,
        ...(file.endsWith(".as") ? declarationsIn(readFileSync(join(library, file), "utf8")) : [])
            .map(line => `${file}\t${line}`),
    ]);
}

const linesOf = text => text.split("\n").filter(Boolean);

export const offered = {
    api: () => linesOf(fulcrum(["api", "--listing"])),
    commands: () => linesOf(fulcrum(["describe", "listing"])),
    library: libraryListing,
};

const fileOf = part => join(here, "surface", `${part}.txt`);

export function promised(part) {
    return existsSync(fileOf(part)) ? linesOf(readFileSync(fileOf(part), "utf8")) : [];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    for (const [part, now] of Object.entries(offered))
        writeFileSync(fileOf(part), `${[...new Set([...promised(part), ...now()])].sort().join("\n")}\n`);
}
