#pragma once

#include "client/replica.hpp"

#include <filesystem>

// The window and screenshots. Both functions throw InputError when there is no usable display.
namespace fulcrum::view {

/// What a window plays. Whatever these throw passes out of play.
class Show {
public:
    virtual ~Show() = default;

    /// Advances one tick, and has the replica receive it. Not called once the show is over.
    virtual void tick(const Move& move) = 0;
    /// A key that the window does not use itself, in lower case: "r", "1", "tab", "enter", "f1", "[".
    virtual void onKey(const std::string& name) = 0;
    /// A left click on the picture that was not a drag, in metres.
    virtual void onClick(Vec2 where) = 0;

    virtual bool isOver() const = 0;
    virtual const client::Replica& replica() const = 0;
};

struct Options {
    std::string title = "Fulcrum";
    std::optional<std::filesystem::path> screenshot{}; ///< Saved on exit, as by saveScreenshot.
    bool closesWhenOver = false;                       ///< Otherwise the last picture stays up.
};

/// Opens a window and runs the show in real time, until the window closes.
void play(Show& show, const Options& options = {});

/// Throws now what saveScreenshot would throw about the name or the display.
void checkScreenshot(const std::filesystem::path& file);

/// The latest snapshot with its overlay, as a PNG of 1280 by 720 pixels. Makes missing folders. Throws InputError
/// when the name does not end in .png or the file cannot be written.
void saveScreenshot(const client::Replica& replica, const std::filesystem::path& file);

} // namespace fulcrum::view
