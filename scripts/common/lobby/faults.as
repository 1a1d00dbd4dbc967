// Shows why a form was refused, by the server or before it was sent.

#include "common/wording.as"

string sentence(const string&in reason) {
    return common::capitalized(reason) + ".";
}

// "" hides it.
void showFault(gui::Control@ box, const string&in reason) {
    box.setVisible(!reason.isEmpty());
    box.setText(sentence(reason));
}
