// Crowd brush: reads the sliders, and gives the hand to the tour or to the mouse.

#include "census.as"
#include "common/dragging.as"
#include "common/ending.as"
#include "picture.as"
#include "tour.as"

const int ticksPerSample = 10;
const array<string> shapeNames = {"wedge", "line", "column", "ring", "block"};
const array<formation::Shape@> shapes = {formation::wedge, formation::line, formation::column, formation::ring,
                                         formation::block};

Plaza@ plaza;
Hand@ hand;
Tour@ tour; // Null once it is over, or someone has taken the brush.
int shape = -1;

class Mouse : dragging::Target {
    bool grab(const Vec2&in where) override {
        if (pressButtonAt(where)) return false;
        const Vec2 place = where - squareOnPage;
        if (min(place.x, place.y) < 0 || place.x > squareCorner.x || place.y > squareCorner.y) return false;
        @tour = null;
        hand.press(place);
        return true;
    }

    void drag(const Vec2&in where) override { hand.moveTo(where - squareOnPage); }
    void drop(const Vec2&in where) override { hand.release(); }
}

Mouse mouse;

void main() {
    @plaza = Plaza();
    @hand = Hand(plaza);
    applySliders();
    if (param::flag("tour", true)) @tour = Tour();
    plaza.recruit();
    dragging::add(mouse);
    chart::setPage(pageCorner);
    metrics::plot("People", {"people", "walking", "moody"});
}

void applySliders() {
    hand.radius = param::number("brush", 1.4, 0.4, 4);
    plaza.contagion = param::number("contagion", 0.6, 0, 1);
    plaza.halfLife = param::number("half_life", 10, 1, 60);
    const int chosen = shapeNames.find(param::choice("formation", shapeNames));
    if (chosen != shape) plaza.band.setShape(shapes[chosen]);
    shape = chosen;
}

void onTick() {
    applySliders();
    if (tour !is null) tour.step(hand, sim::tickSeconds);
    if (tour !is null && tour.isOver()) @tour = null;
    hand.paint();
    plaza.step(sim::tickSeconds);
    if (draw::isWatched()) show();
    if (sim::tick() % ticksPerSample != 0) return;
    record(plaza, hand.brush.name);
    if (tour is null) ending::quitIfUnattended();
}

void show() {
    draw::title("Crowd brush: direct a crowd with a few strokes");
    draw::caption(hand.brush.lesson + "\nClick a brush or press 1 to 9, then drag in the square");
    draw::readout("People", plaza.people.length() + " of at most " + mostPeople);
    draw::readout("The band's pace", text::fixed(plaza.band.pace(), 1) + " m/s");
    showLegend(hand);
    showPlaza(plaza, hand, tour !is null || hand.isDown);
}

void takeBrush(int index) {
    @tour = null;
    hand.take(hand.brushes[index].name);
}

bool pressButtonAt(const Vec2&in where) {
    for (int i = 0; i < hand.brushes.length(); i++) {
        if (!buttonFor(hand, i).contains(where)) continue;
        takeBrush(i);
        return true;
    }
    return false;
}

void serverCmdKey(net::Client@ client, string key) {
    for (int i = 0; i < hand.brushes.length(); i++) {
        if (key == "" + (i + 1)) takeBrush(i);
    }
}

void serverCmdClick(net::Client@ client, double x, double y) {
    if (mouse.grab(Vec2(x, y))) mouse.drop(Vec2(x, y));
}
