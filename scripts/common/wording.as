// Puts the engine's names and reasons into words for a person.

namespace common {

string capitalized(const string&in words) {
    return words.isEmpty() ? "" : words.substr(0, 1).upper() + words.substr(1);
}

bool isGamepadKey(const string&in key) {
    return key.startsWith("pad") || key.startsWith("dpad") || key.startsWith("stick") || key.startsWith("aim") ||
           key.startsWith("trigger");
}

// "mouse1" is "Left click", and "stickup" is "Stick up".
string describeKey(const string&in key) {
    if (key == "mouse1") return "Left click";
    if (key == "mouse2") return "Right click";
    if (key == "mouse3") return "Middle click";
    if (key.startsWith("dpad")) return "D-pad " + key.substr(4);
    if (key.startsWith("aim")) return "Right stick " + key.substr(3);
    const array<string> firstWords = {"pad", "page", "stick", "trigger", "wheel"};
    for (int i = 0; i < firstWords.length(); i++) {
        if (key.startsWith(firstWords[i])) return capitalized(firstWords[i]) + " " + key.substr(firstWords[i].length());
    }
    return capitalized(key);
}

array<string>@ keysOf(input::ActionMap@ map, const string&in action) {
    const string keys = map.keysOf(action);
    if (keys.isEmpty()) return array<string>();
    return keys.split(" ");
}

// A row of a GuiList for each action: what it does, and its keys.
array<string>@ describeActions(input::ActionMap@ map) {
    array<string>@ rows = map.actions;
    for (int row = 0; row < rows.length(); row++) {
        array<string>@ keys = keysOf(map, rows[row]);
        for (int i = 0; i < keys.length(); i++) keys[i] = describeKey(keys[i]);
        rows[row] = map.helpOf(rows[row]) + "\t" + (keys.isEmpty() ? "(no key)" : text::join(keys, "  ·  "));
    }
    return rows;
}

}
