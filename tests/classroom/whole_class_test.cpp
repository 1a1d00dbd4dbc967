// A generated class, whose grades are known from how each submission was made. FULCRUM_CLASS_SIZE sets its size.

#include "class_folder.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum {
namespace {

using testing::HasSubstr;

struct WholeClass : ClassFolder {
    /// Doubling is worth 4 points and adding 6.
    std::pair<std::string, std::string> codeAndScore(int number) const {
        const std::vector<std::pair<std::string, std::string>> kinds{
            {good, "10"},
            {sixPoints, "6"},
            {goodTwice + "int total(array<int> a) { return -1; }", "4"},
            {good + "this does not compile", "0"},
            {goodTwice + "int total(array<int> a) { while (a.length() > 0) print('<b>flood'); return 0; }", "4"},
            {"double twice(double x) { return twice(x); }" + goodTotal, "6"},
            {goodTwice + "int total(array<int> a) { string s = 'x'; while (a.length() > 0) s += s; return 0; }", "4"}};
        const auto& [code, score] = kinds[number % kinds.size()];
        return {fmt::format("// Student {}\n{}", number, code), score};
    }

    /// What one student uploads. Their number is coprime to that of the kinds, so every pairing comes up.
    TextFiles uploads(int number, const std::string& code) const {
        const std::vector<std::function<TextFiles()>> packagings{
            [&] {
                return TextFiles{{"sums.as", code}};
            },
            [&] {
                return TextFiles{{"sums-1.as", code}, {"essay.pdf", "%PDF"}};
            },
            [&] {
                return TextFiles{{"sums-3f2b8c1e-9d4a-4b7e-8a21-0c5d6e7f8a9b.as", code}, {"a.txt", ""}};
            },
            [&] {
                return TextFiles{{"sums (2).as", code}, {"sums.as", replaced(code, "\n", "\r\n")}};
            },
            [&] {
                return TextFiles{{"Sums.AS", "\xEF\xBB\xBF" + code}};
            },
            [&] {
                return TextFiles{{"sums.as.txt", code}};
            },
            [&] {
                return TextFiles{{"hw.zip", packed("a.zip", {{"hw/sums.as", code},
                                                             {"__MACOSX/hw/._sums.as", "junk"},
                                                             {"hw/._sums.as", "junk"}})}};
            },
            [&] {
                return TextFiles{{"hw.tar-1.gz", packed("a.tar.gz", {{"./作业/sums.as", code}})}};
            },
            [&] {
                return TextFiles{{"hw.7z", packed("a.7z", {{"devoir é/sums.as", code}})}};
            },
            [&] {
                return TextFiles{{"windows.zip", packed("a.zip", {{"hw\\code\\sums.as", code}})}};
            },
            [&] {
                return TextFiles{{"work.zip", packed("a.zip", {{"work/sums.as", code},
                                                               {"work/assignment.toml", manifest},
                                                               {"work/tests/public/sums.as", "// All pass."},
                                                               {"work/.git/sums.as", ""}})}};
            }};
        return packagings[number % packagings.size()]();
    }

    WholeClass() {
        const char* given = std::getenv("FULCRUM_CLASS_SIZE");
        const std::vector<std::string> names{"student", "élève", "学生", "студент"};
        for (int number = 0; number < parseInteger(given ? given : "77").value(); ++number) {
            const auto [code, score] = codeAndScore(number);
            const std::string id = std::to_string(1000 + number);
            const std::string& name = names[number % names.size()];
            expected[id] = score;
            for (const auto& [file, bytes] : uploads(number, code)) {
                canvas[fmt::format("{}{}_{}_{}_{}", name, number % 5 == 0 ? "_LATE" : "", id, 70000 + canvas.size(),
                                   file)] = bytes;
                moodle[fmt::format("A {}_{}_assignsubmission_file{}{}", name, id,
                                   std::array{"/", "_/", "_"}[number % 3], file)] = bytes;
                plain[fmt::format("class/{}/{}", id, file)] = bytes;
            }
        }
        put("canvas.zip", canvas);
    }

    static std::string program() { return (programFolder() / "fulcrum").string(); }

    Scores expected;
    TextFiles canvas;
    TextFiles moodle;
    TextFiles plain;
};

TEST_F(WholeClass, EveryPackagingOfEveryDownloadGetsTheExpectedGrade) {
    put("moodle.zip", moodle);
    put("moodle", moodle);
    put("plain", plain);
    put("plain.tar.gz", plain);
    gradeClass("canvas.zip");
    EXPECT_EQ(scores(), expected);
    for (const char* download : {"moodle.zip", "moodle", "plain", "plain.tar.gz"}) {
        // With the same ids and code, nothing needs to run again.
        EXPECT_THAT(gradeClass(download), HasSubstr("Ran 0 cases")) << download;
        EXPECT_EQ(scores(), expected) << download;
    }
    EXPECT_EQ(listFiles(path("out/feedback")).size(), expected.size());
}

TEST_F(WholeClass, AfterBeingKilledMidwayItFinishesTheRest) {
    const std::string script = fmt::format("{} {} >/dev/null 2>&1 & until [ $(ls {}/feedback 2>/dev/null | wc -l) -ge "
                                           "{} ] || ! kill -0 $!; do sleep 0.01; done; kill -9 $!; wait $!",
                                           program(), command("canvas.zip"), path("out"), expected.size() / 3);
    ASSERT_EQ(shell(script), 128 + 9);
    ASSERT_FALSE(std::filesystem::exists(path("out/grades.csv")));
    const std::string summary = gradeClass("canvas.zip");
    EXPECT_EQ(scores(), expected);
    // Each finished student had at least their loading stored.
    const std::string taken = replaced(words(summary.substr(summary.find("and took "))).at(2), ",", "");
    EXPECT_GE(parseInteger(taken).value(), std::ssize(expected) / 3);
}

TEST_F(WholeClass, OutOfDiskItSaysSoAndARerunFinishes) {
    put("folder", canvas);
    const std::string script = fmt::format("trap '' XFSZ; ulimit -f 1500; {} {} >/dev/null 2>{}", program(),
                                           command("folder"), path("errors"));
    ASSERT_EQ(shell(script), 2);
    EXPECT_THAT(readText(path("errors")), HasSubstr("if the disk is full"));
    EXPECT_THAT(gradeClass("folder"), testing::Not(HasSubstr("took 0 ")));
    EXPECT_EQ(scores(), expected);
}

TEST_F(WholeClass, FourShardsUnderGnuParallelEqualOneMachine) {
    const auto runShards = [&](const char* numbers) {
        return shell(fmt::format("parallel --will-cite -j 4 {} {} ::: {} >/dev/null 2>&1", program(),
                                 command("canvas.zip", "--shard {}/4"), numbers));
    };
    ASSERT_EQ(runShards("1 2 4"), 0); // These also race to make the secret.
    EXPECT_THAT(cli::fulcrum(command("canvas.zip", "--merge")).errors, HasSubstr("still needed: 3/4"));
    ASSERT_EQ(runShards("3"), 0);
    EXPECT_THAT(gradeClass("canvas.zip", "--merge"), HasSubstr("Ran 0 cases"));
    EXPECT_EQ(scores(), expected);

    gradeClass("canvas.zip", "", "alone");
    for (const std::string& file : listFiles(path("alone"))) {
        if (file.ends_with(".sqlite")) continue;
        EXPECT_TRUE(readBytes(path("alone/" + file)) == readBytes(path("out/" + file))) << file;
    }
}

} // namespace
} // namespace fulcrum
