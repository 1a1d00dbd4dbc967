#include "command.hpp"
#include "textworld/player.hpp"

#include <iostream>

namespace fulcrum::cli {

void addRules(Command& program) {
    struct Options {
        std::string ontology;
        std::string rules;
        std::string mapping;
        std::vector<std::string> scripts;
        bool isInteractive = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("rules", "Run portable rules on the text-mode host");
    command.required("ONTOLOGY", options->ontology, "A .toml file of concepts and facts");
    command.required("RULES", options->rules, "A .clp file");
    command.required("MAPPING", options->mapping, "A .toml file of the text world's sentences");
    command.repeated("COMMANDS", options->scripts,
                     "Files of commands to obey; with none, they are read from standard input");
    command.flag("--then-input", options->isInteractive, "Goes on to standard input after the files");
    command.onRun([options] {
        textworld::Player player(options->ontology, options->rules, options->mapping, std::cout);
        for (const std::string& file : options->scripts) player.obeyFile(file);
        const bool readsInput = options->scripts.empty() || options->isInteractive;
        return !readsInput || player.obeyAll(std::cin, std::cerr) ? Exit::Done : Exit::Failed;
    });
}

} // namespace fulcrum::cli
