#pragma once

#include "client/replica.hpp"
#include "core/gesture.hpp"
#include "core/parameter.hpp"
#include "ui/presentation.hpp"
#include "ui/workbench.hpp"

#include <filesystem>

// The window and screenshots. Playing and saving throw InputError when there is no usable display.
namespace fulcrum::view {

/// What a window plays. Whatever these throw passes out of play.
class Show {
public:
    virtual ~Show() = default;

    /// Advances one tick, and has the replica receive it. Not called once the show is over.
    virtual void tick(const Move& move) = 0;
    virtual bool isOver() const = 0;
    /// Seeking and restarting may replace it.
    virtual const client::Replica& replica() const = 0;

    /// In ticks from the start. It can seek to any position up to the length.
    virtual Tick position() const { return 0; }
    virtual Tick length() const { return 0; }
    virtual void seek(Tick /*position*/) {}
    /// One with no seed is restarted by seeking.
    virtual std::optional<std::uint64_t> seed() const { return std::nullopt; }
    virtual void restart(std::uint64_t /*seed*/) { seek(0); }

    /// Hears of the keys that the window does not use itself, and of the left button on the picture.
    virtual void notify(const Gesture& /*gesture*/) {}
    /// Otherwise dragging pans.
    virtual bool wantsDrags() const { return false; }
    virtual std::vector<Parameter> parameters() const { return {}; }
    virtual void setParameter(const std::string& /*name*/, const std::string& /*value*/) {}
};

struct Options {
    std::string title = "Fulcrum";
    std::optional<std::filesystem::path> screenshot{}; ///< Saved on exit, as by saveScreenshot.
    bool closesWhenOver = false;                       ///< Otherwise the last picture stays up.
    ui::Workbench* workbench = nullptr;
};

/// Opens a window and runs the show in real time, until the window closes.
void play(Show& show, const Options& options = {});

/// What a game's window plays, with no pausing, stepping or rewinding. Whatever these throw passes out of playGame.
class GameShow {
public:
    virtual ~GameShow() = default;

    virtual void tick() = 0;
    /// Returns whether the game took it.
    virtual bool handle(const ui::Input& input) = 0;
    /// A tick may replace it.
    virtual ui::Presentation& presentation() = 0;
    virtual bool isPaused() = 0;
    /// The window then closes.
    virtual bool isOver() = 0;
    /// Of art or sound that cannot be used; the game goes on without it.
    virtual void warn(const Diagnostic& warning) = 0;
};

/// As play, but the game has the whole window, its sound, and every key but F11, F12 and the workbench's.
void playGame(GameShow& show, const Options& options = {});
/// As saveScreenshot, with the game's art and GUI.
void saveScreenshot(GameShow& show, const std::filesystem::path& file);

struct Exhibit {
    std::string title;
    std::string summary;
    std::filesystem::path picture;
};

/// Shows them as cards in a window. Nothing if that is closed, or there is no display.
std::optional<std::size_t> chooseExhibit(const std::vector<Exhibit>& exhibits, std::size_t first);

/// Throws now what saveScreenshot would throw about the name or the display.
void checkScreenshot(const std::filesystem::path& file);

/// The latest snapshot with its overlay, as a PNG of 1280 by 720 pixels. Makes missing folders. Throws InputError
/// when the name does not end in .png or the file cannot be written.
void saveScreenshot(const client::Replica& replica, const std::filesystem::path& file);

} // namespace fulcrum::view
