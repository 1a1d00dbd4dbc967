#include "program.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "mission/fields.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace fulcrum::cli {
namespace {

using testing::HasSubstr;

/// Of four tiles: plain, with a cost, solid, and with a collision shape. Nothing here looks inside the image.
constexpr const char* tiledGroundSet = R"(<tileset name="ground" tilewidth="10" tileheight="10" margin="1" spacing="2">
    <image source="ground.png" width="24" height="24"/>
    <tile id="1"><properties><property name="cost" type="float" value="3"/></properties></tile>
    <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
    <tile id="3"><objectgroup><object width="10" height="10"/></objectgroup></tile>
</tileset>)";

struct Tiled : testing::Test {
    Tiled() {
        folder.write("sets/ground.tsx", tiledGroundSet);
        folder.write("sets/ground.png", "");
    }

    static std::string tmx(const std::string& layers, const std::string& attributes = "") {
        return fmt::format(R"(<map orientation="orthogonal" tilewidth="10" tileheight="10" {}>
<tileset firstgid="1" source="sets/ground.tsx"/>
{}</map>)",
                           attributes, layers);
    }

    static std::string tmj(const std::string& layers) {
        return R"({"type": "map", "orientation": "orthogonal", "tilewidth": 10, "tileheight": 10,
                   "tilesets": [{"firstgid": 1, "source": "sets/ground.tsx"}], "layers": [)" +
               layers + "]}";
    }

    /// Three cells by two.
    static std::string layer(const std::string& csv, const std::string& name = "Floor") {
        return fmt::format(R"(<layer name="{}" width="3" height="2"><data encoding="csv">{}</data></layer>)", name,
                           csv);
    }

    /// The sprite of each cell of the first layer: its corner in the image, and its flips.
    std::string picturesIn(const std::string& name, const std::string& text) const {
        const mission::Mission map = mission::parseMission(text, name, DiskFiles(folder.path()));
        const auto fieldsOf = [](const mission::Declaration& declaration) {
            mission::Fields fields;
            for (const mission::Field& field : declaration.fields) fields.set(field);
            return fields;
        };
        std::map<std::string, std::string> pictures;
        for (const mission::Declaration& sprite : map.datablocks) {
            const mission::Fields fields = fieldsOf(sprite);
            pictures[sprite.name] = replaced(replaced(fields.text("region"), " 10 10", ""), " ", ",");
            for (const char* flip : {"flipX", "flipY", "transpose"}) {
                if (fields.flag(flip, false)) pictures[sprite.name] += std::string("+") + flip;
            }
        }
        const mission::Fields fields = fieldsOf(map.objects.at(0));
        const std::string sprites = fields.text("sprites");
        std::vector<std::string> cells;
        for (const double stamp : asNumbers(*fields.find("stamps"), "")) {
            const auto number = static_cast<std::size_t>(stamp);
            cells.push_back(number == 0 ? "-" : pictures.at(std::string(words(sprites).at(number - 1))));
        }
        return join(cells, " ");
    }

    /// What the statements print once the file is loaded. `show` prints an object's class and place.
    std::string printed(const std::string& name, const std::string& text, const std::string& statements) const {
        folder.write(std::filesystem::path(name).replace_extension(".as"), R"(
            string tidy(double number) { return "" + int(floor(number * 100 + 0.5)) / 100.0; }
            string tidy(Vec2 point) { return tidy(point.x) + " " + tidy(point.y); }
            void show(string name) { print(sim::get(name).className + " " + tidy(sim::get(name).position)); }
            void field(string name, string key) { print(sim::get(name).getField(key)); }
            void main() {}
            void onTick() {)" + statements + "sim::quit(); }");
        const Result result = fulcrum(fmt::format("run '{}' --headless --ticks 2", folder.write(name, text).string()));
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.errors, "");
        return replaced(result.output, "\n", "; ");
    }

    Result info(const std::string& name, const std::string& text) const {
        return fulcrum(fmt::format("mission info --json '{}'", folder.write(name, text).string()));
    }

    void expectRefusal(const std::string& name, const std::string& text, const std::string& cause) const {
        const Result result = info(name, text);
        EXPECT_EQ(result.status, 2) << text;
        EXPECT_THAT(result.errors, HasSubstr(cause));
    }

    support::ScratchFolder folder;
};

