// The hall: the rooms, and the account's matches.

#include "forms.as"

namespace hall {

array<lobby::Room@> rooms; // One for each row of the list.
int rowBefore = -1;        // The one that was chosen at the last tick.

void refresh() {
    gui::Control@ list = gui::get("LobbyRooms");
    // Rooms come and go, so the choice follows its name and not its row.
    const string chosenName = chosen() is null ? "" : chosen().name;
    rooms = lobby::rooms();
    array<string> rows;
    int chosenRow = -1, players = 0;
    for (int i = 0; i < rooms.length(); i++) {
        rows.insertLast(rooms[i].name + "\t" + describe(rooms[i]));
        players += rooms[i].members.length();
        if (rooms[i].name == chosenName) chosenRow = i;
    }
    list.setItems(rows);
    if (chosenRow != list.selected) list.select(chosenRow);
    gui::get("LobbyNoRooms").setVisible(rooms.isEmpty());
    gui::get("LobbyRoomCount").setText(
        rooms.isEmpty() ? "" : counted(players, "player") + " in " + counted(rooms.length(), "room"));
    showRecords();
    update();
}

void update() {
    lobby::Room@ choice = chosen();
    rowBefore = gui::get("LobbyRooms").selected;
    gui::get("LobbyJoin").setEnabled(choice !is null);
    const string prompt = rooms.isEmpty() ? "" : "Choose a room to see who is in it.";
    gui::get("LobbyRoomMembers").setText(choice is null ? prompt : "With " + text::join(choice.members, ", "));
}

lobby::Room@ chosen() {
    const int row = gui::get("LobbyRooms").selected;
    if (row < 0) return null;
    return rooms[row];
}

string describe(lobby::Room@ listed) {
    const int players = listed.members.length();
    const string state = players >= listed.maxPlayers ? (listed.isStarted ? "Playing, full" : "Full")
                                                 : (listed.isStarted ? "Playing" : "Waiting");
    return (listed.hasPassword ? "Locked  ·  " : "") + state + "  ·  " + players + " / " + listed.maxPlayers;
}

string counted(int count, const string&in noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
}

void showRecords() {
    array<string>@ records = lobby::records();
    gui::get("LobbyRecordsCard").setVisible(lobby::hasAccounts());
    gui::get("LobbyRecords").setItems(records);
    gui::get("LobbyNoRecords").setVisible(records.isEmpty());
}

// A first click only chooses a room. Another joins it, as Enter does.
void chooseRoom(gui::Control@ list) {
    if (list.selected == rowBefore || gui::hovered() !is list) join();
    update();
}

void join() {
    lobby::Room@ choice = chosen();
    if (choice is null) return;
    if (choice.hasPassword) unlocking::open(choice.name);
    else lobby::join(choice.name);
}

}
