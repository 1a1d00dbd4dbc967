#pragma once

#include "protocol/messages.hpp"

#include <array>
#include <filesystem>

namespace fulcrum::assignment {

inline constexpr const char* manifestName = "assignment.toml";
inline constexpr double mostPoints = 1'000'000;
inline constexpr std::int64_t mostSteps = 1'000'000'000'000;

struct Test {
    std::string function; ///< Its identity, unique in the assignment. Its seed comes from this.
    std::string name;
    std::string task; ///< The heading that it is reported under; may be empty.
    double points = 0;
    int size = 0;
    std::optional<int> smallest{};       ///< It is fair at any size from this, on any seed, so a failure can be shrunk.
    std::optional<std::int64_t> steps{}; ///< In place of the assignment's budget.
    bool isHidden = false;

    std::string file{};
    int line = 0;
    std::string source{}; ///< Its file, with the other tests blanked out.
};

/// In the order of HandIn::Type.
inline constexpr std::array<std::string_view, 3> handInEndings{".as", ".mis", ".clp"};

struct HandIn {
    enum class Type : std::uint8_t { ServerScript, Mission, Rules };

    std::string file;
    Type type = Type::ServerScript;
};

struct SubmissionLimits {
    std::int64_t bytes = 50'000'000; ///< Unpacked.
    std::int64_t entries = 5'000;
    int archiveDepth = 3;
};

/// An assignment's folder, or a student's working folder, which is one with no hidden tests.
struct Assignment {
    std::filesystem::path folder;
    std::string name; ///< Seeds come from this.
    std::string title;
    double points = 0;
    std::vector<HandIn> handIns{};
    std::vector<std::string> topics{}; ///< The API that a submission may use.
    protocol::Budget budget{};
    bool hasOwnCpuLimit = false;
    SubmissionLimits limits{};
    std::map<std::string, std::string> diagnoses{}; ///< Names and fixed texts, with the built-in ones.
    std::string hiddenVisibility{};                 ///< On Gradescope.
    std::string watchGame{};                        ///< At most one of these says what `run` shows.
    std::string watchDemo{};

    std::vector<Test> tests{};
    TextFiles library{};       ///< provided/ and common/, which a submission may include.
    TextFiles publicHelpers{}; ///< The files in tests/public, with every test blanked out.
    TextFiles hiddenHelpers{};

    std::vector<std::string> handInNames() const;
    /// "a.as, b.as and c.as".
    std::string handInList() const;
    /// Those of the hand-ins that are compiled.
    std::vector<std::string> scriptNames() const;
    protocol::Budget budgetFor(const Test& test) const;
    /// For loading a submission alone, which may take as many steps as any test.
    protocol::Budget loadingBudget() const;
    /// All that a test may include or read.
    TextFiles filesFor(const Test& test) const;
    double pointsOfTests() const;
};

/// A bundled name or a folder. Throws InputError with the file, line and cause.
Assignment loadAssignment(const std::string& nameOrFolder);
Assignment loadAssignmentIn(const std::filesystem::path& folder);
/// In the order of assignments/course.toml, and then any that it leaves out.
std::vector<std::string> bundledAssignments();

} // namespace fulcrum::assignment
