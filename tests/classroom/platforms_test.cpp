// Each bundle runs as its platform would run it, in a root that has only a shell and make.

#include "class_folder.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "package/bundle.hpp"
#include "sandbox/libraries.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sys/resource.h>
#include <unistd.h>

namespace fulcrum {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Without blanks, or lines that are comments.
std::string squeezed(std::string_view text) {
    std::string code;
    for (const std::string_view line : split(text, "\n")) {
        if (trimmed(line).starts_with("//")) continue;
        for (const std::string_view word : words(line)) code += word;
    }
    return code;
}

struct Platforms : ClassFolder {
    void package(const std::string& platform, const std::string& out) const {
        const cli::Result result =
            cli::fulcrum(fmt::format("package {} --for {} --out {}", course.path().string(), platform, path(out)));
        ASSERT_EQ(result.status, 0) << result.errors;
    }

    /// An ordinary user needs a namespace for that, which the kernel refuses inside a chroot and in most containers.
    bool canEnterRoot() const { return geteuid() == 0 || shell("unshare --map-root-user true 2>/dev/null") == 0; }

    /// Returns what it printed.
    std::string runInRoot(const std::string& line, const std::vector<std::string>& tools = {"sh", "make"}) const {
        package::Bundle root;
        for (const std::string& tool : tools) {
            root.addFile("bin/" + tool, "/bin/" + tool);
            for (const auto& [name, file] : sandbox::librariesOf("/bin/" + tool))
                root.addFile(file.relative_path(), file);
        }
        root.write(path("tools"));
        std::filesystem::copy(path("tools"), path("root"),
                              std::filesystem::copy_options::recursive | std::filesystem::copy_options::skip_existing);
        std::filesystem::remove_all(path("tools"));
        const char* enter = geteuid() == 0 ? "/usr/sbin/chroot " : "unshare --map-root-user --root=";
        EXPECT_EQ(shell(fmt::format("env -i PATH=/bin:/usr/bin {}{} /bin/sh -c '{}' >{} 2>&1", enter, path("root"),
                                    line, path("printed"))),
                  0)
            << readText(path("printed"));
        return readText(path("printed"));
    }

    json jsonAt(const std::string& name) const { return json::parse(readText(path(name))); }

    void expectNoSolutionIn(const std::string& folder) const {
        for (const std::string& file : listFiles(path(folder)))
            EXPECT_EQ(readBytes(path(folder + '/' + file)).find("return 2 * x"), std::string::npos) << file;
    }

