// Prints what it reads from the key map, the GUI and the preferences, and then changes one preference.

namespace menu {
void open() {}
}

void zoom(double value) {}

void start(gui::Control@ control) {
    print("pressed " + control.name);
}

void show(input::ActionMap@ map) {
    array<string>@ actions = map.actions;
    for (int i = 0; i < actions.length(); i++) {
        print(map.name + "." + actions[i] + ": " + map.keysOf(actions[i]) + " (" + map.helpOf(actions[i]) + ")");
    }
}

void show(gui::Control@ control) {
    print(control.name + ": at " + control.position + ", size " + control.size + ", text '" + control.text +
          "', help '" + control.help + "', value " + control.value + ", items '" + text::join(control.items, "|") +
          "'" + (control.isVisible ? "" : ", hidden") + (control.isEnabled ? "" : ", disabled"));
}

void main() {
    input::load("client/controls.keys");
    show(input::get("Always"));
    show(input::get("Play"));

    gui::load("client/menu.gui");
    array<string>@ names = "Menu Title Start Back Volume Crest Scores Word Map".split(" ");
    for (int i = 0; i < names.length(); i++) show(gui::get(names[i]));
    print("modal " + gui::isModal());
    gui::get("Start").press();

    print("musicVolume " + prefs::number("musicVolume", 1));
    print("subtitles " + prefs::flag("subtitles", false));
    print("banner " + prefs::text("banner", "none"));
    prefs::set("visits", prefs::number("visits", 0) + 1);
}
