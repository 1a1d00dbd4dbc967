// The part of MapReader that reads object layers.

#include "core/text.hpp"
#include "mission/fields.hpp"
#include "mission/tiled_map.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::mission::tiled {
namespace {

constexpr std::string_view placeableClasses = "StaticShape Item Player AIPlayer Trigger Marker Path Decal";

Polygon pointsIn(const Node& shape) {
    const std::string_view expected = "pairs of numbers";
    const std::vector<double> numbers =
        asNumbers({"points", replaced(shape.text("points"), ",", " "), shape.origin}, expected);
    Polygon points;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
        points.push_back({numbers[index], numbers[index + 1]});
    return points;
}

Polygon ellipseOf(Vec2 size) {
    constexpr int corners = 24;
    Polygon points;
    for (int corner = 0; corner < corners; ++corner) {
        const Vec2 unit = Vec2::fromAngle(2 * pi * corner / corners);
        points.push_back({unit.x * size.x / 2, unit.y * size.y / 2});
    }
    return points;
}

} // namespace

std::vector<Declaration> MapReader::readObjects(const Node& layer, const Inherited& style) {
    std::vector<const Node*> written;
    for (const Node& child : layer.children) {
        if (child.name == "object") written.push_back(&child);
    }
    // Ids give the order of drawing.
    if (layer.text("draworder") != "index")
        std::ranges::stable_sort(written, {}, [](const Node* object) { return object->number("y"); });
    std::vector<Declaration> objects;
    for (const Node* object : written) objects.push_back(readObject(*object, style));
    return objects;
}

Node MapReader::completed(const Node& written, const Node*& owner) {
    if (!written.attributes.contains("template")) return written;
    const auto [entry, isNew] = m_templates.try_emplace(written.text("template"));
    if (isNew) m_tilesets.add(entry->second = written.open("template", m_files, "template"));
    const Node* model = entry->second.child("object");
    if (!model) entry->second.refuse("this template has no object");
    if (!written.attributes.contains("gid")) owner = &entry->second;
    Node object = written;
    object.attributes.insert(model->attributes.begin(), model->attributes.end());
    for (const Node& part : model->children) {
        const auto own = std::ranges::find(object.children, part.name, &Node::name);
        if (own == object.children.end()) {
            object.children.push_back(part);
        } else if (part.name == "properties") {
            own->children.insert(own->children.begin(), part.children.begin(), part.children.end());
        }
    }
    return object;
}

MapReader::Outline MapReader::outlineOf(const Node& object, const Tile* tile) {
    using enum Outline::Kind;
    const Vec2 size{object.number("width", tile ? tile->size.x : 0), object.number("height", tile ? tile->size.y : 0)};
    const double least = 0.011 * m_pixelsPerMetre; // Box2D's limit, with a little to spare.
    const auto unusable = [&](const std::string& what) {
        m_unknownShapes.insert(what);
        return Outline{};
    };
    if (const Node* line = object.child("polyline")) return {Line, {}, {}, pointsIn(*line)};
    if (const Node* polygon = object.child("polygon")) {
        constexpr std::size_t mostCorners = 1000;
        const Polygon corners = tidied(pointsIn(*polygon));
        const bool isUsable =
            corners.size() <= mostCorners && isSimple(corners) && signedArea(corners) >= least * least;
        return isUsable ? Outline{Area, {}, {}, corners}
                        : unusable("a polygon that crosses itself, has no area or has over 1,000 corners");
    }
    for (const Node& part : object.children) {
        if (!isAmong({part.name, {}}, "properties ellipse point text")) return unusable(part.name);
    }
    if (object.child("point") || object.child("text") || std::min(size.x, size.y) < least)
        return {Point, object.child("text") ? size / 2 : Vec2{}};
    if (object.child("ellipse"))
        return size.x == size.y ? Outline{Circle, size / 2, size} : Outline{Area, size / 2, size, ellipseOf(size)};
    if (!tile) return {Box, size / 2, size};
    const auto along = [&](double Vec2::*axis) {
        return size.*axis * (0.5 - tile->anchor.*axis + tile->offset.*axis / tile->size.*axis);
    };
    return {Box, {along(&Vec2::x), along(&Vec2::y)}, size};
}

