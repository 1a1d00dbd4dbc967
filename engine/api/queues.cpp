#include "api/topics.hpp"
#include "script/heap/container.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <tuple>

namespace fulcrum::api {
namespace {

using script::Container;
using script::Lock;
using script::Storage;

void requireItems(int length) {
    if (length == 0) throw InputError("this queue is empty", "test isEmpty() first");
}

class Queue final : public Container {
public:
    explicit Queue(asITypeInfo& type) : Container(type), m_items(subtype()) {}

    int length() const { return static_cast<int>(m_items.size() - m_front); }
    void push(const void* value) { m_items.append(value); }

    void* front() const {
        requireItems(length());
        return m_items.at(m_front);
    }

    void* pop() {
        const Lock lock(*this);
        requireItems(length());
        void* value = m_items.take(m_front++);
        if (m_front > m_items.size() / 2) m_items.erase(0, std::exchange(m_front, 0));
        return value;
    }

    void clear() {
        const Lock lock(*this);
        m_front = 0;
        m_items.resize(0);
    }

    void assign(const Queue& other) {
        clear();
        const Lock lock(*this);
        const Lock otherLock(other);
        script::chargeItems(other.length(), 2);
        for (std::size_t index = other.m_front; index < other.m_items.size(); ++index) push(other.m_items.at(index));
    }

    std::vector<Storage*> storages() override { return {&m_items}; }

    std::vector<Listing> list() override {
        std::vector<Listing> listed = Container::list();
        listed.resize(length());
        for (Listing& each : listed) each.place += m_front;
        return listed;
    }

private:
    Storage m_items;
    std::size_t m_front = 0; ///< The slots before it are vacant.
};

class PriorityQueue final : public Container {
public:
    explicit PriorityQueue(asITypeInfo& type) : Container(type), m_items(subtype()) {}

    int length() const { return static_cast<int>(m_heap.size()); }
    void* top() const { return m_items.at(first().slot); }
    double topPriority() const { return first().priority; }

    void push(const void* value, double priority, double tieBreak) {
        if (std::isnan(priority) || std::isnan(tieBreak)) throw InputError("the priority is not a number (NaN)");
        const Lock lock(*this);
        script::chargeItems(1);
        if (m_heap.size() == m_heap.capacity()) script::chargeBytes(2 * m_heap.size() * sizeof(Entry));
        std::size_t slot = m_items.size();
        if (m_freeSlots.empty()) {
            m_items.append(value);
        } else {
            slot = m_freeSlots.back();
            m_items.replace(slot, value);
            m_freeSlots.pop_back();
        }
        m_heap.push_back({priority, tieBreak, m_arrivals++, slot});
        std::push_heap(m_heap.begin(), m_heap.end());
    }

    void* pop() {
        const Lock lock(*this);
        script::chargeItems(1);
        m_freeSlots.push_back(first().slot);
        std::pop_heap(m_heap.begin(), m_heap.end());
        m_heap.pop_back();
        return m_items.take(m_freeSlots.back());
    }

    void clear() {
        const Lock lock(*this);
        m_heap.clear();
        m_freeSlots.clear();
        m_items.resize(0);
    }

    void assign(const PriorityQueue& other) {
        clear();
        const Lock lock(*this);
        const Lock otherLock(other);
        script::chargeBytes(other.m_items.size() * sizeof(Entry));
        m_items.assign(other.m_items);
        m_heap = other.m_heap;
        m_freeSlots = other.m_freeSlots;
        m_arrivals = other.m_arrivals;
    }

    std::vector<Storage*> storages() override { return {&m_items}; }

    std::vector<Listing> list() override {
        std::vector<Entry> sorted = m_heap;
        std::sort(sorted.rbegin(), sorted.rend());
        std::vector<Listing> listed;
        for (const Entry& entry : sorted)
            listed.push_back({fmt::format("[{}] priority {:g}", listed.size(), entry.priority), &m_items, entry.slot});
        return listed;
    }

private:
    struct Entry {
        double priority;
        double tieBreak;
        std::uint64_t arrival;
        std::size_t slot;

        /// The standard heap puts the greatest first.
        bool operator<(const Entry& other) const {
            return std::tie(other.priority, other.tieBreak, other.arrival) < std::tie(priority, tieBreak, arrival);
        }
    };

    const Entry& first() const {
        requireItems(length());
        return m_heap.front();
    }

    Storage m_items;
    std::vector<Entry> m_heap;
    std::vector<std::size_t> m_freeSlots;
    std::uint64_t m_arrivals = 0;
};

template <class Kind>
void bindCommon(script::TypeBinder type, const char* factory, const char* assignment) {
    type.factory(factory, "", [](asITypeInfo* info) { return Container::make<Kind>(info).release(); });
    type.method(assignment, "", [](Kind& self, const Kind& other) {
        if (&self != &other) self.assign(other);
        return &self;
    });
    type.method("T& pop()", "Removes the next value and returns it. An error when it is empty.",
                [](Kind& self) { return self.pop(); });
    type.method("int length() const", "How many values are waiting.", [](const Kind& self) { return self.length(); });
    type.method("bool isEmpty() const", "Whether there are none.", [](const Kind& self) { return self.length() == 0; });
    type.method("void clear()", "Removes them all.", [](Kind& self) { self.clear(); });
}

} // namespace

void bindQueues(script::Catalog& catalog) {
    catalog.begin(coreTopic);
    script::TypeBinder queue = Container::bind(catalog, "Queue<class T>", "First in, first out.");
    bindCommon<Queue>(queue, "Queue<T>@ f(int&in)", "Queue<T>& opAssign(const Queue<T>&in)");
    queue.method("void push(const T&in value)", "Adds at the back.",
                 [](Queue& self, const void* value) { self.push(value); });
    queue.method("const T& front() const", "What pop would return.", [](const Queue& self) { return self.front(); });

    script::TypeBinder heap =
        Container::bind(catalog, "PriorityQueue<class T>",
                        "Lowest priority first; among equals the lowest tieBreak, then the one that was pushed first.");
    bindCommon<PriorityQueue>(heap, "PriorityQueue<T>@ f(int&in)",
                              "PriorityQueue<T>& opAssign(const PriorityQueue<T>&in)");
    heap.method("void push(const T&in value, double priority, double tieBreak = 0)",
                "Adds an entry. One that already holds the same value stays as well.",
                [](PriorityQueue& self, const void* value, double priority, double tieBreak) {
                    self.push(value, priority, tieBreak);
                });
    heap.method("const T& top() const", "What pop would return.", [](const PriorityQueue& self) { return self.top(); });
    heap.method("double topPriority() const", "The priority of that entry.",
                [](const PriorityQueue& self) { return self.topPriority(); });
}

} // namespace fulcrum::api
