#include "program.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "harness/harness.hpp"
#include "launch/game_server.hpp"
#include "script/catalog/predefined.hpp"
#include "script/host.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace fulcrum::cli {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The declarations of an as.predefined that have no comment above them.
std::vector<std::string> uncommentedIn(std::string_view predefined) {
    std::vector<std::string> found;
    std::string_view previous;
    for (std::string_view line : split(predefined, "\n")) {
        line = trimmed(line);
        const bool declares =
            !line.empty() && line != "}" && !line.starts_with("//") && !line.starts_with("namespace ");
        if (declares && !previous.starts_with("//")) found.emplace_back(line);
        previous = line;
    }
    return found;
}

TEST(Predefined, EveryBindingThatScriptsCanNameIsDocumented) {
    const Result result = fulcrum("api --predefined");
    ASSERT_EQ(result.status, 0);
    ASSERT_THAT(result.output, HasSubstr("namespace test {"));
    EXPECT_THAT(uncommentedIn(result.output), IsEmpty());
}

TEST(Predefined, OnlyAnOverloadBorrowsDocumentation) {
    script::Catalog catalog;
    catalog.begin("a");
    catalog.function("void told()", "Words.", [] {});
    catalog.function("void told(int x)", "", [](int) {});
    catalog.function("void untold()", "", [] {});
    catalog.type("Thing", "Words.", asOBJ_REF).method("void told()", "", [](void*) {});
    EXPECT_THAT(uncommentedIn(script::predefinedOf(catalog, {"a"})),
                testing::ElementsAre("void untold();", "void told();"));
}

TEST(Predefined, ATypeOfAnotherTopicComesOnlyWhenNeededAndBare) {
    script::Catalog catalog;
    catalog.begin("theirs");
    catalog.type("Needed", "Words.", asOBJ_REF).method("void hidden()", "Words.", [](void*) {});
    catalog.type("Spare", "Words.", asOBJ_REF);
    catalog.begin("ours");
    catalog.function("void take(Needed@+ it)", "Words.", [](void*) {});
    const std::string text = script::predefinedOf(catalog, {"ours"});
    EXPECT_THAT(text, HasSubstr("class Needed {\n}"));
    EXPECT_THAT(text, Not(HasSubstr("Spare")));
}

TEST(Predefined, DeclarationsAreAsScriptsWriteThem) {
    const std::string text = fulcrum("api --predefined").output;
    for (const char* wanted :
         {"class Dictionary<K, V> {", "    array(int length) explicit;", "    Vec2(double x, double y);",
          "    funcdef bool Less(const T&in a, const T&in b);", "    int width { get const; }",
          "class AIPlayer : Player {", "class Path : SimGroup {", "abstract class ItemBehavior : Behavior {",
          "    AIPlayer@ self;", "    // It has arrived, and stopped.\n    void onReachDestination();",
          "        breadthFirst = 0,"}) {
        EXPECT_NE(text.find(wanted), std::string::npos) << wanted;
    }
    for (const char* unwanted : {"@+", " f(", "opImplCast", "objectUnderConstruction", " property;"}) {
        EXPECT_EQ(text.find(unwanted), std::string::npos) << unwanted;
    }
    EXPECT_EQ(split(text, " void delete();").size(), 2U) << "only SimObject declares it";
}

TEST(DoxygenInput, HasTheApiByTopicWithItsTextEscaped) {
    const support::ScratchFolder folder;
    ASSERT_EQ(fulcrum("api --reference " + (folder.path() / "new").string()).status, 0);
    const std::string text = readText(folder.path() / "new/api.hpp");
    for (const char* wanted : {"\\defgroup topic_nav_search nav-search", "template <class K, class V> class Dictionary",
                               "class Player : public SimObject", "cast\\<Player\\>(object)"}) {
        EXPECT_NE(text.find(wanted), std::string::npos) << wanted;
    }
    EXPECT_EQ(fulcrum("api --reference " + folder.write("file", "").string()).status, 2);
    EXPECT_EQ(fulcrum("api array --predefined").status, 2);
}

