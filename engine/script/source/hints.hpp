#pragma once

#include "script/catalog/catalog.hpp"
#include "script/source/source.hpp"

namespace fulcrum::script {

/// What is known about the code that a compiler message concerns.
struct HintContext {
    const Source& source;
    const Sources& module;
    const Catalog& catalog;
    const Topics& topics; ///< Those that the module may use.
};

/// Adds a hint to one of AngelScript's messages, and rewords or moves it where it would mislead a beginner.
void improve(Diagnostic& diagnostic, const HintContext& context);

} // namespace fulcrum::script
