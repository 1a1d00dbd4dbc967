"use strict";

/**
 * @typedef {{name: string, task: string, hidden: boolean, points: number, passed: number}} TestTally
 * @typedef {Outcome & {test: string, picture: string, recording: string | null}} ClassExample
 * @typedef {{name: string, advice: string, students: number, example: ClassExample | null}} DiagnosisTally
 *
 * @typedef {object} ClassReport
 * @property {number} format
 * @property {string} fulcrum
 * @property {string} title
 * @property {number} max_score
 * @property {number} graded How many students ran the tests.
 * @property {Student[]} students
 * @property {TestTally[]} tests
 * @property {DiagnosisTally[]} diagnoses The commonest first.
 * @property {string[]} attention
 */

const classFormat = 1;

/**
 * Work that was not handed in says nothing of how the assignment went, even where it is given a zero.
 * @param {Student[]} students
 */
function earnedScores(students) {
    return students.flatMap(({ status, score }) => score === null || status === "missing" ? [] : [score]);
}

/**
 * @param {ClassReport} report
 * @param {number[]} scores
 */
function classFigures({ max_score }, scores) {
    if (scores.length === 0) return null;
    const { mean, median } = statisticsOf(scores);
    return figures([`mean, of ${max_score}`, tenths(mean)], ["median", tenths(median)],
                   ["with full marks", scores.filter(score => score >= max_score).length]);
}

/**
 * @param {string} title
 * @param {string} note
 */
function notedHeading(title, note) {
    return element("div", { class: "section-heading" }, element("h2", {}, title),
                   element("p", { class: "aside" }, note));
}

/**
 * @param {ClassReport} report
 * @param {number[]} scores
 */
function scoresSection({ students, max_score }, scores) {
    if (scores.length === 0) return element("p", { class: "card" }, "No student has a score yet.");
    const others = students.length - scores.length;
    const leftOut = others > 0 ? `, leaving out ${others.toLocaleString("en")} with no work or no score` : "";
    return element("section", { class: "card scores" },
                   notedHeading("Scores", `${counted(scores.length, "student")}${leftOut}`),
                   distribution(scores, max_score));
}

/**
 * @param {TestTally} test
 * @param {number} graded
 */
function passRateRow(test, graded) {
    const share = test.passed / graded;
    const tone = share < 0.5 ? "failed" : share < 0.75 ? "partial" : "passed";
    const title = `${test.passed} of ${graded} passed. It is worth ${counted(test.points, "point")}.`;
    return element("li", { class: tone, title }, element("span", { class: "name" }, test.name, " ", hiddenTag(test)),
                   meter(share), element("span", { class: "rate" }, percent(share)));
}

/** @param {ClassReport} report */
function passRatesSection({ tests, graded }) {
    if (graded === 0) return null;
    const cards = [...new Set(tests.map(test => test.task))].map(task => {
        const own = tests.filter(test => test.task === task);
        const points = Number(own.reduce((sum, test) => sum + test.points, 0).toFixed(2));
        return element("div", { class: "task" },
                       element("h3", {}, task || "Tests", " ",
                               element("span", { class: "points" }, counted(points, "point"))),
                       element("ul", {}, ...own.map(test => passRateRow(test, graded))));
    });
    return element("section", {}, notedHeading("Who passed each test", `Of ${counted(graded, "student")} who ran them`),
                   element("div", { class: "rates" }, ...cards));
}

/**
 * What the student wrote stays folded: a quoted line or a printed one may have their name in it.
 * @param {ClassExample} example
 */
function anonymousExample(example) {
    const { test, message, errors } = example;
    const output = printedOutput(example.output, "The student's code");
    if (output) output.open = false;
    const quoted = errors && element("details", { class: "printed" },
                                     element("summary", {}, "The error, which quotes the student's code"),
                                     monospace(errors, "errors"));
    return [element("p", { class: "aside" }, `One student's code${test && `, on “${test}”`}`),
            message && element("p", { class: "message" }, message), quoted,
            pictureOf(example, { playsWhenSeen: true }), output];
}

/**
 * @param {DiagnosisTally} diagnosis
 * @param {number} graded
 */
function diagnosisFold({ name, advice, students, example }, graded) {
    const summary = [element("h3", { class: "name" }, name), meter(students / graded),
                     element("span", { class: "points" }, counted(students, "student")),
                     element("span", { class: "rate" }, percent(students / graded))];
    return lazyFold("mistake failed", summary, () => [
        advice && element("p", { class: "advice" }, advice),
        ...example ? anonymousExample(example) : [element("p", { class: "aside" }, "There is no example to show.")],
    ]);
}

/** @param {ClassReport} report */
function diagnosesSection({ diagnoses, graded }) {
    if (diagnoses.length === 0) return null;
    const folds = diagnoses.map(diagnosis => diagnosisFold(diagnosis, graded));
    folds[0].open = true;
    return element("section", {}, notedHeading("The commonest mistakes", "A student can make several"), ...folds);
}

startPage((/** @type {ClassReport} */ report) => {
    requireFormat("class report", report.format, classFormat);
    const scores = earnedScores(report.students);
    return coursePage({ ...report, kind: "Class report" }, classFigures(report, scores),
                      attentionFold(report.attention), scoresSection(report, scores), passRatesSection(report),
                      diagnosesSection(report), studentsFold(report.students, report.max_score));
});
