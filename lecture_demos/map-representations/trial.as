// One search on one map, and its figures.

#include "representations.as"

class Trial {
    const Representation@ subject;
    nav::RouteSearch@ search;
    nav::Route@ raw; // Null until the search is over, as is the next.
    nav::Route@ smoothed;
    double shortest; // The true length on the ground; INF if there is no way.
    int expansions;

    Trial(const Representation@ searched, const Level@ level, nav::Strategy strategy, double trueLength) {
        @subject = searched;
        shortest = trueLength;
        @search = nav::RouteSearch(subject.map, level.start, level.goal, strategy, subject.height, subject.height);
    }

    bool isOver() const { return raw !is null; }
    bool hasRoute() const { return isOver() && raw.status == nav::found; }

    void advance(int steps) {
        if (isOver()) return;
        bool goesOn = true;
        for (int i = 0; i < steps && goesOn; i++) goesOn = search.step();
        expansions = search.expanded().length();
        if (goesOn) return;
        @raw = search.route(false);
        @smoothed = search.route();
    }

    // As "+12%" of the true shortest, or in metres if there is none to compare it with.
    string excessOf(const nav::Route@ route) const {
        if (!isFinite(shortest) || shortest < 0.01) return text::fixed(route.length, 1) + " m";
        const double percent = round(1000 * (route.length / shortest - 1)) / 10;
        return (percent < 0 ? "−" : "+") + text::fixed(abs(percent), 1) + "%";
    }

    string outcome() const {
        if (!isOver()) return "searching";
        if (raw.status == nav::startBlocked) return "start is off this map";
        if (raw.status == nav::goalBlocked) return "goal is off this map";
        if (raw.status == nav::unreachable) return "no way on this map";
        return "raw " + excessOf(raw) + ", smooth " + excessOf(smoothed);
    }

    void record(int round) const {
        metrics::record("round", round);
        metrics::record("map", subject.key);
        metrics::record("nodes", subject.map.nodeCount);
        metrics::record("expansions", expansions);
        recordLength("raw", raw.length);
        recordLength("smoothed", smoothed.length);
        recordLength("shortest", shortest);
        metrics::record("changed", subject.changed.length());
        metrics::endRow();
    }

    private void recordLength(const string&in column, double metres) const {
        if (isFinite(metres)) metrics::record(column, metres);
        else metrics::record(column, "");
    }
}