void MapReader::classify(Declaration& declaration, const std::string& tiledClass, const Outline& outline,
                         bool hasTile) {
    using enum Outline::Kind;
    const auto named = std::ranges::find_if(
        declaration.fields, [](const Field& field) { return equalsIgnoringCase(field.key, "dataBlock"); });
    const std::string wanted = named != declaration.fields.end() ? named->value : tiledClass;
    const auto datablock = std::ranges::find_if(
        m_mission.datablocks, [&](const Declaration& each) { return equalsIgnoringCase(each.name, wanted); });
    std::string className = tiledClass;
    if (!isAmong({className, {}}, placeableClasses) && datablock != m_mission.datablocks.end() &&
        datablock->className.ends_with("Data")) {
        className = datablock->className.substr(0, datablock->className.size() - 4);
        if (isAmong({className, {}}, placeableClasses))
            declaration.fields.push_back({"dataBlock", datablock->name, declaration.origin});
    }
    for (const std::string_view known : words(placeableClasses)) {
        if (equalsIgnoringCase(known, className)) return void(declaration.className = known);
    }
    declaration.className = hasTile && outline.kind == Box ? "Decal"
                            : outline.kind == Line         ? "Path"
                            : outline.kind == Point        ? "Marker"
                                                           : "Trigger";
    if (declaration.className == "Trigger") declaration.fields.insert(declaration.fields.begin(), {"mask", ""});
    if (tiledClass.empty()) return;
    m_unknownClasses.insert(tiledClass);
    declaration.fields.push_back({"tiledClass", tiledClass});
}

void MapReader::place(Declaration& declaration, const Node& object, const Outline& outline, Vec2 offset) const {
    using enum Outline::Kind;
    const double turn = object.number("rotation") * pi / 180; // Clockwise, which is positive while y is down.
    const auto inWorld = [&](Vec2 point) {
        return toMetres(offset + Vec2{object.number("x"), object.number("y")} + point.rotated(turn));
    };
    // Before the properties, so that those win.
    const auto set = [&](const char* key, std::string value) {
        declaration.fields.insert(declaration.fields.begin(), {key, std::move(value), object.origin});
    };
    if (declaration.className == "Path") {
        std::vector<Field> fields{{"position", "", object.origin}};
        for (const Field& field : declaration.fields) {
            if (equalsIgnoringCase(field.key, "hidden")) fields.push_back(field);
        }
        for (const Vec2 point : outline.kind == Box      ? boxPolygon(outline.size)
                                : outline.kind == Circle ? ellipseOf(outline.size)
                                                         : outline.points) {
            fields.front().value = asField(inWorld(outline.center + point));
            declaration.children.push_back(
                {.className = "Marker", .fields = fields, .origin = object.origin, .isScaffold = true});
        }
        return set("isLooping", outline.kind == Line ? "false" : "true");
    }
    set("position", asField(inWorld(outline.center)));
    if (turn != 0) set("angle", fmt::format("{}", -turn));
    // A character keeps the round body that its datablock gives it.
    if (declaration.className.ends_with("Player") || declaration.className == "Marker" || outline.kind == Point ||
        outline.kind == Line)
        return;
    set("shape", outline.kind == Box ? "box" : outline.kind == Circle ? "circle" : "polygon");
    set("scale", outline.kind == Box ? asField(outline.size / m_pixelsPerMetre) : "1 1");
    if (outline.kind == Circle) set("radius", fmt::format("{}", std::max(0.01, outline.size.x / 2 / m_pixelsPerMetre)));
    std::vector<std::string> corners;
    for (const Vec2 point : outline.points) corners.push_back(asField(toMetres(point)));
    if (outline.kind == Area) set("points", join(corners, "  "));
}

Declaration MapReader::readObject(const Node& written, const Inherited& style) {
    const Node* owner = &m_map;
    const Node object = completed(written, owner);
    const auto gid = static_cast<std::uint32_t>(object.whole("gid", 0, UINT32_MAX, 0));
    const Tile* tile = gid != 0 ? &m_tilesets.find(*owner, gid, object, false) : nullptr;
    const Outline outline = outlineOf(object, tile);

    Inherited own = style;
    own.isVisible = style.isVisible && parseBool(object.text("visible")).value_or(true);
    Declaration declaration = scaffold("", object, own);
    declaration.isScaffold = false;
    if (tile) declaration.fields.insert(declaration.fields.begin(), tile->properties.begin(), tile->properties.end());
    std::string tiledClass = object.text("type").empty() ? object.text("class") : object.text("type");
    if (tiledClass.empty() && tile) tiledClass = tile->className;
    classify(declaration, tiledClass, outline, tile != nullptr);
    place(declaration, object, outline, style.offset);
    if (tile) declaration.fields.insert(declaration.fields.begin(), {"sprite", tile->sprite});
    if (const Node* text = object.child("text")) declaration.fields.push_back({"label", text->content});
    return declaration;
}

} // namespace fulcrum::mission::tiled
