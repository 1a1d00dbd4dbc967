/* exported panelSections */
"use strict";

/** Of a plot, in the units of its picture. */
const plotBox = { width: 250, height: 116, left: 50, right: 245, top: 9, bottom: 107 };

/** @param {number} value */
function wasFinite(value) {
    return Math.abs(value) < 1e30;
}

/**
 * Round numbers that enclose every value.
 * @param {number[]} values
 */
function scaleOf(values) {
    if (values.length === 0) return [0, 1];
    const least = values.reduce((a, b) => Math.min(a, b));
    const most = values.reduce((a, b) => Math.max(a, b));
    const leastStep = Math.max((most - least) / 4, Math.abs(most) / 100, 1e-3);
    const power = 10 ** Math.ceil(Math.log10(leastStep));
    const step = [power / 5, power / 2].find(each => each >= leastStep) ?? power;
    const low = Math.floor(least / step) * step;
    return [low, Math.max(Math.ceil(most / step) * step, low + step)];
}

/** @param {[label: string, color: string, ...unknown[]][]} entries */
function legendOf(entries) {
    return element("ul", { class: "legend", "aria-label": "Legend" }, ...entries.map(([label, color]) => {
        const swatch = element("span", { class: "swatch" });
        swatch.style.setProperty("--color", color);
        return element("li", {}, swatch, label);
    }));
}

/** @param {Plot} plot */
function plotOf([title, lines]) {
    const { width, height, left, right, top, bottom } = plotBox;
    const [low, high] = scaleOf(lines.flatMap(([, , values]) => values.filter(wasFinite)));
    /** @param {number} value */
    const heightOf = value => bottom + (top - bottom) * (value - low) / (high - low);

    const marks = [low, (low + high) / 2, high].flatMap(value => [
        svgElement("path", { class: "rule", d: `M${left} ${heightOf(value)}H${right}` }),
        svgElement("text", { x: left - 6, y: heightOf(value) }, briefly(value)),
    ]);
    const curves = lines.flatMap(([, color, values]) => {
        let path = "";
        let last = null;
        for (const [index, value] of values.entries()) {
            if (!wasFinite(value)) continue;
            last = { cx: left + (right - left) * index / Math.max(1, values.length - 1), cy: heightOf(value) };
            path += `${wasFinite(values[index - 1]) ? "L" : "M"}${last.cx.toFixed(1)} ${last.cy.toFixed(1)}`;
        }
        return [svgElement("path", { class: "curve", d: path, stroke: color }),
                last && svgElement("circle", { ...last, r: 3.5, fill: color })];
    });
    const latest = lines.filter(([, , values]) => values.length > 0)
        .map(([label, , values]) => `${label} is now ${briefly(values[values.length - 1])}`);
    const attributes = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": [title, ...latest].join("; ") };
    return element("figure", { class: "plot" }, element("figcaption", {}, title), lines.length > 1 && legendOf(lines),
                   svgElement("svg", attributes, ...marks, ...curves));
}

/**
 * What goes in the side panel, in the window's order.
 * @param {Overlay} overlay
 */
function panelSections({ readouts, plots, legend, log }) {
    const rows = readouts.map(([label, value]) =>
        element("div", {}, element("dt", {}, label), element("dd", {}, value)));
    return [
        rows.length > 0 && element("dl", { class: "readouts" }, ...rows),
        ...plots.map(plotOf),
        legend.length > 0 && legendOf(legend),
        log.length > 0 && element("ol", { class: "log", "aria-label": "Log" },
                                  ...log.map(line => element("li", {}, line))),
    ].filter(section => section !== false);
}
