// Shares the window between the cards. Anchors cannot divide a width, so this is done as the window changes.

void layOut() {
    const double margin = 24, gap = 16, header = 68;
    const Vec2 screen = gui::screenSize();
    const Vec2 frame(min(screen.x - 2 * margin, 1280.0), min(screen.y - 2 * margin, 900.0));
    const Vec2 left(round(frame.x * 0.62), frame.y - header);
    gui::get("LobbyInside").setSize(frame);
    gui::get("LobbyLeftColumn").setSize(left);
    gui::get("LobbyChat").setSize(Vec2(frame.x - left.x - gap, left.y));

    gui::Control@ records = gui::get("LobbyRecordsCard");
    const double roomsHeight = records.isVisible ? left.y - records.size.y - gap : left.y;
    gui::get("LobbyRoomsCard").setSize(Vec2(0, roomsHeight));
    fitList("LobbyRooms", roomsHeight);
    fitList("LobbyMembers", left.y);
}

// Between its card's title and the footnote and buttons.
void fitList(const string&in name, double cardHeight) {
    const double aboveAndBelow = 162;
    gui::get(name).setSize(Vec2(0, cardHeight - aboveAndBelow));
}
