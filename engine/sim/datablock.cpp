#include "sim/datablock.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include "sim/assets.hpp"
#include <fmt/core.h>

namespace fulcrum::sim {

void Datablocks::declare(const mission::Declaration& declaration) {
    const Datablock* earlier = find(declaration.name);
    if (earlier && !equalsIgnoringCase(earlier->className, declaration.className)) {
        throw InputError(declaration.origin.diagnose(
            fmt::format("the datablock '{}' is already declared as {}", earlier->name, earlier->className)));
    }
    const auto datablock = makeRef<Datablock>();
    datablock->name = declaration.name;
    datablock->className = declaration.className;
    if (!declaration.parent.empty()) datablock->fields = require(declaration.parent, declaration.origin).fields;
    for (const mission::Field& field : declaration.fields) datablock->fields.set(field);
    checkAsset(*datablock, declaration.origin);
    datablock->serial = ++m_lastSerial;
    m_byLowercaseName[lowercase(declaration.name)] = datablock;
}

Datablock* Datablocks::find(std::string_view name) const {
    const auto found = m_byLowercaseName.find(lowercase(name));
    return found == m_byLowercaseName.end() ? nullptr : found->second.get();
}

Datablock& Datablocks::require(std::string_view name, const mission::Origin& origin) const {
    if (Datablock* datablock = find(name)) return *datablock;
    std::vector<std::string> names;
    names.reserve(m_byLowercaseName.size());
    for (const auto& [key, datablock] : m_byLowercaseName) names.push_back(datablock->name);
    throw InputError(
        origin.diagnose(fmt::format("no datablock '{}' has been declared", name), suggestOrList(name, names)));
}

Datablock& Datablocks::requireOf(std::string_view classNames, std::string_view name,
                                 const mission::Origin& origin) const {
    Datablock& datablock = require(name, origin);
    if (mission::isAmong({datablock.className, {}}, classNames)) return datablock;
    throw InputError(origin.diagnose(fmt::format("'{}' is a {}, where a {} is needed", datablock.name,
                                                 datablock.className, replaced(classNames, " ", " or "))));
}

std::vector<const Datablock*> Datablocks::declaredAfter(int serial) const {
    std::vector<const Datablock*> newer;
    for (const auto& [key, datablock] : m_byLowercaseName) {
        if (datablock->serial > serial) newer.push_back(datablock.get());
    }
    return newer;
}

} // namespace fulcrum::sim
