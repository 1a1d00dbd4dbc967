// abm::Lattice: agents on the cells of a grid.

#include "api/population.hpp"
#include "api/topics.hpp"

#include "ai/buckets.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <numeric>

namespace fulcrum::api {
namespace {

class Lattice final : public Population {
public:
    static constexpr std::int64_t mostCells = 16'000'000;

    explicit Lattice(asITypeInfo& type) : Population(type) {}

    static Lattice* create(asITypeInfo* type, int width, int height, bool wraps) {
        const std::int64_t cells = std::int64_t{width} * height;
        if (width < 1 || height < 1 || cells > mostCells) {
            throw InputError(fmt::format("a Lattice cannot be {} by {}", width, height),
                             fmt::format("it has from 1 to {} cells", withCommas(mostCells)));
        }
        script::chargeBytes((4 * sizeof(int) + sizeof(void*)) * cells);
        auto made = make<Lattice>(type);
        made->m_cells = ai::Buckets({width, height}, wraps);
        made->m_empties.resize(cells);
        std::iota(made->m_empties.begin(), made->m_empties.end(), 0);
        made->m_placesInEmpties = made->m_empties;
        made->m_firstAgents.resize(cells);
        made->m_firstKinds.resize(cells, noKind);
        return made.release();
    }

    Cell size() const { return m_cells.size(); }
    int emptyCount() const { return static_cast<int>(m_empties.size()); }
    Cell cellOf(const void* agent) const { return m_cells.cellOf(numberOf(agent)); }
    bool isEmpty(Cell cell) const { return m_cells.isEmpty(inside(cell)); }
    bool isWithinEdges(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < size().x && cell.y < size().y; }
    bool isInside(Cell cell) const { return m_cells.wraps() || isWithinEdges(cell); }

    int kindOf(const void* agent) const { return m_kinds[numberOf(agent)]; }

    void setKind(const void* agent, int kind) {
        const int number = numberOf(agent);
        m_kinds[number] = checkedKind(kind);
        noteChange(m_cells.cellOf(number));
    }

    void add(const void* agent, Cell cell, int kind) {
        cell = inside(cell);
        checkedKind(kind);
        enrol(agent);
        m_kinds.push_back(kind);
        m_cells.add(cell);
        noteChange(cell);
    }

    void move(const void* agent, Cell cell) {
        cell = inside(cell);
        const int number = numberOf(agent);
        const Cell from = m_cells.cellOf(number);
        m_cells.move(number, cell);
        noteChange(from);
        noteChange(cell);
    }

    Cell randomEmpty() const {
        if (m_empties.empty()) throw InputError("no cell of this Lattice is empty", "test emptyCount first");
        return m_cells.cellAt(m_empties[script::Host::current().random().below(m_empties.size())]);
    }

    void forEachNear(Cell center, int radius, bool includesCorners, ai::Buckets::Area square, auto visit) const {
        std::size_t tried = 0;
        m_cells.forEachThing(square, [&](int number) {
            ++tried;
            if (includesCorners || stepsBetween(center, m_cells.cellOf(number)) <= radius) visit(number);
        });
        script::chargeItems(tried, 8);
    }

    script::Array* agentsNear(Cell center, int radius, bool includesCorners, int excluded = -1) const {
        center = inside(center);
        const ai::Buckets::Area area = squareRound(center, radius);
        if (includesCorners && !isAnyCellShared())
            return soleAgentsIn(area, excluded < 0 ? nullptr : agentAt(excluded));
        return gather([&](auto found) {
            forEachNear(center, radius, includesCorners, area, [&](int number) {
                if (number != excluded) found(number);
            });
        });
    }

    script::Array* neighbors(const void* agent, int radius, bool includesCorners) const {
        const int number = numberOf(agent);
        return agentsNear(m_cells.cellOf(number), radius, includesCorners, number);
    }

