// The screens of a server that has accounts or a lobby. They only show what lobby:: reports and send it requests: the
// server decides everything, and answers with onLobbyChanged. The script starts afresh after each game.

#include "common/help.as"
#include "backdrop.as"
#include "door.as"
#include "hall.as"
#include "layout.as"
#include "room.as"
#include "talk.as"

string shownPlace;

void main() {
    backdrop::paint();
    gui::load("common/lobby/inside.gui");
    door::install();
    installForms();
    help::install();
    gui::get("LobbyGameTitle").setText(common::capitalized(lobby::game()));
    layOut();
}

void onLobbyChanged() {
    const bool hasMoved = lobby::place() != shownPlace;
    if (hasMoved) showPlace(lobby::place());
    if (shownPlace == "hall") hall::refresh();
    if (shownPlace == "room") room::refresh();
    if (hasMoved) focusFirstControl();
    if (!lobby::refusal().isEmpty()) showRefusal(lobby::refusal(), hasMoved);
}

void onTick() {
    layOut();
    if (shownPlace == "hall") hall::update();
    if (shownPlace == "room") room::update();
    help::update();
}

void showPlace(const string&in place) {
    shownPlace = place;
    closeForms();
    gui::get("LobbyDoor").setVisible(place == "door");
    gui::get("LobbyInside").setVisible(place == "hall" || place == "room");
    gui::get("LobbyHall").setVisible(place == "hall");
    gui::get("LobbyRoom").setVisible(place == "room");
    gui::get("LobbyEntering").setVisible(place == "game");
    gui::get("LobbyOwnName").setText("Playing as " + lobby::ownName());
    talk::begin(place == "room" ? "Room chat" : "Hall chat");
}

void focusFirstControl() {
    if (shownPlace == "door") door::focusFirstGap();
    if (shownPlace == "hall") gui::get(lobby::rooms().isEmpty() ? "LobbyCreate" : "LobbyRooms").focus();
    if (shownPlace == "room") gui::get("LobbyChatEntry").focus();
}

// A form shows its own, so that the person can correct it and try again.
void showRefusal(const string&in reason, bool hasMoved) {
    if (shownPlace == "door") door::refuse(reason);
    else if (creation::form.isOpen) creation::form.refuse(reason);
    else if (unlocking::form.isOpen) unlocking::refuse(reason);
    else {
        const string failure = shownPlace == "hall" ? "You cannot join" : "That did not work";
        gui::messageBox(hasMoved ? "Back in the hall" : failure, sentence(reason), {"OK"},
                        function(button) { focusFirstControl(); });
    }
}

void quit() {
    app::quit();
}
