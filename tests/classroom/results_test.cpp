#include "class_folder.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "intake/names.hpp"
#include "lms/owners.hpp"
#include "store/store.hpp"

#include <fmt/core.h>

namespace fulcrum {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Results = ClassFolder;

TEST(Names, WhatBrowsersAndEditorsAddIsIgnored) {
    for (const char* name : {"astar-12.as", "AStar (2).as", "astar(1)-1.AS", "astar.as.txt", "astar.as-1.txt",
                             "astar - Copy.as", "astar copy 2.as", "astar.as.as"}) {
        EXPECT_TRUE(intake::isNamed(name, "astar.as")) << name;
    }
    for (const char* name : {"astar_old.as", "astar2.as", "astar.txt", "my astar.as", "astar.mis", ".as", ""}) {
        EXPECT_FALSE(intake::isNamed(name, "astar.as")) << name;
    }
    EXPECT_TRUE(intake::isNamed("part-1-3.as", "part-1.as"));
    EXPECT_FALSE(intake::isNamed("part-2.as", "part-1.as"));
    EXPECT_FALSE(intake::isNamed("part-12.as", "part-1.as"));
}

TEST(Names, CanvasNamesAreReadFromTheLeft) {
    const auto read = [](const char* name) {
        const lms::Owner owner = lms::canvasOwners(name).at(0);
        return fmt::format("{}|{}|{}|{}", owner.name, owner.id, owner.file, owner.isMarkedLate);
    };
    EXPECT_EQ(read("one_LATE_4021_88310_hw_2_3_astar-2.as"), "one|4021|hw_2_3_astar-2.as|true");
    EXPECT_EQ(read("a_b_late_7_8_x.as"), "a_b|7|x.as|true");
    EXPECT_EQ(read("LATE_anon_Xy3k_88310_astar.as"), "|anon_Xy3k|astar.as|true");
    EXPECT_EQ(read("one_4021_text.html"), "one|4021|text.html|false");
    EXPECT_TRUE(lms::canvasOwners("notes_2026.txt").empty());
}

TEST_F(Results, WhatIsWrongWithOneStudentIsTheirsAloneAndIsNamed) {
    course.write("assignment.toml", manifest + "[limits]\nsubmission_mb = 1");
    const std::string big(2'000'000, ' ');
    put("a.zip", {{"fine/sums.as", good},
                  {"two/sums.as", good},
                  {"two/sums (1).as", sixPoints},
                  {"none/essay.pdf", ""},
                  {"climber/../../sums.as", good},
                  {"inner/a.zip", packed("a.zip", {{"../sums.as", good}})},
                  {"bomb/a.zip", packed("a.zip", {{"sums.as", good}, {"big", big}})},
                  {"large/sums.as", big},
                  {"cut/a.zip", "PK"},
                  {"notes.txt", ""},
                  {"../outside.as", good}});
    const std::string summary = gradeClass("a.zip");
    for (const auto& [id, score] : scores()) EXPECT_EQ(score, id == "fine" ? "10" : "unsettled") << id;
    EXPECT_EQ(scores().size(), 8U);
    for (const char* words :
         {"two: Not graded: sums (1).as and sums.as differ",
          "none: Not graded: the submission has no file named sums.as; it has essay.pdf",
          "climber: Not graded: climber: the path", "inner: Not graded: a.zip: the path",
          "bomb: Not graded: the submission has more than 1 MB", "large: Not graded: the submission has more than 1 MB",
          "cut: Not graded: a.zip: this archive", "notes.txt is in the download", "../outside.as is in the download"}) {
        EXPECT_THAT(summary, HasSubstr(words));
    }
    student.write("out/policy.toml", "[students.two]\nfile = 'sums (1).as'\n[students.none]\nscore = 0");
    gradeClass("a.zip");
    EXPECT_EQ(scores()["two"], "6");
    EXPECT_EQ(scores()["none"], "0");
}

TEST_F(Results, AFolderMayMixCheckoutsArchivesAndScriptsButNoLinks) {
    put("class", {{"git/sums.as", good},
                  {"git/.git/HEAD", ""},
                  {"packed.tar.gz", packed("a.tar.gz", {{"sums.as", sixPoints}})},
                  {"loose.as", good},
                  {"helped/sums-1.as", "#include \"twice.as\"\n" + goodTotal},
                  {"helped/twice-1.as", goodTwice},
                  {"linked/note.txt", ""},
                  {"started/sums.as", "double twice(double x) { return 0; }\nint total(array<int> a) { return 0; }\n"},
                  {"started/sums (2).as", good}});
    std::filesystem::create_symlink(course.path() / "solution/sums.as", path("class/linked/sums.as"));
    std::filesystem::create_directory_symlink(course.path() / "solution", path("class/alias"));
    for (int run = 0; run < 2; ++run) gradeClass("class", "", "class/results");
    EXPECT_EQ(scores("class/results"), (Scores{{"git", "10"},
                                               {"packed", "6"},
                                               {"loose", "10"},
                                               {"helped", "10"},
                                               {"started", "10"},
                                               {"linked", "unsettled"},
                                               {"alias", "unsettled"}}));
}

TEST_F(Results, ADownloadThatIsCutOffIsRefusedWhole) {
    const std::string whole = packed("a.zip", {{"a/sums.as", good}, {"b/sums.as", good}, {"c/sums.as", good}});
    student.write("a.zip", whole.substr(0, whole.size() / 2));
    const cli::Result result = cli::fulcrum(command("a.zip"));
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("cut off"));
}

