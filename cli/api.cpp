#include "assignment/assignment.hpp"
#include "command.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "harness/harness.hpp"
#include "launch/game_server.hpp"
#include "script/catalog/predefined.hpp"
#include "script/catalog/reference.hpp"
#include "script/source/tokens.hpp"

#include <algorithm>
#include <array>
#include <iostream>

namespace fulcrum::cli {
namespace {

/// None outside a working folder.
std::vector<std::string> allowedTopics() {
    if (!std::filesystem::exists(assignment::manifestName)) return {};
    return assignment::loadAssignmentIn(".").topics;
}

script::Topics topicsToShow(const script::Catalog& catalog) {
    const std::vector<std::string> allowed = allowedTopics();
    return allowed.empty() ? catalog.topics() : script::Topics(allowed.begin(), allowed.end());
}

/// The working folder's provided files that have that word. None outside a working folder.
std::vector<std::string> providedFilesWith(std::string_view word) {
    if (!std::filesystem::exists(assignment::manifestName)) return {};
    const assignment::Assignment here = assignment::loadAssignmentIn(".");
    std::vector<std::string> paths;
    for (const auto& [path, text] : here.library) {
        if (!path.starts_with("provided/") || !path.ends_with(".as")) continue;
        if (std::ranges::count(script::identifiersIn(text), word) > 0) paths.push_back(path);
    }
    return paths;
}

std::string entryFor(const script::Catalog& catalog, const std::string& name) {
    try {
        return script::lookUp(catalog, name);
    } catch (const InputError& error) {
        const std::vector<std::string_view> parts = script::identifiersIn(name);
        if (parts.empty()) throw;
        const std::vector<std::string> paths = providedFilesWith(parts.back());
        if (paths.empty()) throw;
        throw InputError(error.diagnostic().message,
                         "names from provided/ are explained in those files: see " + join(paths, ", "));
    }
}

} // namespace

void addApi(Command& program) {
    struct Options {
        std::string name;
        std::string reference;
        bool isPredefined = false;
        bool isListing = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("api", "Look something up in the script API");
    command.optional("NAME", options->name, "A type, function, method, namespace or topic; with none, lists them");
    command.flag("--predefined", options->isPredefined, "Prints an as.predefined file, for a language server");
    command.flag("--listing", options->isListing, "Prints every declaration on a line of its own");
    command.optional("--reference", options->reference, "Writes Doxygen's input into this folder", "DIR");
    command.onRun([options] {
        const std::string& name = options->name;
        const std::array asked{!name.empty(), options->isPredefined, options->isListing, !options->reference.empty()};
        if (std::ranges::count(asked, true) > 1)
            throw InputError("give only one of NAME, --predefined, --listing and --reference");
        script::Catalog catalog;
        launch::bindEverything(catalog);
        harness::bindTests(catalog);
        if (!options->reference.empty()) {
            writeFile(std::filesystem::path(options->reference) / "api.hpp", script::doxygenInputOf(catalog));
        } else if (options->isListing) {
            std::cout << script::listingOf(catalog);
        } else if (options->isPredefined) {
            std::cout << script::predefinedOf(catalog, topicsToShow(catalog));
        } else {
            std::cout << (name.empty() ? script::indexOf(catalog, topicsToShow(catalog)) : entryFor(catalog, name));
            if (const std::vector<std::string> allowed = allowedTopics(); !allowed.empty()) {
                std::cout << "\nThis assignment may use only these topics: " << join(allowed, ", ") << ".\n";
            }
        }
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
