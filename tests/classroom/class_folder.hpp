#pragma once

#include "autograder/sample.hpp"
#include "cli/program.hpp"
#include "core/file_source.hpp"

namespace fulcrum {

/// The sample assignment, with room for a class and its results. Commands are run by the real program.
struct ClassFolder : Sample {
    ClassFolder();

    /// As the kind of archive that the name ends in.
    static std::string packed(const std::string& name, const TextFiles& files);

    std::string path(const std::string& name) const { return (student.path() / name).string(); }
    /// Writes a folder, or an archive if the name is one's.
    void put(const std::string& name, const TextFiles& files) const;
    /// The arguments of the program.
    std::string command(const std::string& download, const std::string& options = "",
                        const std::string& out = "out") const;
    /// The test fails unless the status is 0. Returns what it printed.
    std::string gradeClass(const std::string& download, const std::string& options = "",
                           const std::string& out = "out") const;

    /// Of grades.csv, by id.
    std::map<std::string, cli::Row> rows(const std::string& out = "out") const;
    /// The score, or else the status.
    std::map<std::string, std::string> scores(const std::string& out = "out") const;

    const std::string good = goodTwice + goodTotal;
    const std::string sixPoints = "double twice(double x) { return 3 * x; }\n" + goodTotal;
};

using Scores = std::map<std::string, std::string>;

/// Runs a line of the shell, and returns its status.
int shell(const std::string& line);

} // namespace fulcrum
