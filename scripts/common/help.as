// Tooltips, a hint for what the player can do just now, and a card of the keys on F1. Call help::install() in main and
// help::update() in onTick.

#include "dialog.as"
#include "wording.as"

namespace help {

common::Dialog@ keysCard;
array<input::ActionMap@> listedMaps;
gui::Control@ hintLine;
Tooltip@ tooltip;

void install() {
    gui::load("common/help.gui");
    input::load("common/help.keys").push();
    @keysCard = common::Dialog(gui::get("CommonKeys"));
    @hintLine = gui::get("CommonHint");
    @tooltip = Tooltip(gui::get("CommonTooltip"));
}

void update() {
    hintLine.setVisible(!hintLine.text.isEmpty() && !gui::isModal());
    tooltip.update();
}

// It stays until the next call, except while a menu is open. "" takes it away.
void hint(const string&in words) {
    if (words == hintLine.text) return;
    hintLine.setText(words);
    hintLine.setSize(sizeFor(words, 18, 720) + Vec2(16, 0));
}

void listKeysOf(input::ActionMap@ map) {
    if (!listedMaps.contains(map)) listedMaps.insertLast(map);
}

// The card is filled each time, because keys can be rebound.
void toggleKeys() {
    if (keysCard.isOpen) {
        keysCard.close();
        return;
    }
    array<string> rows;
    for (int i = 0; i < listedMaps.length(); i++) addRows(rows, listedMaps[i]);
    if (gui::find("CommonChat") !is null) addRows(rows, input::get("CommonChatKeys"));
    if (gui::find("CommonMetrics") !is null) addRows(rows, input::get("CommonMetricsKeys"));
    addRows(rows, input::get("CommonHelpKeys"));
    rows.insertLast("Full screen\tF11");
    rows.insertLast("Save a screenshot\tF12");

    const double rowHeight = 29, margins = 170, maxRows = 18;
    gui::get("CommonKeysList").setItems(rows);
    gui::get("CommonKeysCard").setSize(Vec2(680, margins + rowHeight * min(double(rows.length()), maxRows)));
    keysCard.open(gui::get("CommonKeysClose"));
}

void addRows(array<string>@ rows, input::ActionMap@ map) {
    array<string>@ added = common::describeActions(map);
    for (int i = 0; i < added.length(); i++) rows.insertLast(added[i]);
}

// A generous guess at the box that some words need.
Vec2 sizeFor(const string&in words, double textSize, double maxWidth) {
    const double width = words.length() * textSize * 0.56 + textSize;
    return Vec2(min(width, maxWidth) + 20, ceil(width / maxWidth) * round(textSize * 1.35) + 14);
}

// Explains the control that the mouse is on, or the focused one if the keyboard was used last.
class Tooltip {
    private gui::Control@ box;
    private gui::Control@ subject;
    private gui::Control@ focused;
    private Vec2 pointer;
    private bool followsMouse;
    private int ticksOnSubject; // Not app::time, which stands still in a pause menu.

    Tooltip(gui::Control@ control) { @box = control; }

    void update() {
        chooseSubject();
        const int ticksOfDelay = 12;
        box.setVisible(subject !is null && !subject.help.isEmpty() && ++ticksOnSubject > ticksOfDelay);
        if (box.isVisible) show();
    }

    private void chooseSubject() {
        if (gui::focused() !is focused && gui::focused() !is gui::hovered()) followsMouse = false;
        if (gui::pointer() != pointer) followsMouse = true;
        @focused = gui::focused();
        pointer = gui::pointer();
        gui::Control@ wanted = followsMouse ? gui::hovered() : focused;
        if (wanted is subject) return;
        @subject = wanted;
        ticksOnSubject = 0;
    }

    private void show() {
        const Vec2 screen = gui::screenSize();
        const Vec2 size = sizeFor(subject.help, 15, followsMouse ? 420 : 900);
        Vec2 corner((screen.x - size.x) / 2, screen.y - size.y - 6);
        if (followsMouse) {
            // It must never be under the mouse, or it would become the hovered control itself.
            const bool fitsBelow = pointer.y + 24 + size.y < screen.y;
            corner.x = min(pointer.x + 12, screen.x - size.x - 6);
            corner.y = fitsBelow ? pointer.y + 24 : pointer.y - size.y - 12;
        }
        box.setText(subject.help);
        box.setSize(size);
        box.setPosition(corner);
        box.raise();
    }
}

}
