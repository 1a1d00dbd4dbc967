#pragma once

#include "core/diagnostic.hpp"
#include "core/text.hpp"

namespace fulcrum::mission {

/// The lines of a file that are not blank, trimmed.
class Lines {
public:
    Lines(std::string_view text, std::string fileName) : m_lines(split(text, "\n")), m_fileName(std::move(fileName)) {}

    /// Empty at the end of the file.
    std::string_view next() {
        while (m_read < m_lines.size()) {
            const std::string_view line = trimmed(m_lines[m_read++]);
            if (!line.empty()) return line;
        }
        return {};
    }

    [[noreturn]] void fail(std::string message, std::string hint = {}) const {
        throw InputError(Diagnostic{.message = std::move(message),
                                    .location = {m_fileName, static_cast<int>(m_read)},
                                    .hint = std::move(hint),
                                    .sourceLine = std::string(m_lines[m_read - 1])});
    }

private:
    std::vector<std::string_view> m_lines;
    std::string m_fileName;
    std::size_t m_read = 0;
};

} // namespace fulcrum::mission
