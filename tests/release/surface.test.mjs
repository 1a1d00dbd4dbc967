import assert from "node:assert/strict";
import { test } from "node:test";

import { declarationsIn, offered, promised } from "./surface.mjs";

function missingFrom(lines, wanted) {
    const present = new Set(lines);
    return wanted.filter(line => !present.has(line));
}

for (const [part, now] of Object.entries(offered)) {
    test(`all that surface/${part}.txt promises is still offered`, () => {
        assert.deepEqual(missingFrom(now(), promised(part)), [], "users rely on these: keep them, and add others");
    });

    test(`all that is offered is in surface/${part}.txt`, () => {
        assert.deepEqual(missingFrom(promised(part), now()), [], "to list these, run node tests/release/surface.mjs");
    });
}

test("a script's declarations are told from its bodies, comments and private parts", () => {
    assert.deepEqual(declarationsIn(`#include "other.as"
        namespace maze { // A { in a comment.
        enum Side { left, right = 2 }
        const array<int> steps = {1, 2};
        class Walker : Thing {
            double speed = 3 / 2;
            private int turns;
            private void rest() { int naps; }
            void walk(string where = "a;b") const { if (true) { int local; } }
        }
        }`), [
        "namespace maze",
        "namespace maze\tenum Side",
        "namespace maze\tenum Side\tleft",
        "namespace maze\tenum Side\tright = 2",
        "namespace maze\tconst array<int> steps",
        "namespace maze\tclass Walker : Thing",
        "namespace maze\tclass Walker : Thing\tdouble speed",
        'namespace maze\tclass Walker : Thing\tvoid walk(string where = "a;b") const',
    ]);
});
