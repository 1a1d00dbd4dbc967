/* exported Table */
"use strict";

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => Child} cell
 * @property {string} [className] Of its cells.
 * @property {(row: Row) => string | number | null} [key] Makes it sortable. Rows with a null go last either way.
 */

const firstRows = 100;
const nameOrder = new Intl.Collator(undefined, { numeric: true });

/**
 * It lays out only its first rows until asked for all, so that sorting or searching thousands takes no time.
 * @template Row
 */
class Table {
    #columns;
    #onChoose;
    #headings;
    #body = element("tbody");
    #more = element("button", { type: "button" });
    #none;
    /** @type {Row[]} */
    #rows = [];
    /** @type {{key: (row: Row) => string | number | null, sign: number} | null} */
    #order = null;

    /**
     * @param {Column<Row>[]} columns
     * @param {string} whenEmpty
     * @param {(row: Row) => void} [onChoose] For a click anywhere in a row. Give the row a button, for the keyboard.
     */
    constructor(columns, whenEmpty, onChoose) {
        this.#onChoose = onChoose;
        this.#columns = columns;
        this.#headings = columns.map(column => this.#heading(column));
        this.#none = element("p", { class: "aside" }, whenEmpty);
        this.#more.addEventListener("click", () => this.#fill(Infinity));
        const table = element("table", {}, element("thead", {}, element("tr", {}, ...this.#headings)), this.#body);
        this.element = element("div", { class: "table" }, table, this.#none, this.#more);
    }

    /** @param {Row[]} rows */
    show(rows) {
        this.#rows = rows;
        this.#fill(firstRows);
        this.element.scrollTop = 0;
    }

    /** @param {Column<Row>} column */
    #heading({ title, key, className = "" }) {
        const heading = element("th", { scope: "col", class: className });
        if (!key) return filled(heading, {}, [title]);
        const button = element("button", { type: "button", class: "plain" }, title);
        button.addEventListener("click", () => {
            const sign = this.#order?.key === key ? -this.#order.sign : 1;
            this.#order = { key, sign };
            for (const other of this.#headings) other.removeAttribute("aria-sort");
            heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
            this.show(this.#rows);
        });
        return filled(heading, {}, [button]);
    }

    #sorted() {
        if (!this.#order) return this.#rows;
        const { key, sign } = this.#order;
        return [...this.#rows].sort((first, second) => {
            const [a, b] = [key(first), key(second)];
            if (a === null || b === null) return Number(a === null) - Number(b === null);
            return sign * (typeof a === "string" ? nameOrder.compare(a, String(b)) : a - Number(b));
        });
    }

    /** @param {Row} row */
    #line(row) {
        const cells = this.#columns.map(({ cell, className = "" }) => element("td", { class: className }, cell(row)));
        const line = element("tr", {}, ...cells);
        line.addEventListener("click", () => this.#onChoose?.(row));
        return line;
    }

    /** @param {number} most */
    #fill(most) {
        const rows = this.#sorted().slice(0, most).map(row => this.#line(row));
        this.#body.replaceChildren(...rows);
        this.#none.hidden = rows.length > 0;
        this.#more.hidden = rows.length === this.#rows.length;
        this.#more.textContent = `Show all ${this.#rows.length.toLocaleString("en")}`;
    }
}
