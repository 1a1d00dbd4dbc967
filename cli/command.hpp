#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace fulcrum::cli {

enum class Exit : std::uint8_t { Done, Failed, WrongCall, OwnFault };

/// What `--help` says of a command, as data.
struct Usage {
    struct Option {
        std::string name; ///< With no dashes, it is a positional argument.
        std::string placeholder;
        std::string help;
        bool isRequired = false;
        bool takesValue = false;
        bool isRepeated = false;

        bool isPositional() const { return !name.starts_with('-'); }
        /// None unless its value is one of a list.
        std::vector<std::string> choices() const;
    };

    std::string name; ///< In full: "fulcrum mission info".
    std::string help;
    std::vector<Option> options{};
    std::vector<std::string> subcommands{};
};

/// A subcommand. This wraps CLI11, whose header takes long to compile. The variables that it fills must live until the
/// action has run.
class Command {
public:
    /// Running the command sets `status`.
    Command(CLI::App& app, Exit& status) : m_app(app), m_status(status) {}

    Command subcommand(const std::string& name, const std::string& help);

    /// A name without dashes is a positional argument; `placeholder` stands for an option's value in the help.
    void required(const std::string& name, std::string& value, const std::string& help);
    void optional(const std::string& name, std::string& value, const std::string& help,
                  const std::string& placeholder = "");
    void repeated(const std::string& name, std::vector<std::string>& values, const std::string& help,
                  const std::string& placeholder = "");
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& help);
    void number(const std::string& name, std::optional<std::int64_t>& value, std::int64_t least, std::int64_t most,
                const std::string& help, const std::string& placeholder = "N");
    void flag(const std::string& name, bool& value, const std::string& help);

    /// --no-jit, for a command that runs scripts.
    void noJitFlag();

    void onRun(std::function<Exit()> action);

    /// Of this command, and then of all below it.
    std::vector<Usage> usages() const;

private:
    CLI::App& m_app;
    Exit& m_status;
};

/// Parses the command line and runs the subcommand that it names. Throws InputError for a wrong call.
Exit dispatch(int argumentCount, char** arguments, void (*addSubcommands)(Command&));

/// Reports any error of the work's, and returns its exit status.
Exit explainingErrors(const std::function<Exit()>& work);

/// Both of those, for main.
int runProgram(int argumentCount, char** arguments, void (*addSubcommands)(Command&));

// One for each source file of the same name.
void addApi(Command& program);
void addCheck(Command& program);
void addDebug(Command& program);
void addDemo(Command& program);
void addDescribe(Command& program);
void addEdit(Command& program);
void addExec(Command& program);
void addGrade(Command& program);
void addGradeClass(Command& program);
void addJoin(Command& program);
void addMission(Command& program);
void addNew(Command& program);
void addPackage(Command& program);
void addReplay(Command& program);
void addRules(Command& program);
void addRun(Command& program);
void addServe(Command& program);
void addSimilar(Command& program);
void addStart(Command& program);
void addTournament(Command& program);
void addVerify(Command& program);

} // namespace fulcrum::cli
