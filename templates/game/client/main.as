// The client's script. It shares no variables with the server, so it asks for things by sending commands.

void onKey(const string&in key) {
    if (key == "r") net::commandToServer("Restart");
}
