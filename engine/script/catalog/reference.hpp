#pragma once

#include "script/catalog/catalog.hpp"

namespace fulcrum::script {

/// The types and functions of each of those topics, by name.
std::string indexOf(const Catalog& catalog, const Topics& topics);

/// The declaration and documentation of all that `name` means: a type with its members, a function, a member such as
/// "array.sort", a namespace or a topic. Throws InputError when there is nothing.
std::string lookUp(const Catalog& catalog, std::string_view name);

} // namespace fulcrum::script
