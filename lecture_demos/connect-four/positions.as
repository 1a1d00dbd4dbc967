// The solving mode: the exact score of each position in a file. A line is its moves, and perhaps a published score.

#include "mode.as"
#include "picture.as"

class Puzzle {
    int line;
    string moves;
    bool isPublished;
    double published; // Only ever compared with the solver's score.
}

// Checks every line before any is solved, so that a fault near the end does not waste a long run.
array<Puzzle@>@ readPuzzles(const string&in path) {
    array<string>@ lines = files::read(path).replaced("\r\n", "\n").replaced("\r", "\n").split("\n");
    array<Puzzle@> puzzles;
    for (int i = 0; i < lines.length(); i++) {
        array<string>@ words = wordsOf(lines[i]);
        if (words.isEmpty()) continue;
        Puzzle puzzle;
        puzzle.line = i + 1;
        const string problem = fill(puzzle, words);
        if (!problem.isEmpty()) param::refuse(path + ", line " + puzzle.line + ": " + problem);
        puzzles.insertLast(puzzle);
    }
    if (puzzles.isEmpty()) {
        param::refuse(path + " has no positions. A line should be moves such as 4455, and perhaps a score");
    }
    return puzzles;
}

array<string>@ wordsOf(const string&in line) {
    const string noBreakSpace = "\u00A0";
    const string byteOrderMark = "\uFEFF"; // Joining two files leaves one in the middle.
    array<string>@ pieces = line.replaced("\t", " ").replaced(noBreakSpace, " ").replaced(byteOrderMark, "").split(" ");
    array<string> words;
    for (int i = 0; i < pieces.length(); i++) {
        if (!pieces[i].isEmpty()) words.insertLast(pieces[i]);
    }
    return words;
}

// Returns what is wrong with the words, if anything is.
string fill(Puzzle@ puzzle, const array<string>@ words) {
    puzzle.moves = words[0];
    const string problem = Game().playAll(puzzle.moves);
    if (!problem.isEmpty() || words.length() == 1) return problem;
    if (words.length() > 2) return "there is more than moves and a score. Write the moves with no spaces between them";
    const double score = text::isNumber(words[1]) ? text::toNumber(words[1]) : INF;
    if (score != floor(score) || !isFinite(score)) {
        return "'" + words[1] + "' follows the moves, and is not a whole number, as a score would be";
    }
    puzzle.isPublished = true;
    puzzle.published = score;
    return "";
}

class Solving : Mode {
    private array<Puzzle@>@ puzzles;
    private int solved;
    private int compared;
    private int matched;
    private string firstMismatch;
    private int ticksToWait;

    Solving(const string&in path) {
        @puzzles = readPuzzles(path);
        frameScene(false);
        draw::title("Connect Four, solved");
        metrics::plot("Score", {"score"});
    }

    void onTick() override {
        const int ticksOnShow = 30;
        if (ticksToWait-- > 0) return;
        ticksToWait = sim::hasWindow() ? ticksOnShow : 0;
        solve(puzzles[solved++]);
        if (solved < puzzles.length()) return;
        string summary = "Solved " + text::grouped(solved) + (solved == 1 ? " position." : " positions.");
        if (compared > 0) summary += " " + tally() + " scores match the published ones.";
        print(summary);
        if (!firstMismatch.isEmpty()) print(firstMismatch);
        sim::quit();
    }

    private string tally() const { return text::grouped(matched) + " of " + text::grouped(compared); }

    private void solve(const Puzzle@ puzzle) {
        Game game;
        game.playAll(puzzle.moves);
        const int score = boards::solveConnectFour(game.position());
        metrics::record("line", puzzle.line);
        metrics::record("moves", puzzle.moves);
        metrics::record("score", score);
        if (puzzle.isPublished) compare(puzzle, score);
        metrics::endRow();
        if (draw::isWatched()) show(puzzle, game, score);
    }

    private void compare(const Puzzle@ puzzle, int score) {
        metrics::record("published", puzzle.published);
        compared++;
        if (score == puzzle.published) {
            matched++;
        } else if (firstMismatch.isEmpty()) {
            firstMismatch = "The first that does not is on line " + puzzle.line + ": the file has " + puzzle.published +
                            ", and the score is " + score + ".";
        }
    }

    private void show(const Puzzle@ puzzle, const Game@ game, int score) const {
        draw::beginLayer("position");
        drawBoard(game, INF);
        for (int player = -1; player <= 1; player += 2) {
            drawSeat(player, nameOf(player), player == game.player() ? "to move" : "");
        }
        draw::endLayer();
        draw::caption("Line " + puzzle.line + ": " + puzzle.moves + "\nPerfect play: " + forecast(game, score) + ".");
        draw::readout("Solved", text::grouped(solved) + " of " + text::grouped(puzzles.length()));
        draw::readout("Score", "" + score);
        if (compared > 0) draw::readout("Matches", tally());
    }
}
