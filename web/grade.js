/* exported stateOf, stateMark, outOf, anchorOf, totalsOf, finalScoreOf, reportFormat */
"use strict";

// The data is written by toHtml in autograder/report/json.cpp.
/**
 * @typedef {Outcome & {size: number, full_size: number, picture: string, recording: string | null}} Example
 *
 * @typedef {object} TestFacts
 * @property {string} id
 * @property {string} name
 * @property {string} task
 * @property {boolean} hidden
 * @property {"passed" | "failed" | "fault"} status
 * @property {number | null} score
 * @property {number} max_score
 * @property {string | null} diagnosis
 * @property {string} advice
 * @property {Example | null} example
 * @typedef {Outcome & TestFacts} Test
 *
 * @typedef {object} Grade
 * @property {number} format
 * @property {string} fulcrum
 * @property {string} title
 * @property {string} student
 * @property {boolean} practice
 * @property {boolean} loaded
 * @property {number | null} score Null after a fault.
 * @property {number} max_score
 * @property {string} feedback
 * @property {Test[]} tests
 * @property {boolean} [one_example_each] Only the first failed test with each diagnosis was given an example.
 * @property {boolean} [no_examples] No test was.
 * @property {Award} [award] In a class's feedback: the grade after lateness and the staff's decisions.
 *
 * @typedef {{student: string, score: number | null, excused: boolean}} Award
 *
 * @typedef {keyof typeof stateWords} State
 */

const reportFormat = 1;

const stateWords = {
    passed: "Passed",
    partial: "Partial credit",
    failed: "Failed",
    fault: "The grader failed",
    skipped: "Not run",
};

/**
 * @param {Test} test
 * @param {Grade} grade
 * @returns {State}
 */
function stateOf(test, grade) {
    if (!grade.loaded) return "skipped";
    return test.status === "failed" && test.score ? "partial" : test.status;
}

/** @param {Grade} grade */
function finalScoreOf(grade) {
    return grade.award ? grade.award.score : grade.score;
}

/** @param {State} state */
function stateMark(state) {
    const words = stateWords[state];
    return element("span", { class: `mark ${state}`, role: "img", title: words, "aria-label": words }, icon(state));
}

/** @param {Test[]} tests */
function totalsOf(tests) {
    /** @param {(test: Test) => number} pointsOf */
    const sum = pointsOf => Math.round(tests.reduce((total, test) => total + pointsOf(test), 0) * 100) / 100;
    const hasFault = tests.some(test => test.score === null);
    return { score: hasFault ? null : sum(test => test.score ?? 0), max_score: sum(test => test.max_score) };
}

/** @param {{score: number | null, max_score: number}} points */
function outOf({ score, max_score }) {
    return element("span", { class: "points" }, `${score ?? "?"} / ${max_score}`);
}

/**
 * @param {Test} test
 * @param {Grade} grade
 */
function anchorOf(test, grade) {
    return `test-${grade.tests.indexOf(test) + 1}`;
}
