// Judges gridEdges and octile against the engine's own grid.
#include "grids.as"

import array<nav::Edge> gridEdges(nav::Terrain@ terrain, Cell cell) from "submission";
import double octile(Cell from, Cell to) from "submission";

Replay@ movesReplay; // Of the cell that is being checked. Null unless the test is watched.

void listMoves(Side@ side, const array<nav::Edge>&in moves) {
    const int mostShown = 32;
    for (int i = 0; i < min(moves.length(), mostShown); i++) {
        side.moves.insertLast(moves[i].to);
        side.words[moves[i].to] = show(moves[i].cost);
    }
    side.result = text::grouped(moves.length()) + (moves.length() == 1 ? " move" : " moves");
}

void poseMoves(Board@ board, nav::Graph@ graph, int node) {
    @movesReplay = Replay(board, "Your moves", "The legal moves");
    movesReplay.start = node;
    listMoves(movesReplay.valid, graph.edgesFrom(node));
    draw::caption("The moves out of S, each with its cost.");
    movesReplay.showStill();
}

void failMove(nav::Terrain@ terrain, Cell cell, int to, const string&in diagnosis, const string&in message) {
    bool isOnMap = to >= 0 && to < terrain.width * terrain.height;
    if (movesReplay !is null) {
        int from = terrain.nodeAt(cell);
        movesReplay.showStill(isOnMap ? Fault(diagnosis.replaced("-", " "), to, from) : Fault("leads to " + to, from));
    }
    Grid<string>@ symbols = symbolsOf(terrain);
    if (isOnMap) symbols[terrain.cellOf(to)] = "!";
    symbols[cell] = "@";
    test::picture(panels({symbolsOf(terrain), symbols}, {"the map", "from @ to !"}));
    test::fail(diagnosis, message);
}

void checkMove(nav::Terrain@ terrain, nav::Graph@ graph, Cell cell, nav::Edge move) {
    if (move.to < 0 || move.to >= graph.nodeCount) {
        failMove(terrain, cell, move.to, "illegal-move",
                 "a move from " + cell + " leads to " + move.to + ", which is not a node; use terrain.nodeAt");
    }
    Cell target = terrain.cellOf(move.to);
    string subject = "your move from " + cell + " to " + target;
    double cost = graph.edgeCost(terrain.nodeAt(cell), move.to);
    if (!isFinite(cost)) {
        bool isNeighbour = max(abs(target.x - cell.x), abs(target.y - cell.y)) == 1;
        if (!isNeighbour) failMove(terrain, cell, move.to, "illegal-move", subject + " is not to a neighbour");
        if (!terrain.isOpen(target)) failMove(terrain, cell, move.to, "illegal-move", subject + " enters a wall");
        Cell wall = terrain.isOpen(Cell(target.x, cell.y)) ? Cell(cell.x, target.y) : Cell(target.x, cell.y);
        failMove(terrain, cell, move.to, "cuts-corner", subject + " cuts the corner of the wall at " + wall);
    }
    if (abs(move.cost - cost) <= tolerance) return;
    int decimals = decimalsFor(move.cost, cost);
    failMove(terrain, cell, move.to, "move-cost",
             subject + " costs " + show(move.cost, decimals) + " and should cost " + show(cost, decimals) +
                 ", as the cell entered costs " + show(terrain.cost(target)));
}

// The moves out of every open cell, in any order.
void checkMoves(nav::Terrain@ terrain) {
    nav::Graph@ graph = terrain.toGraph();
    test::picture(panels({symbolsOf(terrain)}, {"the map"}));
    Board@ board;
    if (draw::isWatched()) @board = GridBoard(terrain);
    for (int node = 0; node < graph.nodeCount; node++) {
        Cell cell = terrain.cellOf(node);
        if (!terrain.isOpen(cell)) continue;
        if (board !is null) poseMoves(board, graph, node);
        array<nav::Edge> moves = gridEdges(terrain, cell);
        if (board !is null) listMoves(movesReplay.yours, moves);
        Set<int> targets;
        for (int i = 0; i < moves.length(); i++) {
            checkMove(terrain, graph, cell, moves[i]);
            if (targets.insert(moves[i].to)) continue;
            failMove(terrain, cell, moves[i].to, "illegal-move",
                     "you list the move from " + cell + " to " + terrain.cellOf(moves[i].to) + " twice");
        }
        array<nav::Edge>@ legal = graph.edgesFrom(node);
        for (int i = 0; i < legal.length(); i++) {
            if (targets.contains(legal[i].to)) continue;
            failMove(terrain, cell, legal[i].to, "missing-move",
                     "you give " + moves.length() + " moves from " + cell + " and there are " + legal.length() +
                         "; the one to " + terrain.cellOf(legal[i].to) + " is missing");
        }
        const int mostCellsToTour = 24;
        if (board is null || graph.nodeCount > mostCellsToTour) continue;
        movesReplay.showStill();
        test::frame(0.3);
    }
}

Replay@ poseOctile(nav::Terrain@ field, const array<double>&in costs, Cell goal) {
    Replay replay(GridBoard(field), "Your octile distance", "The true cost");
    replay.goal = field.nodeAt(goal);
    for (int node = 0; node < costs.length(); node++) replay.valid.words[node] = show(costs[node], 1);
    draw::caption("The distance from each cell to G, over open ground.");
    replay.showStill();
    return replay;
}

void checkOctile(int width, int height, Cell goal) {
    nav::Terrain field(width, height);
    array<double>@ costs = nav::costsTo(field.toGraph(), field.nodeAt(goal));
    Replay@ replay = draw::isWatched() ? poseOctile(field, costs, goal) : null;
    for (int node = 0; node < costs.length(); node++) {
        Cell cell = field.cellOf(node);
        double distance = octile(cell, goal);
        if (replay !is null) replay.yours.words[node] = show(distance, 1);
        if (abs(distance - costs[node]) <= tolerance) continue;
        GridProblem problem(field, cell, goal);
        array<int>@ path = problem.explored(nav::dijkstra).pathTo(problem.goal);
        test::picture(panels({problem.marked(path, "*")}, {"a best path from S to G"}));
        int decimals = decimalsFor(distance, costs[node]);
        string message = "your octile distance from " + cell + " to " + goal + " is " + show(distance, decimals) +
                         ", and the best path over open ground costs " + show(costs[node], decimals);
        if (replay !is null) {
            replay.start = node;
            replay.yours.result = "From S you say " + show(distance, decimals);
            replay.valid.result = "From S it costs " + show(costs[node], decimals);
            replay.valid.path = path;
            replay.play(Fault("says " + show(distance, decimals), node));
        }
        test::expect(!isNaN(distance), "bad-estimate", message);
        test::fail(distance > costs[node] ? "overestimates" : "underestimates", message);
    }
    if (replay !is null) replay.showStill();
}
