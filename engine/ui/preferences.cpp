#include "ui/preferences.hpp"

#include "core/decode.hpp"
#include "core/disk.hpp"
#include "core/home.hpp"
#include "core/toml_table.hpp"

#include <fmt/core.h>

namespace fulcrum::ui {

std::filesystem::path Preferences::usualFile(const std::string& game) {
    return usualPlace("XDG_CONFIG_HOME", ".config", game + ".toml");
}

Preferences::Preferences(std::filesystem::path file, std::function<void(Diagnostic)> warn)
    : m_file(std::move(file)), m_warn(std::move(warn)) {
    std::error_code ignored;
    if (!std::filesystem::exists(m_file, ignored)) return;
    try {
        const TomlTable root(readText(m_file, 2 * megabyte), m_file.string());
        root.checkFormat(1);
        root.allowOnly({"format", "preferences"});
        const TomlTable table = root.table("preferences");
        for (const std::string& key : table.keys()) m_values[key] = table.anyText(key);
    } catch (const InputError& error) {
        giveUp(error);
    }
}

void Preferences::giveUp(const InputError& error) {
    Diagnostic warning = error.diagnostic();
    warning.severity = Severity::Warning;
    warning.notes.emplace_back("the file is left as it is, and preferences will not be saved");
    m_warn(std::move(warning));
    m_file.clear();
}

std::optional<std::string> Preferences::find(const std::string& key) const {
    const auto found = m_values.find(key);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

void Preferences::set(const std::string& key, const std::string& value) {
    if (std::max(key.size(), value.size()) > longestText || (m_values.size() >= mostEntries && !find(key))) {
        throw InputError(fmt::format("there is room for {} preferences of {} bytes", mostEntries, longestText));
    }
    if (find(key) == value) return;
    m_values[validUtf8(key)] = validUtf8(value);
    save();
}

void Preferences::erase(const std::string& key) {
    if (m_values.erase(key) > 0) save();
}

void Preferences::doubt(const std::string& key, const InputError& error) const {
    m_warn({fmt::format("the preference '{}' is ignored: {}", key, error.what()),
            {m_file.string()},
            error.diagnostic().hint,
            Severity::Warning});
}

void Preferences::save() {
    try {
        if (!m_file.empty()) writeFile(m_file, "format = 1\n\n[preferences]\n" + toToml(m_values));
    } catch (const InputError& error) {
        giveUp(error);
    }
}

} // namespace fulcrum::ui
