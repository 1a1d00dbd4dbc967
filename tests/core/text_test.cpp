#include "core/diagnostic.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <gmock/gmock.h>

namespace fulcrum {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Text, SplitKeepsEmptyPartsAndWordsDropsThem) {
    EXPECT_THAT(split("a,,b,", ","), ElementsAre("a", "", "b", ""));
    EXPECT_THAT(words("  a \t b\r\n"), ElementsAre("a", "b"));
    EXPECT_THAT(words(" \t"), ElementsAre());
    EXPECT_EQ(join({"", "a", ""}, "-"), "-a-");
}

TEST(Text, AnEmptyPatternMatchesNowhere) {
    EXPECT_THAT(split("abc", ""), ElementsAre("abc"));
    EXPECT_EQ(replaced("abc", "", "x"), "abc");
}

TEST(Text, AReplacementIsNotSearchedAgain) {
    EXPECT_EQ(replaced("banana", "a", "aa"), "baanaanaa");
}

TEST(Text, CaseChangesOnlyAscii) {
    EXPECT_EQ(lowercase("AZ@[\u00C9"), "az@[\u00C9");
    EXPECT_EQ(uppercase("az`{\u00E9"), "AZ`{\u00E9");
    EXPECT_TRUE(equalsIgnoringCase("dataBlock", "DATABLOCK"));
    EXPECT_FALSE(equalsIgnoringCase("data", "dataBlock"));
}

TEST(Text, IndentingLeavesBlankLinesBlank) {
    EXPECT_EQ(indented("a\n\nb", "  "), "  a\n\n  b\n");
    EXPECT_EQ(indented("a\n", "> "), "> a\n");
}

TEST(Text, CountsReadAsEnglish) {
    EXPECT_EQ(withCommas(999), "999");
    EXPECT_EQ(withCommas(-100000), "-100,000");
    EXPECT_EQ(withCommas(1234567), "1,234,567");
    EXPECT_EQ(counted(1, "test"), "1 test");
    EXPECT_EQ(counted(0, "test"), "0 tests");
}

TEST(Text, ANumberIsTheWholeTextAndFinite) {
    EXPECT_EQ(parseNumber(" +2.5 "), 2.5);
    EXPECT_EQ(parseNumber(".5"), 0.5);
    EXPECT_EQ(parseNumber("-1.25e+002"), -125);
    for (const char* text : {"", "+", "+-1", "1,5", "1.5f", "1 2", "nan", "inf", "1e999", "0x10"}) {
        EXPECT_FALSE(parseNumber(text)) << text;
    }
    EXPECT_EQ(parseInteger("-12"), -12);
    EXPECT_FALSE(parseInteger("1.0"));
    EXPECT_FALSE(parseInteger("9223372036854775808"));
    EXPECT_EQ(parseBool("TRUE"), true);
    EXPECT_EQ(parseBool("0"), false);
    EXPECT_FALSE(parseBool("yes").has_value());
}

TEST(Text, TruncatingNeverSplitsACharacter) {
    EXPECT_EQ(truncated("a\u20ACb", 3), "a");
    EXPECT_EQ(truncated("a\u20ACb", 4), "a\u20AC");
}

TEST(Spelling, FindsEachKindOfSlip) {
    const std::vector<std::string> fields{"mass", "maxSpeed", "position"};
    for (const char* slip : {"maxspeed", "maxSped", "maxSpeeed", "maxSpeet", "mxaSpeed", "mxaSpeet"}) {
        EXPECT_EQ(closestWord(slip, fields), "maxSpeed") << slip;
    }
    for (const char* other : {"maxSpeed", "speed", "health", "ms", ""})
        EXPECT_FALSE(closestWord(other, fields)) << other;
}

TEST(Spelling, PrefersTheNearerWord) {
    EXPECT_EQ(didYouMean("onTrigers", {"onTrigger", "onTriggers"}), "did you mean 'onTriggers'?");
}

TEST(Spelling, ListsTheChoicesWhenNoneIsClose) {
    EXPECT_EQ(suggestOrList("hexagon", {"box", "circle"}), "choose from: box, circle");
}

TEST(Spelling, NamesPastedCharacters) {
    EXPECT_THAT(describeStrayCharacter("\u201Chi").message, HasSubstr("smart quote"));
    EXPECT_THAT(describeStrayCharacter("\u00A0x").message, HasSubstr("non-breaking space"));
    EXPECT_EQ(describeStrayCharacter("\u00E9t").message, "the character '\u00E9' cannot be used here");
}

TEST(Diagnostic, ReadsLikeACompilers) {
    Diagnostic diagnostic{.message = "no such thing", .location = {"a.as", 2, 5}, .hint = "try another"};
    EXPECT_EQ(describe(diagnostic.quoting("first\nint x;\nthird")), "a.as:2:5: error: no such thing\n"
                                                                    "    2 | int x;\n"
                                                                    "      |     ^\n"
                                                                    "  hint: try another\n");
}

TEST(Diagnostic, LeavesOutWhatIsUnknown) {
    EXPECT_EQ(describe(Diagnostic{.message = "odd", .severity = Severity::Warning}), "warning: odd\n");
    EXPECT_EQ(describe(Diagnostic{.message = "odd", .location = {"a.as", 9}}.quoting("one line")),
              "a.as:9: error: odd\n");
}

TEST(Diagnostic, TheCaretAllowsForTabsAndWideCharacters) {
    EXPECT_THAT(describe(Diagnostic{.message = "m", .location = {"a", 1, 5}}.quoting("\t\u00E9 x")),
                testing::EndsWith("      | \t  ^\n"));
}

TEST(Diagnostic, QuotesOnlyThePartOfALongLineRoundTheCaret) {
    const std::string line = std::string(5000, 'a') + '!' + std::string(5000, 'b');
    const std::string text = describe(Diagnostic{.message = "m", .location = {"a", 1, 5001}}.quoting(line));
    const std::vector<std::string_view> lines = split(text, "\n");
    EXPECT_LT(text.size(), 500);
    EXPECT_EQ(lines.at(1).at(lines.at(2).find('^')), '!');
}

TEST(Diagnostic, CannotDriveATerminal) {
    EXPECT_EQ(describe(Diagnostic{.message = "\x1B[2J"}), "error: ?[2J\n");
}

} // namespace
} // namespace fulcrum
