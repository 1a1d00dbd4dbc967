"use strict";

/**
 * One mistake often fails many tests, so only the first with each diagnosis starts open.
 * @param {Grade} grade
 */
function failuresSection(grade) {
    const failed = grade.tests.filter(test => test.status !== "passed");
    if (!grade.loaded || failed.length === 0) return null;
    const cards = failed.map(test => {
        const card = failureCard(test, grade);
        card.open = failed.find(other => other.diagnosis === test.diagnosis) === test;
        return card;
    });

    const toggle = element("button", { type: "button" });
    const areAllOpen = () => cards.every(card => card.open);
    const relabel = () => toggle.replaceChildren(areAllOpen() ? "Fold all" : "Open all");
    toggle.addEventListener("click", () => {
        const opens = !areAllOpen();
        for (const card of cards) card.open = opens;
    });
    for (const card of cards) card.addEventListener("toggle", relabel);
    relabel();
    const heading = element("div", { class: "section-heading" }, element("h2", {}, "What went wrong"),
                            cards.length > 1 && toggle);
    return element("section", { class: "failures" }, heading, ...cards);
}

/** @param {Grade} grade */
function passingOutputSection(grade) {
    const talkative = grade.tests.filter(test => test.status === "passed" && test.output);
    return talkative.length > 0 &&
           element("section", { class: "passing-output" }, element("h2", {}, "Printed in tests that passed"),
                   ...talkative.map(test => printedOutput(test.output, `“${test.name}”`)));
}

/** @param {string} hash */
function revealCard(hash) {
    const card = document.getElementById(hash.slice(1));
    if (!(card instanceof HTMLDetailsElement)) return;
    card.open = true;
    card.scrollIntoView();
}

document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) revealCard(target.hash);
});

startPage((/** @type {Grade} */ grade) => {
    requireFormat("report", grade.format, reportFormat);
    const score = finalScoreOf(grade);
    document.title = `${grade.title}: ${score === null ? "no score" : `${score} of ${grade.max_score}`}`;
    // A student who checks again and reloads is taken back to the same test.
    requestAnimationFrame(() => revealCard(location.hash));
    return element("article", {}, scoreHeader(grade), generalFeedback(grade), taskCards(grade), failuresSection(grade),
                   passingOutputSection(grade), element("footer", {}, `Fulcrum ${grade.fulcrum}`));
});
