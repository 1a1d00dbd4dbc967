// What main.as asks of the demo's two modes.

abstract class Mode {
    void onTick() {}
    void onKey(const string&in key) {}
    void onClick(const Vec2&in where) {}
}
