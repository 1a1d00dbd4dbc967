// The chat of the hall or of a room.

#include "common/transcript.as"

namespace talk {

common::Transcript@ transcript = common::Transcript();

// Each place has its own listeners, so what was said in the last one is put away.
void begin(const string&in title) {
    @transcript = common::Transcript();
    gui::get("LobbyChatTitle").setText(title);
    gui::get("LobbyChatLines").setText("");
    gui::get("LobbySilence").setVisible(true);
}

void send(gui::Control@ entry) {
    if (!entry.text.trimmed().isEmpty()) net::say(entry.text);
    entry.setText("");
}

}

void onChat(const string&in speaker, const string&in words) {
    talk::transcript.add(speaker, words);
    gui::get("LobbyChatLines").setText(talk::transcript.recent(INF));
    gui::get("LobbySilence").setVisible(false);
}
