#include "command.hpp"
#include "launch/console.hpp"

#include <clocale>
#include <iostream>

namespace {

using namespace fulcrum;
using cli::Exit;

void addSubcommands(cli::Command& program) {
    for (const auto add : {cli::addRun, cli::addDemo, cli::addReplay, cli::addExec, cli::addStart, cli::addCheck,
                           cli::addGrade, cli::addVerify, cli::addMission, cli::addApi}) {
        add(program);
    }
}

Exit run(int argumentCount, char** arguments) {
    try {
        const Exit status = cli::dispatch(argumentCount, arguments, addSubcommands);
        if (!std::cout.flush()) throw InputError("cannot write to standard output");
        return status;
    } catch (const launch::ScriptError& error) {
        std::cerr << error.what();
        return Exit::Failed;
    } catch (const InputError& error) {
        std::cerr << describe(error.diagnostic());
        return Exit::WrongCall;
    } catch (const std::exception& error) {
        std::cerr << "Fulcrum itself has failed, which is a bug: " << error.what() << '\n';
        return Exit::OwnFault;
    }
}

} // namespace

int main(int argumentCount, char** arguments) {
    std::setlocale(LC_CTYPE, "C.UTF-8"); // libarchive gives file names in this.
    return static_cast<int>(run(argumentCount, arguments));
}
