#include "core/disk.hpp"
#include "core/refusal.hpp"
#include "mission/mission.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace fulcrum::mission {
namespace {

using support::refusal;
using testing::HasSubstr;
using testing::StartsWith;

Mission parse(const std::string& text, const TextFiles& others = {}) {
    return parseMission(text, "m.mis", MemoryFiles(others));
}

std::string complaint(const std::string& text, const TextFiles& others = {}) {
    return refusal([&] { parse(text, others); });
}

/// Everything that was read, with its line, in one string.
std::string outline(const std::vector<Declaration>& declarations) {
    std::string text;
    for (const Declaration& each : declarations) {
        text += std::to_string(each.origin.line) + ' ' + each.className + '(' + each.name + ':' + each.parent + "){";
        for (const Field& field : each.fields) text += field.key + '=' + field.value + ';';
        text += outline(each.children) + '}';
    }
    return text;
}

std::string nested(int depth) {
    std::string text;
    for (int i = 0; i < depth; ++i) text += "new SimGroup() {\n";
    for (int i = 0; i < depth; ++i) text += "};";
    return text;
}

TEST(Parser, ReadsDatablocksAndNestedObjects) {
    const Mission mission = parse(R"(formatVersion = 1;
        datablock AIPlayerData(Fast : Ghoul) { maxSpeed = -1.5e+2; };
        singleton Material(Stone);
        new SimGroup(Crypt) { /* new Hidden();
            */ new Trigger() { dataBlock = Room; node[2] = "a"; node[2] = "b"; }; // new Hidden();
            new Trigger("Back door");
            late = true;
        };)");
    EXPECT_EQ(outline(mission.datablocks), "2 AIPlayerData(Fast:Ghoul){maxSpeed=-1.5e+2;}3 Material(Stone:){}");
    EXPECT_EQ(outline(mission.objects), "4 SimGroup(Crypt:){late=true;"
                                        "5 Trigger(:){dataBlock=Room;node[2]=a;node[2]=b;}6 Trigger(Back door:){}}");
    EXPECT_EQ(countByClass(mission), (std::map<std::string, int>{{"SimGroup", 1}, {"Trigger", 2}}));
}

TEST(Parser, AStringMayHoldAnything) {
    const Mission mission = parse(R"(new A() { text = "if (a) { b(\"c\"); }; // \\ \' \n\t"; };)");
    EXPECT_EQ(mission.objects.at(0).fields.at(0).value, "if (a) { b(\"c\"); }; // \\ ' \n\t");
}

TEST(Parser, AnEmptyFileIsAnEmptyMission) {
    EXPECT_TRUE(parse("").objects.empty());
    EXPECT_TRUE(parse("// no line end").objects.empty());
}

TEST(Parser, AMissingSemicolonIsShownWhereItBelongs) {
    EXPECT_EQ(complaint("new A() {\n  x = 1\n\n  y = 2;\n};"), "m.mis:2:8: error: expected ';', but found 'y'\n"
                                                               "    2 |   x = 1\n"
                                                               "      |        ^\n");
}

TEST(Parser, ABrokenFileGetsItsPlaceAndCause) {
    const std::vector<std::array<std::string, 3>> cases{
        {"new A() {\n new B() {\n};", "1:1", "this A has no closing '};'"},
        {"new A() {}\nnew B();", "1:11", "expected ';', but found 'new'"},
        {"new A();\n};", "2:1", "but found '}'"},
        {"new A() {\n x = \"open;\n};", "2:6", "no closing quote"},
        {"new A() { x = \"a\\", "1:15", "no closing quote"},
        {"\n/* open", "2:1", "no closing */"},
        {"new A() { x = 4 2; };", "1:16", "several numbers go in quotes"},
        {"new A() { x = 1,5; };", "1:16", "a point for decimals"},
        {"new A() { x = ; };", "1:15", "expected a value"},
        {"new A() { x = 'a'; };", "1:15", "double quotes"},
        {"new A() { x = \u201Ca\u201D; };", "1:15", "smart quote"},
        {"new A() { x = \"a\u201D; };", "1:15", "smart quote"},
        {"new\u00A0A();", "1:4", "non-breaking space"},
        {"new A() {\n Trigger() {};\n};", "2:9", "write 'new Trigger'"},
        {"new A() {\n New B();\n};", "2:5", "did you mean 'new'?"},
        {"new A() {\ndatablock B(C);", "2:10", "'datablock' goes outside every object"},
        {"datablok A(B);", "1:1", "did you mean 'datablock'?"},
        {"function f() {}", "1:1", "script goes in an .as file"},
        {"datablock A() {};", "1:1", "needs a name"},
        {"datablock A(B) {\n new C();\n};", "2:2", "fields, not objects"},
        {"new A(", "1:7", "the file ends"},
        {"formatVersion = 2;", "1:1", "update Fulcrum"},
        {"new Item();\nformatVersion = 1;", "2:1", "must come first"},
        {"formatVersion = 1.5;", "1:1", "whole number"},
    };
    for (const auto& [text, place, cause] : cases) {
        EXPECT_THAT(complaint(text), testing::AllOf(StartsWith("m.mis:" + place + ": error"), HasSubstr(cause)))
            << text;
    }
}

TEST(Parser, AFileCutShortAnywhereIsRefusedWithItsLine) {
    const std::string text = R"(new A(B : C) { d[1] = "e\"f"; /* g */ new H() { i = -1.5; }; };)";
    for (std::size_t size = 1; size < text.size(); ++size) {
        EXPECT_THAT(complaint(text.substr(0, size)), StartsWith("m.mis:1:")) << size;
    }
}

