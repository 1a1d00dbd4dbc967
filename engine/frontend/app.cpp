// The client program itself: its connection, its preferences and its figures.

#include "core/text.hpp"
#include "frontend/frontend.hpp"

#include <fmt/core.h>

namespace fulcrum::frontend {
namespace {

using Text = const std::string&;

Frontend& app() {
    return Frontend::current();
}

void bindPreferences(script::Catalog& catalog) {
    catalog.begin("client", "prefs");
    catalog.function("string text(const string&in key, const string&in otherwise)",
                     "What was saved for this game, in this run or an earlier one.",
                     [](Text key, Text otherwise) { return app().preferences().find(key).value_or(otherwise); });
    catalog.function("double number(const string&in key, double otherwise)", "The same, if it is a number.",
                     [](Text key, double otherwise) {
                         return parseNumber(trimmed(app().preferences().find(key).value_or(""))).value_or(otherwise);
                     });
    catalog.function("bool flag(const string&in key, bool otherwise)", "The same, if it is true or false.",
                     [](Text key, bool otherwise) {
                         return parseBool(trimmed(app().preferences().find(key).value_or(""))).value_or(otherwise);
                     });
    catalog.function("void set(const string&in key, const string&in value)", "Saves it at once.",
                     [](Text key, Text value) { app().preferences().set(key, value); });
    catalog.function("void set(const string&in key, double value)", "The same, for a number.",
                     [](Text key, double value) { app().preferences().set(key, fmt::format("{}", value)); });
    catalog.function("void set(const string&in key, bool value)", "The same, for a flag.",
                     [](Text key, bool value) { app().preferences().set(key, value ? "true" : "false"); });
}

void bindStatistics(script::Catalog& catalog) {
    catalog.begin("client", "stats");
    catalog.function("double frameRate()", "Per second; 0 with no window.",
                     [] { return app().presentation().frameRate; });
    catalog.function("double roundTrip()",
                     "Seconds from making a Move to hearing that it was obeyed; 0 for a server in this process.", [] {
                         return app().replica().seat().isNear
                                    ? 0
                                    : static_cast<double>(app().replica().predictor().movesInFlight()) * tickSeconds;
                     });
    catalog.function("double bytesIn()", "Of messages, in the last second.",
                     [] { return app().bytesReceivedPerSecond; });
    catalog.function("double bytesOut()", "Of messages, in the last second.", [] { return app().bytesSentPerSecond; });
    catalog.function("double correction()", "How far wrong the latest prediction was, in metres.",
                     [] { return app().replica().predictor().lastError(); });
    catalog.function("int ghostCount()", "Those in scope.",
                     [] { return static_cast<int>(app().replica().ghosts().size()); });
    catalog.function("int drawnCount()", "Those of them that were in the last frame.",
                     [] { return static_cast<int>(app().presentation().ghostsDrawn); });
    catalog.function("int particleCount()", "Those alive.",
                     [] { return static_cast<int>(app().presentation().effects.particles().size()); });
}

} // namespace

void bindApp(script::Catalog& catalog) {
    catalog.begin("client", "app");
    catalog.function("double time()", "Seconds since the script began, not counting pauses.",
                     [] { return app().presentation().now(); });
    catalog.function("void quit()", "Leaves the game and closes the window, after this tick.",
                     [] { app().wantsToQuit = true; });
    catalog.function("void setPaused(bool isPaused)",
                     "Stops the server's clock, unless the game is online. Commands wait meanwhile.",
                     [](bool isPaused) { app().isPaused = isPaused && !api::Runtime::current().options().isOnline; });
    catalog.function("bool isBot()", "Whether it plays with no person.", [] { return app().isBot(); });
    catalog.function("bool hasWindow()", "False for a headless client.",
                     [] { return api::Runtime::current().hasWindow(); });

    catalog.begin("client", "net");
    catalog.function("void say(const string&in text)",
                     "A line of chat, for all in the same game, room or hall. It is cut at 200 bytes.", [](Text text) {
                         app().replica().send(net::ChatLine{{}, std::string(truncated(text, net::mostChatBytes))});
                     });
    catalog.function("bool isInGame()", "False until onEnterGame, and while the next mission downloads.",
                     [] { return app().replica().entry() != 0; });
    catalog.function("int ownId()", "The id of this client on the server, once it is in the game.",
                     [] { return app().replica().seat().id; });
    catalog.function("string ownName()", "Its name there.", [] { return app().replica().seat().name; });
    catalog.function("void setPrediction(bool isOn)",
                     "Without it, the player moves only when the server says so. It starts on.",
                     [](bool isOn) { app().replica().isPredicting = isOn; });

    bindPreferences(catalog);
    bindStatistics(catalog);
}

} // namespace fulcrum::frontend
