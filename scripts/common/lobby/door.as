// Signing in and registering.

#include "faults.as"

namespace door {

gui::Control@ name;
gui::Control@ password;
gui::Control@ passwordAgain;
gui::Control@ submitButton;
bool isRegistering;

void install() {
    gui::load("common/lobby/door.gui");
    @name = gui::get("LobbyName");
    @password = gui::get("LobbyPassword");
    @passwordAgain = gui::get("LobbyPasswordAgain");
    @submitButton = gui::get("LobbySubmit");
    gui::get("LobbyDoorTitle").setText(common::capitalized(lobby::game()));
    const bool wasNameGiven = lobby::ownName() != "Player"; // That is what --name is by default.
    name.setText(wasNameGiven ? lobby::ownName() : prefs::text("lastName", ""));
    choose(false);
}

void chooseSignIn() {
    choose(false);
}

void chooseRegister() {
    choose(true);
}

void choose(bool registers) {
    const draw::Color unchosen = draw::ink.mixed(draw::slate, 0.4);
    isRegistering = registers;
    gui::get("LobbySignInTab").setBackground(registers ? unchosen : draw::blue);
    gui::get("LobbyRegisterTab").setBackground(registers ? draw::blue : unchosen);
    gui::get("LobbyRegistering").setVisible(registers);
    showState("");
    focusFirstGap();
}

// The card grows to hold what it shows.
void showState(const string&in fault) {
    showFault(gui::get("LobbyDoorFault"), fault);
    submitButton.setText(isRegistering ? "Register" : "Sign in");
    gui::get("LobbyDoorCard").setSize(Vec2(460, (isRegistering ? 440 : 326) + (fault.isEmpty() ? 0 : 56)));
}

void focusFirstGap() {
    if (name.text.trimmed().isEmpty()) name.focus();
    else if (isRegistering && !password.text.isEmpty()) passwordAgain.focus();
    else password.focus();
}

// Enter goes to the next entry, and from the last one sends the form.
void advance(gui::Control@ entry) {
    if (entry is name) password.focus();
    else if (isRegistering) passwordAgain.focus();
    else submit();
}

void submit() {
    if (!submitButton.isEnabled) return;
    if (name.text.trimmed().isEmpty() || password.text.isEmpty()) {
        // An empty password would use up one of the few tries that a connection has.
        showState("give a name and a password");
        focusFirstGap();
    } else if (isRegistering && password.text != passwordAgain.text) {
        refuse("the two passwords are not the same");
    } else {
        if (isRegistering) lobby::register(name.text, password.text);
        else lobby::signIn(name.text, password.text);
        // With no lobby the game replaces this script at once, so the name cannot wait for the answer.
        prefs::set("lastName", name.text.trimmed());
        showState("");
        submitButton.setText("Checking…");
        submitButton.setEnabled(false);
    }
}

void refuse(const string&in reason) {
    submitButton.setEnabled(true);
    showState(reason);
    if (reason.contains("password")) {
        password.setText("");
        passwordAgain.setText("");
        password.focus();
    } else {
        name.focus();
    }
}

}
