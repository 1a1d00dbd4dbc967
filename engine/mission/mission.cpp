#include "mission/mission.hpp"

namespace fulcrum::mission {
namespace {

void tally(const std::vector<Declaration>& objects, std::map<std::string, int>& counts) {
    for (const Declaration& object : objects) {
        if (!object.isScaffold) ++counts[object.className];
        tally(object.children, counts);
    }
}

} // namespace

Diagnostic Origin::diagnose(std::string message, std::string hint, Severity severity) const {
    Diagnostic diagnostic{.message = std::move(message), .hint = std::move(hint), .severity = severity};
    if (!file) return diagnostic;
    diagnostic.location = {file->name, line, column};
    return diagnostic.quoting(file->text);
}

std::map<std::string, int> countByClass(const Mission& mission) {
    std::map<std::string, int> counts;
    tally(mission.objects, counts);
    return counts;
}

} // namespace fulcrum::mission