    int countNeighbors(const void* agent, int kind, int radius, bool includesCorners) const {
        const int number = numberOf(agent);
        const Cell center = m_cells.cellOf(number);
        const ai::Buckets::Area area = squareRound(center, radius);
        int count = m_kinds[number] == checkedKind(kind) ? -1 : 0; // It will find itself.
        if (includesCorners && !isAnyCellShared()) {
            m_cells.forEachCell(area, [&](Cell cell) { count += m_firstKinds[m_cells.indexOf(cell)] == kind ? 1 : 0; });
            return count;
        }
        forEachNear(center, radius, includesCorners, area, [&](int other) { count += m_kinds[other] == kind ? 1 : 0; });
        return count;
    }

    script::Array* cellsAround(Cell center, int radius, bool includesCorners) const {
        center = inside(center);
        std::vector<Cell> cells;
        m_cells.forEachCell(squareRound(center, radius), [&](Cell cell) {
            if (cell != center && (includesCorners || stepsBetween(center, cell) <= radius)) cells.push_back(cell);
        });
        return script::Array::resultOf(cells);
    }

private:
    static constexpr int occupied = -1;
    static constexpr int noKind = -1;

    static int checkedKind(int kind) {
        if (kind < 0) throw InputError(fmt::format("the kind is {}; it cannot be negative", kind));
        return kind;
    }

    bool isAnyCellShared() const { return length() + m_empties.size() != m_firstAgents.size(); }

    Cell inside(Cell cell) const {
        if (isWithinEdges(cell)) return cell;
        if (m_cells.wraps())
            return {(cell.x % size().x + size().x) % size().x, (cell.y % size().y + size().y) % size().y};
        throw InputError(
            fmt::format("({}, {}) is outside this Lattice of {} by {}", cell.x, cell.y, size().x, size().y),
            "test isInside first, or make a Lattice that wraps");
    }

    ai::Buckets::Area squareRound(Cell center, int radius) const {
        if (radius < 0) throw InputError(fmt::format("the radius is {}; it cannot be negative", radius));
        const ai::Buckets::Area area = m_cells.around(center, {radius, radius});
        script::chargeItems(area.cells(), 8);
        return area;
    }

    /// With no branch for an empty cell, which the processor could not foresee.
    script::Array* soleAgentsIn(ai::Buckets::Area area, const void* excluded) const {
        if (m_seen.size() < area.cells()) m_seen.resize(area.cells());
        void** end = m_seen.data();
        void* const* const agents = m_firstAgents.data();
        m_cells.forEachCell(area, [&](Cell cell) {
            void* agent = *end = agents[m_cells.indexOf(cell)];
            end += static_cast<int>(agent != nullptr) & static_cast<int>(agent != excluded);
        });
        return arrayOf({m_seen.data(), end});
    }

    int stepsBetween(Cell a, Cell b) const {
        const auto gap = [&](int difference, int length) {
            return m_cells.wraps() ? std::min(std::abs(difference), length - std::abs(difference))
                                   : std::abs(difference);
        };
        return gap(a.x - b.x, size().x) + gap(a.y - b.y, size().y);
    }

    void noteChange(Cell cell) {
        const int index = m_cells.indexOf(cell);
        m_firstAgents[index] = m_cells.isEmpty(cell) ? nullptr : agentAt(m_cells.firstIn(cell));
        m_firstKinds[index] = m_cells.isEmpty(cell) ? noKind : m_kinds[m_cells.firstIn(cell)];
        const int place = m_placesInEmpties[index];
        if (m_cells.isEmpty(cell) == (place != occupied)) return;
        if (place == occupied) {
            m_placesInEmpties[index] = emptyCount();
            return m_empties.push_back(index);
        }
        m_empties[place] = m_empties.back();
        m_placesInEmpties[m_empties.back()] = place;
        m_placesInEmpties[index] = occupied;
        m_empties.pop_back();
    }

    void onLeft(int number) override {
        const Cell from = m_cells.cellOf(number);
        const Cell renumbered = m_cells.cellOf(length());
        m_cells.remove(number);
        m_kinds[number] = m_kinds.back();
        m_kinds.pop_back();
        noteChange(from);
        noteChange(renumbered);
    }

