#pragma once

#include "sim/classes.hpp"

#include <set>

namespace fulcrum::sim {

/// Turns one batch of declarations into objects: all of them or, when it throws InputError, none.
class ObjectBuilder {
public:
    explicit ObjectBuilder(World& world) : m_world(world) {}
    ~ObjectBuilder();

    /// Its datablocks. It also passes on the warnings of its reading.
    void declare(const mission::Mission& mission);
    /// With its children. `parent` is null for a root.
    SimObject& build(const mission::Declaration& declaration, SimSet* parent);
    /// Makes the behaviours and calls onAdd, so that each finds the whole batch in place, and gives the warnings.
    void finish();

private:
    Ref<SimObject> configure(const mission::Declaration& declaration);
    void attachDatablock(SimObject& object, const ObjectClass& objectClass);
    void warnOfSlips(const mission::Declaration& declaration, std::string_view builtInFields);
    void reportWhatIsLacking() const;

    World& m_world;
    std::vector<Ref<SimObject>> m_unfinished;
    std::set<std::string> m_unknownClasses;
    std::set<std::string> m_unknownDatablocks;
    std::set<std::pair<std::string, std::string>> m_checkedKeys;
    mission::Origin m_firstUnknown;
    std::optional<mission::Field> m_firstUnknownDatablock;
    bool m_declaresDatablocks = false;
};

} // namespace fulcrum::sim
