// The words round the picture.

#include "replay.as"

void showLegend(bool hasWeights) {
    draw::legend("Frontier", frontierColor);
    draw::legend("Expanded (darker is later)", earlyColor.mixed(lateColor, 0.5));
    draw::legend("Expanded many times", repeatedColor);
    if (hasWeights) {
        draw::legend("Grass: " + grassCost + " a metre", grassColor);
        draw::legend("Forest: " + forestCost + " a metre", forestColor);
        draw::legend("Water: " + waterCost + " a metre", waterColor);
    }
    draw::legend("Wall", wallColor);
}

// `controls` is the caption's second line.
void showProgress(const Replay@ replay, const string&in controls) {
    const Algorithm@ algorithm = replay.attempt.algorithm;
    const Verdict@ verdict = replay.verdict;
    const bool isDecided = replay.hasSearched();
    draw::title(algorithm.title + " search" + (isDecided && verdict.isFault ? ": no good answer" : ""));
    draw::caption((isDecided ? verdict.summary : algorithm.whatToWatch) + "\n" + controls);
    draw::readout("Code", replay.attempt.usedSubmission ? "the assignment's" : "the engine's");
    draw::readout("Expanded", text::grouped(replay.expandedCount));
    draw::readout("Frontier", text::grouped(replay.frontierCount));
    draw::readout("Path cost", isDecided ? costText(verdict.cost, 2) : "…");
}

string costText(double cost, int decimals) {
    return isFinite(cost) ? text::fixed(cost, decimals) : "none";
}
