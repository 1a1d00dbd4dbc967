/* exported attentionFold, studentsFold */
"use strict";

// The two parts of the class report that name students. Both start folded, so that the page can be projected.

/**
 * @typedef {object} StudentFacts
 * @property {keyof typeof statusLooks} status
 * @property {number | null} score
 * @property {string[]} notes
 * @property {string | null} page The path of the student's feedback, from this page's folder.
 * @typedef {Person & StudentFacts} Student
 */

const statusLooks = {
    graded: { words: "Graded", tone: "passed" },
    manual: { words: "Set by hand", tone: "chosen" },
    excused: { words: "Excused", tone: "skipped" },
    unsettled: { words: "Unsettled", tone: "partial" },
    missing: { words: "Missing", tone: "failed" },
    fault: { words: "The grader failed", tone: "fault" },
};

/**
 * @param {string} title
 * @param {number} count
 */
function namingSummary(title, count) {
    return [element("strong", { class: "badge" }, count.toLocaleString("en")),
            element("h2", { class: "name" }, title), element("span", { class: "aside" }, "Shows names")];
}

/** @param {string[]} lines */
function attentionFold(lines) {
    if (lines.length === 0) {
        return element("p", { class: "settled passed" }, icon("passed"), "Nothing needs your attention.");
    }
    return lazyFold("attention partial", namingSummary("Needs your attention", lines.length),
                    () => [element("ul", { tabindex: 0 }, ...lines.map(line => element("li", {}, line)))]);
}

/** @param {Student} student */
function feedbackLink(student) {
    if (!student.page) return labelOf(student);
    return element("a", { href: `./${student.page.split("/").map(encodeURIComponent).join("/")}` }, labelOf(student));
}

/**
 * @param {Student[]} students
 * @param {number} maxScore
 */
function studentTable(students, maxScore) {
    /** @type {Table<Student>} */
    const table = new Table([
        { title: "Student", key: nameOf, cell: feedbackLink },
        { title: "Status", key: ({ status }) => statusLooks[status].words, cell: ({ status }) =>
            element("span", { class: `tag toned ${statusLooks[status].tone}` }, statusLooks[status].words) },
        { title: "Score", className: "number", key: ({ score }) => score, cell: ({ score }) => String(score ?? "–") },
        { title: "", className: "gauge", cell: ({ score }) => score !== null && meter(score / (maxScore || 1)) },
        { title: "Notes", className: "words", key: ({ notes }) => notes[0] ?? null,
          cell: ({ notes }) => notes.join("\n") },
    ], "No student matches.");

    const choices = Object.entries(statusLooks).map(([value, { words }]) => {
        const count = students.filter(student => student.status === value).length;
        return count > 0 && element("option", { value }, `${words} (${count})`);
    });
    const status = element("select", { "aria-label": "Status" }, element("option", { value: "" }, "Any status"),
                           ...choices);
    const tally = element("span", { class: "aside", role: "status" });
    const refresh = () => {
        const found = students.filter(student => (!status.value || student.status === status.value) &&
                                                 isNamedBy(search.value, student.name, student.id, ...student.notes));
        tally.textContent = counted(found.length, "student");
        table.show(found);
    };
    const search = searchBox("Find a name, id or note", refresh);
    status.addEventListener("change", refresh);
    refresh();
    return [element("div", { class: "filters" }, search, status, tally), table.element];
}

/**
 * @param {Student[]} students
 * @param {number} maxScore
 */
function studentsFold(students, maxScore) {
    return lazyFold("students", namingSummary("Students", students.length), () => studentTable(students, maxScore));
}
