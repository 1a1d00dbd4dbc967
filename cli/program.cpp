#include "command.hpp"
#include "launch/console.hpp"

#include <clocale>
#include <filesystem>
#include <iostream>

namespace fulcrum::cli {

Exit explainingErrors(const std::function<Exit()>& work) {
    try {
        const Exit status = work();
        if (!std::cout.flush()) throw InputError("cannot write to standard output");
        return status;
    } catch (const launch::ScriptError& error) {
        std::cerr << error.what();
        return Exit::Failed;
    } catch (const InputError& error) {
        std::cerr << describe(error.diagnostic());
        return Exit::WrongCall;
    } catch (const std::filesystem::filesystem_error& error) {
        std::cerr << describe(Diagnostic{"cannot use this: " + error.code().message(), {error.path1().string()}});
        return Exit::WrongCall;
    } catch (const std::bad_alloc&) {
        std::cerr << "error: there is not enough memory for this\n";
        return Exit::OwnFault;
    } catch (const std::exception& error) {
        std::cerr << "Fulcrum itself has failed, which is a bug: " << error.what() << '\n';
        return Exit::OwnFault;
    }
}

int runProgram(int argumentCount, char** arguments, void (*addSubcommands)(Command&)) {
    std::setlocale(LC_CTYPE, "C.UTF-8"); // libarchive gives file names in this.
    return static_cast<int>(explainingErrors([&] { return dispatch(argumentCount, arguments, addSubcommands); }));
}

} // namespace fulcrum::cli