    ai::Buckets m_cells{{0, 0}, false};
    std::vector<int> m_empties;
    std::vector<int> m_placesInEmpties; ///< By cell.
    std::vector<void*> m_firstAgents;   ///< By cell; null where it is empty.
    std::vector<int> m_firstKinds;
    std::vector<int> m_kinds; ///< By agent.
    mutable std::vector<void*> m_seen;
};

} // namespace

void bindLattice(script::Catalog& catalog) {
    using Self = const Lattice&;
    catalog.begin("abm", "abm");
    script::TypeBinder type = Population::bind(
        catalog, "Lattice",
        "Agents on a grid, any number to a cell. T is a handle: abm::Lattice<Resident@> town(50, 50).");
    type.factory("Lattice<T>@ f(int&in, int width, int height, bool wraps = true)",
                 "An empty one. If it wraps, each edge meets the opposite one, and no cell is outside.",
                 Lattice::create);
    type.method("int get_width() const property", "How many columns.", [](Self self) { return self.size().x; });
    type.method("int get_height() const property", "How many rows.", [](Self self) { return self.size().y; });
    type.method("bool isInside(const Cell&in cell) const", "Whether an agent could be put there.",
                [](Self self, const Cell& cell) { return self.isInside(cell); });

    type.method("void add(const T&in agent, const Cell&in cell, int kind = 0)",
                "An error if it is here already. Its kind is any number from 0 up, for countNeighbors.",
                [](Lattice& self, const void* agent, const Cell& cell, int kind) { self.add(agent, cell, kind); });
    type.method("int kindOf(const T&in agent) const", "As add or setKind gave it.",
                [](Self self, const void* agent) { return self.kindOf(agent); });
    type.method("void setKind(const T&in agent, int kind)", "For when it falls ill, say, or changes its mind.",
                [](Lattice& self, const void* agent, int kind) { self.setKind(agent, kind); });
    type.method("void move(const T&in agent, const Cell&in cell)", "Whether or not that cell is empty.",
                [](Lattice& self, const void* agent, const Cell& cell) { self.move(agent, cell); });
    type.method("Cell cellOf(const T&in agent) const", "Where it is.",
                [](Self self, const void* agent) { return self.cellOf(agent); });

    type.method("bool isEmpty(const Cell&in cell) const", "Whether no agent is there.",
                [](Self self, const Cell& cell) { return self.isEmpty(cell); });
    type.method("int get_emptyCount() const property", "How many cells are empty.",
                [](Self self) { return self.emptyCount(); });
    type.method("Cell randomEmpty() const", "Each empty cell is as likely. An error if there is none.",
                [](Self self) { return self.randomEmpty(); });

    type.method(
        "array<T>@ neighbors(const T&in agent, int radius = 1, bool includesCorners = true) const",
        "The other agents in the square round it, its own cell included. Without corners, the square is a "
        "diamond: von Neumann's neighbourhood instead of Moore's.",
        [](Self self, const void* agent, int radius, bool corners) { return self.neighbors(agent, radius, corners); });
    type.method("int countNeighbors(const T&in agent, int kind, int radius = 1, bool includesCorners = true) const",
                "How many of those are of that kind. It is quicker than looking at each.",
                [](Self self, const void* agent, int kind, int radius, bool corners) {
                    return self.countNeighbors(agent, kind, radius, corners);
                });
    type.method(
        "array<T>@ agentsAt(const Cell&in cell, int radius = 0, bool includesCorners = true) const",
        "Those in a cell, or within so many cells of it.",
        [](Self self, const Cell& cell, int radius, bool corners) { return self.agentsNear(cell, radius, corners); });
    type.method(
        "array<Cell>@ cellsAround(const Cell&in cell, int radius = 1, bool includesCorners = true) const",
        "The other cells of that neighbourhood, each once.",
        [](Self self, const Cell& cell, int radius, bool corners) { return self.cellsAround(cell, radius, corners); });
}

} // namespace fulcrum::api
