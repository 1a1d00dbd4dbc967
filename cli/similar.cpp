#include "similar/similar.hpp"

#include "command.hpp"
#include "core/disk.hpp"

#include <iostream>

namespace fulcrum::cli {

void addSimilar(Command& program) {
    struct Options {
        std::string assignment;
        std::string download;
        std::vector<std::string> earlier;
        std::string out = "similar.html";
        std::optional<std::int64_t> top;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("similar", "Show the submissions that share the most code");
    command.required("ASSIGNMENT", options->assignment, "A bundled name, or a folder");
    command.required("DOWNLOAD", options->download, "As for grade-class");
    command.repeated("--earlier", options->earlier, "Another year's, to compare with too", "DOWNLOAD");
    command.optional("--out", options->out, "The page; similar.html by default", "F.html");
    command.number("--top", options->top, 1, 1000, "How many pairs to show; 100 by default");
    command.onRun([options] {
        requireWritable(options->out);
        const assignment::Assignment assignment = assignment::loadAssignment(options->assignment);
        similar::Comparison comparison;
        similar::addDownload(comparison, options->download, assignment, false);
        for (const std::string& download : options->earlier)
            similar::addDownload(comparison, download, assignment, true);
        similar::compare(comparison, assignment, options->top.value_or(100));
        writeFile(options->out, similar::toPage(comparison, assignment.title));
        std::cout << similar::toText(comparison)
                  << "A match is a reason to look, and no more. The code is side by side in " << options->out << ".\n";
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