TEST_F(Tiled, RealMapsGiveTheExpectedCounts) {
    const std::filesystem::path data = support::publicData().value_or("");
    if (data.empty()) GTEST_SKIP() << "FULCRUM_PUBLIC_DATA is not set";
    const std::string table = readText(data / "tiled/expected.tsv");
    int orthogonal = 0;
    for (const std::string_view line : split(trimmed(table), "\n")) {
        const std::vector<std::string_view> cells = split(line, "\t");
        if (cells.at(1) != "orthogonal") continue;
        SCOPED_TRACE(cells[0]);
        const Result result = fulcrum(fmt::format("mission info --json '{}'", (data / "tiled" / cells[0]).string()));
        ASSERT_EQ(result.status, 0) << result.errors;
        const auto counts = nlohmann::json::parse(result.output);
        EXPECT_EQ(counts["tiles"].dump(), cells.at(6));
        EXPECT_EQ(counts["objects"].dump(), cells.at(9));
        ++orthogonal;
    }
    EXPECT_EQ(orthogonal, 21);
}

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
    const std::string expected = "1,1 - 13,1 1,13+flipX 13,13 1,1";
    const std::string size = R"("type": "tilelayer", "width": 3, "height": 2)";
    EXPECT_EQ(picturesIn("a.tmx", tmx(layer("\r\n1,0,2,\r\n2147483651,4,1\r\n"))), expected);
    EXPECT_EQ(picturesIn("a.tmj", tmj("{" + size + R"(, "data": [1, 0, 2, 2147483651, 4, 1]})")), expected);
    EXPECT_EQ(picturesIn("a.tmx", tmx(R"(<layer width="3" height="2"><data><tile gid="1"/><tile/><tile gid="2"/>
        <tile gid="2147483651"/><tile gid="4"/><tile gid="1"/></data></layer>)")),
              expected);
    const std::map<std::string, std::string> packings{{"", "AQAAAAAAAAACAAAAAwAAgAQAAAABAAAA"},
                                                      {"zlib", "eJxjZIAAJiBmZmBoYAHSjEAMAAUYAIw="},
                                                      {"gzip", "H4sIAAAAAAACA2NkgAAmIGZmYGhgAdKMQAwARDF5iBgAAAA="},
                                                      {"zstd", "KLUv/QRYwQAAAQAAAAAAAAACAAAAAwAAgAQAAAABAAAAUGKRDA=="}};
    for (const auto& [compression, bytes] : packings) {
        SCOPED_TRACE(compression);
        const std::string xml = tmx(
            fmt::format("<layer width='3' height='2'><data encoding='base64' compression='{}'>\n  {}\n</data></layer>",
                        compression, bytes));
        EXPECT_EQ(picturesIn("a.tmx", xml), expected);
        EXPECT_EQ(
            picturesIn("a.tmj", tmj(fmt::format(R"({{{}, "encoding": "base64", "compression": "{}", "data": "{}"}})",
                                                size, compression, bytes))),
            expected);
        expectRefusal("a.tmx", replaced(xml, "height='2'", "height='1'"), "is not of 3 tiles");
        expectRefusal("a.tmx", replaced(xml, "height='2'", "height='3'"), "is not of 9 tiles");
    }
}

TEST_F(Tiled, TheTopBitsOfATileFlipIt) {
    const std::string cells =
        fmt::format("{},{},{},{},{},1", 0x80000001U, 0x40000001U, 0x20000001U, 0xE0000001U, 0x10000001U);
    EXPECT_EQ(picturesIn("a.tmx", tmx(layer(cells))),
              "1,1+flipX 1,1+flipY 1,1+transpose 1,1+flipX+flipY+transpose 1,1 1,1");
}

