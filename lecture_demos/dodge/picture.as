// The page: the range from above and from the side, the tree against time, and the clips that are planned.

#include "common/ai/chart.as"
#include "minds.as"
#include "provided/figures.as"

const Vec2 pageCorner(21.33, 12.67);
const Vec2 aboveOrigin(12.93, 8.27); // The middle of the pen, in each view.
const Vec2 sideOrigin(12.93, 1.47);
const Vec2 timeOrigin(16.07, 8.27);

const chart::Button aboveView(Vec2(7.93, 8.27), Vec2(15.07, 6.8), "");
const chart::Button sideView(Vec2(7.93, 2.67), Vec2(15.07, 2.93), "");
const chart::Button timeView(Vec2(18.47, 8.27), Vec2(5.33, 6.8), "");
const chart::Button planView(Vec2(18.47, 2.2), Vec2(5.33, 3.87), "");

const array<double> aimHeights = {highShot, middleShot, lowShot};
const array<string> aimNames = {"High", "Middle", "Low"};
const chart::Button gunnerButton(Vec2(13.13, 0.63), Vec2(4.67, 0.73), "Scripted gunner");

chart::Button@ aimButton(int aim) {
    return chart::Button(Vec2(1.73 + 2.87 * aim, 0.63), Vec2(2.67, 0.73), aimNames[aim]);
}

void drawPanels(int aim, bool isScripted) {
    aboveView.show(draw::white);
    sideView.show(draw::white);
    timeView.show(draw::white);
    planView.show(draw::white);
    draw::label(Vec2(7.93, 12.03), "From above");
    draw::label(Vec2(7.93, 4.47), "From the side");
    draw::label(Vec2(18.47, 12.03), "The next 1.4 s");
    draw::label(Vec2(18.47, 4.47), "The chosen clips");
    for (int i = 0; i < aimNames.length(); i++) {
        aimButton(i).show(i == aim && !isScripted ? figures::shotColor(aimHeights[i]).faded(0.5) : draw::mist);
    }
    gunnerButton.show(isScripted ? draw::sky : draw::mist);
}

void drawPlan(const Bout@ bout, const array<Node@>@ chosen) {
    int row = 0;
    for (int i = 0; i < chosen.length() && row < 5; row++) {
        const int first = i;
        while (i < chosen.length() && chosen[i].clip == chosen[first].clip) i++;
        const string words = bout.graph.nameOf(chosen[first].clip) + (i - first > 1 ? " × " + (i - first) : "");
        draw::label(Vec2(18.47, 3.6 - 0.7 * row), words, row == 0 ? draw::ink : draw::green, row == 0 ? 19 : 17);
    }
}

void drawBout(const Bout@ bout, const Outlook@ outlook) {
    const array<Node@>@ nodes = outlook.nodes;
    const array<Node@>@ chosen = outlook.chosen;
    drawPlan(bout, chosen);

    draw::origin(aboveOrigin);
    figures::pen();
    for (int i = min(nodes.length(), 500) - 1; i > 0; i--) {
        const Vec2 end = nodes[i].position + bout.graph.travelOf(nodes[i].clip);
        const bool isInView = abs(end.x) < 2.4 && abs(end.y) < 3.3;
        if (isInView) figures::branch(bout.graph, nodes[i], figures::colorOf(nodes[i]), 1.5);
    }
    figures::bodyFromAbove(bout);
    for (int i = 0; i < chosen.length(); i++) figures::branch(bout.graph, chosen[i], draw::green, 4);
    figures::shots(bout, true);

    draw::origin(sideOrigin);
    draw::line(Vec2(-12.4, 0), Vec2(2.4, 0), draw::gray, 2);
    figures::bodyFromTheSide(bout);
    figures::shots(bout, false);

    draw::origin(timeOrigin);
    if (!nodes.isEmpty()) figures::treeInTime(bout.graph, nodes, bout.now);
    for (int i = 1; i < chosen.length(); i++) {
        figures::branchInTime(bout.graph, chosen[i], chosen[i - 1], bout.now, draw::green, 4);
    }
    draw::origin(Vec2());
}
