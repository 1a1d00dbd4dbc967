#include "program.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <sys/wait.h>

namespace fulcrum::cli {

Result fulcrum(const std::string& arguments) {
    const support::ScratchFolder folder;
    const std::string command =
        fmt::format("cd '{0}' && env -u DISPLAY -u FULCRUM_SECRET '{1}/fulcrum' {2} >'{3}/out' 2>'{3}/errors'",
                    courseFolder().string(), programFolder().string(), arguments, folder.path().string());
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), readBytes(folder.path() / "out"), readBytes(folder.path() / "errors")};
}

std::vector<Row> metricsOf(const std::string& demoAndOptions) {
    const support::ScratchFolder folder;
    const std::filesystem::path file = folder.write("metrics.csv", "");
    const Result result = fulcrum(fmt::format("demo {} --headless --metrics '{}'", demoAndOptions, file.string()));
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");

    const std::string text = readText(file);
    const std::vector<std::string_view> lines = split(trimmed(text), "\n");
    const std::vector<std::string_view> columns = split(lines.front(), ",");
    std::vector<Row> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const std::vector<std::string_view> cells = split(lines[line], ",");
        Row& row = rows.emplace_back();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            row[std::string(columns[index])] = replaced(cells.at(index), "\"", "");
        }
    }
    return rows;
}

Row endOf(const std::string& demoAndOptions) {
    const std::vector<Row> rows = metricsOf(demoAndOptions);
    return rows.at(rows.size() - 1);
}

double numberIn(const Row& row, const char* column) {
    return std::stod(row.at(column));
}

} // namespace fulcrum::cli
