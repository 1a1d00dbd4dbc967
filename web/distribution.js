/* exported statisticsOf, distribution, tenths */
"use strict";

/** @typedef {{mean: number, median: number}} Averages */

/** A class this large is cut into bars of a twentieth of the points, and a smaller one into tenths. */
const largeClass = 150;

/** @param {number} value */
function tenths(value) {
    return String(Number(value.toFixed(1)));
}

/**
 * @param {number[]} scores At least one.
 * @returns {Averages}
 */
function statisticsOf(scores) {
    const sorted = [...scores].sort((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return { mean: sorted.reduce((sum, score) => sum + score) / sorted.length,
             median: (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 };
}

/**
 * Both flags fly towards the middle, and the outer one flies higher, so that neither crosses the other's pole.
 * @param {Averages} averages
 * @param {(score: number) => number} placeOf From 0 at the left of the chart to 1 at its right.
 */
function averageFlags(averages, placeOf) {
    const side = placeOf((averages.mean + averages.median) / 2) > 0.5 ? "leftward" : "rightward";
    const outerFirst = Object.entries(averages).sort(([, a], [, b]) => side === "leftward" ? b - a : a - b);
    return outerFirst.map(([name, score], row) =>
        element("div", { class: `flag ${name} ${side}`, style: `--at: ${placeOf(score)}; --row: ${row}` },
                element("span", {}, `${name} ${tenths(score)}`)));
}

/**
 * A histogram, in which full marks have a bar to themselves.
 * @param {number[]} scores At least one.
 * @param {number} maxScore
 */
function distribution(scores, maxScore) {
    const bands = scores.length >= largeClass && maxScore >= 20 ? 20 : 10;
    /** @param {number} score */
    const bandsIn = score => clamp(bands * score / (maxScore || 1), 0, bands);
    const counts = Array(bands + 1).fill(0);
    // Rounding must not drop a score that is on an edge into the band below.
    for (const score of scores) ++counts[Math.floor(bandsIn(score) + 1e-9)];

    const tallest = Math.max(...counts);
    const bars = counts.map((count, band) => {
        const [from, to] = [band, band + 1].map(edge => briefly(maxScore * edge / bands));
        const words = `${band < bands ? `From ${from} to under ${to}` : "Full marks"}: ${counted(count, "student")}`;
        return element("li", { style: `--share: ${count / tallest}`, title: words, "aria-label": words },
                       count > 0 && element("span", { class: "count" }, String(count)),
                       band % (bands / 10) === 0 && element("span", { class: "edge" }, from));
    });
    return element("div", { class: "histogram" }, element("ol", { "aria-label": "Students by score" }, ...bars),
                   ...averageFlags(statisticsOf(scores), score => bandsIn(score) / (bands + 1)));
}
