#include "sample.hpp"

#include "core/disk.hpp"
#include "report/report.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace fulcrum {
namespace {

using report::toText;
using testing::HasSubstr;

struct Intake : Sample {
    std::filesystem::path pack(const std::string& name, const TextFiles& files) const {
        std::filesystem::path path = student.path() / name;
        archive* writer = archive_write_new();
        archive_write_set_format_filter_by_ext(writer, name.c_str());
        archive_write_open_filename(writer, path.c_str());
        for (const auto& [file, bytes] : files) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, file.c_str());
            archive_entry_set_mode(entry, AE_IFREG | 0644);
            archive_entry_set_size(entry, static_cast<la_int64_t>(bytes.size()));
            archive_write_header(writer, entry);
            archive_write_data(writer, bytes.data(), bytes.size());
            archive_entry_free(entry);
        }
        archive_write_free(writer);
        return path;
    }

    const std::string good = goodTwice + goodTotal;
};

TEST_F(Intake, FilesFoldersAndArchivesScoreTheSame) {
    EXPECT_EQ(gradePath(student.write("any name.as", good)).score(), 10);
    EXPECT_EQ(gradePath(student.write("work/inner/Sums.AS", good).parent_path().parent_path()).score(), 10);
    for (const char* name : {"a.zip", "a.tar.gz", "a.7z"}) {
        EXPECT_EQ(gradePath(pack(name, {{"hw/sums.as", good}, {"__MACOSX/hw/._sums.as", "junk"}})).score(), 10) << name;
    }
    EXPECT_EQ(gradePath(pack("outer.zip", {{"inner.zip", readBytes(student.path() / "a.zip")}})).score(), 10);
}

TEST_F(Intake, AStudentsOwnIncludesComeToo) {
    student.write("sums.as", "#include \"lib/twice.as\"\n" + goodTotal);
    student.write("lib/twice.as", goodTwice);
    EXPECT_EQ(gradePath(student.path()).score(), 10);
}

TEST_F(Intake, EditedCourseFilesAreIgnored) {
    course.write("provided/factor.as", "const int factor = 2;");
    student.write("provided/factor.as", "const int factor = 3;");
    student.write("sums.as", "#include \"provided/factor.as\"\ndouble twice(double x) { return factor * x; }");
    EXPECT_EQ(gradePath(student.path()).score(), 4);
}

TEST_F(Intake, NoCandidateOrTwoIsNamed) {
    EXPECT_THAT(toText(gradePath(pack("a.zip", {{"other.as", good}, {"another.as", good}}))),
                HasSubstr("no file named sums.as"));
    EXPECT_THAT(toText(gradePath(pack("b.zip", {{"a/sums.as", good}, {"b/sums.as", ""}}))),
                HasSubstr("a/sums.as and b/sums.as differ"));
}

TEST_F(Intake, DamagedAndOversizedSubmissionsAreRefusedByName) {
    EXPECT_THAT(toText(gradePath(student.write("a.zip", "PK not really"))), HasSubstr("cannot be read"));
    EXPECT_THAT(toText(gradePath(pack("b.tar.gz", {{"../sums.as", good}}))), HasSubstr("leads out"));
    EXPECT_THAT(toText(grade(good + std::string(1'000'000, ' '))), HasSubstr("1,000,000"));
    course.write("assignment.toml", manifest + "[limits]\nsubmission_mb = 1\nentries = 2\narchive_depth = 1");
    EXPECT_THAT(toText(gradePath(pack("c.zip", {{"big", std::string(2'000'000, 'x')}}))), HasSubstr("more than 1 MB"));
    EXPECT_THAT(toText(gradePath(pack("d.zip", {{"a", ""}, {"b", ""}, {"c", ""}}))), HasSubstr("more than 2 files"));
    EXPECT_THAT(toText(gradePath(pack("e.zip", {{"f.zip", "x"}}))), HasSubstr("only 1 deep"));
}

TEST_F(Intake, ALinkIsNotFollowed) {
    std::filesystem::create_symlink(course.path() / "solution/sums.as", student.path() / "sums.as");
    const runner::Grade result = gradePath(student.path());
    EXPECT_EQ(result.score(), 0);
    EXPECT_THAT(toText(result), HasSubstr("it is a link"));
}

TEST_F(Intake, APathThatIsNotThereIsAWrongCallAndNotAZero) {
    EXPECT_THAT(support::refusal([&] { gradePath(student.path() / "nothing"); }), HasSubstr("nothing"));
}

TEST_F(Intake, IncludesAndLongPathsCannotMultiplyTheJudgesWork) {
    std::string includes;
    for (int number = 0; number <= 500; ++number) includes += "#include \"a" + std::to_string(number) + ".as\"\n";
    EXPECT_THAT(toText(grade(includes + good)), HasSubstr("includes more than 500 files"));

    course.write("assignment.toml", manifest + "[limits]\nsubmission_mb = 1");
    student.write("big.as", std::string(600'000, ' '));
    student.write("sums.as", "#include \"big.as\"\n#include \"BIG.as\"\n" + good);
    EXPECT_THAT(toText(gradePath(student.path())), HasSubstr("more than 1 MB"));

    EXPECT_THAT(toText(gradePath(pack("a.zip", {{std::string(2'000, 'a'), ""}}))), HasSubstr("longer than 1024"));
}

} // namespace
} // namespace fulcrum
