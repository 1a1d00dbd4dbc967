#include "editor/editor.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace fulcrum::editor {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

struct Editing : testing::Test {
    Editor& open(const std::string& text, const std::string& name = "level.mis") {
        file = folder.write(name, text);
        return editor.emplace(Source{DiskFiles(folder.path()), name});
    }

    void select(const std::vector<std::string>& names) {
        editor->selection.clear();
        const std::vector<Node>& nodes = editor->document().nodes();
        for (const std::string& name : names) {
            editor->selection.push_back(
                static_cast<NodeId>(std::ranges::find(nodes, name, &Node::name) - nodes.begin()));
        }
    }

    std::string saved() {
        editor->commit();
        editor->save();
        return readBytes(file);
    }

    support::ScratchFolder folder;
    fs::path file;
    std::optional<Editor> editor;
};

TEST_F(Editing, AChangeKeepsCommentsUnknownFieldsTheHeightAndEveryByteOfTheFile) {
    const auto level = [](const char* position, const char* more) {
        return fmt::format("\xEF\xBB\xBF// caf\xE9\r\nnew Portal(Gate) {{\r\n\tposition = \"{}\"; /* why "
                           "*/\r\n\tglow[2] = 7; // how{}\r\n}};",
                           position, more);
    };
    open(level("1 2 3", ""));
    select({"Gate"});
    editor->move({0.5, -2});
    editor->rotate(1);
    EXPECT_EQ(saved(), level("1.5 0 3", "\r\n\tangle = \"1\";"));
}

TEST_F(Editing, OldMacLineEndsStayAndUtf16StaysUntilItIsChanged) {
    open("// A comment.\rnew Marker(M) {\r};\r");
    select({"M"});
    editor->move({1, 2});
    EXPECT_EQ(saved(), "// A comment.\rnew Marker(M) {\r   position = \"1 2\";\r};\r");

    std::string wide = "\xFF\xFE";
    for (const char letter : std::string("new Marker(M);")) wide += std::string{letter, '\0'};
    open(wide);
    EXPECT_EQ(saved(), wide);
    select({"M"});
    editor->move({1, 2});
    EXPECT_EQ(saved(), "new Marker(M) { position = \"1 2\"; };");
}

TEST_F(Editing, AGroupTakesItsMembersCommentsAndTurnsAndStretchesAsOne) {
    open("// West.\nnew StaticShape(A) { position = \"-2 0\"; };\nnew Marker(M);\nnew Item(B) { position = \"2 0\"; "
         "radius = 0.5; }; // East.\n");
    select({"B", "A"});
    editor->group();
    editor->resize({2, 1});
    editor->rotate(pi / 2);
    EXPECT_EQ(saved(), R"(new SimGroup() {
   // West.
   new StaticShape(A) { position = "0 -4"; scale = "2 1"; angle = "1.5708"; };
   new Item(B) { position = "0 4"; radius = 0.5; scale = "2 2"; angle = "1.5708"; }; // East.
};
new Marker(M);
)");
}

TEST_F(Editing, WhatIsDrawnGoesInTheMissionGroup) {
    open("new SimGroup(MissionGroup) {\n};\n");
    editor->drawPolygon("Trigger", {{0, 0}, {4, 0}, {0, 2}});
    editor->drawPath({{1, 1}, {2, 3}});
    EXPECT_EQ(saved(), R"(new SimGroup(MissionGroup) {
   new Trigger() { position = "2 1"; points = "-2 -1  2 -1  -2 1"; };
   new Path() {
      new Marker() { position = "1 1"; seqNum = "0"; };
      new Marker() { position = "2 3"; seqNum = "1"; };
   };
};
)");
    EXPECT_EQ((std::array{editor->pick({0.3, 0.3}, 0.2), editor->pick({1.1, 1}, 0.2), editor->pick({4, 2}, 0.2)}),
              (std::array{1, 3, noNode}));
}

