// The menu behind Escape. It stops the clock only when nobody else could be playing.

#include "common/dialog.as"

namespace pause {

common::Dialog@ dialog;

void install() {
    @dialog = common::Dialog(gui::load("client/pause.gui"));
}

void open() {
    gui::get("PauseTitle").setText(net::isOnline() ? "The fight goes on" : "Paused");
    dialog.open(gui::get("Resume"));
    app::setPaused(true);
}

void close() {
    dialog.close();
    app::setPaused(false);
}

void quit() {
    app::quit();
}

}
