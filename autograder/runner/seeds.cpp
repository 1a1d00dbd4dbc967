#include "runner/seeds.hpp"

#include "core/bytes.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"

#include <nlohmann/json.hpp>
#include <sodium.h>

#include <algorithm>
#include <array>

namespace fulcrum::runner {
namespace {

const unsigned char* bytesOf(const std::string& text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

/// A group gets one set of cases, whichever member submits.
std::string gradescopeStudent(const std::filesystem::path& metadata) {
    try {
        const nlohmann::json json = nlohmann::json::parse(readText(metadata));
        std::vector<std::string> ids;
        for (const nlohmann::json& user : json.at("users")) {
            ids.push_back(user.at("id").is_string() ? user.at("id").get<std::string>() : user.at("id").dump());
        }
        std::ranges::sort(ids);
        return ids.empty() ? anonymous : join(ids, "+");
    } catch (const nlohmann::json::exception& error) {
        throw InputError(Diagnostic{std::string("cannot read the student's id: ") + error.what(),
                                    {metadata.string()},
                                    "give it with --student"});
    }
}

Seeds seedsOf(const assignment::Assignment& assignment, const assignment::Test& test, const Identity& owner) {
    [[maybe_unused]] static const int once = sodium_init();
    // A key has at most 64 bytes, and a secret may be longer.
    std::array<unsigned char, crypto_generichash_KEYBYTES> key{};
    crypto_generichash(key.data(), key.size(), bytesOf(owner.secret), owner.secret.size(), nullptr, 0);

    const std::string message = toBytes(std::vector{assignment.name, test.function, owner.student});
    Seeds seeds{};
    crypto_generichash(reinterpret_cast<unsigned char*>(&seeds), sizeof seeds, bytesOf(message), message.size(),
                       key.data(), key.size());
    return seeds;
}

} // namespace

Seeds seedsFor(const assignment::Assignment& assignment, const assignment::Test& test, const Identity& identity) {
    return seedsOf(assignment, test, test.isHidden ? identity : Identity{"", ""});
}

Seeds exampleSeeds(const assignment::Assignment& assignment, const assignment::Test& test, int number) {
    return seedsOf(assignment, test, {"example-" + std::to_string(number), ""});
}

std::string prairieLearnVariant(const std::filesystem::path& data) {
    std::error_code error;
    if (!std::filesystem::exists(data, error)) return {};
    const nlohmann::json json = nlohmann::json::parse(readText(data), nullptr, false);
    return json.contains("variant_seed") ? "variant-" + replaced(json["variant_seed"].dump(), "\"", "") : "";
}

Identity findIdentity(const std::string& student, const std::filesystem::path& metadata) {
    const char* secret = std::getenv("FULCRUM_SECRET");
    Identity identity{std::string(trimmed(student)), std::string(trimmed(secret ? secret : ""))};
    std::error_code error;
    if (identity.student.empty()) {
        identity.student = std::filesystem::exists(metadata, error) ? gradescopeStudent(metadata) : anonymous;
    }
    return identity;
}

} // namespace fulcrum::runner
