#include "launch/settings.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

namespace fulcrum::launch {

api::RuntimeOptions runtimeOptionsFor(const Settings& settings, Console console, script::Topics topics,
                                      const FileSource& files) {
    return {.host = hostOptionsFor(console, {std::move(topics), settings.steps, settings.seed}, settings.observer),
            .files = &files,
            .parameters = settings.parameters,
            .readNamedFile = [](const std::string& path) { return readText(path); },
            .hasWindow = settings.hasWindow,
            .savesFolder = settings.saves.string()};
}

std::map<std::string, std::string> parseParameters(const std::vector<std::string>& assignments) {
    std::map<std::string, std::string> parameters;
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == 0 || equals == std::string::npos) {
            throw InputError(fmt::format("--set {}: write it as KEY=VALUE, with no spaces", assignment));
        }
        parameters[assignment.substr(0, equals)] = assignment.substr(equals + 1);
    }
    return parameters;
}

} // namespace fulcrum::launch
