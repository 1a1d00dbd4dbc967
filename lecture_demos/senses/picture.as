// Draws the same moment four times: as each sense has it, and as the thief weighs it.

#include "common/ai/chart.as"
#include "heist.as"

enum View { sightView, hearingView, smellView, coverView, allViews } // The first three are in the order of the senses.

const Vec2 page(32, 19);
const array<string> viewTitles = {"Sight", "Hearing", "Smell", "Cover"};
const array<string> watcherNames = {"Guard", "Listener", "Dog"};
const array<draw::Color> watcherColors = {draw::blue, draw::orange, draw::green};
const draw::Color exposedColor = draw::sky; // Of cover that is hidden, but in danger.

class Picture {
    View view = allViews;

    // The place in the level that a panel draws at that point of the page.
    Vec2 toLevel(const Vec2&in onPage, View panel) const { return (onPage - cornerOf(panel)) / scale(); }

    View panelAt(const Vec2&in onPage) const {
        if (view != allViews) return view;
        return View((onPage.x > page.x / 2 ? 1 : 0) + (onPage.y < page.y / 2 ? 2 : 0));
    }

    void show(const Heist@ heist) const {
        for (int panel = 0; panel < allViews; panel++) {
            if (view == allViews || view == panel) showPanel(heist, View(panel));
        }
        draw::origin(Vec2());
        if (view != allViews && view != coverView) return;
        draw::legend("Danger", draw::red.faded(0.6));
        draw::legend("Hidden from the guard", exposedColor);
        draw::legend("Hidden, and out of danger", draw::purple);
    }

    private double scale() const { return view == allViews ? 0.635 : 1.27; }

    private Vec2 cornerOf(View panel) const {
        if (view != allViews) return Vec2(0.76, 1.4);
        return Vec2(0.5 + 15.76 * (panel % 2), 9.9 - 9.2 * (panel / 2));
    }

    private void showPanel(const Heist@ heist, View panel) const {
        draw::origin(cornerOf(panel), scale());
        draw::box(levelSize / 2, levelSize, draw::white);
        if (panel == sightView) showSight(heist);
        else if (panel == hearingView) showSound(heist);
        else if (panel == smellView) heist.scent.strength.draw(draw::green.faded(0.7), draw::none, 0.05);
        else showCover(heist);
        for (int i = 0; i < obstacles.length(); i++) draw::polygon(obstacles[i], draw::slate);
        draw::box(levelSize / 2, levelSize, draw::none, draw::slate, 2);
        const string status = panel == coverView ? describeCover(heist) : describeBelief(heist, panel);
        draw::label(Vec2(levelSize.x / 2, levelSize.y), viewTitles[panel] + ": " + status, draw::ink, 16, 14);

        if (panel != coverView) showBelief(heist.watchers[panel], heist.thief, watcherColors[panel]);
        for (int i = 0; i < heist.watchers.length(); i++) {
            if (panel != coverView && panel != i) continue;
            showBody(heist.watchers[i].position, watcherNames[i], watcherColors[i]);
        }
        showBody(heist.thief, "Thief", draw::ink);
    }

    private void showBody(const Vec2&in position, const string&in name, const draw::Color&in color) const {
        draw::circle(position, bodyRadius + 0.05, color, draw::white, 2);
        // The thief's name goes above and the others' below, since they often stand together.
        const bool isAbove = name == "Thief" ? position.y < levelSize.y - 1.5 : position.y < 1.5;
        draw::label(position + Vec2(0, isAbove ? bodyRadius : -bodyRadius), name, draw::ink, 14, isAbove ? 10 : -10);
    }

    private void showSight(const Heist@ heist) const {
        const array<Vec2>@ area = heist.eyes.area(heist.level.walls, heist.guard.position, heist.guardHeading());
        draw::box(levelSize / 2, levelSize, draw::mist);
        if (area.length() >= 3) draw::polygon(area, draw::yellow.mixed(draw::white, 0.55), draw::blue.faded(0.4), 1);
    }

    private void showSound(const Heist@ heist) const {
        if (heist.footstep is null) return;
        heist.footstep.loudness.draw(draw::orange.faded(0.7));
        const Vec2 ear = heist.listener.position;
        const Vec2 bearing = heist.ears.bearingOf(heist.footstep, ear);
        if (bearing.length() > 0) draw::arrow(ear, ear + bearing * 2, draw::ink, 2);
    }

    private void showCover(const Heist@ heist) const {
        heist.chooser.danger.draw(draw::red.faded(0.6));
        for (int i = 0; i < heist.coverPoints.length(); i++) {
            const Vec2 point = heist.coverPoints[i];
            if (!heist.hiddenPoints.contains(point)) draw::circle(point, 0.1, draw::gray);
            else draw::circle(point, 0.27, heist.isSafe(point) ? draw::purple : exposedColor, draw::white, 1);
        }
        if (heist.refuge is null) return;
        heist.refuge.route.draw(draw::purple);
        draw::circle(heist.refuge.point, 0.55, draw::none, draw::purple, 3);
    }

    // The ring widens as confidence drains, and the dashes are how wrong the belief is.
    private void showBelief(const Watcher@ watcher, const Vec2&in truth, const draw::Color&in color) const {
        const draw::Color dark = color.mixed(draw::ink, 0.25);
        for (int i = 0; i < watcher.estimates.length(); i++) draw::circle(onFloor(watcher.estimates[i]), 0.13, dark);
        const perception::Percept@ belief = watcher.belief();
        if (belief is null) return;
        const double freshness = watcher.confidence() / belief.confidence;
        const Vec2 where = onFloor(belief.where);
        draw::dashes(where, truth, dark, 2);
        draw::circle(where, lerp(1.2, 0.6, freshness), color.faded(0.15), dark.faded(lerp(0.4, 1.0, freshness)), 3);
        if (!watcher.isSensing) draw::label(where, "?", dark, 18);
    }

    // A wild estimate must not stray into the next panel.
    private Vec2 onFloor(const Vec2&in point) const {
        return Vec2(clamp(point.x, 0.0, levelSize.x), clamp(point.y, 0.0, levelSize.y));
    }

    private string describeBelief(const Heist@ heist, View panel) const {
        const array<string> sensing = {"the guard sees the thief", "the listener hears steps", "the dog has the scent"};
        const array<string> sensed = {"last seen ", "last heard ", "last smelt "};
        const Watcher@ watcher = heist.watchers[panel];
        if (watcher.belief() is null) return "the " + watcherNames[panel].lower() + " knows nothing";
        if (watcher.isSensing) return sensing[panel];
        return sensed[panel] + text::fixed(sim::time() - watcher.belief().when, 1) + " s ago, " +
               chart::percent(watcher.confidence()) + " sure";
    }

    private string describeCover(const Heist@ heist) const {
        return heist.hiddenPoints.length() + " points hidden, " + heist.safeCount() + " of them safe";
    }
}
