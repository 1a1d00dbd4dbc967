#pragma once

#include "sim/datablock.hpp"

#include <span>

// Datablocks that make no object: art, sound and weapons. The checks throw InputError.
namespace fulcrum::sim {

/// The classes that can be played as an effect.
inline constexpr std::string_view effectClasses = "ExplosionData ParticleData SoundData";

struct AssetClass {
    std::string_view name;
    std::string_view fields; ///< Separated by spaces.
    void (*check)(const Fields&);
};

std::span<const AssetClass> assetClasses();
/// Ignores case; null for any other class.
const AssetClass* findAssetClass(std::string_view name);

/// Its values, if it is an asset.
void checkAsset(const Datablock& datablock, const mission::Origin& origin);
/// If it is a built-in field that names datablocks, such as `sprite`, they must exist and be of the right class.
void checkReference(const mission::Field& field, const Datablocks& datablocks);
/// The same, for every built-in field of an object or a datablock.
void checkReferences(const mission::Declaration& declaration, const Datablocks& datablocks);

} // namespace fulcrum::sim
