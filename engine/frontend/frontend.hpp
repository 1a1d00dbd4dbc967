#pragma once

#include "api/runtime.hpp"
#include "core/gesture.hpp"
#include "ui/presentation.hpp"

namespace fulcrum::frontend {

/// Adds what only a client's scripts can use.
void bindAll(script::Catalog& catalog);
script::Topics clientTopics();

struct Options {
    api::RuntimeOptions runtime; ///< Its `files` and `owner` are filled in.
    std::vector<std::string> entries;
    std::filesystem::path preferences{};
    bool isBot = false;
    bool isWatched = false;
    decltype(ui::Presentation::log) log{};
};

/// A client's scripts, with all that they can reach. What goes wrong in them becomes the host's failure.
class Frontend {
public:
    /// Compiles the scripts and runs their main. The replica and the files must outlive it.
    Frontend(client::Replica& replica, const DiskFiles& files, Options options);
    ~Frontend();

    static Frontend& current() { return *static_cast<Frontend*>(api::Runtime::current().options().owner); }

    /// After the replica has received: runs the callbacks for what came, then onTick and, for a bot, onBotTick.
    void tick();
    /// A key or click that no map and no control takes goes to onKey or onClick. Returns whether anything took it.
    bool handle(const ui::Input& input);
    /// Returns whether the script has a callback for it.
    bool notify(const Gesture& gesture);
    bool wantsDrags() const;

    script::Host& host() { return m_runtime.host(); }
    ui::Preferences& preferences() { return m_preferences; }
    ui::Presentation& presentation() { return m_presentation; }
    client::Replica& replica() { return m_replica; }
    bool isBot() const { return m_isBot; }
    /// Whether its scripts name that member of the namespace, or with no member any.
    bool mentions(std::string_view space, std::string_view member = {});

    /// For natives. The function that a `command` field names, if it takes `parameter` or nothing. Throws InputError.
    asIScriptFunction& findCommand(const mission::Field& field, std::string_view parameter) const;
    /// For natives: the path as the game's files know it. Throws InputError unless a client has that file.
    std::string requireFile(const std::string& path) const;

    bool wantsToQuit = false;
    bool isPaused = false;
    double bytesReceivedPerSecond = 0;
    double bytesSentPerSecond = 0;

private:
    std::string requireOnDisk(const std::string& path) const;
    void deliverNews();
    void warnOfMissingFiles();
    void measureTraffic();
    void wander();
    void showDrawing();

    client::Replica& m_replica;
    const DiskFiles& m_files;
    bool m_isBot;
    Random m_wandering;
    api::Runtime m_runtime;
    ui::Preferences m_preferences;
    ui::Presentation m_presentation; ///< After the runtime, because it holds script functions.
    net::Download m_entry = 0;
    int m_lobbyViewCount = 0;
    Tick m_ticks = 0;
    std::pair<std::size_t, std::size_t> m_bytesBefore;
};

// One for each source file of the same name.
void bindActions(script::Catalog& catalog);
void bindApp(script::Catalog& catalog);
void bindControls(script::Catalog& catalog);
void bindGhosts(script::Catalog& catalog);
void bindLobby(script::Catalog& catalog);
void bindScenery(script::Catalog& catalog);

} // namespace fulcrum::frontend
