#include "replay/file.hpp"

#include "core/diagnostic.hpp"
#include "core/disk.hpp"
#include "core/json_depth.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <limits>

namespace fulcrum::replay {
namespace {

using Json = nlohmann::json;

constexpr std::size_t mostUnpackedBytes = 300 * megabyte;
constexpr std::size_t mostFiguresInAFrame = 5'000'000;
constexpr const char* notARecording = "this is not a recording";
constexpr const char* howToRecord = "make one with 'fulcrum demo NAME --record F'";

void require(bool holds) {
    if (!holds) throw std::out_of_range("a value is out of range");
}

std::string gunzipped(std::string bytes) {
    if (!bytes.starts_with("\x1F\x8B")) throw InputError(notARecording, howToRecord);
    z_stream stream{};
    inflateInit2(&stream, 31);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = bytes.size();
    std::string text;
    std::string block(1 << 16, '\0');
    int status = Z_OK;
    while (status == Z_OK && text.size() <= mostUnpackedBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(block, 0, block.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (status == Z_OK) throw InputError(fmt::format("this unpacks to more than {} MB", mostUnpackedBytes / megabyte));
    if (status == Z_BUF_ERROR) throw InputError("this recording is cut off", "copy or download it again");
    if (status != Z_STREAM_END) throw InputError("this recording is damaged", "copy or download it again");
    return text;
}

/// The library would cast any number, however large.
template <class Whole>
Whole wholeIn(const Json& json) {
    const auto number = json.get<double>();
    require(number >= 0 && number < static_cast<double>(std::numeric_limits<Whole>::max()));
    return static_cast<Whole>(number);
}

Color colorIn(const Json& json) {
    const std::optional<Color> color = parseColor(json.get<std::string>());
    require(color.has_value());
    return *color;
}

Vec2 pointAt(const Json& row, std::size_t index) {
    return {row.at(index), row.at(index + 1)};
}

std::vector<Vec2> pointsIn(const Json& list) {
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < list.size(); index += 2) points.push_back(pointAt(list, index));
    return points;
}

draw::Figure figureIn(const Json& row) {
    const std::string kind = row.at(0);
    if (kind == "line") {
        const int style = wholeIn<int>(row.at(4));
        return draw::Line{pointsIn(row.at(1)), colorIn(row.at(2)), row.at(3), style % 2 == 1, style / 2 == 1};
    }
    if (kind == "circle")
        return draw::Circle{pointAt(row, 1), row.at(3), colorIn(row.at(4)), colorIn(row.at(5)), row.at(6)};
    if (kind == "area") return draw::Area{pointsIn(row.at(1)), colorIn(row.at(2)), colorIn(row.at(3)), row.at(4)};
    if (kind == "text") return draw::Text{pointAt(row, 1), row.at(3), colorIn(row.at(4)), row.at(5), row.at(6)};
    require(kind == "cells");
    std::vector<Color> palette;
    for (const Json& color : row.at(5)) palette.push_back(colorIn(color));
    draw::Cells cells{pointAt(row, 1), row.at(3), wholeIn<int>(row.at(4)), {}};
    for (const Json& index : row.at(6)) cells.colors.push_back(palette.at(wholeIn<std::size_t>(index)));
    return cells;
}

draw::Overlay overlayIn(const Json& json) {
    draw::Overlay overlay;
    overlay.title = json.at("title");
    overlay.caption = json.at("caption");
    overlay.log = json.at("log");
    for (const Json& row : json.at("readouts")) overlay.readouts.push_back({row.at(0), row.at(1)});
    for (const Json& row : json.at("legend")) overlay.legend.push_back({row.at(0), colorIn(row.at(1))});
    for (const Json& row : json.at("plots")) {
        overlay.plots.push_back({row.at(0), {}});
        for (const Json& line : row.at(1))
            overlay.plots.back().series.push_back({line.at(0), colorIn(line.at(1)), line.at(2)});
    }
    return overlay;
}

draw::Recording::Frame frameIn(const Json& row, const draw::Recording& recording) {
    draw::Recording::Frame frame{wholeIn<Tick>(row.at(0)), wholeIn<std::uint32_t>(row.at(1))};
    require(frame.overlay < recording.overlays.size());
    for (const Vec2 corner : pointsIn(row.at(2))) frame.view.include(corner);
    const Json& runs = row.at(3);
    std::size_t shown = 0;
    for (std::size_t index = 0; index < runs.size(); index += 2) {
        const draw::Recording::Run run{wholeIn<std::uint32_t>(runs.at(index)),
                                       wholeIn<std::uint32_t>(runs.at(index + 1))};
        shown += run.count;
        require(std::size_t{run.first} + run.count <= recording.figures.size() && shown <= mostFiguresInAFrame);
        frame.runs.push_back(run);
    }
    return frame;
}

draw::Recording recordingIn(const Json& json) {
    if (!json.contains("fulcrum") || json.at("fulcrum") != "recording") throw InputError(notARecording, howToRecord);
    if (const int format = wholeIn<int>(json.at("format")); format > formatVersion) {
        throw InputError(
            fmt::format("this recording has format {}, and this Fulcrum reads up to {}", format, formatVersion),
            "update Fulcrum");
    }
    draw::Recording recording{json.at("title")};
    for (const Json& row : json.at("figures")) recording.figures.push_back(figureIn(row));
    for (const Json& overlay : json.at("overlays")) recording.overlays.push_back(overlayIn(overlay));
    for (const Json& row : json.at("frames")) recording.frames.push_back(frameIn(row, recording));
    require(!recording.frames.empty());
    return recording;
}

} // namespace

draw::Recording readRecording(const std::filesystem::path& file) {
    std::string bytes = readBytes(file);
    const auto damaged = [&](const std::exception& error) {
        return InputError(Diagnostic{fmt::format("this recording is damaged: {}", error.what()), {file.string()}});
    };
    try {
        const std::string text = gunzipped(std::move(bytes));
        if (depthOfJson(text) > 200) throw InputError("this recording is damaged: it is nested more than 200 deep");
        return recordingIn(Json::parse(text, nullptr, false));
    } catch (const InputError& error) {
        throw InputError(Diagnostic{error.diagnostic().message, {file.string()}, error.diagnostic().hint});
    } catch (const Json::exception& error) {
        throw damaged(error);
    } catch (const std::out_of_range& error) {
        throw damaged(error);
    }
}

} // namespace fulcrum::replay
