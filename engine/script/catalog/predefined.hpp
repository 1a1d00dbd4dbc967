#pragma once

#include "script/catalog/catalog.hpp"

namespace fulcrum::script {

/// The text of an `as.predefined` file, from which a language server learns these topics.
std::string predefinedOf(const Catalog& catalog, const Topics& topics);

/// The whole API as a C++ header for Doxygen, with a group for each topic. Doxygen drops an at sign from a type, so a
/// handle is marked with a space and the full-width sign, U+FF20.
std::string doxygenInputOf(const Catalog& catalog);

/// One line for each declaration, in order: its namespace or class, the declaration and its topic, with tabs between.
std::string listingOf(const Catalog& catalog);

} // namespace fulcrum::script
