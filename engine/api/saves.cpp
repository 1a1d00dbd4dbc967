// saves::: what a game keeps from one run to the next.

#include "api/runtime.hpp"
#include "api/topics.hpp"
#include "core/course.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

namespace fs = std::filesystem;
using Text = const std::string&;

constexpr std::uintmax_t largestSave = 10 * megabyte;

/// Empty if saves last only for this run.
fs::path fileOf(Text name) {
    if (name.size() > 100 || !isPlainName(name))
        throw InputError(fmt::format("'{}' cannot name a save", truncated(name, 100)),
                         "use up to 100 letters, digits, '-', '_' and '.'");
    const std::string& folder = Runtime::current().options().savesFolder;
    return folder.empty() ? fs::path() : fs::path(folder) / name;
}

bool hasSave(Text name) {
    std::error_code ignored;
    return fileOf(name).empty() ? Runtime::current().passingSaves.contains(name) : fs::exists(fileOf(name), ignored);
}

std::string readSave(Text name) {
    if (!hasSave(name)) throw InputError(fmt::format("nothing is saved as '{}'", name), "ask saves::has first");
    std::string text =
        fileOf(name).empty() ? Runtime::current().passingSaves[name] : readText(fileOf(name), largestSave);
    script::chargeBytes(text.size());
    return text;
}

void writeSave(Text name, Text text) {
    if (text.size() > largestSave) throw InputError("a save holds at most 10 MB");
    script::chargeBytes(text.size());
    if (fileOf(name).empty()) return void(Runtime::current().passingSaves[name] = text);
    writeFile(fileOf(name), text);
}

} // namespace

void bindSaves(script::Catalog& catalog) {
    catalog.begin("saves", "saves");
    catalog.function("bool has(const string&in name)", "Whether something is saved under that name.", hasSave);
    catalog.function("string read(const string&in name)", "It is an error if it is missing, or is not text.", readSave);
    catalog.function("void write(const string&in name, const string&in text)",
                     "Replaces it in one step, so that a failure leaves the old one whole.", writeSave);
    catalog.function("string pathOf(const string&in name)",
                     "Its file, to tell a person of; just the name if saves last only for this run.",
                     [](Text name) { return fileOf(name).empty() ? name : fileOf(name).string(); });
}

} // namespace fulcrum::api