struct EditorFiles : testing::Test {
    Result start() const { return fulcrum("start astar " + work.path().string()); }
    nlohmann::json json(const char* name) const { return nlohmann::json::parse(readText(work.path() / name)); }

    support::ScratchFolder work;
    const char* manifest = ".vscode/extensions/fulcrum/package.json";
};

TEST_F(EditorFiles, OfferOnlyTheAssignmentsTopics) {
    ASSERT_EQ(start().status, 0);
    const std::string text = readText(work.path() / "as.predefined");
    for (const char* wanted : {"class PriorityQueue<T>", "class Graph", "namespace random"}) {
        EXPECT_NE(text.find(wanted), std::string::npos) << wanted;
    }
    for (const char* unwanted : {"class Search", "costsTo(", "reads()", "namespace sim", "namespace test"}) {
        EXPECT_EQ(text.find(unwanted), std::string::npos) << unwanted;
    }
}

TEST_F(EditorFiles, LaunchThisProgramOnAPublicTest) {
    ASSERT_EQ(start().status, 0);
    const nlohmann::json debugger = json(manifest).at("contributes").at("debuggers").at(0);
    EXPECT_EQ(debugger.at("program"), (programFolder() / "fulcrum").string());
    EXPECT_EQ(debugger.at("args"), nlohmann::json::array({"debug"}));

    const nlohmann::json launch = json(".vscode/launch.json");
    for (nlohmann::json configuration : launch.at("configurations")) {
        EXPECT_EQ(configuration.at("type"), debugger.at("type"));
        for (const char* common : {"name", "type", "request"}) configuration.erase(common);
        for (const auto& item : configuration.items()) {
            EXPECT_TRUE(debugger.at("configurationAttributes").at("launch").at("properties").contains(item.key()));
        }
    }
    const std::vector<std::string> offered = launch.at("inputs").at(0).at("options");
    ASSERT_THAT(offered, Not(IsEmpty()));
    const std::string checked = fulcrum("check " + work.path().string()).output;
    for (const std::string& name : offered) EXPECT_THAT(checked, HasSubstr(name));
}

TEST_F(EditorFiles, NameAProgramWhosePathNeedsEscaping) {
    const support::ScratchFolder scratch;
    const std::filesystem::path program = scratch.write("a \"b\"\\\tc/fulcrum", readBytes(programFolder() / "fulcrum"));
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    for (const char* name : {"assignments", "scripts", "templates"}) {
        std::filesystem::create_directory_symlink(courseFolder() / name, program.parent_path() / name);
    }
    const std::string command = "'" + program.string() + "' start astar " + work.path().string() + " >/dev/null";
    ASSERT_EQ(std::system(command.c_str()), 0);
    EXPECT_EQ(json(manifest).at("contributes").at("debuggers").at(0).at("program"),
              std::filesystem::canonical(program).string());
}

TEST_F(EditorFiles, StartingAgainKeepsChangedOnesAndRestoresMissingOnes) {
    ASSERT_EQ(start().status, 0);
    work.write(".vscode/launch.json", "mine");
    std::filesystem::remove(work.path() / manifest);
    ASSERT_EQ(start().status, 0);
    EXPECT_EQ(readText(work.path() / ".vscode/launch.json"), "mine");
    EXPECT_EQ(json(manifest).at("name"), "fulcrum");
}

TEST_F(EditorFiles, AreNotWrittenWhenStartingIsRefused) {
    work.write("astar.as", "my work");
    EXPECT_EQ(start().status, 2);
    EXPECT_FALSE(std::filesystem::exists(work.path() / ".vscode"));
    EXPECT_THAT(listFiles(work.path()), testing::ElementsAre("astar.as"));
}

