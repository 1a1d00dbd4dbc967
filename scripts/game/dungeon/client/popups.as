// Draws the words and numbers that server/popups.as sends, each rising and fading.

namespace popups {

const double lifetime = 0.9;

class Popup {
    Vec2 position;
    string words;
    draw::Color color;
    double birth;
}

array<Popup@> floating; // The oldest first.

void update() {
    while (!floating.isEmpty() && app::time() - floating[0].birth > lifetime) floating.removeAt(0);
    draw::beginLayer("popups", 2);
    for (int i = 0; i < floating.length(); i++) {
        Popup@ popup = floating[i];
        double age = (app::time() - popup.birth) / lifetime;
        draw::label(popup.position + Vec2(0, 1.1 + age), popup.words, popup.color.faded(1 - age * age), 22);
    }
    draw::endLayer();
}

}

void clientCmdPopUp(double x, double y, const string&in words, const string&in tone) {
    popups::Popup popup;
    popup.position = Vec2(x + random::uniform(-0.3, 0.3), y); // So that two at once can both be read.
    popup.words = words;
    popup.color = tone == "good" ? draw::yellow : tone == "bad" ? draw::red : draw::white;
    popup.birth = app::time();
    popups::floating.insertLast(popup);
}