TEST_F(Tiled, TheChunksOfAnInfiniteMapMayLieAnywhere) {
    const std::string map = tmx(R"(<layer name="Floor" width="1" height="1"><data encoding="csv">
        <chunk x="-2" y="-1" width="2" height="1">1,3</chunk><chunk x="0" y="0" width="2" height="1">0,2</chunk>
        </data></layer>)",
                                R"(infinite="1")");
    EXPECT_EQ(picturesIn("a.tmx", map), "1,1 1,13 - - - - - 13,1");
    EXPECT_EQ(
        printed("a.tmx", map, R"(show("Floor"); print(cast<TileLayer>(sim::get("Floor")).tileAt(Vec2(-0.5, 0.5)));)"),
        "TileLayer -2 1; #; ");
}

TEST_F(Tiled, GroupsNestAndPassOnTheirOffsetOpacityAndVisibility) {
    const std::string map = tmx(R"(<group name="Outer" offsetx="10" visible="0"><group name="Inner" offsety="20"
        tintcolor="#80ff0000"><objectgroup name="Things" offsetx="5"><object name="Spot" x="10" y="10"><point/></object>
        </objectgroup>)" + layer("1,1,1,1,1,1") +
                                "</group></group>");
    EXPECT_EQ(printed("a.tmx", map, R"(show("Spot"); show("Floor"); field("Floor", "tint"); field("Spot", "hidden");
                                       print(sim::get("Spot").group.group.group.name);)"),
              "Marker 2.5 -3; TileLayer 1 -2; #FF000080; true; Outer; ");
}

TEST_F(Tiled, AnObjectTurnsAboutItsTopLeftCornerAndATileAboutItsBottomLeft) {
    const std::string map = tmx(R"(<objectgroup>
        <object name="Wall" class="StaticShape" x="10" y="10" width="40" height="20" rotation="90"/>
        <object name="Rug" gid="1" x="10" y="10" width="40" height="20" rotation="90"/>
        <object name="Pond" x="0" y="0" width="20" height="20"><ellipse/></object>
        <object name="Beat" x="10" y="0" rotation="90" visible="0"><polyline points="0,0 30,0"/></object>
        </objectgroup>)");
    EXPECT_EQ(printed("a.tmx", map, R"(show("Wall"); print(tidy(sim::get("Wall").angle)); field("Wall", "scale");
        show("Rug"); show("Pond"); field("Pond", "radius");
        SimObject@ last = cast<SimSet>(sim::get("Beat")).members[1];
        print(tidy(last.position) + " " + last.getField("hidden"));)"),
              "StaticShape 0 -3; -1.57; 4 2; Decal 2 -3; Trigger 1 -1; 1; 1 -3 true; ");
}

TEST_F(Tiled, AnInstanceOverridesItsTemplateWhichHasItsOwnTilesets) {
    folder.write("sets/chest.tx", R"(<template><tileset firstgid="50" source="ground.tsx"/>
        <object type="Item" gid="51" width="20" height="20"><properties><property name="gold" value="5"/>
        <property name="lock" value="iron"/></properties></object></template>)");
    const std::string map = tmj(R"({"type": "objectgroup", "objects": [{"template": "sets/chest.tx", "name": "Chest",
        "x": 10, "y": 40, "width": 40, "properties": [{"name": "gold", "type": "int", "value": 9}]}]})");
    EXPECT_EQ(printed("a.tmj", map,
                      R"(show("Chest"); field("Chest", "gold"); field("Chest", "lock"); field("Chest", "cost");)"),
              "Item 3 -3; 9; iron; 3; ");
}

