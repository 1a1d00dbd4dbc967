"use strict";

/**
 * @typedef {object} SimilarityReport
 * @property {number} format
 * @property {string} fulcrum
 * @property {string} title
 * @property {number} submissions
 * @property {number} typical The median, over students, of the share of their closest match.
 * @property {string[]} skipped
 * @property {Source[]} sources
 * @property {Pair[]} pairs The most alike first.
 */

const similarityFormat = 1;

/**
 * A few copies can raise the median of a small class, and then it must not excuse them.
 * @param {SimilarityReport} report
 */
function meaningOfTypical({ typical, submissions }) {
    if (typical >= 0.5) return "That is high: either the task has few solutions, or much of the class shares code.";
    return submissions < 10 ? "In so small a class, it says little." : "A pair near it is ordinary.";
}

/** @param {SimilarityReport} report */
function readingGuide(report) {
    const points = [
        ["What a match is", "The same run of code in two submissions, whatever its names, its layout and the order " +
                            "of its functions. Starter code, and code that is common in this class, are left out. " +
                            "A pair's figure is the share of the shorter one, reduced if that is very short."],
        ["A match can be innocent", "Short solutions match by themselves, as do those that the handout or a " +
                                    "lecture dictates. Nor does a match say who wrote first. Read the code, and " +
                                    "talk to the students."],
        ["What is usual here", `The median student's closest match is ${percent(report.typical)}, and the tick on ` +
                               `each bar marks that typical value. ${meaningOfTypical(report)}`],
    ];
    return element("section", { class: "card guide" }, element("h2", {}, "Evidence to read, not a verdict"),
                   element("dl", {}, ...points.map(([title, words]) =>
                       element("div", {}, element("dt", {}, title), element("dd", {}, words)))));
}

/**
 * @param {number} share
 * @param {number} typical
 */
function againstTypical(share, typical) {
    const points = parseInt(percent(share)) - parseInt(percent(typical));
    if (points === 0) return "typical";
    return `${counted(Math.abs(points), "point")} ${points > 0 ? "above" : "below"} typical`;
}

/**
 * @param {Pair} pair
 * @param {number} rank
 * @param {SimilarityReport} report
 */
function pairFold(pair, rank, { sources, typical }) {
    const names = element("h3", { class: "name" }, sourceLabel(sources[pair.a]),
                          element("span", { class: "and" }, " and "), sourceLabel(sources[pair.b]));
    const summary = [element("span", { class: "rank" }, String(rank)), names,
                     element("strong", { class: "share" }, percent(pair.share)), meter(pair.share),
                     element("span", { class: "aside" }, againstTypical(pair.share, typical))];
    return lazyFold("pair", summary, () => comparison(pair, sources));
}

/** @param {SimilarityReport} report */
function pairsSection(report) {
    const { pairs, sources, typical } = report;
    if (pairs.length === 0) return element("p", { class: "card" }, "No two submissions are alike enough to list.");
    const folds = pairs.map((pair, index) => pairFold(pair, index + 1, report));
    const none = element("p", { class: "aside", hidden: "" }, "No listed pair has that student.");
    const search = searchBox("Find a name or id", () => {
        pairs.forEach(({ a, b }, index) => {
            const words = [sources[a], sources[b]].flatMap(({ name, id, origin }) => [name, id, origin]);
            folds[index].hidden = !isNamedBy(search.value, ...words);
        });
        none.hidden = folds.some(fold => !fold.hidden);
    });
    return element("section", { class: "pairs", style: `--typical: ${typical}` },
                   element("div", { class: "section-heading" }, element("h2", {}, "The most alike"), search),
                   ...folds, none);
}

/** @param {string[]} skipped */
function skippedFold(skipped) {
    return skipped.length > 0 &&
           lazyFold("left-out", [element("h2", { class: "name" }, `Not compared: ${skipped.length}`)],
                    () => [element("ul", {}, ...skipped.map(line => element("li", {}, line)))]);
}

startPage((/** @type {SimilarityReport} */ report) => {
    requireFormat("comparison", report.format, similarityFormat);
    const totals = figures(["submissions", report.submissions], ["pairs listed", report.pairs.length],
                           ["typical closest match", percent(report.typical)]);
    return coursePage({ ...report, kind: "Similar submissions" }, totals, readingGuide(report),
                      skippedFold(report.skipped), pairsSection(report));
});
