#include "class_folder.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Gradebooks : ClassFolder {
    Gradebooks() {
        put("canvas.zip", {{"one_11_501_sums.as", good},
                           {"two_LATE_12_502_sums.as", sixPoints},
                           {"team_2_14_503_sums.as", good},
                           {"gone_99_504_sums.as", good}});
        put("moodle.zip", {{"Student One_11_assignsubmission_file/sums.as", good},
                           {"Student Two_12_assignsubmission_file_/sums.as", sixPoints}});
    }

    std::string fill(const std::string& download, const std::string& book, const std::string& options = "") {
        summary =
            gradeClass(download, fmt::format("--gradebook {} {}", student.write("book.csv", book).string(), options));
        EXPECT_EQ(readBytes(path("book.csv")), book);
        return readBytes(path("out/gradebook.csv"));
    }

    std::string refusalOf(const std::string& download, const std::string& book) {
        const cli::Result result =
            cli::fulcrum(command(download, "--gradebook " + student.write("book.csv", book).string()));
        EXPECT_EQ(result.status, 2);
        return result.errors;
    }

    /// The text is what goes into the cells {0}, {1} and {2}.
    static std::string filled(const std::string& book, const char* a = "", const char* b = "", const char* c = "") {
        return fmt::format(fmt::runtime(book), a, b, c);
    }

    const std::string canvasBook = "Student,ID,SIS Login ID,Section,Essay (7),Sums (8),Current Score\n"
                                   "    Points Possible,,,,5.00,20.00,(read only)\n"
                                   "\"One, Student\",11,s1,A,4.50,{0},90.0\n"
                                   "\"Two, Student\",12,s2,A,EX,{1},\n"
                                   "\"Three, Student\",13,s3,A,=1+1,,\n"
                                   "\"Four, Student\",14,s4,A,3,{2},\n";
    const std::string moodleBook =
        "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (submission),Last modified (grade)\n"
        "Participant 11,Student One,s1@example.org,{0},100.00,\"Monday, 1 March 2027, 12:10 AM\",-\n"
        "Participant 12,Student Two,s2@example.org,{1},100.00,\"Tuesday, 2 March 2027, 12:15 AM\",-\n";
    std::string summary;
};

TEST_F(Gradebooks, OnlyTheAssignmentsCellsChangeAndTheyAreScaled) {
    EXPECT_EQ(fill("canvas.zip", filled(canvasBook)), filled(canvasBook, "20.00", "12.00", "20.00"));
    EXPECT_EQ(scores(), (Scores{{"11", "10"}, {"12", "6"}, {"13", "missing"}, {"14", "10"}, {"99", "10"}}));
    EXPECT_THAT(summary, AllOf(HasSubstr("Three, Student (13): Nothing of theirs"),
                               HasSubstr("gone (99): No one row of the gradebook")));
    EXPECT_EQ(fill("canvas.zip", filled(canvasBook, "ex", "15")), filled(canvasBook, "ex", "12.00", "20.00"));
    EXPECT_THAT(summary, HasSubstr("The gradebook had 15, and now has 12."));
    EXPECT_EQ(fill("moodle.zip", filled(moodleBook)), filled(moodleBook, "100.00", "60.00"));
}

TEST_F(Gradebooks, OneSavedByASpreadsheetComesBackInTheSameStyle) {
    const std::string book = "Student;ID;Section;Sums (8)\r\n    Points Possible;;;7,50\r\n;;;\r\n\r\n\xC9l\xE8ve, "
                             "Un;11;A;{0}\r\nTwo, Student;12;A;{1}\r\n";
    for (const std::string start : {"", "\xEF\xBB\xBF", "sep=;\r\n", "Marks;;;\r\n"}) {
        EXPECT_EQ(fill("canvas.zip", filled(start + book)), filled(start + book, "7,50", "4,50"));
    }
}

TEST_F(Gradebooks, ARetypedLabelOrIdChangesNoGrade) {
    for (const auto& [from, to] :
         {std::pair("Points Possible", "Points\u00A0Possible"), {"Points Possible", ""}, {",11,", ",11.0,"}}) {
        const std::string book = replaced(canvasBook, from, to);
        EXPECT_EQ(fill("canvas.zip", filled(book)), filled(book, "20.00", "12.00", "20.00")) << to;
    }
    EXPECT_THAT(summary, HasSubstr("out of 20"));
}

TEST_F(Gradebooks, FoldersAreMatchedByLoginOrAddress) {
    put("class", {{"S1/sums.as", good}, {"s2/sums.as", sixPoints}});
    EXPECT_EQ(fill("class", filled(canvasBook)), filled(canvasBook, "20.00", "12.00"));
    EXPECT_EQ(fill("class", filled(moodleBook)), filled(moodleBook, "100.00", "60.00"));
    put("class", {{"11/sums.as", sixPoints}});
    EXPECT_EQ(fill("class", filled(canvasBook)), filled(canvasBook, "", "12.00"));
    EXPECT_THAT(summary, HasSubstr("the same row"));
}

