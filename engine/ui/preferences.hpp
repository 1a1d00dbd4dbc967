#pragma once

#include "core/diagnostic.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>

namespace fulcrum::ui {

/// One person's choices for one game, in a TOML file.
class Preferences {
public:
    static constexpr std::size_t mostEntries = 500;
    static constexpr std::size_t longestText = 1000;

    /// In the user's configuration folder. Empty if there is none.
    static std::filesystem::path usualFile(const std::string& game);

    /// With no file, they last for the run. They do so too if the file cannot be read or written, which is a warning;
    /// it is then left as it is.
    Preferences(std::filesystem::path file, std::function<void(Diagnostic)> warn);

    std::optional<std::string> find(const std::string& key) const;
    /// Saves at once. Throws InputError past the limits.
    void set(const std::string& key, const std::string& value);
    void erase(const std::string& key);
    /// Warns that a value is of no use.
    void doubt(const std::string& key, const InputError& error) const;

private:
    void save();
    void giveUp(const InputError& error);

    std::filesystem::path m_file;
    std::function<void(Diagnostic)> m_warn;
    std::map<std::string, std::string> m_values;
};

} // namespace fulcrum::ui
