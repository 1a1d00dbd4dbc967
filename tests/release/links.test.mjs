// What the project's Markdown points to is there: files, pictures, headings and, on the architecture page, functions.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { scratchPath } from "../web/program.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const notOurs = /^(\.git|\.cache|node_modules|build[^/]*|tests\/release\/samples)$/;

const read = file => readFileSync(file, "utf8");

function pagesIn(folder) {
    return readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return notOurs.test(relative(root, path)) ? [] : pagesIn(path);
        return entry.name.endsWith(".md") ? [path] : [];
    });
}

const proseOf = page => read(page).replace(/^ *```[^]*?^ *```|<!--[^]*?-->/gm, "");

/** The targets of its links and images, less those that lead to another site. */
function linksOf(page) {
    const text = proseOf(page).replace(/(`+)(?:(?!\n\n)[^])*?\1/g, "code");
    const links = text.matchAll(/\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)"/gm);
    return [...links].map(link => link[1] ?? link[2] ?? link[3]).filter(target => !/^[a-z]+:/.test(target));
}

/** As GitHub makes them: a heading that repeats gets a number. */
function anchorsOf(page) {
    const names = [...proseOf(page).matchAll(/^#+ +(.*)/gm)].map(([, heading]) =>
        heading.trim().toLowerCase().replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
    return names.map((name, index) => {
        const earlier = names.slice(0, index).filter(other => other === name).length;
        return earlier ? `${name}-${earlier}` : name;
    });
}

function brokenLinksOf(page) {
    // `package` makes that one the README.md at the top of a course.
    const folder = page === join(root, "platforms/students.md") ? root : dirname(page);
    return linksOf(page).filter(link => {
        const [path, anchor] = link.split("#").map(decodeURIComponent);
        const target = path ? join(folder, path) : page;
        return !existsSync(target) || (anchor && target.endsWith(".md") && !anchorsOf(target).includes(anchor));
    });
}

test("every link, image and anchor leads somewhere", () => {
    const pages = pagesIn(root).map(page => relative(root, page));
    for (const known of ["README.md", "docs/README.md", "assignments/astar/README.md"])
        assert.ok(pages.includes(known), known);
    assert.deepEqual(pages.flatMap(page => brokenLinksOf(join(root, page)).map(link => `${page}: ${link}`)), []);
});

test("the manual's front page lists every page once", () => {
    const docs = join(root, "docs");
    const pages = pagesIn(docs).map(page => relative(docs, page)).filter(page => page !== "README.md");
    assert.deepEqual(linksOf(join(docs, "README.md")).sort(), pages.sort());
});

test("each function that the architecture page follows is in the file beside it", () => {
    const steps = [...read(join(root, "docs/architecture.md")).matchAll(/^\| `(\S+\.cpp)` \| (.+?) \|/gm)];
    assert.ok(steps.length > 0);
    const missing = steps.flatMap(([, file, functions]) => {
        const source = read([join(root, "engine", file), join(root, file)].find(existsSync) ?? file);
        // A class that is private to its file defines its methods without its own name.
        const isDefined = name => source.includes(`${name}(`) ||
            (source.includes(`class ${name.split("::")[0]} `) && source.includes(` ${name.split("::")[1]}(`));
        const names = functions.replaceAll("`", "").split(", ");
        return names.filter(name => !isDefined(name)).map(name => `${file}: ${name}`);
    });
    assert.deepEqual(missing, []);
});

test("a broken link is told from a sound one, and from code", () => {
    const folder = scratchPath("pages");
    mkdirSync(folder);
    writeFileSync(join(folder, "other.md"), "# 2. The `check` report's end\n## Twice\n## Twice\n```\n# Comment\n```\n");
    writeFileSync(join(folder, "page.md"), [
        "# Top",
        "[a](other.md#2-the-check-reports-end) [b](other.md#twice-1) [`c`](#top) [d](https://example.org/gone.md)",
        "`list[0](code)`",
        "```",
        "list[0](block)",
        "```",
        "[![e](gone.png)](gone.md) [f](other.md#comment) [g](#twice) <img src=\"gone.svg\">",
        "[h]: other.md#twice-2",
    ].join("\n"));
    assert.deepEqual(brokenLinksOf(join(folder, "page.md")),
        ["gone.png", "gone.md", "other.md#comment", "#twice", "gone.svg", "other.md#twice-2"]);
});