TEST(Parser, NestingIsLimited) {
    EXPECT_EQ(countByClass(parse(nested(200))).at("SimGroup"), 200);
    EXPECT_THAT(complaint(nested(100'000)), StartsWith("m.mis:201:1: error: nested more than 200 deep"));
    EXPECT_THAT(refusal([] { parseMission(nested(3), "m.mis", MemoryFiles(), {.nesting = 2}); }),
                HasSubstr("more than 2 deep"));
}

TEST(Parser, SizeIsLimitedBeforeReading) {
    const support::ScratchFolder folder;
    std::filesystem::resize_file(folder.write("huge.mis", ""), 100 * megabyte + 1);
    EXPECT_THAT(refusal([&] { readMission("huge.mis", DiskFiles(folder.path())); }),
                HasSubstr("huge.mis: error: the file has 100,000,001 bytes; the limit is 100,000,000"));
}

TEST(Include, ReadsEachFileOnceInPlace) {
    const TextFiles others{{"data/a.mis", R"(include "b.mis"; include "../m.mis"; new A();)"},
                           {"data/b.mis", R"(include "a.mis"; new B();)"}};
    const Mission mission = parse(R"(new First(); include "data/a.mis"; include "data/b.mis"; new Last();)", others);
    EXPECT_EQ(outline(mission.objects), "1 First(:){}1 B(:){}1 A(:){}1 Last(:){}");
}

TEST(Include, AnErrorNamesTheFileThatHasIt) {
    const TextFiles others{{"walls.mis", "\n\nnew ();"}};
    EXPECT_THAT(complaint("include \"walls.mis\";", others), StartsWith("walls.mis:3:5: error: expected a class name"));
    EXPECT_THAT(complaint("\ninclude \"wall.mis\";", others),
                testing::AllOf(StartsWith("m.mis:2:9: error: there is no file"), HasSubstr("'walls.mis'?")));
    EXPECT_THAT(complaint("include \"../a.mis\";"), StartsWith("m.mis:1:9: error: '../a.mis' is outside"));
}

TEST(Include, AChainCountsAsNesting) {
    TextFiles chain;
    for (int i = 0; i < 300; ++i) chain[std::to_string(i)] = "include " + std::to_string(i + 1) + ';';
    EXPECT_THAT(complaint("include 0;", chain), HasSubstr("nested more than 200 deep"));
}

TEST(Parser, HowAnEditorSavedTheFileChangesNothing) {
    const std::string windows = "// caf\xE9\r\nnew A() { /* \x93\xE0*/\r\n x = \"1\";\r\n new B();\r\n};\r\n";
    std::string littleEndian = "\xFF\xFE";
    std::string bigEndian = "\xFE\xFF";
    for (const char byte : windows) {
        littleEndian += {byte, '\0'};
        bigEndian += {'\0', byte};
    }
    const support::ScratchFolder folder;
    for (const std::string& bytes : {windows, "\xEF\xBB\xBF" + windows, littleEndian, bigEndian}) {
        folder.write("m.mis", bytes);
        EXPECT_EQ(outline(readMission("m.mis", DiskFiles(folder.path())).objects), "2 A(:){x=1;4 B(:){}}");
    }
    folder.write("m.mis", littleEndian.substr(2));
    EXPECT_THAT(refusal([&] { readMission("m.mis", DiskFiles(folder.path())); }), HasSubstr("UTF-16"));
}

TEST(Include, ASmallMapCannotClaimGigabytesByItsLayers) {
    std::string map = "<map orientation='orthogonal' tilewidth='8' tileheight='8'>";
    for (int layer = 0; layer < 51; ++layer) map += "<layer width='1000' height='1000'><data/></layer>";
    EXPECT_THAT(complaint(R"(include "a.tmx";)", {{"a.tmx", map + "</map>"}}),
                HasSubstr("51 layers of 1000 by 1000 cells are more than the limit"));
}

} // namespace
} // namespace fulcrum::mission