TEST_F(Editing, PaintingGrowsTheLayerAndGivesANewKindItsCost) {
    open(R"(new TileLayer(Ground) { row = ".."; };)");
    select({"Ground"});
    editor->describeTile('~', 3, false);
    editor->paint({1.5, -0.5}, '#');
    editor->paint({2.5, -1.5}, '~');
    EXPECT_EQ(saved(), R"(new TileLayer(Ground) { row = ".#"; symbols = ".#~"; tileColors = "mist slate yellow"; )"
                       R"(solidSymbols = "#"; tileCosts = "1 1 3"; row = "  ~"; };)");
}

TEST_F(Editing, ALayerWithABadColorIsAPinWithNoTiles) {
    open(R"(new TileLayer(Ground) { tileColors = "gren"; row = ".#"; };)");
    EXPECT_EQ(editor->pieces().at(0).kind, Piece::Kind::Pin);
    EXPECT_EQ(editor->pieces().at(0).tiles.symbolAt({0.5, -0.5}), ' ');
}

TEST_F(Editing, AControlMovesWithTheMouseWhateverItIsAnchoredTo) {
    open(R"(new GuiButton(Quit) { anchor = "bottom right"; position = "20 20"; };)", "client/menu.gui");
    select({"Quit"});
    const Vec2 before = editor->bounds().center();
    editor->move({-10, 30});
    EXPECT_EQ(editor->bounds().center() - before, (Vec2{-10, 30}));
    editor->resize({0.5, 2});
    EXPECT_THAT(saved(), HasSubstr(R"(position = "30 50"; size = "100 80";)"));
}

TEST_F(Editing, AChangeThatWouldStopItLoadingIsRefused) {
    const std::string level = "new StaticShape(Rock);";
    open(level);
    editor->drawPolygon("StaticShape", {{0, 0}, {2, 2}, {2, 0}, {0, 2}});
    EXPECT_THAT([&] { editor->commit(); }, ThrowsMessage<InputError>(HasSubstr("never touches itself")));
    EXPECT_THAT([&] { editor->changeText([](Document& text) {
                          text.set({{0, {{"a; b", "1"}}}});
                      }); },
                ThrowsMessage<InputError>(HasSubstr("cannot be the name of a field")));
    EXPECT_EQ(saved(), level);
}

TEST_F(Editing, ASaveThatFailsOrWouldLoseAnothersWorkLeavesTheFileWhole) {
    open("new Marker(Old);");
    editor->place("Marker", {});
    fs::create_directories(folder.path() / "level.mis.part/in-the-way");
    EXPECT_THAT([&] { saved(); }, ThrowsMessage<InputError>(HasSubstr("cannot write")));
    EXPECT_EQ(readBytes(file), "new Marker(Old);");
    fs::remove_all(folder.path() / "level.mis.part");
    folder.write("level.mis", "new Marker(Theirs);");
    EXPECT_THAT([&] { saved(); }, ThrowsMessage<InputError>(HasSubstr("another program")));
    EXPECT_EQ(readBytes(file), "new Marker(Theirs);");
    EXPECT_THAT(saved(), HasSubstr("Old"));
}

/// Opens each, and also makes a change and takes it out again, so that the save really writes.
int roundTripAllIn(const fs::path& source) {
    const support::ScratchFolder copy;
    fs::copy(source, copy.path(), fs::copy_options::recursive);
    int count = 0;
    for (const std::string& path : listFiles(copy.path())) {
        if (!path.ends_with(".mis") && !path.ends_with(".gui")) continue;
        SCOPED_TRACE(path);
        DiskFiles files(copy.path());
        if (!fs::exists(copy.path() / "common")) files.mount("common", courseFolder() / "scripts/common");
        files.mount("client", (copy.path() / path).parent_path());
        Editor editor({files, path.ends_with(".gui") ? "client/" + fs::path(path).filename().string() : path});
        const std::string original = readBytes(source / path);
        editor.save();
        EXPECT_EQ(readBytes(copy.path() / path), original);
        editor.place(path.ends_with(".gui") ? "GuiText" : "Marker", {});
        editor.commit();
        editor.save();
        EXPECT_NE(readBytes(copy.path() / path), original);
        editor.undo();
        editor.save();
        EXPECT_EQ(readBytes(copy.path() / path), original);
        ++count;
    }
    return count;
}

TEST(RoundTrip, EveryMissionAndGuiOfTheCourse) {
    for (const char* part : {"assignments", "lecture_demos", "scripts", "templates"}) {
        EXPECT_GT(roundTripAllIn(courseFolder() / part), 0) << part;
    }
}

TEST(RoundTrip, TorquesMissions) {
    const auto data = support::publicData();
    if (!data) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    EXPECT_EQ(roundTripAllIn(data.value() / "torque-missions"), 6);
}

std::string generatedObject(int depth, int& count) {
    const auto gap = [] {
        return *rc::gen::element<std::string>("", " ", "\n", "\r\n\t", " /* }; */ ", " // new X();\n");
    };
    const bool isGroup = depth < 3 && *rc::gen::arbitrary<bool>();
    std::string code = fmt::format("new {}{}(N{}){}", isGroup ? "SimGroup" : "Marker", gap(), count++, gap());
    if (*rc::gen::inRange(0, 4) == 0) return code + ";";
    code += "{" + gap() + "note" + gap() + "=" + gap() + R"("a \"};\" b";)" + gap();
    for (int members = isGroup ? *rc::gen::inRange(0, 4) : 0; members > 0; --members)
        code += generatedObject(depth + 1, count) + gap();
    return code + "};";
}

/// By the game's own parser.
void collect(const std::vector<mission::Declaration>& declarations, std::map<std::string, std::string>& values) {
    for (const mission::Declaration& each : declarations) {
        if (!each.name.empty()) values[each.name] = each.className;
        for (const mission::Field& field : each.fields) values[each.name + "." + field.key] = field.value;
        collect(each.children, values);
    }
}

RC_GTEST_PROP(RoundTrip, GeneratedMissionsChangeOnlyAsAskedAndUndoToTheirBytes, ()) {
    int count = 0;
    std::string text = generatedObject(0, count);
    text += generatedObject(0, count);
    const support::ScratchFolder folder;
    const fs::path file = folder.write("level.mis", text);
    const DiskFiles files(folder.path());
    std::map<std::string, std::string> expected;
    collect(mission::readMission("level.mis", files).objects, expected);

    Editor editor({files, "level.mis"});
    const NodeId chosen = *rc::gen::inRange(0, count);
    const auto value = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("a \"\\\n\r\t;}/*")));
    const auto key = *rc::gen::element<std::string>("note", "extra", "list[2]");
    editor.changeText([&](Document& document) { document.set({{chosen, {{key, value}}}}); });
    expected[fmt::format("N{}.{}", chosen, key)] = value;
    editor.commit();
    editor.selection = {chosen, *rc::gen::inRange(0, count)};
    editor.group();
    editor.commit();
    editor.place("Marker", {});
    editor.remove();
    editor.commit();
    editor.save();
    std::map<std::string, std::string> found;
    collect(mission::readMission("level.mis", files).objects, found);
    RC_ASSERT(found == expected);

    const std::string changed = editor.document().text();
    for (int step = 0; step < 3; ++step) editor.undo();
    editor.save();
    RC_ASSERT(readBytes(file) == text);
    for (int step = 0; step < 3; ++step) editor.redo();
    RC_ASSERT(editor.document().text() == changed);
}

} // namespace
} // namespace fulcrum::editor
