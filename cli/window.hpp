// All that the commands ask of engine/view. Built with no window, each throws InputError or does nothing.
#pragma once

#include "core/recording.hpp"
#include "editor/editor.hpp"
#include "launch/demos.hpp"
#include "launch/live_workbench.hpp"

namespace fulcrum::cli {

struct WindowOptions {
    std::string title;
    std::string screenshot{}; ///< Saved on closing, unless empty.
    bool closesWhenOver = false;
    launch::LiveWorkbench* workbench = nullptr; ///< A lecture needs one.
};

void showLecture(launch::Lecture& lecture, const WindowOptions& options, const std::function<void()>& afterTick);
/// A reload replaces the session.
using CurrentSession = std::function<launch::Session&()>;
/// Until the session is over. `tick` must advance it.
void showGame(const CurrentSession& session, const WindowOptions& options, const std::function<void()>& tick);
void showEditor(editor::Editor& editor, const std::function<void(Vec2)>& playFrom);
void showRecording(draw::Recording recording, const WindowOptions& options);

/// Nothing when there is no display, or the gallery is closed.
std::optional<std::size_t> chooseDemo(const std::vector<launch::Demo>& demos, std::size_t first);

/// Throws now what saveScreenshot would throw about the name or the display.
void checkScreenshot(const std::string& file);
void saveScreenshot(const client::Replica& replica, const std::string& file);
void saveScreenshot(launch::Session& session, const std::string& file);

} // namespace fulcrum::cli
