#pragma once

#include "sim/object.hpp"

#include <span>

namespace fulcrum::sim {

/// A class that a mission can name. Lists of fields are separated by spaces.
struct ObjectClass {
    std::string_view name;
    std::string_view datablockClass;
    Ref<SimObject> (*make)();
    std::string_view placementFields; ///< Read once, at creation.
    std::string_view settingFields;   ///< Read again whenever one is set.
    bool isBody = false;              ///< It has the fields of a Body as well.

    std::string builtInFields() const;
};

std::span<const ObjectClass> objectClasses();
/// Both ignore case, and return null for a class that Fulcrum lacks.
const ObjectClass* findClass(std::string_view name);
const ObjectClass* findClassForDatablock(std::string_view datablockClass);

enum class FieldRole { Placement, Setting, Custom };

FieldRole roleOf(std::string_view key, std::string_view className);

} // namespace fulcrum::sim
