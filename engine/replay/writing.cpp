#include "replay/file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <array>
#include <bit>
#include <unordered_map>

namespace fulcrum::replay {
namespace {

/// JSON has no NaN or infinity, so those become a number that is too far away to draw.
std::string jsonOf(double number) {
    return std::abs(number) < 1e30 ? fmt::format("{:.7g}", number) : "1e30";
}

std::string jsonOf(std::int64_t number) {
    return std::to_string(number);
}

std::string jsonOf(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonOf(Color color) {
    return fmt::format("\"#{:02x}{:02x}{:02x}{:02x}\"", color.red, color.green, color.blue, color.alpha);
}

// Points and runs are flat, to keep their lists short.
std::string jsonOf(Vec2 point) {
    return jsonOf(point.x) + ',' + jsonOf(point.y);
}

std::string jsonOf(draw::Recording::Run run) {
    return fmt::format("{},{}", run.first, run.count);
}

template <class Item>
std::string jsonOf(const std::vector<Item>& items);

std::string jsonRow(const auto&... values) {
    return fmt::format("[{}]", fmt::join(std::array{jsonOf(values)...}, ","));
}

std::string jsonOf(const draw::Line& line) {
    const std::int64_t style = (line.hasArrowhead ? 1 : 0) + (line.isDashed ? 2 : 0);
    return jsonRow("line", line.points, line.color, line.width, style);
}

std::string jsonOf(const draw::Circle& circle) {
    return jsonRow("circle", circle.center, circle.radius, circle.fill, circle.outline, circle.width);
}

std::string jsonOf(const draw::Area& area) {
    return jsonRow("area", area.corners, area.fill, area.outline, area.width);
}

std::string jsonOf(const draw::Text& text) {
    return jsonRow("text", text.position, text.text, text.color, text.size, text.lift);
}

std::string jsonOf(const draw::Cells& cells) {
    std::vector<Color> palette;
    std::vector<std::int64_t> indices;
    std::unordered_map<std::uint32_t, std::int64_t> places;
    for (const Color color : cells.colors) {
        const auto [entry, isNew] = places.try_emplace(std::bit_cast<std::uint32_t>(color), palette.size());
        if (isNew) palette.push_back(color);
        indices.push_back(entry->second);
    }
    return jsonRow("cells", cells.topLeft, cells.cellSize, std::int64_t{cells.columns}, palette, indices);
}

std::string jsonOf(const draw::Figure& figure) {
    return std::visit([](const auto& each) { return jsonOf(each); }, figure);
}

std::string jsonOf(const draw::Readout& readout) {
    return jsonRow(readout.label, readout.value);
}

std::string jsonOf(const draw::LegendEntry& entry) {
    return jsonRow(entry.label, entry.color);
}

std::string jsonOf(const draw::Series& series) {
    return jsonRow(series.label, series.color, series.values);
}

std::string jsonOf(const draw::Plot& plot) {
    return jsonRow(plot.title, plot.series);
}

std::string jsonOf(const draw::Overlay& overlay) {
    return fmt::format(R"({{"title":{},"caption":{},"readouts":{},"legend":{},"log":{},"plots":{}}})",
                       jsonOf(overlay.title), jsonOf(overlay.caption), jsonOf(overlay.readouts), jsonOf(overlay.legend),
                       jsonOf(overlay.log), jsonOf(overlay.plots));
}

std::string jsonOf(const draw::Recording::Frame& frame) {
    const std::vector<Vec2> view =
        frame.view.isEmpty() ? std::vector<Vec2>{} : std::vector{frame.view.low, frame.view.high};
    return jsonRow(frame.tick, std::int64_t{frame.overlay}, view, frame.runs);
}

template <class Item>
std::string jsonOf(const std::vector<Item>& items) {
    std::string text = "[";
    for (const Item& item : items) text.append(text.size() > 1 ? "," : "").append(jsonOf(item));
    return text + ']';
}

std::string gzipped(std::string text) {
    constexpr int gzipWindowBits = 31;
    z_stream stream{};
    deflateInit2(&stream, 4, Z_DEFLATED, gzipWindowBits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    std::string bytes(deflateBound(&stream, text.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(text.data());
    stream.avail_in = text.size();
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = bytes.size();
    const int status = deflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    deflateEnd(&stream);
    if (status != Z_STREAM_END) throw std::runtime_error("zlib could not compress a recording");
    return bytes;
}

} // namespace

std::string packed(const draw::Recording& recording) {
    return gzipped(fmt::format(
        R"({{"fulcrum":"recording","format":{},"title":{},"figures":{},"overlays":{},"frames":{}}})", formatVersion,
        jsonOf(recording.title), jsonOf(recording.figures), jsonOf(recording.overlays), jsonOf(recording.frames)));
}

} // namespace fulcrum::replay
