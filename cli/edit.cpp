#include "play.hpp"
#include "window.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"
#include "editor/editor.hpp"

namespace fs = std::filesystem;

namespace fulcrum::cli {
namespace {

/// The file need not exist yet.
launch::Game gameAround(const fs::path& file) {
    const std::string kind = lowercase(file.extension().string());
    if (kind != ".mis" && kind != ".gui") {
        throw InputError(Diagnostic{"the editor opens missions (.mis) and GUIs (.gui)",
                                    {file.string()},
                                    "edit a Tiled map in Tiled, and a script in your text editor"});
    }
    std::error_code error;
    if (kind == ".mis" && fs::exists(file, error)) return launch::findGame(file);
    const fs::path whole = fs::absolute(file).lexically_normal();
    launch::Game game{
        .name = file.stem().string(), .files = launch::filesOf(whole.parent_path()), .mission = whole.filename()};
    if (kind == ".mis") return game;
    // A GUI is read as a client reads it, from the client's folder.
    fs::path folder = whole.parent_path();
    while (folder.has_relative_path() && folder.filename() != "client") folder = folder.parent_path();
    if (!folder.has_relative_path()) folder = whole.parent_path();
    game.files.mount("client", folder);
    game.mission = "client" / whole.lexically_relative(folder);
    return game;
}

} // namespace

void addEdit(Command& program) {
    const auto file = std::make_shared<std::string>();
    Command command = program.subcommand("edit", "Edit a mission or a GUI in a window");
    command.required("FILE", *file, "A .mis or .gui file, which may be a new one");
    command.onRun([file] {
        const launch::Game around = gameAround(*file);
        editor::Editor editor({around.files, around.mission});
        showEditor(editor, [&](Vec2 start) {
            PlayOptions options;
            options.startAt = start;
            play(
                [&] {
                    launch::Game game = gameAround(*file);
                    game.missionText = decodeText(editor.document().text());
                    return game;
                },
                options);
        });
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
