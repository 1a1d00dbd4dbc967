#include "mission/mesh_map.hpp"

#include "core/polygon.hpp"
#include "mission/fields.hpp"
#include "mission/lines.hpp"

#include <fmt/core.h>

namespace fulcrum::mission {
namespace {

double coordinateIn(const Lines& lines, std::string_view word) {
    const std::optional<double> number = parseNumber(word);
    if (!number) lines.fail(fmt::format("'{}' is not a number", truncated(word, 40)), "write decimals with a point");
    if (std::abs(*number) > farthestCoordinate) lines.fail("a coordinate is at most 100,000 either way");
    return *number;
}

/// The words of a file, wherever its lines break.
class MeshWords {
public:
    MeshWords(std::string_view text, const std::string& fileName) : lines(text, fileName) {}

    bool isAtEnd() {
        if (m_read < m_words.size()) return false;
        m_words = words(lines.next());
        m_read = 0;
        return m_words.empty();
    }

    std::string_view next(std::string_view what) {
        if (isAtEnd()) lines.fail(fmt::format("the mesh ends where {} should be", what));
        return m_words[m_read++];
    }

    int integer(std::string_view what, int least, int most) {
        const std::string_view word = next(what);
        const std::optional<std::int64_t> number = parseInteger(word);
        if (number && *number >= least && *number <= most) return static_cast<int>(*number);
        lines.fail(
            fmt::format("{} must be a whole number from {} to {}, not '{}'", what, least, most, truncated(word, 40)));
    }

    Lines lines;

private:
    std::vector<std::string_view> m_words;
    std::size_t m_read = 0;
};

} // namespace

std::vector<std::array<Vec2, 2>> parseMeshWalls(std::string_view text, const std::string& fileName) {
    constexpr int most = 1'000'000;
    MeshWords file(text, fileName);
    if (lowercase(file.next("the word 'mesh'")) != "mesh") file.lines.fail("a mesh starts with the word 'mesh'");
    // Version 3 counts from 1, and lists faces that cannot be crossed too.
    const int first = file.integer("the version", 2, 3) - 2;
    const int vertexCount = file.integer("the number of vertices", 3, most);
    const int faceCount = file.integer("the number of faces", 1, most);

    std::vector<Vec2> vertices;
    while (std::ssize(vertices) < vertexCount) {
        const double x = coordinateIn(file.lines, file.next("a vertex"));
        vertices.push_back({x, coordinateIn(file.lines, file.next("a vertex"))});
        for (int faces = first == 0 ? file.integer("a vertex's number of faces", 0, most) : 0; faces > 0; --faces)
            file.integer("a face", -1, faceCount - 1);
    }
    std::vector<std::array<Vec2, 2>> walls;
    for (int face = 0; face < faceCount; ++face) {
        const bool isOpen = first == 0 || file.integer("a face's flag", 0, 1) == 1;
        Polygon corners(file.integer("a face's number of vertices", 3, vertexCount));
        for (Vec2& corner : corners)
            corner = vertices[file.integer("a vertex", first, vertexCount - 1 + first) - first];
        if (isOpen && signedArea(corners) < -1e-6) file.lines.fail("this face's vertices must run counter-clockwise");
        Vec2 before = corners.back();
        for (const Vec2 corner : corners) {
            if (file.integer("a neighbour", -faceCount, faceCount) < first && isOpen) walls.push_back({before, corner});
            before = corner;
        }
    }
    if (!file.isAtEnd())
        file.lines.fail(fmt::format("there are more faces than the {} that the mesh declares", faceCount));
    return walls;
}

std::vector<Trip> parseTrips(std::string_view text, const std::string& fileName) {
    const std::string layout = "a query ends in: start_x start_y goal_x goal_y length";
    Lines lines(text, fileName);
    const std::string heading = lowercase(lines.next());
    const bool isScenario = heading.starts_with("version");
    if (!isScenario && words(heading) != words("start_x start_y goal_x goal_y length"))
        lines.fail("a file of queries starts with 'version 1', or with the names of just these five columns", layout);
    std::vector<Trip> trips;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const std::vector<std::string_view> parts = words(line);
        // A map's name may have spaces.
        const std::size_t wanted = isScenario ? 9 : 5;
        if (isScenario ? parts.size() < wanted : parts.size() != wanted)
            lines.fail(fmt::format("expected {} columns, but found {}", wanted, parts.size()), layout);
        const auto column = [&](std::size_t index) { return coordinateIn(lines, parts[parts.size() - 5 + index]); };
        const std::optional<double> length = parseNumber(parts.back());
        if (!length) lines.fail(fmt::format("'{}' is not a length", parts.back()), "write decimals with a point");
        trips.push_back({{column(0), column(1)}, {column(2), column(3)}, *length});
    }
    return trips;
}

} // namespace fulcrum::mission
