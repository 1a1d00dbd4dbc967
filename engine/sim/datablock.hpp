#pragma once

#include "core/ref.hpp"
#include "mission/fields.hpp"

namespace fulcrum::sim {

using mission::checked;
using mission::farthestCoordinate;
using mission::Fields;

/// Fields that many objects share. It does not change once it is declared.
struct Datablock : RefCounted {
    std::string name;
    std::string className; ///< Such as "AIPlayerData".
    Fields fields;
    int serial = 0; ///< Rises with each declaration in a world.
};

/// The datablocks of one world, by names that ignore case.
class Datablocks {
public:
    /// Copies the parent's fields, then sets its own. Declaring a name again replaces the datablock for objects
    /// that are created afterwards. Throws InputError.
    void declare(const mission::Declaration& declaration);

    Datablock* find(std::string_view name) const;
    /// A missing one is an InputError at `origin` that suggests a near miss.
    Datablock& require(std::string_view name, const mission::Origin& origin = {}) const;
    bool isEmpty() const { return m_byLowercaseName.empty(); }
    /// As require, but it must be of one of the classes, which are separated by spaces.
    Datablock& requireOf(std::string_view classNames, std::string_view name, const mission::Origin& origin = {}) const;
    int lastSerial() const { return m_lastSerial; }
    std::vector<const Datablock*> declaredAfter(int serial) const;

private:
    std::map<std::string, Ref<Datablock>> m_byLowercaseName;
    int m_lastSerial = 0;
};

} // namespace fulcrum::sim
