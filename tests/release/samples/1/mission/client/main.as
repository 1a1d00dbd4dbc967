// Prints every datablock, as a client receives it.

#include "names.as"

void onEnterGame() {
    array<string>@ names = allDatablocks.split(" ");
    array<string>@ keys = allKeys.split(" ");
    for (int i = 0; i < names.length(); i++) {
        print("datablock " + names[i]);
        for (int k = 0; k < keys.length(); k++) {
            try {
                print("  " + keys[k] + " = " + ghosts::dataField(names[i], keys[k]));
            } catch {
                // It has no such field.
            }
        }
    }
}
