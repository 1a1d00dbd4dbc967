/* exported coursePage, figures, meter, percent, lazyFold, searchBox, nameOf, labelOf, isNamedBy */
"use strict";

// What the pages about a whole class have in common.

/** @typedef {{id: string, name: string}} Person */

/**
 * @param {{kind: string, title: string, fulcrum: string}} about
 * @param {Child} beside Goes beside the title.
 * @param {Child[]} sections
 */
function coursePage({ kind, title, fulcrum }, beside, ...sections) {
    document.title = `${title}: ${kind.toLowerCase()}`;
    const heading = element("div", {}, element("p", { class: "kind" }, kind), element("h1", {}, title));
    return element("article", {}, element("header", { class: "masthead" }, heading, beside), ...sections,
                   element("footer", {}, `Fulcrum ${fulcrum}`));
}

/** @param {[label: string, value: string | number][]} entries */
function figures(...entries) {
    return element("dl", { class: "figures" }, ...entries.map(([label, value]) =>
        element("div", {}, element("dt", {}, label), element("dd", {}, value.toLocaleString("en")))));
}

/**
 * It says 100% only of all, and 0% only of none.
 * @param {number} share
 */
function percent(share) {
    const rounded = Math.round(100 * share);
    return `${share > 0 && share < 1 ? clamp(rounded, 1, 99) : rounded}%`;
}

/**
 * A bar, for a figure that is also given in words.
 * @param {number} share
 */
function meter(share) {
    return element("span", { class: "meter", style: `--share: ${clamp(share, 0, 1)}`, "aria-hidden": "true" });
}

/**
 * A card whose body is made when it is first unfolded. Until then, not even the browser's search can reveal it.
 * @param {string} className
 * @param {Child[]} summary
 * @param {() => Child[]} makeBody
 */
function lazyFold(className, summary, makeBody) {
    const fold = element("details", { class: `fold ${className}` }, element("summary", {}, ...summary));
    fold.addEventListener("toggle", () => {
        try {
            fold.append(element("div", { class: "body" }, ...makeBody()));
        } catch (error) {
            fold.append(problemNotice(error));
        }
    }, { once: true });
    return fold;
}

/**
 * @param {string} label
 * @param {() => void} onChange
 */
function searchBox(label, onChange) {
    const box = element("input", { type: "search", placeholder: label, "aria-label": label, autocomplete: "off" });
    box.addEventListener("input", onChange);
    return box;
}

/** @param {Person} person */
function nameOf({ id, name }) {
    return name || id;
}

/**
 * The name, and the id if it adds anything: two students can have one name.
 * @param {Person} person
 */
function labelOf(person) {
    const hasBoth = nameOf(person) !== person.id;
    return element("span", { class: "person" }, element("bdi", {}, nameOf(person)), hasBoth && " ",
                   hasBoth && element("small", {}, person.id));
}

/**
 * Whether every word of a search is somewhere in the texts, whatever its case and accents.
 * @param {string} search
 * @param {string[]} texts
 */
function isNamedBy(search, ...texts) {
    /** @param {string} text */
    const plain = text => text.normalize("NFD").replace(/\p{Mn}/gu, "").toLowerCase();
    if (!search) return true;
    const whole = plain(texts.join(" "));
    return plain(search).split(/[\s,]+/).every(word => whole.includes(word));
}
