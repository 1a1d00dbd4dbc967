// Draws what the rules know and say, over the scenery: zones, names, speech, the tasks and the debrief.

#include "scenery.as"

const double metersPerLetter = 0.33; // Of speech, in a window of 1280 by 720.

draw::Color colorOfTone(const string&in tone) {
    if (tone == "alarm") return draw::red;
    if (tone == "hint") return draw::blue;
    return tone == "answer" ? draw::purple : draw::green;
}

void showZones(Scene@ scene, const array<rules::Fact@>@ zones) {
    for (int i = 0; i < zones.length(); i++) {
        if (!zones[i].flag("active")) continue;
        const Vec2 center = scene.thing(zones[i].text("around")).position;
        const draw::Color fill = draw::red.faded(zones[i].flag("entered") ? 0.3 : 0.14);
        draw::circle(center, max(zones[i].number("radius"), 0.0), fill, draw::red);
    }
}

void showName(const Thing@ thing) {
    const string name = thing.name.replaced("-", " ") + (thing.state.isEmpty() ? "" : ": " + thing.state);
    draw::label(thing.position - Vec2(0, thing.name == "cones" ? 0.9 : 1.5), name, draw::ink, 15);
}

// The trainee's words go below the scene and the others' above it, where they hide nothing.
void showSpeech(const Thing@ speaker, double height) {
    const double shownSeconds = 4.5;
    if (sim::time() - speaker.spokeAt > shownSeconds) return;
    const Vec2 size(min(1 + metersPerLetter * speaker.words.length(), sceneCorner.x), 1.3);
    const Vec2 middle(clamp(speaker.position.x, size.x / 2, sceneCorner.x - size.x / 2), height);
    const draw::Color color = colorOfTone(speaker.tone);
    draw::dashes(speaker.position, Vec2(speaker.position.x, height), color, 2);
    draw::box(middle, size, draw::white, color, 3);
    draw::label(middle, speaker.words, draw::ink, 16);
}

void showLatestSpeech(Scene@ scene) {
    Thing@ latest = scene.things[0];
    for (int i = 1; i < scene.things.length(); i++) {
        if (scene.things[i].spokeAt > latest.spokeAt) @latest = scene.things[i];
    }
    showSpeech(latest, sceneCorner.y - 0.7);
    showSpeech(scene.trainee, 2.5);
}

void showDebrief(const Scene@ scene) {
    const double lineHeight = 1.1;
    const int lines = scene.remarks.length();
    const draw::Color color = scene.verdict == "pass" ? draw::green : draw::red;
    const Vec2 top = sceneCorner / 2 + Vec2(0, lineHeight * (lines + 0.4) / 2);
    draw::box(sceneCorner / 2, Vec2(19, lineHeight * (lines + 2.6)), draw::white, color, 4);
    draw::label(top, "Debrief", draw::ink, 22);
    for (int i = 0; i < lines; i++) {
        draw::label(top - Vec2(0, lineHeight * (i + 1.4)), scene.remarks[i], i == lines - 1 ? color : draw::ink, 17);
    }
}

void showExercise(Scene@ scene, rules::Engine@ engine, bool showsDebrief) {
    const rules::Fact@ closing = engine.find("task", "close-road");
    showRoad();
    showZones(scene, engine.facts("zone"));
    showThings(scene, closing !is null && closing.text("state") == "done");
    const array<rules::Fact@>@ tasks = engine.facts("task");
    Dictionary<string, string> states;
    for (int i = 0; i < tasks.length(); i++) states.set(tasks[i].text("name"), tasks[i].text("state"));
    array<string>@ names = states.keys();
    names.sortAsc(); // A fact that changes becomes the newest, and the list should keep still.
    for (int i = 0; i < names.length(); i++) draw::readout(names[i], states[names[i]]);
    if (showsDebrief) {
        showDebrief(scene);
        return;
    }
    showLatestSpeech(scene);
    draw::label(scene.trainee.position + Vec2(0, 1), "Trainee", draw::blue, 16);
    for (int i = 0; i < scene.things.length(); i++) showName(scene.things[i]);
}
