#pragma once

#include "core/diagnostic.hpp"

namespace fulcrum::script {

/// A host runs a main module (a game or a test) and perhaps a guest (a student's code), which the main one calls.
enum class Role : std::uint8_t { Main, Guest };

/// Why a host has stopped for good.
struct Failure {
    enum class Kind : std::uint8_t {
        Compile,
        Script,
        Steps,
        Memory,
        Missing, ///< The guest lacks a function or class that the main module needs.
        Stopped, ///< A native function ended the run on purpose.
        Fault,   ///< Fulcrum's own.
    };

    Kind kind = Kind::Script;
    Role blame = Role::Main;
    Diagnostics diagnostics{};
};

} // namespace fulcrum::script
