#pragma once

#include "runner/judge.hpp"

namespace fulcrum::store {

/// Sixteen bytes of BLAKE2b, in hex.
std::string digestOf(std::string_view bytes);

/// Everything that decides the outcome of a run.
struct Key {
    std::string engine;
    std::string provided; ///< With the script library and the API that is granted.
    std::string submission;
    std::string test; ///< With what it includes, its size and its budget. Not its name or its points.
    std::string seed;
};

/// The parts of a key that are the same for a whole class.
class Keys {
public:
    explicit Keys(const assignment::Assignment& assignment);

    /// The version, and the worker's digest, since a rebuild can change a result.
    const std::string& engine() const { return m_engine; }
    /// Of the engine, the provided files and every test.
    std::string digestOfAll() const;
    /// `submission` is a digest, and `test` is null for loading it alone.
    Key of(const std::string& submission, const assignment::Test* test, runner::Case which,
           const runner::Identity& identity) const;

private:
    const assignment::Assignment& m_assignment;
    std::string m_engine;
    std::string m_provided;
    std::map<std::string, std::string> m_tests; ///< By function; loading alone has the empty name.
};

} // namespace fulcrum::store
