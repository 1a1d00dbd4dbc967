import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { copyOfSamples, repository, runIn, samples } from "./samples.mjs";

const submitted = readdirSync(join(samples, "submissions")).sort();

test("every bundled assignment has a sample submission", () => {
    const shelf = join(repository, "assignments");
    const bundled = readdirSync(shelf).filter(name => existsSync(join(shelf, name, "assignment.toml")));
    assert.deepEqual(submitted, bundled.sort());
});

const folder = copyOfSamples();
for (const name of submitted) {
    test(`a submission for ${name} still earns full marks`, () => {
        const args = ["grade", name, `submissions/${name}`, "--student", "4021", "--instructor", "--format", "json"];
        const grade = JSON.parse(runIn(folder, args).stdout);
        const lost = grade.tests.filter(each => each.status !== "passed").map(each => `${each.name}: ${each.feedback}`);
        assert.deepEqual(lost, [], grade.feedback);
        assert.deepEqual([grade.assignment, grade.practice, grade.score, grade.max_score], [name, false, 100, 100]);
    });
}
