#pragma once

#include "assignment/assignment.hpp"

#include <functional>

namespace fulcrum::classroom {

struct Request {
    std::filesystem::path download;
    std::filesystem::path out;
    std::string secret;
    std::filesystem::path gradebook{}; ///< These may be empty.
    std::string column{};
    std::filesystem::path policy{};
    std::string shard{};
    bool merges = false;
    bool hasReplays = true;
    bool isConfined = true;
    unsigned jobs = 0;
    std::function<void(std::size_t done, std::size_t all)> onProgress = [](std::size_t, std::size_t) {};
};

struct Summary {
    std::string text; ///< For a terminal.
    bool hasFault = false;
};

/// Grades a whole class into `out`; see docs/classes.md. Throws InputError.
Summary gradeClass(const assignment::Assignment& assignment, const Request& request);

} // namespace fulcrum::classroom
