// Walks the hero through the markers of the level's Tour.

array<Vec2> tourStops;
int nextStop;
double setOffAt;

void startTour() {
    Path@ path = cast<Path>(sim::find("Tour"));
    if (path !is null) tourStops = path.points;
}

bool isTourOver() { return nextStop >= tourStops.length(); }

void followTour(Player@ walker) {
    const double nearEnough = 0.2; // Metres.
    const double patience = 8;     // Seconds for one leg. A door that never opens ends the tour.
    walker.setMove(Vec2());
    if (isTourOver()) return;
    const Vec2 ahead = tourStops[nextStop] - walker.position;
    if (ahead.length() <= max(nearEnough, walker.maxSpeed * sim::tickSeconds)) {
        nextStop++;
        setOffAt = sim::time();
    } else if (sim::time() - setOffAt > patience) {
        draw::note("The way is blocked: tour over");
        nextStop = tourStops.length();
    } else {
        walker.setMove(ahead.normalized());
    }
}
