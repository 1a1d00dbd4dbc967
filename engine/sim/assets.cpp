#include "sim/assets.hpp"

#include "core/text.hpp"
#include "mission/art.hpp"
#include "sim/classes.hpp"
#include "sim/weapon.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::sim {
namespace {

template <class Data>
constexpr AssetClass assetClass(std::string_view name) {
    return {name, Data::keys, [](const Fields& fields) { Data{fields}; }};
}

constexpr std::array allAssetClasses{
    assetClass<mission::SpriteData>("SpriteData"),
    assetClass<mission::ParticleData>("ParticleData"),
    assetClass<mission::ExplosionData>("ExplosionData"),
    assetClass<mission::SoundData>("SoundData"),
    assetClass<WeaponData>("WeaponData"),
};

struct Reference {
    std::string_view key;
    std::string_view classNames;
};

constexpr std::array<Reference, 11> references{{
    {"sprite", "SpriteData"},
    {"sprites", "SpriteData"},
    {"emitter", "ParticleData"},
    {"particles", "ParticleData"},
    {"sound", "SoundData"},
    {"weapon", "WeaponData"},
    {"projectile", "ProjectileData"},
    {"explosion", effectClasses},
    {"fireEffect", effectClasses},
    {"hitEffect", effectClasses},
    {"stateEffect", effectClasses},
}};

} // namespace

std::span<const AssetClass> assetClasses() {
    return allAssetClasses;
}

const AssetClass* findAssetClass(std::string_view name) {
    const auto* found = std::ranges::find_if(
        allAssetClasses, [&](const AssetClass& each) { return equalsIgnoringCase(each.name, name); });
    return found == allAssetClasses.end() ? nullptr : found;
}

void checkAsset(const Datablock& datablock, const mission::Origin& origin) {
    try {
        if (const AssetClass* found = findAssetClass(datablock.className)) found->check(datablock.fields);
    } catch (const InputError& error) {
        if (error.diagnostic().location.line > 0) throw;
        throw InputError(origin.diagnose(error.diagnostic().message, error.diagnostic().hint));
    }
}

void checkReference(const mission::Field& field, const Datablocks& datablocks) {
    for (const auto& [key, classNames] : references) {
        if (field.value.empty() || !equalsIgnoringCase(mission::withoutIndex(field.key), key)) continue;
        const auto names = key.ends_with('s') ? words(field.value) : std::vector<std::string_view>{field.value};
        for (const std::string_view name : names) datablocks.requireOf(classNames, name, field.origin);
    }
}

void checkReferences(const mission::Declaration& declaration, const Datablocks& datablocks) {
    const AssetClass* asset = findAssetClass(declaration.className);
    const ObjectClass* taker = findClassForDatablock(declaration.className);
    for (const mission::Field& field : declaration.fields) {
        const bool isBuiltIn =
            asset ? mission::isAmong(field, asset->fields)
                  : roleOf(field.key, taker ? taker->name : declaration.className) != FieldRole::Custom;
        if (isBuiltIn) checkReference(field, datablocks);
    }
}

} // namespace fulcrum::sim
