#include "command.hpp"
#include "window.hpp"

#include "core/disk.hpp"
#include "replay/file.hpp"
#include "replay/page.hpp"
#include "replay/playback.hpp"

namespace fulcrum::cli {

void addReplay(Command& program) {
    struct Options {
        std::string file;
        std::string html;
        std::string screenshot;
        std::optional<std::int64_t> frame;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("replay", "Play what --record saved");
    command.required("FILE", options->file, "A recording");
    command.optional("--html", options->html, "Writes it as one page that works offline, and opens no window",
                     "F.html");
    command.optional("--screenshot", options->screenshot, "Saves one frame, and opens no window", "F.png");
    command.number("--frame", options->frame, 0, INT32_MAX, "For the screenshot, from 0; by default the last");
    command.onRun([options] {
        const draw::Recording recording = replay::readRecording(options->file);
        if (!options->html.empty()) writeFile(options->html, replay::replayPage(recording));
        if (!options->screenshot.empty()) {
            replay::Playback playback(recording);
            playback.show(options->frame.value_or(playback.lastFrame()));
            saveScreenshot(playback.replica(), options->screenshot);
        }
        if (options->html.empty() && options->screenshot.empty()) showRecording(recording, {recording.title});
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
