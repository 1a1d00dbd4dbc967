/* exported GameList, GameViewer, tournamentReplay */
"use strict";

/** @type {Map<number, string>} Recordings whose files have run, until they are collected. */
const arrivedRecordings = new Map();

/**
 * The file games/N.js calls this. A page opened from a disk may not fetch a file beside it, but may run one.
 * @param {number} game
 * @param {string} base64
 */
function tournamentReplay(game, base64) {
    arrivedRecordings.set(game, base64);
}

/** @param {number | string} game */
function fileOfGame(game) {
    return `games/${Number(game)}.js`;
}

/** Where a browser has trusted types, this is the page's only way to name a script. */
const gameFiles = /** @type {any} */ (window).trustedTypes?.createPolicy("games", { createScriptURL: fileOfGame });

/** @param {number} game */
async function loadGame(game) {
    const script = element("script");
    const outcome = await new Promise(resolve => {
        for (const type of ["load", "error"]) script.addEventListener(type, () => resolve(type));
        script.src = gameFiles?.createScriptURL(game) ?? fileOfGame(game);
        document.head.append(script);
    });
    script.remove();
    const base64 = arrivedRecordings.get(game);
    arrivedRecordings.delete(game);
    if (base64 !== undefined) return decodeRecording(base64);
    throw new PageError(outcome === "error"
        ? `This game's replay is in the file ${fileOfGame(game)}, which is missing or could not be loaded. ` +
          "Keep the games folder beside this page when you copy or publish it."
        : `The file ${fileOfGame(game)} is cut off or damaged. Copy or download it again.`);
}

/**
 * Who forfeited a game and how, or nothing.
 * @param {Game} game
 * @param {Entrant[]} players
 */
function forfeitIn([first, second, score, , reason], players) {
    return reason && `${nameOf(players[score === 0 ? first : second])} ${reason}`;
}

/** Plays a game over the page. */
class GameViewer {
    #players;
    #games;
    #heading = element("div");
    #holder = element("div");
    /** @type {Playback | undefined} */
    #playback;

    /**
     * @param {Entrant[]} players
     * @param {Game[]} games
     */
    constructor(players, games) {
        this.#players = players;
        this.#games = games;
        const close = iconButton("failed", "Close", () => this.element.close());
        this.element = element("dialog", { "aria-label": "A game" },
                               element("div", { class: "stack" },
                                       element("div", { class: "billing" }, this.#heading, close), this.#holder));
        this.element.addEventListener("close", () => this.#playback?.pause());
        // Its child fills it, so only a click on the backdrop has it as the target.
        this.element.addEventListener("mousedown", ({ target }) => target === this.element && this.element.close());
    }

    /** @param {number} game */
    async show(game) {
        const [first, second, score, moves] = this.#games[game];
        const reason = forfeitIn(this.#games[game], this.#players);
        const [a, b] = [first, second].map(index => nameOf(this.#players[index]));
        const result = score === 0.5 ? "Drawn" : `${score === 1 ? a : b} won${reason && " by forfeit"}`;
        const story = `${result} after ${counted(moves, "move")}${reason && `: ${reason}`}.`;
        this.#heading.replaceChildren(element("h2", {}, `${a} against ${b}`), element("p", { class: "aside" }, story));

        // Each game has a holder of its own, so one that loads late cannot take the place of the next.
        const holder = element("div", { class: "replay", "aria-busy": "true" }, "Loading the replay…");
        this.#holder.replaceChildren(holder);
        this.element.showModal();
        try {
            const recording = await loadGame(game);
            if (!holder.isConnected || !this.element.open) return;
            const player = new Player(recording, { isWholePage: false });
            holder.replaceChildren(player.element);
            holder.querySelector("canvas")?.focus({ preventScroll: true });
            this.#playback = player.playback;
            player.playback.playUnasked();
        } catch (error) {
            holder.replaceChildren(problemNotice(error));
        } finally {
            holder.removeAttribute("aria-busy");
        }
    }
}

/** @typedef {{game: number, opponent: number, isFirst: boolean, points: number}} Outing A game, from one side. */

/** The games of the chosen player. */
class GameList {
    #players;
    #games;
    #heading = element("h2");
    #note = element("p", { class: "aside" });
    /** @type {Table<Outing>} */
    #table;

    /**
     * @param {Entrant[]} players
     * @param {Game[]} games
     * @param {(game: number) => void} onChoose
     */
    constructor(players, games, onChoose) {
        this.#players = players;
        this.#games = games;
        this.#table = new Table([
            { title: "Result", className: "result", cell: outing => this.#result(outing) },
            { title: "Against", cell: outing => this.#opponent(outing) },
            { title: "Went", className: "number", cell: ({ isFirst }) => isFirst ? "1st" : "2nd" },
            { title: "Moves", className: "number", cell: ({ game }) => String(games[game][3]) },
            { title: "", className: "number", cell: () =>
                element("button", { type: "button", class: "watch", "aria-label": "Watch" }, icon("play")) },
        ], "No games.", ({ game }) => onChoose(game));
        this.element = element("section", { class: "card games" },
                               element("div", { "aria-live": "polite" }, this.#heading, this.#note),
                               this.#table.element);
    }

    /**
     * @param {number} player
     * @param {number} [against] Otherwise everyone.
     */
    show(player, against) {
        /** @type {Outing[]} */
        const outings = [];
        this.#games.forEach(([first, second, score], game) => {
            if (first !== player && second !== player) return;
            const isFirst = first === player;
            const opponent = isFirst ? second : first;
            if (against !== undefined && opponent !== against) return;
            outings.push({ game, opponent, isFirst, points: isFirst ? score : 1 - score });
        });
        this.#table.show(outings.sort((a, b) => a.opponent - b.opponent));
        this.#heading.replaceChildren(labelOf(this.#players[player]));
        const whom = against === undefined ? "" : ` against ${nameOf(this.#players[against])}`;
        this.#note.textContent = `${counted(outings.length, "game")}${whom}. Choose one to watch it.`;
    }

    /** @param {Outing} outing */
    #result({ points }) {
        const [words, tone] = points === 1 ? ["Won", "ahead"] : points === 0 ? ["Lost", "behind"] : ["Drew", "skipped"];
        return element("span", { class: `tag toned ${tone}` }, words);
    }

    /** @param {Outing} outing */
    #opponent({ game, opponent }) {
        const reason = forfeitIn(this.#games[game], this.#players);
        return element("div", {}, labelOf(this.#players[opponent]),
                       reason && element("p", { class: "forfeit", title: reason }, `Forfeit: ${reason}`));
    }
}