TEST_F(Gradebooks, AMoodleGroupsIdIsNeverTakenForAParticipants) {
    put("teams.zip", {{"Red team_12_assignsubmission_file/sums.as", good}});
    const std::string book =
        "Identifier,Full name,Status,Group,Grade,Maximum Grade\nParticipant 11,Student One,,Red_team,{0},10\n"
        "Participant 12,Student Two,,Blue,,10\nParticipant 13,Student Three,,Red_team,{0},10\n";
    EXPECT_EQ(fill("teams.zip", filled(book)), filled(book, "10.00"));
    EXPECT_EQ(fill("teams.zip", filled(moodleBook)), filled(moodleBook));
    student.write("out/policy.toml", "[students.12]\nscore = 3");
    EXPECT_EQ(fill("teams.zip", filled(book)), filled(book, "3.00"));
}

TEST_F(Gradebooks, WhatIsAmbiguousIsRefusedWithTheCause) {
    const std::string unnamed = replaced(canvasBook, "Sums (8)", "Homework 2 (8)");
    EXPECT_THAT(refusalOf("canvas.zip", filled(unnamed)), HasSubstr("--column: Essay (7), Homework 2 (8)"));
    EXPECT_EQ(fill("canvas.zip", filled(unnamed), "--column 'homework 2'"), filled(unnamed, "20.00", "12.00", "20.00"));
    EXPECT_THAT(refusalOf("canvas.zip", "Student,ID,Section,Essay (7)\nOne,11,A,4\n"),
                HasSubstr("cannot tell which column"));
    EXPECT_THAT(refusalOf("moodle.zip", filled(canvasBook)), HasSubstr("different people"));
    EXPECT_THAT(refusalOf("canvas.zip", filled(canvasBook) + "Again,11,,,,,\n"), HasSubstr("two rows have the id 11"));
    EXPECT_THAT(refusalOf("canvas.zip", "a,b\n1,2\n"), HasSubstr("neither"));
    const std::string german = "ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in11,Student One,,{0},\"5,00\"\n";
    EXPECT_THAT(refusalOf("moodle.zip", filled(german)), HasSubstr("--column"));
    EXPECT_EQ(fill("moodle.zip", filled(german), "--column Bewertung"), filled(german, "\"5,00\""));
}

TEST_F(Gradebooks, LatenessComesFromMoodlesTimes) {
    // One is 11 minutes late, within the grace. Two is a day and 16 minutes late, and so has begun a second day.
    const std::string policy = "due = 2027-02-28T23:59:00\n[late]\npercent_per_day = 10\ngrace_minutes = 15\n";
    const auto gradesWith = [&](const std::string& more, const std::string& book) {
        student.write("out/policy.toml", policy + more);
        fill("moodle.zip", filled(book));
        return scores()["11"] + ' ' + scores()["12"];
    };
    EXPECT_EQ(gradesWith("", moodleBook), "10 4.8");
    EXPECT_EQ(gradesWith("[students.12]\nextension_days = 1", moodleBook), "10 5.4");
    EXPECT_EQ(gradesWith("[students.12]\ndue = 2027-03-02", moodleBook), "10 6");
    EXPECT_EQ(gradesWith("zero_after_days = 1", moodleBook), "10 0");
    EXPECT_EQ(
        gradesWith("[students.11]\ndue = 2027-03-01T00:00:00+01:00\nsubmitted = 2027-02-28T23:30:00Z", moodleBook),
        "9 4.8");
    EXPECT_EQ(gradesWith("", replaced(moodleBook, "Tuesday, 2 March 2027,", "02/03/2027")), "10 unsettled");
}

TEST_F(Gradebooks, CanvasLatenessIsNeverGuessedAndDecisionsSurviveARegrade) {
    const std::string policy = "--policy " + student.write("policy.toml", "[late]\npoints_per_day = 1").string();
    EXPECT_THAT(gradeClass("canvas.zip", policy), HasSubstr("not by how much"));
    EXPECT_EQ(scores()["12"], "unsettled");

    student.write("policy.toml",
                  "[late]\npoints_per_day = 1\nmarked_days = 2\n[students.11]\nadjust = -2.5\nreason = 'No comments.'\n"
                  "[students.13]\nsame_as = '12'\n[students.14]\nexcused = true\n[students.41]\nadjust = 1");
    course.write("provided/changed.as", "");
    EXPECT_EQ(fill("canvas.zip", filled(canvasBook)),
              filled(replaced(canvasBook, "=1+1,", "=1+1,8.00"), "15.00", "8.00", "EX"));
    EXPECT_THAT(summary, HasSubstr("The policy names '41'"));
    EXPECT_THAT(readText(path("out/feedback/11.html")),
                AllOf(HasSubstr("No comments."), HasSubstr("The grade is 7.5 of 10.")));

    student.write("policy.toml", "[late]\npercent_a_day = 1");
    EXPECT_THAT(cli::fulcrum(command("canvas.zip")).errors,
                AllOf(HasSubstr("policy.toml:2:"), HasSubstr("percent_per_day")));
}

TEST_F(Gradebooks, ACommaThatGroupsThousandsIsNoDecimalComma) {
    const std::string book = replaced(replaced(canvasBook, ",13,", ",\"4,013\","), "20.00", "\"1,000.00\"");
    EXPECT_EQ(fill("canvas.zip", filled(book)), filled(book, "1000.00", "600.00", "1000.00"));
}

} // namespace
} // namespace fulcrum
