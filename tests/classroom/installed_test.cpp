// The sample as a bundled assignment of an installed Fulcrum.

#include "class_folder.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Installed : ClassFolder {
    Installed() {
        fs::create_directories(path("usr/libexec/fulcrum"));
        for (const std::string program : {"fulcrum", "fulcrum-worker"})
            fs::copy(programFolder() / program, path("usr/libexec/fulcrum/" + program));
        student.write("usr/share/fulcrum/assignments/course.toml", "format = 1\norder = ['sums']");
        fs::create_directory_symlink(courseFolder() / "web", path("usr/share/fulcrum/web"));
        fs::copy(course.path(), bundled, fs::copy_options::recursive);
        student.write("usr/share/fulcrum/assignments/sums/starter/sums.as", "");
        put("class", {{"a/sums.as", good}, {"b/sums.as", sixPoints}});
    }

    /// Returns all that it printed.
    std::string runInstalled(const std::string& arguments, int status) const {
        EXPECT_EQ(shell(fmt::format("cd '{0}' && env -i HOME='{0}/home' usr/libexec/fulcrum/fulcrum {1} >printed 2>&1",
                                    student.path().string(), arguments)),
                  status)
            << arguments;
        return readText(path("printed"));
    }

    const std::string bundled = path("usr/share/fulcrum/assignments/sums");
    const std::string secretFile = path("home/.local/share/fulcrum/.fulcrum-secret");
};

TEST_F(Installed, TheSecretIsTheUsersOwnAndGradeFindsIt) {
    EXPECT_THAT(runInstalled("grade sums class/a", 0), HasSubstr("practice grade"));
    EXPECT_THAT(runInstalled("grade-class sums class --out out", 0), HasSubstr(secretFile));
    EXPECT_EQ(scores(), (Scores{{"a", "10"}, {"b", "6"}}));
    EXPECT_EQ(fs::status(secretFile).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_FALSE(fs::exists(path("usr/share/fulcrum/assignments/.fulcrum-secret")));
    EXPECT_THAT(runInstalled("grade sums class/a", 0), AllOf(HasSubstr("Score: 10/10"), Not(HasSubstr("practice"))));
}

TEST_F(Installed, TheStudentsPackageAloneSaysWhereTheRestIs) {
    fs::remove_all(bundled + "/solution");
    fs::remove_all(bundled + "/tests/hidden");
    EXPECT_THAT(runInstalled("grade sums class/a --format json", 0),
                AllOf(HasSubstr("\"practice\": true"), HasSubstr("fulcrum-instructor")));
    for (const char* arguments : {"verify", "grade-class sums class --out out", "package sums --for gradescope",
                                  "tournament sums class --out cup", "new assignment own"}) {
        EXPECT_THAT(runInstalled(arguments, 2), HasSubstr("fulcrum-instructor")) << arguments;
    }
    EXPECT_FALSE(fs::exists(secretFile));
}

} // namespace
} // namespace fulcrum
