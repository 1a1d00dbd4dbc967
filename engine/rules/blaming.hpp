#pragma once

#include "core/toml_table.hpp"

namespace fulcrum::rules {

/// Places an error that knows no file at a key.
auto blaming(const TomlTable& table, const std::string& key, const auto& work) {
    try {
        return work();
    } catch (const InputError& error) {
        table.refuse(key, error.diagnostic().message, error.diagnostic().hint);
    }
}

} // namespace fulcrum::rules