    std::string gradeAs(const std::string& format, const std::string& code) const {
        return cli::fulcrum(fmt::format("grade {} {} --format {}", course.path().string(),
                                        student.write("sums.as", code).string(), format))
            .output;
    }
};

TEST_F(Platforms, GradescopeGradesWithinItsMemory) {
    if (!canEnterRoot()) GTEST_SKIP() << "this needs root, or user namespaces";
    course.write("assignment.toml",
                 replaced(replaced(manifest, "memory_mb = 200", ""), "steps = 6000000", "steps = 100000000"));
    package("gradescope", "upload.zip");
    ASSERT_EQ(shell(fmt::format("python3 -m zipfile -e {} {}", path("upload.zip"), path("root/autograder/source"))), 0);
    // That loses the files' modes, as a host may, and this root has no chmod.
    ASSERT_EQ(shell("chmod +x " + path("root/autograder/source/fulcrum/ld.so")), 0);
    expectNoSolutionIn("root");
    const std::string hog =
        goodTwice + "int total(array<int> a) { string s = 'x'; while (a.length() > 0) s += s; return 0; }";
    put("root/autograder", {{"submission/a.7z", packed("a.7z", {{"é/sums.as", hog}})},
                            {"results/stdout", ""},
                            {"submission_metadata.json", R"({"users": [{"id": 77}]})"}});
    runInRoot("cd /autograder && sh source/setup.sh && sh source/run_autograder");

    const json results = jsonAt("root/autograder/results/results.json");
    EXPECT_EQ(results.at("score"), 4);
    EXPECT_EQ(results.at("extra_data").at("student"), "77");
    EXPECT_EQ(results.at("extra_data").at("practice"), false);
    EXPECT_EQ(results.at("tests").at(2).at("tags").at(0), "memory-budget");
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    EXPECT_LT(usage.ru_maxrss * 1024 + 100 * megabyte, 768 * megabyte); // The largest process, and room for the judge.
}

TEST_F(Platforms, AutolabGetsItsTwoLastLines) {
    if (!canEnterRoot()) GTEST_SKIP() << "this needs root, or user namespaces";
    course.write("tests/public/sums.as",
                 replaced(readText(course.path() / "tests/public/sums.as"), "Doubles four", "Q1: four"));
    package("autolab", "root/job");
    std::filesystem::rename(path("root/job/autograde-Makefile"), path("root/job/Makefile"));
    student.write("root/job/sums.as", sixPoints);
    const std::string printed = runInRoot("cd /job && make", {"sh", "make", "tar"}); // Its upload must be a tar.
    expectNoSolutionIn("root/job/assignment");
    const std::vector<std::string_view> lines = split(trimmed(printed), "\n");
    EXPECT_EQ(json::parse(lines.back()), json::parse(R"({"scores": {"sums": 6}})"));
    const std::string_view stages = lines.at(lines.size() - 2);
    EXPECT_EQ(json::parse(stages).at("Task Doubling").at("Q1: four").at("passed"), false);
    EXPECT_EQ(stages.find("Q1:"), std::string::npos);
    EXPECT_THAT(printed, AllOf(Not(HasSubstr("secret case")), Not(HasSubstr("practice"))));
}

TEST_F(Platforms, PrairieLearnGetsAFractionOrAFormatError) {
    if (!canEnterRoot()) GTEST_SKIP() << "this needs root, or user namespaces";
    package("prairielearn", "root/grade");
    expectNoSolutionIn("root");
    const std::string entry =
        jsonAt("root/grade/questions/sums/info.json").at("externalGradingOptions").at("entrypoint");
    EXPECT_THAT(readText(path("root/grade/questions/sums/question.html")), HasSubstr("file-names=\"sums.as\""));
    std::filesystem::rename(path("root/grade/questions/sums/tests"), path("root/grade/tests"));
    put("root/grade", {{"student/sums.as", sixPoints}, {"data/data.json", R"({"variant_seed": 5})"}});
    runInRoot(entry);
    EXPECT_EQ(jsonAt("root/grade/results/results.json").at("score"), 0.6);
    student.write("root/grade/student/sums.as", "oops");
    runInRoot(entry);
    EXPECT_EQ(jsonAt("root/grade/results/results.json").at("gradable"), false);
    EXPECT_THAT(jsonAt("root/grade/results/results.json").at("format_errors").at(0),
                HasSubstr("error: expected identifier"));
}

TEST_F(Platforms, Classroom50HasNoSecretAndSaysPractice) {
    if (!canEnterRoot()) GTEST_SKIP() << "this needs root, or user namespaces";
    course.write(".fulcrum-secret", "the course secret");
    package("classroom50", "root/bundle");
    expectNoSolutionIn("root");
    EXPECT_EQ(shell("grep -rq 'the course secret$' " + path("root/bundle/assignment")), 1);
    student.write("root/checkout/sums.as", sixPoints);
    EXPECT_EQ(
        json::parse(runInRoot("cd /checkout && sh /bundle/fulcrum/grade /bundle/assignment . --format classroom50"))
            .at("score"),
        6);

    // The entry point must be Python, which the bare root lacks.
    ASSERT_EQ(shell(fmt::format("cd {} && git init -q && GIT_COMMITTER_DATE=2027-02-28T12:00:00+02:00 git -c "
                                "user.name=a -c user.email=a@example.org "
                                "commit -q --allow-empty -m a && FULCRUM_SECRET=x CLASSROOM=ai ASSIGNMENT=hw1 "
                                "COMMIT_URL=c python3 ../bundle/autograder.py",
                                path("root/checkout"))),
              0);
    const json result = jsonAt("root/checkout/result.json");
    const json expected =
        json::parse(R"({"schema": "classroom50/result/v1", "classroom": "ai", "assignment": "hw1", "review": "c",
        "datetime": "2027-02-28T10:00:00Z", "score": 6, "max-score": 10, "practice": true})");
    for (const auto& [key, value] : expected.items()) EXPECT_EQ(result.at(key).dump(), value.dump()) << key;
    EXPECT_THAT(readText(path("root/checkout/release-body.md")), HasSubstr("Practice grade: 6/10"));
}

