#include "class_folder.hpp"

#include "intake/archive.hpp"
#include "lms/sheet.hpp"
#include "package/bundle.hpp"

#include <fmt/core.h>

#include <clocale>
#include <sys/wait.h>

namespace fulcrum {

ClassFolder::ClassFolder() {
    std::setlocale(LC_CTYPE, "C.UTF-8");
}

std::string ClassFolder::packed(const std::string& name, const TextFiles& files) {
    package::Bundle bundle;
    for (const auto& [file, bytes] : files) bundle.files[file] = {bytes};
    return bundle.packed(name);
}

void ClassFolder::put(const std::string& name, const TextFiles& files) const {
    if (intake::isArchiveName(name)) {
        student.write(name, packed(name, files));
        return;
    }
    for (const auto& [file, bytes] : files) student.write(name + '/' + file, bytes);
}

std::string ClassFolder::command(const std::string& download, const std::string& options,
                                 const std::string& out) const {
    return fmt::format("grade-class {} {} --out {} {}", course.path().string(), path(download), path(out), options);
}

std::string ClassFolder::gradeClass(const std::string& download, const std::string& options,
                                    const std::string& out) const {
    const cli::Result result = cli::fulcrum(command(download, options, out));
    EXPECT_EQ(result.status, 0) << result.errors;
    return result.output;
}

std::map<std::string, cli::Row> ClassFolder::rows(const std::string& out) const {
    const lms::Sheet sheet = lms::Sheet::read(path(out + "/grades.csv"));
    std::map<std::string, cli::Row> byId;
    for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
        for (std::size_t column = 0; column < sheet.rows[0].size(); ++column)
            byId[sheet.rows[row][0]][sheet.rows[0][column]] = sheet.rows[row].at(column);
    }
    return byId;
}

Scores ClassFolder::scores(const std::string& out) const {
    Scores byId;
    for (auto& [id, row] : rows(out)) byId[id] = row["score"].empty() ? row["status"] : row["score"];
    return byId;
}

int shell(const std::string& line) {
    const int status = std::system(line.c_str());
    return WEXITSTATUS(status);
}

} // namespace fulcrum
