// The hall's two questions: a new room, and the password of a locked one.

#include "common/dialog.as"
#include "faults.as"

// A dialog that sends one request at a time, and stays open if that is refused.
class Form : common::Dialog {
    private gui::Control@ fault;
    private gui::Control@ confirm;

    Form(const string&in name, const string&in confirmButton) {
        super(gui::get(name));
        @fault = gui::get(name + "Fault");
        @confirm = gui::get(confirmButton);
    }

    void open(gui::Control@ firstFocused) override {
        refuse("");
        common::Dialog::open(firstFocused);
    }

    // False while the last request is unanswered.
    bool beginRequest() {
        if (!confirm.isEnabled) return false;
        showFault(fault, "");
        confirm.setEnabled(false);
        return true;
    }

    void refuse(const string&in reason) {
        showFault(fault, reason);
        confirm.setEnabled(true);
    }
}

void installForms() {
    gui::load("common/lobby/forms.gui");
    @creation::form = Form("LobbyCreation", "LobbyCreateNow");
    @unlocking::form = Form("LobbyUnlocking", "LobbyUnlock");
}

void closeForms() {
    creation::form.close();
    unlocking::form.close();
}

namespace creation {

Form@ form;

void open() {
    gui::Control@ name = gui::get("LobbyNewName");
    const string suggestion = lobby::ownName() + "'s room";
    const int maxNameBytes = 24;
    if (name.text.isEmpty()) name.setText(suggestion.length() <= maxNameBytes ? suggestion : lobby::ownName());
    form.open(name);
}

void submit() {
    const string limit = gui::get("LobbyNewLimit").text.trimmed();
    if (!limit.isEmpty() && !isCount(limit)) {
        form.refuse("the most players is a number, from 1 up");
        gui::get("LobbyNewLimit").focus();
    } else if (form.beginRequest()) {
        lobby::create(gui::get("LobbyNewName").text, gui::get("LobbyNewPassword").text,
                      limit.isEmpty() ? 0 : text::toInt(limit));
    }
}

bool isCount(const string&in typed) {
    const string digits = "0123456789";
    for (int i = 0; i < typed.length(); i++) {
        if (!digits.contains(typed[i])) return false;
    }
    return text::toInt(typed) > 0;
}

}

namespace unlocking {

Form@ form;
string roomName;

void open(const string&in name) {
    roomName = name;
    gui::get("LobbyLockedName").setText(name);
    gui::get("LobbyRoomPassword").setText("");
    form.open(gui::get("LobbyRoomPassword"));
}

void submit() {
    const string password = gui::get("LobbyRoomPassword").text;
    if (password.isEmpty()) refuse("give the password");
    else if (form.beginRequest()) lobby::join(roomName, password);
}

void refuse(const string&in reason) {
    form.refuse(reason);
    gui::get("LobbyRoomPassword").setText("");
    gui::get("LobbyRoomPassword").focus();
}

}