TEST_F(Platforms, JunitIsWellFormedWhateverIsPrinted) {
    student.write(
        "junit.xml",
        gradeAs("junit", R"(double twice(double x) { print('</failure>\x01\xFF\uFFFF'); return 0; })" + goodTotal));
    EXPECT_EQ(shell(fmt::format("test \"$(xmllint --xpath 'concat(count(//testcase), count(//failure))' {})\" = 42",
                                path("junit.xml"))),
              0);
}

TEST_F(Platforms, AFaultGivesNoPlatformAScore) {
    testOnly("array<int> none; none[0]++;");
    for (const char* format : {"gradescope", "classroom50", "prairielearn"})
        EXPECT_FALSE(json::parse(gradeAs(format, good)).contains("score")) << format;
    EXPECT_THAT(gradeAs("autolab", good), Not(HasSubstr("scores")));
    EXPECT_THAT(gradeAs("junit", good), HasSubstr("<error"));
}

TEST_F(Platforms, PrairieLearnsResultStaysUnderAMegabyte) {
    std::string tests = "import double twice(double x) from \"submission\";\n";
    for (int index = 0; index < 12; ++index) {
        tests += fmt::format("[test name = 't{0}', points = 1] void t{0}() {{ string s = '\\\\'; while (s.length() < "
                             "60000) s += s; test::fail('wrong', s); }}\n",
                             index);
    }
    course.write("tests/public/long.as", tests);
    const std::string result = gradeAs("prairielearn", good);
    EXPECT_EQ(json::parse(result).at("tests").size(), 16U);
    EXPECT_LT(result.size(), 1'048'576U);
}

TEST_F(Platforms, TheStudentsCourseHasNoAnswerInAnyFileAndStillWorks) {
    ASSERT_EQ(cli::fulcrum("package --for students --out " + path("course")).status, 0);
    std::string everything;
    for (const std::string& file : listFiles(path("course"))) {
        for (const char* word : {"solution/", "alternatives/", "mistakes.toml", "tests/hidden/", "secret"}) {
            EXPECT_TRUE(file.find(word) == std::string::npos || file.starts_with("autograder/runner/secret.")) << file;
        }
        everything += squeezed(readBytes(path("course/" + file)));
    }
    for (const std::string& name : assignment::bundledAssignments()) {
        for (const auto& [file, text] : assignment::solutionOf(assignment::loadAssignment(name))) {
            const std::vector<std::string_view> regions = split(text, "// BEGIN SOLUTION");
            for (std::size_t index = 1; index < regions.size(); ++index) {
                const std::string answer = squeezed(regions[index].substr(0, regions[index].find("// END SOLUTION")));
                // A single short statement can turn up anywhere.
                EXPECT_TRUE(answer.size() < 60 || everything.find(answer) == std::string::npos)
                    << name << ": " << answer;
            }
        }
    }
    std::filesystem::create_directory(path("course/build"));
    for (const std::string program : {"fulcrum", "fulcrum-worker"})
        std::filesystem::copy(programFolder() / program, path("course/build/" + program));
    EXPECT_EQ(shell(fmt::format("cd {} && build/fulcrum start pose-control work >printed && build/fulcrum demo "
                                "pose-control --headless >>printed && "
                                "build/fulcrum check work --no-report >>printed",
                                path("course"))),
              1);
    EXPECT_THAT(readText(path("course/printed")), AllOf(HasSubstr("8 of 8 robots"), HasSubstr("Score: 0/")));
}

TEST_F(Platforms, WhatIsNewPassesVerifyAndOverwritesNothing) {
    for (const std::string kind : {"assignment", "demo", "game"}) {
        const std::string folder = path("own-" + kind);
        ASSERT_EQ(cli::fulcrum(fmt::format("new {} {}/", kind, folder)).status, 0);
        EXPECT_EQ(cli::fulcrum("verify --seeds 2 " + folder).status, 0) << kind;
        student.write("own-" + kind + "/README.md", "Mine");
        EXPECT_EQ(cli::fulcrum(fmt::format("new {} {}", kind, folder)).status, 2);
    }
    EXPECT_THAT(readText(path("own-assignment/assignment.toml")), HasSubstr("name = \"own-assignment\""));
    student.write("own-game/main.as", "void main() { missing(); }");
    EXPECT_EQ(cli::fulcrum("verify " + path("own-game")).status, 1);
}

} // namespace
} // namespace fulcrum
