#include "assignment/assignment.hpp"
#include "command.hpp"
#include "core/text.hpp"
#include "harness/harness.hpp"
#include "script/reference.hpp"

#include "launch/game_server.hpp"
#include <iostream>

namespace fulcrum::cli {

void addApi(Command& program) {
    const auto name = std::make_shared<std::string>();
    Command command = program.subcommand("api", "Look something up in the script API");
    command.optional("NAME", *name, "A type, function, method, namespace or topic; with none, lists them");
    command.onRun([name] {
        script::Catalog catalog;
        launch::bindEverything(catalog);
        harness::bindTests(catalog);
        std::cout << (name->empty() ? script::indexOf(catalog) : script::lookUp(catalog, *name));
        if (std::filesystem::exists(assignment::manifestName)) {
            std::cout << "\nThis assignment may use only these topics: "
                      << join(assignment::loadAssignmentIn(".").topics, ", ") << ".\n";
        }
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
