#pragma once

namespace fulcrum::script {

class Source;

/// AngelScript's compiler recurses on brackets, on operators and on `else if`, and crashes when its stack runs out.
/// Throws InputError for code that goes too deep in any of these ways, or whose brackets do not match.
void checkNesting(const Source& source, int deepestBrackets);

} // namespace fulcrum::script
