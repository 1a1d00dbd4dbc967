#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// Lines and columns count from 1, columns in bytes; 0 means unknown.
struct SourceLocation {
    std::string file;
    int line = 0;
    int column = 0;

    void serialize(auto& archive) { archive(file, line, column); }
};

enum class Severity : std::uint8_t { Error, Warning };

/// Something to tell the author of a script, mission or manifest.
struct Diagnostic {
    std::string message;
    SourceLocation location{};
    std::string hint{};
    Severity severity = Severity::Error;
    std::string sourceLine{};
    std::vector<std::string> notes{};

    /// Copies the line that `location` names out of the file's text.
    Diagnostic& quoting(std::string_view fileText);

    void serialize(auto& archive) { archive(message, location, hint, severity, sourceLine, notes); }
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

/// As a compiler prints it: place, message, the source line with a caret, the hint. Ends in a newline.
std::string describe(const Diagnostic& diagnostic);
std::string describe(const Diagnostics& diagnostics);

/// A fault in what a user gave us. Any other exception is Fulcrum's own fault.
class InputError : public std::runtime_error {
public:
    explicit InputError(Diagnostic diagnostic);
    explicit InputError(std::string message, std::string hint = {});

    const Diagnostic& diagnostic() const { return m_diagnostic; }

private:
    Diagnostic m_diagnostic;
};

} // namespace fulcrum
