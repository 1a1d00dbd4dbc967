#include "mission/tiled_node.hpp"

#include "core/text.hpp"

#include <cmath>
#include <fmt/core.h>
#include <sodium.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <cstring>

namespace fulcrum::mission::tiled {
namespace {

/// Nothing unless it inflates to exactly `size` bytes, so that a small file cannot claim much memory.
std::optional<std::string> unpacked(std::string packed, const std::string& compression, std::size_t size) {
    if (compression.empty()) return packed.size() == size ? std::optional(std::move(packed)) : std::nullopt;
    std::string bytes(size, '\0');
    if (compression == "zstd") {
        return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                   ? std::optional(std::move(bytes))
                   : std::nullopt;
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int eitherHeader = 32;
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK) throw std::bad_alloc();
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace

std::string missionColor(std::string color) {
    if (color.starts_with('#')) color.erase(0, 1);
    return color.empty() ? "none" : '#' + (color.size() == 8 ? color.substr(2) + color.substr(0, 2) : color);
}

void Node::refuse(std::string message, std::string hint) const {
    Diagnostic diagnostic = origin.diagnose(std::move(message), std::move(hint));
    if (diagnostic.location.line == 0) diagnostic.sourceLine.clear();
    throw InputError(std::move(diagnostic));
}

const Node* Node::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Node::name);
    return found == children.end() ? nullptr : &*found;
}

std::string Node::text(const std::string& key, const std::string& otherwise) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? otherwise : found->second;
}

double Node::number(const std::string& key, double otherwise) const {
    if (!attributes.contains(key)) return otherwise;
    if (const std::optional<double> value = parseNumber(text(key))) return *value;
    refuse(fmt::format("the '{}' of this {} must be a number, not '{}'", key, name, truncated(text(key), 40)));
}

std::int64_t Node::whole(const std::string& key, std::int64_t least, std::int64_t most, std::int64_t otherwise) const {
    const double value = number(key, static_cast<double>(otherwise));
    if (value == std::floor(value) && value >= static_cast<double>(least) && value <= static_cast<double>(most))
        return std::llround(value);
    refuse(fmt::format("this {} needs a '{}' that is a whole number from {} to {}", name, key, withCommas(least),
                       withCommas(most)));
}

std::string Node::pathOf(const std::string& key, const FileSource& files, const std::string& what) const {
    std::string resolved;
    try {
        resolved = resolvePath(*path, text(key));
    } catch (const InputError&) {
        refuse(fmt::format("the {} '{}' is outside the game's folder", what, text(key)),
               "move it inside, and point Tiled at it again");
    }
    if (files.read(resolved)) return resolved;
    refuse(fmt::format("the {} '{}' is missing: there is no file {}", what, text(key), files.displayName(resolved)));
}

Node Node::open(const std::string& key, const FileSource& files, const std::string& kind) const {
    const std::string file = pathOf(key, files, kind);
    return parse(files.require(file), file, files, kind);
}

std::vector<Field> Node::properties() const {
    std::vector<Field> fields;
    const Node* list = child("properties");
    for (std::size_t index = 0; list && index < list->children.size(); ++index) {
        const Node& property = list->children[index];
        const std::string value = property.text("value", property.content);
        if (property.text("type") != "class") {
            fields.push_back({property.text("name"), property.text("type") == "color" ? missionColor(value) : value,
                              property.origin});
        }
        for (Field& member : property.properties())
            fields.push_back({property.text("name") + '_' + member.key, member.value, member.origin});
    }
    return fields;
}

std::vector<std::uint32_t> Node::gids(const Node& data, std::size_t count) const {
    const std::string encoding = data.text("encoding");
    const std::string compression = data.text("compression");
    std::vector<std::uint32_t> ids;
    if (encoding == "base64") {
        if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd") {
            refuse(fmt::format("the compression '{}' is unknown", compression),
                   "choose zlib, gzip, Zstandard or CSV in the map's properties");
        }
        std::string packed(content.size(), '\0');
        std::size_t size = 0;
        const bool isBase64 =
            sodium_base642bin(reinterpret_cast<unsigned char*>(packed.data()), packed.size(), content.data(),
                              content.size(), " \t\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL) == 0;
        packed.resize(size);
        const auto bytes =
            isBase64 ? unpacked(std::move(packed), compression, count * sizeof(std::uint32_t)) : std::nullopt;
        if (!bytes)
            refuse(fmt::format("this layer's data is damaged, or is not of {}",
                               counted(static_cast<std::int64_t>(count), "tile")));
        ids.resize(count);
        std::memcpy(ids.data(), bytes->data(), bytes->size());
    } else if (encoding == "csv") {
        const std::string spaced = replaced(content, ",", " ");
        for (const std::string_view word : words(spaced)) {
            const std::int64_t id = parseInteger(word).value_or(-1);
            if (id < 0 || id > UINT32_MAX)
                refuse(fmt::format("'{}' in this layer is not the number of a tile", truncated(word, 40)));
            ids.push_back(static_cast<std::uint32_t>(id));
        }
    } else if (encoding.empty()) {
        for (const Node& tile : children)
            ids.push_back(static_cast<std::uint32_t>(tile.whole("gid", 0, UINT32_MAX, 0)));
    } else {
        refuse(fmt::format("the encoding '{}' is unknown", encoding));
    }
    if (ids.size() != count)
        refuse(fmt::format("this layer has {}, and its size needs {}", counted(std::ssize(ids), "tile"),
                           withCommas(static_cast<std::int64_t>(count))));
    return ids;
}

} // namespace fulcrum::mission::tiled
