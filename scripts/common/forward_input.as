// A client script that hands the window's keys and clicks to the server. Include it from client/main.as, and declare
// both of these in the server's script:
//
//     void serverCmdKey(net::Client@ client, string key)
//     void serverCmdClick(net::Client@ client, double x, double y)

void onKey(const string&in key) {
    net::commandToServer("Key", {key});
}

void onClick(const Vec2&in where) {
    forwardPoint("Click", where);
}

void forwardPoint(const string&in command, const Vec2&in where) {
    // Joining a number to a string keeps six digits, which is too few far from the origin.
    const int decimals = 4;
    net::commandToServer(command, {text::fixed(where.x, decimals), text::fixed(where.y, decimals)});
}
