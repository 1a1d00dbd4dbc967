#include "launch/demos.hpp"

#include "core/course.hpp"
#include "core/disk.hpp"
#include "core/toml_table.hpp"

namespace fulcrum::launch {
namespace {

constexpr CourseShelf shelf{"lecture_demos", "demo.toml", "demo", "demo.toml"};

} // namespace

Demo findDemo(const std::string& nameOrFolder) {
    const std::filesystem::path folder = shelf.find(nameOrFolder);
    const TomlTable table(readText(folder / shelf.manifest), (folder / shelf.manifest).string());
    table.checkFormat(1);
    table.allowOnly({"format", "title", "summary", "assignment"});
    return {folder, std::filesystem::canonical(folder).filename().string(), table.text("title"), table.text("summary"),
            table.text("assignment", "")};
}

std::vector<Demo> listDemos() {
    std::vector<Demo> demos;
    for (const std::string& name : shelf.names()) demos.push_back(findDemo(name));
    return demos;
}

} // namespace fulcrum::launch
