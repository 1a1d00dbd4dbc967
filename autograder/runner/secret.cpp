#include "runner/secret.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/home.hpp"
#include "core/text.hpp"
#include "core/toml_table.hpp"
#include "runner/seeds.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <array>

namespace fs = std::filesystem;

namespace fulcrum::runner {
namespace {

std::string randomHex() {
    std::array<std::uint64_t, 2> bits{};
    randombytes_buf(bits.data(), sizeof bits);
    return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

/// Leaves one that another program made first. Nobody else can read it, even for a moment.
std::error_code makeSecretFile(const fs::path& file) {
    const fs::path drafts = file.string() + '-' + randomHex();
    const fs::path draft = drafts / "draft";
    std::error_code error;
    std::error_code ignored;
    fs::create_directories(drafts, error);
    if (error) return error;
    fs::permissions(drafts, fs::perms::owner_all, ignored); // Some file systems have no modes.
    try {
        writeFile(draft, randomHex() + '\n');
        fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, ignored);
        fs::create_hard_link(draft, file, error); // Unlike a rename, this replaces nothing.
    } catch (const InputError&) {
        error = std::make_error_code(std::errc::io_error);
    }
    fs::remove_all(drafts, ignored);
    return error;
}

/// Empty if it belongs in the user's data folder, and they have no home.
fs::path secretFileOf(const assignment::Assignment& assignment) {
    constexpr const char* name = ".fulcrum-secret";
    const fs::path folder = fs::canonical(assignment.folder);
    std::error_code error;
    if (isInstalled() && fs::equivalent(folder.parent_path(), courseFolder() / "assignments", error))
        return usualPlace("XDG_DATA_HOME", ".local/share", name);
    // One that is in use stays so when the assignment joins a course.
    const fs::path course = folder.parent_path() / "course.toml";
    if (fs::exists(folder / name, error) || !fs::exists(course, error)) return folder / name;
    TomlTable(readText(course), course.string()).checkFormat(1);
    return folder.parent_path() / name;
}

} // namespace

std::string findSecret(const assignment::Assignment& assignment) {
    if (std::string given = findIdentity(anonymous).secret; !given.empty()) return given;
    const fs::path file = secretFileOf(assignment);
    std::error_code error;
    if (!fs::exists(file, error)) return {};
    std::string kept(trimmed(readText(file)));
    if (kept.empty())
        throw InputError(Diagnostic{"the course secret is empty", {file.string()}, "restore it from a backup"});
    return kept;
}

Secret requireSecret(const assignment::Assignment& assignment) {
    assignment::requireHiddenTests(assignment);
    if (std::string found = findSecret(assignment); !found.empty()) return {found};
    const fs::path file = secretFileOf(assignment);
    if (file.empty()) throw InputError("there is no home folder to keep a course secret in", "set FULCRUM_SECRET");
    const std::error_code error = makeSecretFile(file);
    const std::string made = findSecret(assignment);
    if (made.empty()) {
        throw InputError(Diagnostic{
            "cannot keep a new course secret here: " + error.message(), {file.string()}, "set FULCRUM_SECRET instead"});
    }
    return {made,
            fmt::format("Made a course secret, {}. Hidden cases come from it: back it up, and never publish it.\n",
                        file.string())};
}

} // namespace fulcrum::runner
