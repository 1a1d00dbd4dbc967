#pragma once

#include "script/catalog/catalog.hpp"

#include <map>

namespace fulcrum::script {

/// A binding as the author of a script sees it.
struct OutlineEntry {
    enum class Kind : std::uint8_t { Class, Interface, Enum, EnumValue, Funcdef, Function, Variable, Getter };

    Kind kind;
    std::string declaration; ///< With no keyword or semicolon: `array<T>`, `dijkstra = 2`, `int width` for a Getter.
    std::string doc;
    std::string_view topic;
    std::string base{};
    bool isAbstract = false;
    std::vector<OutlineEntry> members{};
};

/// By namespace; the global one is "".
using Outline = std::map<std::string, std::vector<OutlineEntry>>;

/// What a script with these topics can name. A class lists nothing that it inherits, and an overload with no
/// documentation has its namesake's. A type of another topic is there if a declaration needs it, without that topic's
/// members.
Outline outlineOf(const Catalog& catalog, const Topics& topics);

} // namespace fulcrum::script
