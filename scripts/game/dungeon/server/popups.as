// Words and numbers that float up from a place. The server says what and where, and client/popups.as draws them.

// `tone` is "plain", "good" or "bad".
void popUp(const Vec2&in where, const string&in words, const string&in tone = "plain") {
    net::commandToAll("PopUp", {text::fixed(where.x, 2), text::fixed(where.y, 2), words, tone});
}
