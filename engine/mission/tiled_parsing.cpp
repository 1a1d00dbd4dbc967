// The part of Node that reads XML and JSON.

#include "core/json_depth.hpp"
#include "core/text.hpp"
#include "mission/tiled_node.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <filesystem>

namespace fulcrum::mission::tiled {
namespace {

using Json = nlohmann::json;

class Parsing {
public:
    Parsing(std::string text, const std::string& path, const FileSource& files)
        : m_file(std::make_shared<SourceFile>(SourceFile{files.displayName(path), std::move(text)})),
          m_path(std::make_shared<std::string>(path)) {
        for (std::size_t at = m_file->text.find('\n'); at != std::string::npos; at = m_file->text.find('\n', at + 1))
            m_lineStarts.push_back(at + 1);
    }

    Node readXml() const {
        pugi::xml_document document;
        const std::string& text = m_file->text;
        const pugi::xml_parse_result result =
            document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result)
            nodeAt("", result.offset).refuse(std::string("this is not XML that can be read: ") + result.description());
        return fromXml(document.document_element(), 0);
    }

    Node readJson(const std::string& kind) const {
        try {
            checkDepth((depthOfJson(m_file->text) - 1) / 2); // A group is an object, and its layers a list.
            const Json root = Json::parse(m_file->text);
            return fromJson(root.is_object() ? root.value("type", kind) : "value", root);
        } catch (const Json::parse_error& error) {
            const std::string_view words = error.what();
            nodeAt("", static_cast<std::ptrdiff_t>(error.byte) - 1)
                .refuse("this is not JSON that can be read" +
                        std::string(truncated(words.substr(words.find(':')), 200)));
        } catch (const Json::exception& error) {
            nodeAt("", 0).refuse(fmt::format("this is not a {} from Tiled: {}", kind, truncated(error.what(), 200)));
        }
    }

private:
    Node nodeAt(std::string name, std::ptrdiff_t offset) const {
        const std::size_t at = std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(m_file->text));
        const auto line = std::ranges::upper_bound(m_lineStarts, at) - 1;
        return {.name = std::move(name),
                .origin = {m_file, static_cast<int>(line - m_lineStarts.begin() + 1), static_cast<int>(at - *line + 1)},
                .path = m_path};
    }

    void checkDepth(int depth) const {
        if (depth > Limits{}.nesting) nodeAt("", 0).refuse(fmt::format("nested more than {} deep", Limits{}.nesting));
    }

    /// Not by the parser's callback, with which a list of objects takes quadratic time. A group is two levels of JSON.
    Node fromXml(const pugi::xml_node& element, int depth) const {
        checkDepth(depth);
        Node node = nodeAt(element.name(), element.offset_debug());
        node.content = element.text().get();
        for (const pugi::xml_attribute& attribute : element.attributes())
            node.attributes[attribute.name()] = attribute.value();
        for (const pugi::xml_node& child : element.children()) {
            if (child.type() == pugi::node_element) node.children.push_back(fromXml(child, depth + 1));
        }
        return node;
    }

    /// The library keeps no positions, so every node is at the file's start.
    Node fromJson(const std::string& name, const Json& json) const {
        Node node = nodeAt(name == "tilelayer" ? "layer" : name, 0);
        for (const auto& [key, value] : json.items()) {
            if (value.is_primitive())
                node.attributes[key] = value.is_string() ? value.get<std::string>() : value.dump();
        }
        if (!json.is_object()) return node;
        if (name == "tilelayer") addData(node, json);
        for (const auto& [list, each] :
             {std::pair("tilesets", "tileset"), {"tiles", "tile"}, {"objects", "object"}, {"layers", ""}}) {
            if (!json.contains(list)) continue;
            for (const Json& item : json[list])
                node.children.push_back(fromJson(*each ? each : item.at("type").get<std::string>(), item));
        }
        for (const char* single : {"tileset", "object", "tileoffset", "objectgroup", "text"}) {
            if (json.contains(single) && json[single].is_object())
                node.children.push_back(fromJson(single, json[single]));
        }
        if (name == "text") node.content = node.text("text");
        for (const char* shape : {"ellipse", "point", "capsule"}) {
            if (json.value(shape, false)) node.children.push_back(nodeAt(shape, 0));
        }
        for (const char* shape : {"polygon", "polyline"}) {
            if (!json.contains(shape)) continue;
            std::string& points = node.children.emplace_back(nodeAt(shape, 0)).attributes["points"];
            for (const Json& point : json[shape]) points += point.at("x").dump() + ',' + point.at("y").dump() + ' ';
        }
        if (!node.text("image").empty()) addImage(node);
        if (json.contains("properties")) node.children.push_back(propertiesFrom(json["properties"]));
        return node;
    }

    void addData(Node& layer, const Json& json) const {
        const auto fill = [](Node& node, const Json& data) {
            if (data.is_string()) node.content = data.get<std::string>();
            for (std::size_t index = 0; data.is_array() && index < data.size(); ++index)
                node.content += data[index].dump() + ',';
        };
        Node& data = layer.children.emplace_back(nodeAt("data", 0));
        data.attributes = {{"encoding", layer.text("encoding", "csv")}, {"compression", layer.text("compression")}};
        if (!json.contains("chunks")) return fill(data, json.at("data"));
        for (const Json& chunk : json["chunks"])
            fill(data.children.emplace_back(fromJson("chunk", chunk)), chunk.at("data"));
    }

    void addImage(Node& owner) const {
        Node& image = owner.children.emplace_back(nodeAt("image", 0));
        for (const auto& [key, from] : {std::pair("source", "image"),
                                        {"width", "imagewidth"},
                                        {"height", "imageheight"},
                                        {"trans", "transparentcolor"}}) {
            if (owner.attributes.contains(from)) image.attributes[key] = owner.text(from);
        }
    }

    /// A list of them, or the members of one that is of a class.
    Node propertiesFrom(const Json& json) const {
        Node list = nodeAt("properties", 0);
        for (const auto& [key, item] : json.items()) {
            const Json full = json.is_array() ? item : Json{{"name", key}, {"value", item}};
            Node& property = list.children.emplace_back(fromJson("property", full));
            if (!full.contains("value") || !full["value"].is_object()) continue;
            property.attributes["type"] = "class";
            property.children.push_back(propertiesFrom(full["value"]));
        }
        return list;
    }

    std::shared_ptr<const SourceFile> m_file;
    std::shared_ptr<const std::string> m_path;
    std::vector<std::size_t> m_lineStarts{0};
};

} // namespace

Node Node::parse(std::string text, const std::string& path, const FileSource& files, const std::string& kind) {
    const std::string extension = lowercase(std::filesystem::path(path).extension().string());
    const Parsing parsing(std::move(text), path, files);
    Node root = extension == ".json" || extension.ends_with('j') ? parsing.readJson(kind) : parsing.readXml();
    if (root.name != kind)
        root.refuse(fmt::format("this is not a {} from Tiled, but a {}", kind, truncated(root.name, 40)));
    return root;
}

} // namespace fulcrum::mission::tiled
