#pragma once

#include "core/ref.hpp"
#include "sim/fields.hpp"

namespace fulcrum::sim {

/// Fields that many objects share. It does not change once it is declared.
struct Datablock : RefCounted {
    std::string name;
    std::string className; ///< Such as "AIPlayerData".
    Fields fields;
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

private:
    std::map<std::string, Ref<Datablock>> m_byLowercaseName;
};

} // namespace fulcrum::sim
