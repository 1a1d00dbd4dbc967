// A screen for the volumes and the keys, which are saved as they change. Call options::install(map) in main, and
// options::open() from a menu.

#include "dialog.as"
#include "wording.as"

namespace options {

// A SoundData to play as the sound slider moves, if the game names one.
string sampleSound;

input::ActionMap@ actionMap;
common::Dialog@ dialog;
gui::Control@ music;
gui::Control@ sound;
gui::Control@ actionList;
string actionToRebind;

void install(input::ActionMap@ map) {
    @actionMap = map;
    @dialog = common::Dialog(gui::load("common/options.gui"));
    @music = gui::get("CommonMusic");
    @sound = gui::get("CommonSound");
    @actionList = gui::get("CommonActions");
    music.setValue(prefs::number("musicVolume", 0.5));
    sound.setValue(prefs::number("soundVolume", 0.8));
    applyVolumes();
}

void open() {
    actionList.select(-1);
    showActions("Choose an action to change its key.");
    dialog.open(music);
}

void close() {
    input::captureNext(null);
    dialog.close();
}

bool isOpen() {
    return dialog.isOpen;
}

void slide(gui::Control@ slider) {
    // Steps keep a drag from saving the file at every pixel.
    const double steps = 20;
    slider.setValue(round(slider.value * steps) / steps);
    if (percentage(slider) == slider.text) return;
    prefs::set(slider is music ? "musicVolume" : "soundVolume", slider.value);
    applyVolumes();
    if (slider is sound && !sampleSound.isEmpty() && net::isInGame()) audio::play(sampleSound);
}

void applyVolumes() {
    audio::setMusicVolume(music.value);
    audio::setSoundVolume(sound.value);
    music.setText(percentage(music));
    sound.setText(percentage(sound));
}

string percentage(gui::Control@ slider) {
    return text::fixed(slider.value * 100, 0) + "%";
}

void askForKey() {
    if (actionList.selected < 0) return;
    actionToRebind = actionMap.actions[actionList.selected];
    array<string>@ rows = common::describeActions(actionMap);
    rows[actionList.selected] = actionMap.helpOf(actionToRebind) + "\tPress a key…";
    actionList.setItems(rows);
    showStatus("Press a key or a button, or Escape to leave it as it is.", draw::yellow);
    input::captureNext(rebind);
}

void rebind(const string&in key) {
    const string keyName = common::describeKey(key);
    if (key == "escape") {
        showActions("Nothing has changed.");
    } else if (isReserved(key)) {
        showActions(keyName + " has a use of its own. Choose another key.", draw::orange);
    } else {
        const string loser = otherActionOf(key);
        actionMap.rebind(actionToRebind, keysWith(key));
        if (loser.isEmpty()) showActions("Saved.");
        else showActions(keyName + " was taken from “" + actionMap.helpOf(loser) + "”.", draw::orange);
    }
}

// By help.as, metrics_overlay.as and chat.as.
bool isReserved(const string&in key) {
    return key == "f1" || key == "f3" || (key == "enter" && gui::find("CommonChat") !is null);
}

// A key replaces only those of its own device. Escape stays too, since it could not be chosen again.
string keysWith(const string&in key) {
    array<string> keys;
    array<string>@ before = common::keysOf(actionMap, actionToRebind);
    for (int i = 0; i < before.length(); i++) {
        const bool isOtherDevice = common::isGamepadKey(before[i]) != common::isGamepadKey(key);
        if (isOtherDevice || before[i] == "escape") keys.insertLast(before[i]);
    }
    keys.insertAt(common::isGamepadKey(key) ? keys.length() : 0, key);
    return text::join(keys, " ");
}

// Empty if no other has that key.
string otherActionOf(const string&in key) {
    array<string>@ actions = actionMap.actions;
    for (int i = 0; i < actions.length(); i++) {
        if (actions[i] != actionToRebind && common::keysOf(actionMap, actions[i]).contains(key)) return actions[i];
    }
    return "";
}

void resetKeys() {
    actionMap.resetKeys();
    showActions("Every action has its usual keys.");
}

void showActions(const string&in status, const draw::Color&in color = draw::mist) {
    actionList.setItems(common::describeActions(actionMap));
    showStatus(status, color);
}

void showStatus(const string&in words, const draw::Color&in color) {
    gui::Control@ status = gui::get("CommonOptionsStatus");
    status.setText(words);
    status.setColor(color);
}

}
