#include "command.hpp"
#include "launch/console.hpp"

#include <clocale>
#include <iostream>

namespace fulcrum::cli {
namespace {

Exit explainingErrors(int argumentCount, char** arguments, void (*addSubcommands)(Command&)) {
    try {
        const Exit status = dispatch(argumentCount, arguments, addSubcommands);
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

int runProgram(int argumentCount, char** arguments, void (*addSubcommands)(Command&)) {
    std::setlocale(LC_CTYPE, "C.UTF-8"); // libarchive gives file names in this.
    return static_cast<int>(explainingErrors(argumentCount, arguments, addSubcommands));
}

} // namespace fulcrum::cli
