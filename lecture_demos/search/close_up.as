// One search, as large as the window allows, with its figures in the side panel.

#include "screen.as"

class CloseUp : Screen {
    CloseUp(nav::Terrain@ terrain, bool hasWeights) {
        const Vec2 framePixels(880, 460);
        MapView view(terrain, "close-up", Vec2(), scaleToFit(terrain, framePixels));
        views.insertLast(view);
        drawTerrain();
        draw::focus(view.topLeft, view.bottomRight());
        Dictionary<string, draw::Color> legend = legendFor(hasWeights);
        array<string>@ meanings = legend.keys();
        for (int i = 0; i < meanings.length(); i++) draw::legend(meanings[i], legend[meanings[i]]);
    }

    void describe(const string&in controls) override {
        const Replay@ replay = replays[0];
        const Algorithm@ algorithm = replay.attempt.algorithm;
        const Verdict@ verdict = replay.verdict;
        const bool isDecided = replay.hasSearched();
        draw::title(algorithm.title + " search" + (isDecided && verdict.isFault ? ": no good answer" : ""));
        draw::caption((isDecided ? verdict.summary : algorithm.whatToWatch) + "\n" + controls);
        const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
        draw::readout("Code", replay.attempt.usedSubmission ? owner : "the engine's");
        draw::readout("Expanded", text::grouped(replay.expandedCount));
        draw::readout("Frontier", text::grouped(replay.frontierCount));
        draw::readout("Path cost", isDecided ? costText(verdict.cost, 2) : "…");
    }
}
