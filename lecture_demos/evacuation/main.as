// Evacuation: runs one round after another, from the sliders or from a tour, and measures each.

#include "common/dragging.as"
#include "common/ending.as"
#include "tour.as"

const int stepsPerSample = 31;     // About a second.
const Vec2 columnShelf(16.6, 1.2); // Where the column waits when it is not in the room.

array<Room@> rounds; // The latest is running.
Setup wanted;        // What the sliders and the column's place ask for.
int64 crowdSeed;     // Every round has the same people in the same places.
int tourStop = -1;   // -1 when there is no tour.
int steps;
int ticksSinceEnd;

// Nobody feels the column while it is carried. Putting it down, in the room or outside, begins a new round.
class Column : dragging::Pin {
    Vec2 spot; // Its latest place in the room.

    Column() { super(Vec2(), columnRadius + 0.3); }

    void drop(const Vec2&in where) override {
        dragging::Pin::drop(where);
        const Vec2 place = position - roomOnPage;
        const bool isInRoom = min(place.x, place.y) > 0 && max(place.x, place.y) < roomSide;
        if (isInRoom) spot = place;
        param::choose("column", isInRoom ? "true" : "false");
        param::choose("tour", "false");
    }
}

Column column;

void main() {
    crowdSeed = random::below(1000000000);
    wanted = readSliders();
    column.spot.x = param::number("column_x", 13.2, 0, roomSide);
    column.spot.y = param::number("column_y", 7, 0, roomSide);
    wanted.column = column.spot;
    beginRound(readTour() ? 0 : -1);
    readPace();
    dragging::add(column);
    chart::setPage(pageCorner);
    metrics::plot("Outflow (persons/s)", {"outflow"});
    metrics::plot("People inside", {"walking", "injured"});
}

Setup readSliders() {
    Setup setup;
    setup.speed = param::number("speed", relaxedSpeed, 0.6, 8);
    setup.hasColumn = param::flag("column", false);
    const string injury = param::choice("injury", {"off", "1600", "16000"});
    setup.injuringPressure = injury == "off" ? INF : text::toNumber(injury);
    setup.people = param::integer("people", 200, 20, 250);
    setup.substep = param::number("substep", 2, 0.5, 16) / 1000;
    setup.wall = param::number("wall", 0.2, 0.2, 1);
    setup.column = column.spot;
    return setup;
}

// Whoever sets what the tour would has an experiment of their own in mind.
bool readTour() {
    return param::flag("tour", sim::hasWindow() && tour[0].appliedTo(wanted) == wanted);
}

int readPace() {
    return param::integer("pace", 8, 1, 16);
}

void beginRound(int stop) {
    tourStop = stop;
    // A moving slider begins many rounds, which are not worth keeping.
    const double shortestKept = 10;
    if (stop == 0) rounds.clear();
    if (!rounds.isEmpty() && rounds.last().time < shortestKept) rounds.removeLast();
    if (rounds.length() == roundColors.length()) rounds.removeAt(0);
    random::restart(crowdSeed);
    rounds.insertLast(Room(stop < 0 ? wanted : tour[stop].appliedTo(wanted)));
    ticksSinceEnd = 0;
    metrics::restartPlots();
}

void onTick() {
    followControls();
    Room@ room = rounds.last();
    const int pace = readPace();
    for (int i = 0; i < pace && !room.isOver(); i++) {
        room.step(sim::tickSeconds);
        if (++steps % stepsPerSample == 0 || room.isOver()) record(room);
    }
    if (draw::isWatched()) show(room, pace);
    if (room.isOver()) endRound(room);
}

void followControls() {
    const Setup setup = readSliders();
    if (setup != wanted) {
        wanted = setup;
        param::choose("tour", "false");
        beginRound(-1);
    }
    const bool isTouring = readTour();
    if (isTouring != (tourStop >= 0)) beginRound(isTouring ? 0 : -1);
    if (!column.isHeld) column.position = (rounds.last().setup.hasColumn ? column.spot : columnShelf) + roomOnPage;
}

void endRound(const Room@ room) {
    const int pauseTicks = 60;
    if (ticksSinceEnd++ == 0) {
        print("At " + room.setup.speed + " m/s, " + room.escaped() + " left in " + text::fixed(room.lastExit(), 0) +
              " s, at a steady " + text::fixed(room.steadyFlow(), 2) + " persons/s; " + room.injured +
              " were injured and " + room.stillWalking() + " stuck.");
    }
    if (tourStop < 0 || tourStop == tour.length() - 1) ending::quitIfUnattended();
    else if (ticksSinceEnd > pauseTicks) beginRound(tourStop + 1);
}

void record(const Room@ room) {
    const double flowSeconds = 10;
    metrics::record("time", room.time);
    metrics::record("wanted_speed", room.setup.speed);
    metrics::record("escaped", room.escaped());
    metrics::record("walking", room.stillWalking());
    metrics::record("injured", room.injured);
    metrics::record("outflow", room.recentFlow(flowSeconds));
    metrics::record("steady_flow", room.steadyFlow());
    metrics::record("peak_pressure", room.peakPressure);
    metrics::endRow();
}

void show(const Room@ room, int pace) {
    draw::title("Evacuation: " + room.setup.people + " people, one door, and all want " +
                text::fixed(room.setup.speed, 1) + " m/s");
    draw::caption((tourStop >= 0 ? tour[tourStop].lesson : "Does a crowd that wants to go faster get out sooner?") +
                  "\nMove the speed, or drag the column into or out of the room, for a new round with the same crowd");
    draw::clearPanel();
    draw::readout("Time, at " + pace + "× speed", text::fixed(room.time, 0) + " s");
    draw::readout(room.isOver() ? "Stuck inside" : "Still inside", "" + room.stillWalking());
    showLegend();
    showRounds(rounds);
    draw::origin(roomOnPage);
    showRoom(room);
    showColumn(column.position - roomOnPage, room.setup.hasColumn && !column.isHeld);
}

void serverCmdKey(net::Client@ client, string key) {}
void serverCmdClick(net::Client@ client, double x, double y) {}