TEST_F(Tiled, AMissionIncludesMapsWhoseClassesNameItsDatablocks) {
    const std::string map = tmx(layer("1,1,1,1,1,1") + R"(<objectgroup><object name="Igor" type="Ghoul" x="20" y="10">
        <point/></object></objectgroup>)");
    folder.write("first.tmx", map);
    folder.write("second.tmx", map);
    EXPECT_EQ(
        printed(
            "a.mis", R"(datablock AIPlayerData(Ghoul) { maxSpeed = 3; };
                                  include "first.tmx"; include "second.tmx"; include "first.tmx";)",
            R"(show("Igor"); field("Igor", "maxSpeed"); show("Floor 2"); print(sim::findAll("AIPlayer").length());)"),
        "AIPlayer 2 -1; 3; TileLayer 0 0; 2; ");
}

TEST_F(Tiled, SolidTilesBlockAndEveryLayerCountsInTheNavigationGrid) {
    const std::string map = tmx(layer("1,2,3,1,1,1") + layer("0,0,0,2,0,4", "Props"));
    EXPECT_EQ(printed("a.tmx", map, R"(
        for (int row = 0; row < 2; row++) print(tidy(sim::castRay(Vec2(0.5, -0.5 - row), Vec2(9, -0.5 - row)).point));
        nav::Terrain@ grid = cast<TileLayer>(sim::get("Floor")).toTerrain();
        string costs;
        for (int node = 0; node < 6; node++)
            costs += grid.isOpen(grid.cellOf(node)) ? tidy(grid.cost(grid.cellOf(node))) : "#";
        print(costs);)"),
              "2 -0.5; 2 -1.5; 13#31#; ");
}

TEST_F(Tiled, AnUnknownClassOrShapeIsKeptAndNamed) {
    const Result result = info("a.tmx", tmx(R"(<objectgroup><object type="Dragon" width="10" height="10"/>
        <object width="10" height="10"><capsule/></object></objectgroup>)"));
    ASSERT_EQ(result.status, 0) << result.errors;
    const auto counts = nlohmann::json::parse(result.output);
    EXPECT_EQ(counts["objects"], 2);
    EXPECT_THAT(counts["warnings"].get<std::vector<std::string>>(),
                testing::ElementsAre(HasSubstr("Dragon"), HasSubstr("capsule")));
}

TEST_F(Tiled, OtherOrientationsAreRefusedByName) {
    for (const std::string name : {"isometric", "staggered", "hexagonal"}) {
        expectRefusal("a.tmx", replaced(tmx(""), "orthogonal", name), "this map is " + name);
        expectRefusal("a.tmj", replaced(tmj(""), "orthogonal", name), "this map is " + name);
    }
}

TEST_F(Tiled, AMissingFileIsNamedWithThePathThatWasTried) {
    const auto tried = [&](const char* name) { return "there is no file " + (folder.path() / name).string(); };
    expectRefusal("maps/a.tmx", tmx(""), tried("maps/sets/ground.tsx"));
    expectRefusal("a.tmx", tmx(R"(<objectgroup><object template="lost.tx"/></objectgroup>)"), tried("lost.tx"));
    std::filesystem::remove(folder.path() / "sets/ground.png");
    expectRefusal("a.tmx", tmx(layer("1,1,1,1,1,1")), tried("sets/ground.png"));
}

TEST_F(Tiled, DamageIsRefusedWithItsCause) {
    expectRefusal("a.tmx", "\n" + tmx(layer("1,1,1")), "a.tmx:4:");
    expectRefusal("a.tmx", tmx(layer("1,1,1")), "this layer has 3 tiles, and its size needs 6");
    expectRefusal("a.tmx", tmx(layer("1,1,1,1,1,5")), "the tileset 'ground' has no tile 4");
    expectRefusal("a.tmx", tmx("<layer>"), "this is not XML");
    expectRefusal("a.tmx", tiledGroundSet, "not a map from Tiled, but a tileset");
    expectRefusal("a.tmj", tmj("{"), "this is not JSON");
    expectRefusal("a.tmj", tmj(std::string(100'000, '[') + std::string(100'000, ']')), "nested more than 200 deep");
    expectRefusal("a.tmx", tmx(R"(<layer width="2000" height="2000"><data/></layer>)"), "the limit is 1,000,000");
}

} // namespace
} // namespace fulcrum::cli