TEST_F(Results, ChangingOneTestRegradesOnlyThatTest) {
    put("class", {{"a/sums.as", good}, {"b/sums.as", sixPoints}, {"c/sums.as", good + " "}});
    EXPECT_THAT(gradeClass("class", "--no-replays"), HasSubstr("Ran 15 cases")); // Loading, and four tests.
    const auto edit = [&](const char* from, const char* to) {
        course.write("tests/public/sums.as", replaced(readText(course.path() / "tests/public/sums.as"), from, to));
        return gradeClass("class", "--no-replays");
    };
    EXPECT_THAT(edit("test::expectNear(answer, 8, 0,", "\n\ntest::expectNear(answer, 8, 5,"), HasSubstr("Ran 3 cases"));
    EXPECT_EQ(scores()["b"], "7");
    course.write("assignment.toml", replaced(manifest, "points = 10", "points = 20"));
    EXPECT_THAT(edit("points = 2", "points = 12"), HasSubstr("Ran 0 cases"));
    EXPECT_EQ(scores()["b"], "17");
    EXPECT_THAT(readText(path("out/feedback/b.html")), HasSubstr("\"score\": 17.0"));
    course.write("provided/new.as", "");
    EXPECT_THAT(gradeClass("class", "--no-replays"), HasSubstr("Ran 15 cases"));
}

TEST_F(Results, AFaultIsNoZeroAndIsNotStored) {
    testOnly("array<int> none; if (twice(1) == 3) none[0]++;", "import double twice(double x) from \"submission\";");
    put("class", {{"a/sums.as", good}, {"b/sums.as", sixPoints}});
    EXPECT_EQ(cli::fulcrum(command("class")).status, 3);
    EXPECT_EQ(scores(), (Scores{{"a", "10"}, {"b", "fault"}}));
    EXPECT_THAT(cli::fulcrum(command("class")).output,
                AllOf(HasSubstr("Ran 1 case,"), HasSubstr("b: The grader failed on 'Only'")));
}

TEST_F(Results, TheKeptSecretGivesGradeTheSameCasesAndNoPageShowsThem) {
    put("class", {{"a/sums.as", sixPoints}, {"b/sums.as", good}});
    gradeClass("class");
    const std::string seen =
        cli::fulcrum(fmt::format("grade {} {} --student a --instructor", course.path().string(), path("class/a")))
            .output;
    EXPECT_THAT(seen, Not(HasSubstr("practice")));
    const std::string hiddenCase = seen.substr(seen.find("secret case "), 19);
    const std::string secret(trimmed(readText(course.path() / ".fulcrum-secret")));
    for (const char* page : {"out/feedback/a.html", "out/class.html"}) {
        EXPECT_THAT(readText(path(page)), AllOf(Not(HasSubstr(hiddenCase)), Not(HasSubstr(secret))));
    }
    gradeClass("class", "--shard 1/1");
    course.write(".fulcrum-secret", "another");
    EXPECT_THAT(cli::fulcrum(command("class", "--merge")).errors, HasSubstr("another secret"));
    EXPECT_THAT(gradeClass("class"), HasSubstr("The secret is not that of the last run"));
}

TEST_F(Results, ANameStaysTextAndStaysInTheFolder) {
    put("a.zip", {{"=1+1_5_assignsubmission_file/sums.as", good},
                  {"<img src=x>_6_assignsubmission_file/sums.as", good},
                  {"a:b_assignsubmission_file/sums.as", good}});
    gradeClass("a.zip");
    EXPECT_EQ(rows()["5"]["name"], "'=1+1");
    EXPECT_THAT(rows()["a:b"]["feedback"], testing::StartsWith("feedback/a_b-"));
    EXPECT_THAT(readText(path("out/class.html")), Not(HasSubstr("<img")));
}

TEST_F(Results, AnEditedTableIsPutAsideAndNotLost) {
    put("class", {{"a/sums.as", good}, {"b/sums.as", good}});
    gradeClass("class");
    const std::string edited = readText(path("out/grades.csv")) + "my note\n";
    student.write("out/grades.csv", edited);
    const std::string summary = gradeClass("class");
    EXPECT_EQ(readText(path("out/" + summary.substr(summary.find("grades-edited-"), 24))), edited);
    EXPECT_THAT(gradeClass("class"), Not(HasSubstr("edited")));
}

TEST_F(Results, AStoreThatIsBusyDamagedOrNewerIsNamedAndLeftAlone) {
    const auto opening = [&] { return support::refusal([&] { store::Store again(path("a.sqlite")); }); };
    {
        const store::Store first(path("a.sqlite"));
        EXPECT_THAT(opening(), HasSubstr("another run"));
    }
    std::string bytes = readBytes(path("a.sqlite"));
    bytes.at(63) = 2; // The last byte of user_version, in SQLite's header.
    student.write("a.sqlite", bytes);
    EXPECT_THAT(opening(), HasSubstr("update Fulcrum"));
    EXPECT_EQ(readBytes(path("a.sqlite")), bytes);
    student.write("a.sqlite", std::string(5000, 'x'));
    EXPECT_THAT(opening(), HasSubstr("damaged"));
}

TEST_F(Results, ReachingTheProcessorLimitIsPointedOutAndIsNotStored) {
    course.write("assignment.toml", replaced(manifest, "steps = 6000000", "steps = 1000000000000\ncpu_seconds = 1"));
    testOnly("f();", "import void f() from 'submission';");
    put("class", {{"a/sums.as", "void f() { while (true) {} }"}, {"b/sums.as", "void f() {}"}});
    EXPECT_THAT(gradeClass("class", "--no-replays"), HasSubstr("a: A test reached the limit on processor time"));
    EXPECT_THAT(gradeClass("class", "--no-replays"), Not(HasSubstr("Ran 0 cases")));
}

} // namespace
} // namespace fulcrum
