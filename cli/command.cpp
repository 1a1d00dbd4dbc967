#include "command.hpp"

#include "assignment/assignment.hpp"
#include "core/disk.hpp"
#include "core/jit_mode.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace fulcrum::cli {
namespace {

const CLI::App& innermost(const CLI::App& app) {
    return app.get_subcommands().empty() ? app : innermost(*app.get_subcommands().front());
}

std::string fullName(const CLI::App& app) {
    return app.get_parent() ? fullName(*app.get_parent()) + ' ' + app.get_name() : app.get_name();
}

/// CLI11's own words, unless something was misspelt.
InputError explain(const CLI::ParseError& error, const CLI::App& app) {
    const std::string seeHelp = fmt::format("see '{} --help'", fullName(app));
    std::vector<std::string> names;
    for (const CLI::App* subcommand : app.get_subcommands({})) names.push_back(subcommand->get_name());
    const std::vector<std::string> unknown = app.remaining();
    if (unknown.empty() && !names.empty()) return InputError("a command must follow", "one of: " + join(names, ", "));
    if (unknown.empty() && app.get_name() == "start" && app.count("ASSIGNMENT") == 0) {
        return InputError(Diagnostic{.message = "name an assignment and a folder to make",
                                     .hint = "as in 'fulcrum start first-game my-game'. In the course's order:",
                                     .notes = assignment::bundledAssignments()});
    }
    if (unknown.empty()) return InputError(error.what(), seeHelp);
    const std::string& word = unknown.front();
    if (!word.starts_with('-')) {
        if (names.empty()) return InputError(fmt::format("'{}' is one argument too many", word), seeHelp);
        return InputError(fmt::format("there is no command '{}'", word), suggestOrList(word, names));
    }
    for (const CLI::Option* option : app.get_options()) names.push_back(option->get_name());
    const std::string hint = didYouMean(word, names);
    return InputError(fmt::format("'{}' has no option '{}'", fullName(app), word), hint.empty() ? seeHelp : hint);
}

} // namespace

std::vector<std::string> Usage::Option::choices() const {
    const std::vector<std::string_view> parts = split(placeholder, "|");
    return parts.size() > 1 ? std::vector<std::string>(parts.begin(), parts.end()) : std::vector<std::string>();
}

Command Command::subcommand(const std::string& name, const std::string& help) {
    m_app.require_subcommand(1);
    return {*m_app.add_subcommand(name, help)->require_subcommand(0, 0), m_status};
}

void Command::required(const std::string& name, std::string& value, const std::string& help) {
    m_app.add_option(name, value, help)->type_name(name.starts_with('-') ? "DIR" : "")->required();
}

void Command::optional(const std::string& name, std::string& value, const std::string& help,
                       const std::string& placeholder) {
    m_app.add_option(name, value, help)->type_name(placeholder);
}

void Command::repeated(const std::string& name, std::vector<std::string>& values, const std::string& help,
                       const std::string& placeholder) {
    m_app.add_option(name, values, help)->type_name(placeholder)->allow_extra_args(!name.starts_with('-'));
}

void Command::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                     const std::string& help) {
    const auto read = [name, choices, &value](const std::string& text) {
        value = lowercase(text);
        if (std::ranges::find(choices, value) != choices.end()) return;
        throw InputError(fmt::format("{} cannot be '{}'", name, text), suggestOrList(text, choices));
    };
    m_app.add_option_function<std::string>(name, read, help)
        ->type_name(join(choices, "|"))
        ->required(!name.starts_with('-'));
}

void Command::number(const std::string& name, std::optional<std::int64_t>& value, std::int64_t least, std::int64_t most,
                     const std::string& help, const std::string& placeholder) {
    // CLI11 would read 010 as octal.
    const auto read = [=, &value](const std::string& text) {
        value = parseInteger(text);
        if (value && *value >= least && *value <= most) return;
        throw InputError(fmt::format("{} cannot be '{}'", name, text),
                         fmt::format("it is a whole number from {} to {}", least, most));
    };
    m_app.add_option_function<std::string>(name, read, help)->type_name(placeholder);
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
    m_app.add_flag(name, value, help);
}

void Command::noJitFlag() {
    m_app.add_flag_callback("--no-jit", forbidJit, "Interprets scripts: slower, with the same results");
}

void Command::onRun(std::function<Exit()> action) {
    m_app.callback([&status = m_status, action = std::move(action)] { status = action(); });
}

std::vector<Usage> Command::usages() const {
    std::vector<Usage> all{{fullName(m_app), m_app.get_description()}};
    for (const CLI::Option* option : m_app.get_options()) {
        if (option == m_app.get_help_ptr()) continue;
        const bool takesValue = option->get_items_expected_max() > 0;
        all.front().options.push_back({option->get_name(), takesValue ? option->get_type_name() : "",
                                       option->get_description(), option->get_required(), takesValue,
                                       option->get_items_expected_max() > 1});
    }
    for (CLI::App* subcommand : m_app.get_subcommands({})) {
        all.front().subcommands.push_back(subcommand->get_name());
        for (Usage& usage : Command(*subcommand, m_status).usages()) all.push_back(std::move(usage));
    }
    return all;
}

Exit dispatch(int argumentCount, char** arguments, void (*addSubcommands)(Command&)) {
    CLI::App app("A game-AI course in one program.", "fulcrum");
    app.set_version_flag("--version", "Fulcrum " FULCRUM_VERSION);
    Exit status = Exit::Done;
    Command program(app, status);
    addSubcommands(program);
    // The grader's own program has one command, and no manual beside it.
    if (app.get_subcommands({}).size() > 1) {
        app.footer(fmt::format("To begin: fulcrum start first-game my-game\nThe manual: {}",
                               (courseFolder() / "docs/README.md").string()));
    }
    if (argumentCount > 1 && std::string_view(arguments[1]) == "help") {
        std::string command = "fulcrum";
        for (int index = 2; index < argumentCount; ++index) command.append(" ").append(arguments[index]);
        throw InputError("there is no command 'help'", fmt::format("write '{} --help'", command));
    }
    if (argumentCount == 1) {
        std::cerr << app.help();
        return Exit::WrongCall;
    }
    try {
        app.parse(argumentCount, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw explain(error, innermost(app));
    }
    return status;
}

} // namespace fulcrum::cli