/// Compiles the `angelscript` blocks of a page, as docs/reference.md describes.
class PageExamples {
public:
    explicit PageExamples(std::string_view page) {
        launch::bindEverything(m_catalog);
        harness::bindTests(m_catalog);
        const std::vector<std::string_view> parts = split(page, "```angelscript\n");
        for (std::size_t index = 1; index < parts.size(); ++index) {
            add(trimmed(parts[index - 1]), parts[index].substr(0, parts[index].find("```")));
        }
    }

    int count = 0;
    std::string problems;

private:
    /// The rest of a comment that ends `before` and starts with `key`.
    static std::string noteIn(std::string_view before, const std::string& key) {
        if (!before.ends_with("-->")) return "";
        const std::string_view note = trimmed(split(before.substr(0, before.size() - 3), "<!--").back());
        return note.starts_with(key) ? std::string(trimmed(note.substr(key.size()))) : "";
    }

    void add(std::string_view before, std::string_view block) {
        ++count;
        std::string code;
        for (const std::string_view line : split(block, "\n"))
            code.append(line.starts_with("[test ") ? "" : line) += '\n';
        if (const std::string name = noteIn(before, "file:"); !name.empty()) {
            m_files[name] = code;
            std::vector<std::string> neighbours;
            for (const auto& file : m_files) {
                if (std::filesystem::path(file.first).parent_path() == std::filesystem::path(name).parent_path()) {
                    neighbours.push_back(file.first);
                }
            }
            problems += complaintsAbout(m_files, neighbours);
            return;
        }
        const auto attempt = [&](const std::string& text) {
            TextFiles files = m_files;
            files["example.as"] = text + noteIn(before, "given:");
            return complaintsAbout(files, {"example.as"});
        };
        const std::string asFile = attempt(code);
        if (asFile.empty()) return;
        const std::string asBody = attempt("void example() { " + code + "}\n");
        if (!asBody.empty()) problems += "As a file:\n" + asFile + "As statements:\n" + asBody;
    }

    std::string complaintsAbout(TextFiles files, const std::vector<std::string>& entries) const {
        const std::filesystem::path common = courseFolder() / "scripts/common";
        for (const std::string& path : listFiles(common)) {
            if (path.ends_with(".as")) files["common/" + path] = readText(common / path);
        }
        script::Host host(m_catalog, {.main = {m_catalog.topics()}});
        host.compile(script::Role::Main, MemoryFiles(std::move(files)), entries);
        return describe(host.failure() ? host.failure()->diagnostics : host.takeWarnings());
    }

    script::Catalog m_catalog;
    TextFiles m_files;
};

TEST(ManualExamples, EachCompilesWithNoWarning) {
    std::vector<std::string> pages{"README.md"};
    for (const std::string& path : listFiles(courseFolder() / "docs")) {
        if (path.ends_with(".md")) pages.push_back("docs/" + path);
    }
    int count = 0;
    for (const std::string& page : pages) {
        const PageExamples examples(readText(courseFolder() / page));
        EXPECT_TRUE(examples.problems.empty()) << page << '\n' << examples.problems;
        count += examples.count;
    }
    EXPECT_GE(count, 15);
}

TEST(ManualExamples, AFragmentNeedsWhatItUsesToBeGiven) {
    const std::string block = "```angelscript\nhero.stop();\n```\n";
    EXPECT_THAT(PageExamples(block).problems, HasSubstr("hero"));
    EXPECT_EQ(PageExamples("<!-- given: AIPlayer@ hero; -->\n" + block).problems, "");
    EXPECT_THAT(PageExamples("<!-- given: Vec2 hero; -->\n" + block).problems, HasSubstr("stop"));
    EXPECT_THAT(PageExamples("<!-- file: a.as -->\n```angelscript\nint a = b;\n```").problems, HasSubstr("a.as"));
}

} // namespace
} // namespace fulcrum::cli
