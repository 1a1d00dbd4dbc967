/* exported failureCard */
"use strict";

const faultAdvice = "The grader failed on this test. That is not your mistake: tell the course staff.";

/**
 * Says which case an example is, unless it is the test's own.
 * @param {Test} test
 * @param {Example} example
 * @returns {[heading: string, explanation: string] | null}
 */
function provenanceOf(test, { size, full_size }) {
    const shrunk = size < full_size ? `Shrunk from size ${full_size} to size ${size}` : "";
    if (test.hidden) {
        return ["A fresh case", "This is not the hidden case, but a public one that your code fails with the same " +
                                `diagnosis.${shrunk && ` ${shrunk}.`}`];
    }
    return shrunk ? ["A smaller case", `${shrunk}. Your code fails it with the same diagnosis.`] : null;
}

/**
 * @param {[heading: string, explanation: Child] | null} label
 * @param {Child[]} children
 */
function caseSection(label, ...children) {
    const heading = label && element("div", { class: "provenance" }, element("h4", {}, label[0]), " ", label[1]);
    return element("section", { class: "case" }, heading, ...children);
}

/**
 * Where to look, for a failed test that has no example, or why there is none.
 * @param {Test} test
 * @param {Grade} grade
 */
function insteadOfExample(test, grade) {
    if (test.status !== "failed") return false;
    const twin = grade.one_example_each &&
                 grade.tests.find(other => other.example && other.diagnosis === test.diagnosis);
    if (twin) {
        const link = element("a", { href: `#${anchorOf(twin, grade)}` }, twin.name);
        const heading = twin.example?.recording ? "One replay for each diagnosis" : "One example for each diagnosis";
        return caseSection([heading, element("span", {}, "This one's is under ", link, ".")]);
    }
    const wasSought = !grade.one_example_each && !grade.no_examples;
    const why = wasSought ? ", and no fresh public case with the same diagnosis was found. " +
                            "The mistake may show only rarely." : ".";
    return test.hidden && caseSection(["No replay", `Hidden cases are not replayed${why}`]);
}

/**
 * Each message stays with the case that it describes, since the numbers differ between cases.
 * @param {Test} test
 * @param {Grade} grade
 */
function casesOf(test, grade) {
    const { example } = test;
    const own = [...whatWentWrong(test), printedOutput(test.output)];
    const hasOwn = own.some(Boolean);
    if (!example) return [hasOwn && caseSection(null, ...own), insteadOfExample(test, grade)];
    const label = provenanceOf(test, example);
    const saysMore = hasOwn && (test.message !== example.message || test.errors !== example.errors ||
                                test.output !== example.output);
    return [caseSection(label, ...whatWentWrong(example), pictureOf(example), printedOutput(example.output)),
            label && saysMore && caseSection(["The test's own case", "This is the one that was scored."], ...own)];
}

/**
 * @param {Test} test
 * @returns {HTMLElement | false}
 */
function commandHint(test) {
    const [option, effect] = test.example?.recording ? ["--watch", "To watch it in a window: "]
                                                     : ["--test", "To run it again: "];
    const quoted = /["$`\\!]/.test(test.name) ? `'${test.name.replaceAll("'", "'\\''")}'` : `"${test.name}"`;
    return !test.hidden && test.status === "failed" &&
           element("p", { class: "aside" }, effect, element("code", {}, `fulcrum check ${option} ${quoted}`));
}

/**
 * @param {Test} test
 * @param {Grade} grade
 */
function failureCard(test, grade) {
    const state = stateOf(test, grade);
    const diagnosis = test.diagnosis && element("span", { class: "tag diagnosis" }, test.diagnosis);
    const summary = element("summary", {}, stateMark(state),
                            element("div", { class: "name" }, element("h3", {}, test.name), " ", hiddenTag(test), " ",
                                    element("span", { class: "of-task" }, test.task)),
                            diagnosis, outOf(test));
    const advice = state === "fault" ? faultAdvice : test.advice;
    const credit = state === "partial" && `Partial credit: ${test.score} of ${counted(test.max_score, "point")}.`;
    const lead = (advice || credit) &&
                 element("p", { class: "advice" }, credit && element("strong", {}, credit), " ", advice);
    return element("details", { class: `fold failure ${state}`, id: anchorOf(test, grade) }, summary,
                   element("div", { class: "body" }, lead, ...casesOf(test, grade), commandHint(test)));
}
