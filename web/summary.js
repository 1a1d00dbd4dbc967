/* exported scoreHeader, generalFeedback, taskCards */
"use strict";

/** @param {Grade} grade */
function scoreRing(grade) {
    const score = finalScoreOf(grade);
    const { max_score } = grade;
    const circle = { cx: 60, cy: 60, r: 54, pathLength: 1 };
    const share = score && max_score ? score / max_score : 0;
    const ring = svgElement("svg", { viewBox: "0 0 120 120", "aria-hidden": "true" }, svgElement("circle", circle),
                            share > 0 && svgElement("circle", { ...circle, class: "earned",
                                                                "stroke-dasharray": `${share} 1` }));
    const words = score === null ? [element("span", {}, "No score")]
                                 : [element("strong", {}, String(score)), " ", element("span", {}, `of ${max_score}`)];
    const hasDecimals = score !== null && !Number.isInteger(score);
    return element("div", { class: hasDecimals ? "score decimal" : "score" }, ring, element("p", {}, ...words));
}

/**
 * Where the student stands, and what to do next.
 * @param {Grade} grade
 * @returns {[string, Child]}
 */
function verdictOf(grade) {
    const { tests, award } = grade;
    if (award?.excused) return ["You are excused.", null];
    if (award && award.score !== grade.score) {
        if (award.score === null) return ["There is no grade yet.", "The course staff will settle it."];
        return [`Your grade is ${award.score} of ${grade.max_score}.`,
                grade.score !== null && `The tests gave ${grade.score}, and the notes below say what changed that.`];
    }
    if (grade.score === null) return ["The grader failed, not you.", null];
    if (!grade.loaded) return ["Your code did not load.", "Put right what is shown below, and the tests can run."];

    const failed = tests.filter(test => test.status !== "passed");
    if (failed.length === 0) {
        const next = tests.some(test => test.hidden) ? "Full marks, hidden tests included."
                                                     : "These are public tests. Grading also runs any hidden ones.";
        return [tests.length === 1 ? "The test passes." : `All ${tests.length} tests pass.`, next];
    }
    const diagnoses = new Set(failed.map(test => test.diagnosis)).size;
    const shared = diagnoses === 1 ? "one diagnosis" : `${diagnoses} diagnoses`;
    const first = element("a", { href: `#${anchorOf(failed[0], grade)}` }, failed[0].name);
    return [`${tests.length - failed.length} of ${counted(tests.length, "test")} passed.`,
            element("span", {}, diagnoses < failed.length && `The ${failed.length} failures share ${shared}. `,
                    "Start with ", first, ".")];
}

/** @param {Grade} grade */
function scoreHeader(grade) {
    const [verdict, next] = verdictOf(grade);
    const isGraded = grade.award || grade.tests.some(test => test.hidden);
    const isPerfect = grade.loaded && grade.tests.every(test => test.status === "passed") &&
                      (finalScoreOf(grade) ?? 0) >= grade.max_score;
    const student = grade.award?.student ?? grade.student;
    const kind = element("p", { class: "kind" }, isGraded ? `Grade for ${student}` : "Public tests",
                         grade.practice && element("span", { class: "tag practice" }, "practice grade"));
    return element("header", { class: isPerfect ? "overall perfect" : "overall" }, scoreRing(grade),
                   element("div", {}, kind, element("h1", {}, grade.title),
                           element("p", { class: "verdict" }, element("strong", {}, verdict), " ", next)));
}

/**
 * What holds for the whole submission. Errors and warnings point at a column of source, so they need a fixed width.
 * @param {Grade} grade
 */
function generalFeedback({ feedback, loaded, score }) {
    if (!feedback) return null;
    const parts = feedback.trimEnd().split("\n\n").flatMap(paragraph => {
        const start = paragraph.search(/^(.*: )?(error|warning): /m);
        const [words, diagnostics] = start < 0 ? [paragraph] : [paragraph.slice(0, start), paragraph.slice(start)];
        return [words && element("p", {}, words.trimEnd()), diagnostics ? monospace(diagnostics, "errors") : null];
    });
    const tone = score === null ? "fault" : loaded ? "" : "failed";
    return element("section", { class: `feedback ${tone}`, "aria-label": "About the whole submission" }, ...parts);
}

/**
 * @param {Test} test
 * @param {Grade} grade
 */
function testRow(test, grade) {
    const state = stateOf(test, grade);
    const hasCard = state !== "passed" && state !== "skipped";
    const name = hasCard ? element("a", { href: `#${anchorOf(test, grade)}` }, test.name) : test.name;
    return element("li", {}, stateMark(state), element("span", { class: "name" }, name, " ", hiddenTag(test)),
                   outOf(test));
}

/**
 * A segment for each test, as long as its points.
 * @param {Test[]} tests
 * @param {Grade} grade
 */
function pointsBar(tests, grade) {
    return element("div", { class: "bar", "aria-hidden": "true" }, ...tests.map(test => {
        const segment = element("span", { class: stateOf(test, grade), title: test.name });
        segment.style.flexGrow = String(100 * test.max_score);
        segment.style.setProperty("--earned", `${100 * (test.score ?? 0) / (test.max_score || 1)}%`);
        return segment;
    }));
}

/** @param {Grade} grade */
function taskCards(grade) {
    const tasks = [...new Set(grade.tests.map(test => test.task))];
    return element("section", { class: "tasks", "aria-label": "Tasks" }, ...tasks.map(task => {
        const tests = grade.tests.filter(test => test.task === task);
        return element("div", { class: "task" },
                       element("h2", {}, element("span", {}, task || "Tests"), " ", outOf(totalsOf(tests))),
                       pointsBar(tests, grade), element("ul", {}, ...tests.map(test => testRow(test, grade))));
    }));
}
