// abm::Space: agents anywhere in a rectangle.

#include "api/population.hpp"
#include "api/topics.hpp"

#include "ai/buckets.hpp"
#include "api/strings.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

class Space final : public Population {
public:
    explicit Space(asITypeInfo& type) : Population(type) {}

    static Space* create(asITypeInfo* type, double width, double height, bool wraps) {
        constexpr double shortest = 1e-9;
        constexpr double longest = 1e9;
        if (!(width >= shortest && height >= shortest && width <= longest && height <= longest)) {
            throw InputError(fmt::format("a Space cannot be {} by {}", showNumber(width), showNumber(height)),
                             "each side is from 1e-9 to 1e9");
        }
        auto made = make<Space>(type);
        made->m_size = {width, height};
        made->m_buckets = ai::Buckets({1, 1}, wraps);
        return made.release();
    }

    Vec2 size() const { return m_size; }
    Vec2 positionOf(const void* agent) const { return m_positions[numberOf(agent)]; }

    Vec2 offset(Vec2 from, Vec2 to) const {
        const Vec2 direct = to - from;
        const bool isShort = std::abs(direct.x) <= m_size.x && std::abs(direct.y) <= m_size.y;
        return shortestOf(isShort || !m_buckets.wraps() ? direct : inside(to) - inside(from));
    }

    void add(const void* agent, Vec2 position) {
        position = inside(position);
        enrol(agent);
        m_positions.push_back(position);
        m_buckets.add(bucketOf(position));
        if (m_positions.size() > 2 * m_sortedFor) sortAgain();
    }

    void move(const void* agent, Vec2 position) {
        position = inside(position);
        const int number = numberOf(agent);
        m_positions[number] = position;
        m_buckets.move(number, bucketOf(position));
    }

    script::Array* agentsNear(Vec2 center, double radius, int excluded = -1) const {
        if (!(radius >= 0)) throw InputError(fmt::format("the radius is {}; it must be 0 or more", showNumber(radius)));
        const Vec2 nearest = inside(center);
        if (m_buckets.wraps()) center = nearest;
        const auto reach = [&](double side, int count) {
            return static_cast<int>(std::min(radius / side, 1.0) * count) + 1;
        };
        const ai::Buckets::Area area = m_buckets.around(
            bucketOf(nearest), {reach(m_size.x, m_buckets.size().x), reach(m_size.y, m_buckets.size().y)});
        return gather([&](auto found) {
            std::size_t tried = area.cells();
            m_buckets.forEachThing(area, [&](int number) {
                ++tried;
                if (shortestOf(m_positions[number] - center).lengthSquared() <= radius * radius && number != excluded)
                    found(number);
            });
            script::chargeItems(tried, 8);
        });
    }

    script::Array* neighbors(const void* agent, double radius) const {
        const int number = numberOf(agent);
        return agentsNear(m_positions[number], radius, number);
    }

private:
    Vec2 inside(Vec2 point) const {
        if (!point.isFinite()) throw InputError("the position is infinite or not a number (NaN)");
        const auto along = [&](double value, double side) {
            if (value >= 0 && value < side) return value;
            if (!m_buckets.wraps()) return std::clamp(value, 0.0, side);
            const double rest = std::fmod(value, side);
            const double wrapped = rest < 0 ? rest + side : rest;
            return wrapped < side ? wrapped : 0; // The sum may have been rounded up.
        };
        return {along(point.x, m_size.x), along(point.y, m_size.y)};
    }

    /// For a difference that is no longer than the sides.
    Vec2 shortestOf(Vec2 difference) const {
        if (!m_buckets.wraps()) return difference;
        const auto along = [](double gap, double side) {
            return gap > side / 2 ? gap - side : gap < -side / 2 ? gap + side : gap;
        };
        return {along(difference.x, m_size.x), along(difference.y, m_size.y)};
    }

    Cell bucketOf(Vec2 point) const {
        const auto along = [](double share, int count) { return std::min(static_cast<int>(share * count), count - 1); };
        return {along(point.x / m_size.x, m_buckets.size().x), along(point.y / m_size.y, m_buckets.size().y)};
    }

    /// About two agents to a bucket makes a search's work proportional to what it finds, whatever its radius.
    void sortAgain() {
        m_sortedFor = m_positions.size();
        const double wanted = static_cast<double>(m_sortedFor) / 2;
        const auto along = [&](double ratio) {
            return static_cast<int>(std::clamp(std::sqrt(wanted * ratio), 1.0, wanted));
        };
        m_buckets = ai::Buckets({along(m_size.x / m_size.y), along(m_size.y / m_size.x)}, m_buckets.wraps());
        for (const Vec2 position : m_positions) m_buckets.add(bucketOf(position));
    }

    void onLeft(int number) override {
        m_buckets.remove(number);
        m_positions[number] = m_positions.back();
        m_positions.pop_back();
    }

    Vec2 m_size;
    std::vector<Vec2> m_positions;
    ai::Buckets m_buckets{{0, 0}, false};
    std::size_t m_sortedFor = 2; ///< How many agents there were when the buckets were sized.
};

} // namespace

void bindSpace(script::Catalog& catalog) {
    using Self = const Space&;
    catalog.begin("abm", "abm");
    script::TypeBinder type = Population::bind(
        catalog, "Space",
        "Agents at points from (0, 0) to (width, height). T is a handle: abm::Space<Bird@> sky(100, 100).");
    type.factory("Space<T>@ f(int&in, double width, double height, bool wraps = true)",
                 "An empty one. An agent that is put past an edge comes in at the opposite one if it wraps, and "
                 "else stops at the edge.",
                 Space::create);
    type.method("double get_width() const property", "Along x.", [](Self self) { return self.size().x; });
    type.method("double get_height() const property", "Along y.", [](Self self) { return self.size().y; });

    type.method("void add(const T&in agent, const Vec2&in position)", "An error if it is here already.",
                [](Space& self, const void* agent, const Vec2& position) { self.add(agent, position); });
    type.method("void move(const T&in agent, const Vec2&in position)", "Puts it there.",
                [](Space& self, const void* agent, const Vec2& position) { self.move(agent, position); });
    type.method("Vec2 positionOf(const T&in agent) const", "Where it is.",
                [](Self self, const void* agent) { return self.positionOf(agent); });
    type.method("Vec2 offset(const Vec2&in from, const Vec2&in to) const",
                "The shortest way, which may be across an edge.",
                [](Self self, const Vec2& from, const Vec2& to) { return self.offset(from, to); });

    type.method("array<T>@ neighbors(const T&in agent, double radius) const",
                "The other agents that are no farther from it.",
                [](Self self, const void* agent, double radius) { return self.neighbors(agent, radius); });
    type.method("array<T>@ agentsAt(const Vec2&in position, double radius) const",
                "Those that are no farther from a point.",
                [](Self self, const Vec2& position, double radius) { return self.agentsNear(position, radius); });
}

} // namespace fulcrum::api
