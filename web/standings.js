/* exported leaderboard, crossTable */
"use strict";

/**
 * @typedef {Person & {rating: number, error: number, wins: number, draws: number, losses: number, forfeits: number}}
 *     Entrant
 * @typedef {[first: number, second: number, scoreOfFirst: number, moves: number, whyForfeited: string]} Game
 * @typedef {(player: number, opponent?: number) => void} ChoosePlayer
 */

const mostInCrossTable = 24;

/**
 * Equal ratings share a rank.
 * @param {Entrant[]} players
 */
function ranksOf(players) {
    let rank = 0;
    return players.map(({ rating }, index) => rank = rating === players[index - 1]?.rating ? rank : index + 1);
}

/**
 * Makes a tick for a rating with a bar for its error, on a scale that holds everyone's.
 * @param {Entrant[]} players
 */
function ratingPlotter(players) {
    const least = Math.min(...players.map(({ rating, error }) => rating - error));
    const span = Math.max(...players.map(({ rating, error }) => rating + error)) - least || 1;
    return (/** @type {Entrant} */ { rating, error }) => element("span", {
        class: "interval", style: `--at: ${(rating - least) / span}; --error: ${error / span}`, "aria-hidden": "true",
    });
}

/**
 * @param {Entrant[]} players
 * @param {ChoosePlayer} onChoose
 * @returns {{element: HTMLElement, mark: (player: number) => void}} `mark` shows who is chosen.
 */
function leaderboard(players, onChoose) {
    const ranks = ranksOf(players);
    const plot = ratingPlotter(players);
    let chosen = 0;

    /** @param {number} index */
    const nameButton = index => element("button", {
        type: "button", class: "plain", value: index, "aria-pressed": String(index === chosen),
    }, labelOf(players[index]));
    /** @param {Entrant} player */
    const ratingOf = ({ rating, error }) => element("span", {}, element("strong", {}, String(Math.round(rating))),
                                                    " ", element("small", {}, `± ${Math.round(error)}`));
    /** @type {(title: string, field: "wins" | "draws" | "losses" | "forfeits") => Column<number>} */
    const tally = (title, field) => ({ title, className: "number", cell: index => String(players[index][field]) });
    /** @type {Table<number>} */
    const table = new Table([
        { title: "Rank", className: "place", cell: index =>
            element("span", { "data-rank": ranks[index] }, String(ranks[index])) },
        { title: "Player", cell: nameButton },
        { title: "Rating", className: "number rating", cell: index => ratingOf(players[index]) },
        { title: "", className: "spread", cell: index => plot(players[index]) },
        tally("Won", "wins"), tally("Drawn", "draws"), tally("Lost", "losses"), tally("Forfeits", "forfeits"),
    ], "No player matches.", index => onChoose(index));

    const refresh = () => table.show([...players.keys()].filter(index =>
        isNamedBy(search.value, players[index].name, players[index].id)));
    const search = searchBox("Find a player", refresh);
    refresh();
    const note = "Ratings are on the Elo scale, give or take one standard error: a lead of 200 expects about three " +
                 "points in four. Where two bars overlap, the order could be luck.";
    return {
        element: element("section", { class: "card stack leaderboard" },
                         element("div", { class: "section-heading" }, element("h2", {}, "Leaderboard"), search),
                         table.element, element("p", { class: "aside" }, note)),
        mark(player) {
            chosen = player;
            for (const button of table.element.querySelectorAll("td button")) {
                button.setAttribute("aria-pressed", String(button.getAttribute("value") === String(player)));
            }
        },
    };
}

/** @param {number} points */
function inHalves(points) {
    return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

/**
 * The points that each player took from each other.
 * @param {Entrant[]} players
 * @param {Game[]} games
 * @param {ChoosePlayer} onChoose
 */
function crossTable(players, games, onChoose) {
    if (players.length < 2 || players.length > mostInCrossTable) return null;
    const meetings = players.map(() => players.map(() => ({ points: 0, played: 0 })));
    for (const [first, second, score] of games) {
        for (const [player, opponent, points] of [[first, second, score], [second, first, 1 - score]]) {
            meetings[player][opponent].points += points;
            ++meetings[player][opponent].played;
        }
    }

    /** @type {(player: number, opponent: number) => HTMLElement} */
    const cell = (player, opponent) => {
        const { points, played } = meetings[player][opponent];
        if (played === 0) return element("td", { class: player === opponent ? "self" : "" });
        const lead = 2 * points / played - 1;
        const words = `${nameOf(players[player])} took ${inHalves(points)} of ${played} from ` +
                      nameOf(players[opponent]);
        const button = element("button", { type: "button", class: lead < 0 ? "behind" : "ahead", title: words,
                                           "aria-label": words, style: `--lead: ${Math.abs(lead)}` }, inHalves(points));
        button.addEventListener("click", () => onChoose(player, opponent));
        return element("td", {}, button);
    };
    const numbers = players.map((player, index) =>
        element("th", { scope: "col", title: nameOf(player) }, String(index + 1)));
    const rows = players.map((player, index) => element("tr", {},
        element("th", { scope: "row" }, element("small", {}, String(index + 1)), " ", nameOf(player)),
        ...players.map((_, opponent) => cell(index, opponent))));
    const table = element("table", {}, element("thead", {}, element("tr", {}, element("td"), ...numbers)),
                          element("tbody", {}, ...rows));
    const note = "The points that each row took from each column: 1 for a win and ½ for a draw. " +
                 "Choose a square for its games.";
    return element("section", { class: "card cross" }, element("h2", {}, "Head to head"),
                   element("div", {}, table), element("p", { class: "aside" }, note));
}
