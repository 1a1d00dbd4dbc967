/* exported element, svgElement, icon, problemNotice, startPage, requireFormat, clamp, briefly, counted */
"use strict";

/** @typedef {Node | string | false | null} Child A string becomes text, never markup. An empty value is left out. */

/** An error whose message is written for the reader of the page. */
class PageError extends Error {}

/**
 * @template {Element} Made
 * @param {Made} node
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
    for (const child of children) {
        if (child) node.append(child);
    }
    return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function element(tag, attributes = {}, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function svgElement(tag, attributes, ...children) {
    return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Strokes in a square of 16. */
const iconPaths = {
    play: "M5 3v10l8-5zM7 6v4l3-2z",
    pause: "M4.5 3v10h1V3zM10.5 3v10h1V3z",
    replay: "M3 3v3.5h3.5M3.2 6.5A5 5 0 1 1 4 11.2",
    start: "M4 3v10M12 3.5v9L6.5 8z",
    back: "M10 3.5 5.5 8l4.5 4.5",
    forward: "M6 3.5 10.5 8 6 12.5",
    plus: "M3.5 8h9M8 3.5v9",
    minus: "M3.5 8h9",
    fit: "M2.5 8 8 3l5.5 5M4.5 7v6h7V7",
    expand: "M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3",
    keys: "M5.5 5.5a2.5 2.5 0 1 1 3.7 2.2C8.4 8.2 8 8.7 8 9.6M8 13v.1",
    passed: "m3.5 8.5 3 3 6-7",
    failed: "m4.5 4.5 7 7M11.5 4.5l-7 7",
    partial: "M8 3a5 5 0 0 0 0 10A5 5 0 0 0 8 3v10M6 4.5v7M4.5 6v4",
    fault: "M8 3v6M8 12.5v.1",
    skipped: "M5 8h6",
};

/** @param {keyof typeof iconPaths} name */
function icon(name) {
    const path = svgElement("path", { d: iconPaths[name] });
    return svgElement("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, path);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
    return Math.min(Math.max(value, least), most);
}

/** @param {unknown} error */
function problemNotice(error) {
    const isExpected = error instanceof PageError;
    if (!isExpected) console.error(error);
    const words = isExpected ? error.message : `This could not be shown, because of a bug in Fulcrum: ${error}`;
    return element("p", { class: "problem", role: "alert" }, words);
}

function pageData() {
    try {
        return JSON.parse(document.getElementById("data")?.textContent ?? "");
    } catch {
        throw new PageError("This page is cut off or damaged. Copy or download it again, or make it again.");
    }
}

/**
 * Fills the page with what `build` makes of its data, or with the reason why that failed.
 * @param {(data: any) => Node | Promise<Node>} build
 */
function startPage(build) {
    document.addEventListener("DOMContentLoaded", async () => {
        const main = document.querySelector("main");
        try {
            main?.replaceChildren(await build(pageData()));
        } catch (error) {
            main?.replaceChildren(problemNotice(error));
        }
    });
}

/**
 * @param {string} noun
 * @param {number} format
 * @param {number} newest That this page can read.
 */
function requireFormat(noun, format, newest) {
    if (format > newest) {
        throw new PageError(`This ${noun} has format ${format}, and this page reads up to ${newest}. ` +
                            "Update Fulcrum, and make the page again.");
    }
}

/**
 * To five figures, with no trailing zeros.
 * @param {number} value
 */
function briefly(value) {
    const rounded = Number(value.toPrecision(5));
    return Math.abs(rounded) >= 1e6 ? rounded.toExponential().replace("+", "") : String(rounded);
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
