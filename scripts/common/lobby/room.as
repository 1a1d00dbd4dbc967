// A room, where players wait for its host to start the game.

namespace room {

array<string> members; // The first is the host.
string memberToKick;

void refresh() {
    array<lobby::Room@>@ rooms = lobby::rooms();
    for (int i = 0; i < rooms.length(); i++) {
        if (rooms[i].name == lobby::ownRoom()) show(rooms[i]);
    }
    update();
}

void update() {
    gui::get("LobbyKick").setEnabled(gui::get("LobbyMembers").selected > 0);
}

void show(lobby::Room@ own) {
    showMembers(own.members);
    const bool isHost = members[0] == lobby::ownName();
    gui::get("LobbyRoomName").setText(own.name);
    gui::get("LobbyRoomFacts").setText((own.hasPassword ? "Locked  ·  " : "") + members.length() + " / " + own.maxPlayers);
    gui::get("LobbyRoomStatus").setText(isHost ? "You are the host. Start when everyone is here."
                                               : "Waiting for " + members[0] + " to start the game.");
    gui::get("LobbyKick").setVisible(isHost);
    gui::get("LobbyStart").setVisible(isHost);
}

// The choice follows its name, so that a kick cannot land on whoever moves up into that row.
void showMembers(const array<string>&in names) {
    gui::Control@ list = gui::get("LobbyMembers");
    const int chosenRow = list.selected < 0 ? -1 : names.find(members[list.selected]);
    members = names;
    array<string> rows;
    for (int i = 0; i < members.length(); i++) {
        rows.insertLast(members[i] + (members[i] == lobby::ownName() ? "  (you)" : "") + (i == 0 ? "\t★ Host" : ""));
    }
    list.setItems(rows);
    if (chosenRow != list.selected) list.select(chosenRow);
}

void askToKick() {
    const int row = gui::get("LobbyMembers").selected;
    if (row <= 0) return;
    memberToKick = members[row];
    gui::messageBox("Kick " + memberToKick + "?", "They will not be able to come back to this room.",
                    {"Kick", "Cancel"}, answerKick);
}

void answerKick(int button) {
    if (button == 0) lobby::kick(memberToKick);
    gui::get("LobbyMembers").focus();
}

void start() {
    lobby::start();
}

void leave() {
    lobby::leave();
}

}
