#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fulcrum::lms {

/// A CSV file that can be written back as it came: in its own encoding, with its own delimiter and line ends.
struct Sheet {
    using Row = std::vector<std::string>;

    /// Throws InputError.
    static Sheet read(const std::filesystem::path& file);
    std::string bytes() const;

    std::vector<Row> rows{}; ///< Empty ones too. The cells are the file's bytes, and may not be UTF-8.
    char delimiter = ',';
    std::string mark{}; ///< Of byte order.
    std::string lineEnd = "\n";
};

} // namespace fulcrum::lms
