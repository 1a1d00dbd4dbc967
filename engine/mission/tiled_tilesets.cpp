#include "mission/tiled_tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::mission::tiled {
namespace {

constexpr std::uint32_t flippedX = 1U << 31U;
constexpr std::uint32_t flippedY = 1U << 30U;
constexpr std::uint32_t transposed = 1U << 29U;
constexpr std::uint32_t idBits = (1U << 28U) - 1;
constexpr std::int64_t mostPixels = 100'000;

Vec2 anchorOf(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

} // namespace

void Tilesets::add(const Node& owner) {
    for (const Node& listed : owner.children) {
        if (listed.name != "tileset") continue;
        const auto firstGid = static_cast<std::uint32_t>(listed.whole("firstgid", 1, idBits, 0));
        m_byOwnerAndFirstGid[&owner][firstGid] =
            listed.attributes.contains("source") ? listed.open("source", m_files, "tileset") : listed;
    }
}

Vec2 Tilesets::sizeOf(const Node& image) const {
    if (!image.attributes.contains("width"))
        image.refuse("the size of the image '" + image.text("source") + "' is not given",
                     "save this file again with Tiled 1.10 or later");
    return {static_cast<double>(image.whole("width", 1, mostPixels, 0)),
            static_cast<double>(image.whole("height", 1, mostPixels, 0))};
}

Declaration& Tilesets::declareSprite(const Node& image) {
    const auto [known, isNew] = m_imagePaths.try_emplace(&image);
    if (isNew) known->second = image.pathOf("source", m_files, "image");
    // Pixel art stays sharp, and is never too small to draw.
    Declaration sprite{"SpriteData", fmt::format("{}{}", m_prefix, m_mission.datablocks.size()),
                       {},           {{"image", known->second}, {"smooth", "false"}, {"leastPixels", "0"}},
                       {},           image.origin};
    if (!image.text("trans").empty())
        sprite.fields.push_back({"colorKey", missionColor(image.text("trans")), image.origin});
    return m_mission.datablocks.emplace_back(std::move(sprite));
}

Tile Tilesets::picture(const Node& image) {
    return {declareSprite(image).name, image.attributes.contains("width") ? sizeOf(image) : Vec2{}, {}, {}};
}

Bounds Tilesets::regionOf(const Node& tileset, std::uint32_t id, const Node* tile, const Node& user) const {
    if (const Node* own = tile ? tile->child("image") : nullptr) {
        const Vec2 corner{tile->number("x"), tile->number("y")};
        return {corner, corner + Vec2{tile->number("width", sizeOf(*own).x), tile->number("height", sizeOf(*own).y)}};
    }
    const Node* sheet = tileset.child("image");
    const auto pixels = [&](const char* key, int least) {
        return static_cast<double>(tileset.whole(key, least, mostPixels, 0));
    };
    const Vec2 size{pixels("tilewidth", 1), pixels("tileheight", 1)};
    const double margin = pixels("margin", 0);
    const Vec2 stride = size + Vec2{1, 1} * pixels("spacing", 0);
    const Vec2 room = sheet ? sizeOf(*sheet) - Vec2{margin, margin} + (stride - size) : Vec2{};
    const double columns = std::floor(room.x / stride.x);
    if (id >= columns * std::floor(room.y / stride.y))
        user.refuse(fmt::format("the tileset '{}' has no tile {}", tileset.text("name"), id));
    const Vec2 corner{margin + std::fmod(id, columns) * stride.x, margin + std::floor(id / columns) * stride.y};
    return {corner, corner + size};
}

const Tile& Tilesets::find(const Node& owner, std::uint32_t gid, const Node& user, bool isInLayer) {
    if (const auto known = m_tiles.find({&owner, gid, isInLayer}); known != m_tiles.end()) return known->second;
    const std::map<std::uint32_t, Node>& tilesets = m_byOwnerAndFirstGid[&owner];
    const auto after = tilesets.upper_bound(gid & idBits);
    if (after == tilesets.begin()) user.refuse(fmt::format("no tileset has tile {}", gid & idBits));
    const Node& tileset = std::prev(after)->second;
    const std::uint32_t id = (gid & idBits) - std::prev(after)->first;
    const auto described = std::ranges::find_if(
        tileset.children, [&](const Node& each) { return each.name == "tile" && each.number("id") == id; });
    const Node* own = described == tileset.children.end() ? nullptr : &*described;
    const Bounds region = regionOf(tileset, id, own, user);

    Declaration& sprite = declareSprite(*(own && own->child("image") ? own : &tileset)->child("image"));
    Tile tile{sprite.name, region.size(), {}, anchorOf(tileset.text("objectalignment"))};
    if (const Node* offset = tileset.child("tileoffset")) tile.offset = {offset->number("x"), offset->number("y")};
    if ((gid & transposed) != 0) std::swap(tile.size.x, tile.size.y);
    if (own) {
        tile.className = own->text("type", own->text("class"));
        tile.properties = own->properties();
        tile.hasCollisionShapes = own->child("objectgroup") && own->child("objectgroup")->child("object");
    }
    const auto set = [&](const char* key, std::string value) {
        sprite.fields.push_back({key, std::move(value), tileset.origin});
    };
    set("region", fmt::format("{} {} {} {}", region.low.x, region.low.y, region.size().x, region.size().y));
    for (const auto& [key, bit] : {std::pair("flipX", flippedX), {"flipY", flippedY}, {"transpose", transposed}}) {
        if ((gid & bit) != 0) set(key, "true");
    }
    if (isInLayer) {
        set("size", fmt::format("{} {}", tile.size.x / m_pixelsPerMetre, tile.size.y / m_pixelsPerMetre));
        set("offset", fmt::format("{} {}", tile.offset.x / m_pixelsPerMetre, -tile.offset.y / m_pixelsPerMetre));
    }
    return m_tiles[{&owner, gid, isInLayer}] = std::move(tile);
}

} // namespace fulcrum::mission::tiled
