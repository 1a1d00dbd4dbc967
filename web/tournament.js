"use strict";

/**
 * @typedef {object} Tournament
 * @property {number} format
 * @property {string} fulcrum
 * @property {string} title
 * @property {number} steps What a player may spend on a move.
 * @property {Entrant[]} players The best first.
 * @property {(Person & {reason: string})[]} absent
 * @property {Game[]} games The replay of each is in a file beside the page.
 */

const tournamentFormat = 1;

/** @param {Tournament} tournament */
function absentFold({ absent }) {
    const summary = [element("h2", { class: "name" }, `Did not play: ${absent.length}`)];
    return absent.length > 0 && lazyFold("absent", summary, () => {
        /** @type {Column<Tournament["absent"][number]>[]} */
        const columns = [{ title: "Student", cell: labelOf },
                         { title: "Why", className: "words", cell: ({ reason }) => reason }];
        const table = new Table(columns, "");
        table.show(absent);
        return [table.element];
    });
}

/** @param {Tournament} tournament */
function resultSections({ players, games }) {
    if (players.length === 0) return [element("p", { class: "card" }, "Nobody played.")];
    const viewer = new GameViewer(players, games);
    const list = new GameList(players, games, game => viewer.show(game));
    /** @type {ChoosePlayer} */
    const choose = (player, opponent) => {
        board.mark(player);
        list.show(player, opponent);
        const { top } = list.element.getBoundingClientRect();
        if (top < 0 || top > innerHeight * 0.7) list.element.scrollIntoView();
    };
    const board = leaderboard(players, choose);
    list.show(0);
    return [element("div", { class: "results" }, board.element, list.element), crossTable(players, games, choose),
            viewer.element];
}

startPage((/** @type {Tournament} */ tournament) => {
    requireFormat("tournament", tournament.format, tournamentFormat);
    const totals = figures(["players", tournament.players.length], ["games", tournament.games.length],
                           ["steps a move", tournament.steps]);
    return coursePage({ ...tournament, kind: "Tournament" }, totals, ...resultSections(tournament),
                      absentFold(tournament));
});
