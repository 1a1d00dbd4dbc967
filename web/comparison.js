/* exported comparison, sourceLabel */
"use strict";

/**
 * @typedef {Person & {origin: string, text: string}} Source Its origin is empty if it is from this class.
 * @typedef {[firstA: number, lastA: number, firstB: number, lastB: number]} Passage Lines count from 1.
 * @typedef {{a: number, b: number, share: number, share_a: number, share_b: number, passages: Passage[]}} Pair
 */

/** As many as similar.css has. They repeat, so a passage has a number as well. */
const passageColors = 6;

/** @param {number} passage */
function colorOf(passage) {
    return `color-${passage % passageColors}`;
}

/** @param {Source} source */
function sourceLabel(source) {
    const origin = source.origin && element("span", { class: "tag", title: "An earlier download" }, source.origin);
    return element("span", {}, labelOf(source), " ", origin);
}

/** @param {string} text */
function sourceLine(text) {
    const deepest = 24;
    const indent = text.slice(0, deepest).replaceAll("\t", "    ").search(/\S|$/);
    return element("li", { style: `--indent: ${Math.min(indent, deepest)}ch` }, text);
}

/** One side of a comparison: a submission, with its passages coloured. */
class Listing {
    #ranges;
    #lines;
    #scroller;
    /** @type {(number | undefined)[]} The passage that each line is shown as part of. */
    #owners = [];

    /**
     * @param {Source} source
     * @param {number} share
     * @param {number[][]} ranges The first and last line of each passage.
     * @param {(passage: number, listing: Listing) => void} onChoose
     */
    constructor(source, share, ranges, onChoose) {
        this.#lines = source.text.replace(/\r?\n$/, "").split(/\r?\n/).map(sourceLine);
        this.#ranges = ranges.map(range => range.map(line => clamp(line, 1, this.#lines.length) - 1));
        this.#scroller = element("ol", { class: "source", tabindex: 0, "aria-label": `Code of ${nameOf(source)}` });
        this.#lines.forEach((line, index) => {
            line.addEventListener("click", () => {
                const passage = this.#owners[index];
                if (passage !== undefined) onChoose(passage, this);
            });
            this.#scroller.append(line);
        });
        this.paint(null);
        const caption = element("figcaption", {}, sourceLabel(source), " ",
                                element("span", { class: "points" }, `${percent(share)} of it matches`));
        this.element = element("figure", { class: "listing" }, caption, this.#scroller);
    }

    /**
     * Where passages overlap, the chosen one lies on top, and otherwise the shorter, so that a long one hides none.
     * @param {number | null} chosen
     */
    paint(chosen) {
        const lengths = this.#ranges.map(([first, last]) => last - first);
        const longestFirst = [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a]);
        this.#owners = Array(this.#lines.length).fill(undefined);
        for (const passage of chosen === null ? longestFirst : [...longestFirst, chosen]) {
            this.#owners.fill(passage, this.#ranges[passage][0], this.#ranges[passage][1] + 1);
        }
        this.#owners.forEach((passage, index) => {
            if (passage === undefined) return;
            const line = this.#lines[index];
            line.className = `match ${colorOf(passage)}${passage === chosen ? " chosen" : ""}`;
            line.dataset.passage = passage === this.#owners[index - 1] ? "" : String(passage + 1);
        });
    }

    /**
     * How far below the top of the listing's window a passage starts, in pixels.
     * @param {number} passage
     */
    depthOf(passage) {
        return this.#lines[this.#ranges[passage][0]].offsetTop - this.#scroller.scrollTop;
    }

    /**
     * @param {number} passage
     * @param {number} depth
     */
    scrollTo(passage, depth) {
        this.#scroller.scrollTop += this.depthOf(passage) - depth;
    }
}

/**
 * Two submissions side by side, under a button for each passage that they share.
 * @param {Pair} pair
 * @param {Source[]} sources
 */
function comparison(pair, sources) {
    const passages = [...pair.passages].sort((a, b) => a[0] - b[0]);
    const topMargin = 24;

    /**
     * @param {number} passage
     * @param {Listing} [clicked] It stays where it is if it shows the passage's start, and the other comes level.
     */
    const choose = (passage, clicked) => {
        buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === passage)));
        const depth = Math.max(clicked?.depthOf(passage) ?? 0, topMargin);
        for (const listing of listings) {
            listing.paint(passage);
            listing.scrollTo(passage, depth);
        }
    };
    const listings = [new Listing(sources[pair.a], pair.share_a, passages.map(lines => lines.slice(0, 2)), choose),
                      new Listing(sources[pair.b], pair.share_b, passages.map(lines => lines.slice(2)), choose)];
    const buttons = passages.map(([firstA, lastA, firstB, lastB], passage) => {
        const button = element("button", { type: "button", class: colorOf(passage), "aria-pressed": "false" },
                               element("strong", {}, String(passage + 1)), ` ${firstA}–${lastA} ↔ ${firstB}–${lastB}`);
        button.addEventListener("click", () => choose(passage));
        return button;
    });
    return [element("div", { class: "passages", role: "group", "aria-label": "Passages, by their lines" }, ...buttons),
            element("div", { class: "sides" }, ...listings.map(listing => listing.element)),
            element("p", { class: "aside" }, "Click a coloured passage to bring its twin level with it.")];
}
