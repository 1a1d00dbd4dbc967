// Chat during a game. Enter opens it, Enter again sends, and Escape gives up. Call chat::install() in main and
// chat::update() in onTick.

#include "transcript.as"

namespace chat {

const double secondsShown = 10;
const double secondsFading = 1.5;

common::Transcript transcript;
gui::Control@ panel;
gui::Control@ lines;
gui::Control@ entry;

void install() {
    @panel = gui::load("common/chat.gui");
    @lines = gui::get("CommonChatLines");
    @entry = gui::get("CommonChatEntry");
    input::load("common/chat.keys").push();
}

void update() {
    // Escape, a click elsewhere and a menu all take the keyboard away.
    if (entry.isVisible && gui::focused() !is entry) entry.setVisible(false);
    const bool isOpen = entry.isVisible;
    const double opacity = clamp((secondsShown - transcript.secondsOfSilence()) / secondsFading, 0.0, 1.0);
    panel.setBackground(isOpen ? draw::ink.faded(0.85) : draw::none);
    lines.setText(transcript.recent(isOpen ? INF : secondsShown));
    lines.setColor(draw::white.faded(isOpen ? 1.0 : opacity));
}

void open() {
    entry.setText("");
    entry.setVisible(true);
    entry.focus();
}

void send() {
    if (!entry.text.trimmed().isEmpty()) net::say(entry.text);
    entry.setVisible(false);
    gui::clearFocus();
}

}

void onChat(const string&in speaker, const string&in words) {
    chat::transcript.add(speaker, words);
}
