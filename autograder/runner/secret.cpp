#include "runner/secret.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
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

} // namespace

fs::path secretFileOf(const assignment::Assignment& assignment) {
    const fs::path folder = fs::canonical(assignment.folder);
    return (fs::exists(folder.parent_path() / "course.toml") ? folder.parent_path() : folder) / ".fulcrum-secret";
}

std::string findSecret(const assignment::Assignment& assignment) {
    if (std::string given = findIdentity(anonymous).secret; !given.empty()) return given;
    const fs::path file = secretFileOf(assignment);
    if (!fs::exists(file)) return {};
    std::string kept(trimmed(readText(file)));
    if (kept.empty())
        throw InputError(Diagnostic{"the course secret is empty", {file.string()}, "restore it from a backup"});
    return kept;
}

Secret requireSecret(const assignment::Assignment& assignment) {
    assignment::requireHiddenTests(assignment);
    if (std::string found = findSecret(assignment); !found.empty()) return {found};
    const fs::path file = secretFileOf(assignment);
    const fs::path draft = file.string() + '-' + randomHex();
    std::error_code error;
    try {
        writeFile(draft, randomHex() + '\n');
        fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, error);
        fs::create_hard_link(draft, file, error); // Unlike a rename, this fails if another program was first.
        fs::remove(draft, error);
    } catch (const InputError&) {
        // It is reported below, under the name that the instructor knows.
    }
    if (!fs::exists(file))
        throw InputError(
            Diagnostic{"cannot keep a new course secret here", {file.string()}, "set FULCRUM_SECRET instead"});
    return {findSecret(assignment),
            fmt::format("Made a course secret, {}. Hidden cases come from it: back it up, and never publish it.\n",
                        file.string())};
}

} // namespace fulcrum::runner
