#include "api/topics.hpp"
#include "script/heap/container.hpp"

#include <unordered_map>

namespace fulcrum::api {
namespace {

using script::Array;
using script::Container;
using script::Lock;
using script::Storage;

/// Keys in the order they were added and, unless it is a Set, a value for each. A removed entry leaves a gap until
/// the gaps outnumber the entries.
class Table final : public Container {
public:
    explicit Table(asITypeInfo& type) : Container(type), m_keys(subtype()) {
        // In `d[added] = d[other]`, AngelScript holds the address of a Vec2 while the new entry is made.
        if (type.GetSubTypeCount() > 1) m_values.emplace(subtype(1)).keepOldElements();
    }

    int length() const { return static_cast<int>(m_places.size()); }
    bool contains(const void* key) const { return m_places.contains(subtype().keyOf(key)); }

    /// Null when the key is missing.
    void* find(const void* key) const {
        const auto found = m_places.find(subtype().keyOf(key));
        return found == m_places.end() ? nullptr : m_values->at(found->second);
    }

    /// Adds the key, with `value` or else the default one, unless it is there. Returns its place.
    std::size_t insert(const void* key, const void* value) {
        std::string bytes = subtype().keyOf(key);
        if (const auto found = m_places.find(bytes); found != m_places.end()) return found->second;
        const Lock lock(*this);
        script::chargeItems(1);
        m_keys.append(key);
        try {
            if (m_values) m_values->append(value);
        } catch (...) {
            m_keys.erase(m_keys.size() - 1, 1);
            throw;
        }
        m_isGap.push_back(false);
        return m_places[std::move(bytes)] = m_keys.size() - 1;
    }

    void* valueFor(const void* key) { return m_values->at(insert(key, nullptr)); }

    void set(const void* key, const void* value) {
        const int before = length();
        const std::size_t place = insert(key, value);
        const Lock lock(*this);
        if (length() == before) m_values->replace(place, value);
    }

    bool remove(const void* key) {
        const Lock lock(*this);
        const auto entry = m_places.extract(subtype().keyOf(key));
        if (!entry) return false;
        m_isGap[entry.mapped()] = true;
        for (Storage* storage : storages()) storage->vacate(entry.mapped());
        if (m_keys.size() > 2 * m_places.size() + 8) closeGaps();
        return true;
    }

    void clear() {
        const Lock lock(*this);
        m_places = {};
        m_isGap.clear();
        for (Storage* storage : storages()) storage->resize(0);
    }

    Table* assign(const Table& other) {
        if (&other == this) return this;
        clear();
        const Lock lock(other);
        for (const std::size_t place : other.placesInOrder()) {
            insert(other.m_keys.at(place), m_values ? other.m_values->at(place) : nullptr);
        }
        return this;
    }

    Array* keys() const { return copyOf(m_keys); }
    Array* values() const { return copyOf(*m_values); }

    std::vector<Storage*> storages() override {
        return m_values ? std::vector{&m_keys, &*m_values} : std::vector{&m_keys};
    }

    std::vector<Listing> list() override {
        std::vector<Listing> listed;
        for (const std::size_t place : placesInOrder()) {
            listed.push_back(
                {'[' + std::to_string(listed.size()) + ']', storages().back(), place, m_values ? &m_keys : nullptr});
        }
        return listed;
    }

private:
    std::vector<std::size_t> placesInOrder() const {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < m_isGap.size(); ++place) {
            if (!m_isGap[place]) places.push_back(place);
        }
        return places;
    }

    Array* copyOf(const Storage& storage) const {
        const Lock lock(*this);
        script::chargeItems(m_isGap.size(), 2);
        Array::Owned copy = Array::makeResult();
        for (const std::size_t place : placesInOrder()) copy->items.append(storage.at(place));
        return copy.release();
    }

    void closeGaps() {
        const std::vector<std::size_t> kept = placesInOrder();
        std::vector<std::size_t> newPlaces(m_isGap.size());
        for (std::size_t place = 0; place < kept.size(); ++place) newPlaces[kept[place]] = place;
        for (auto& [key, place] : m_places) place = newPlaces[place];
        for (Storage* storage : storages()) storage->rearrange(kept);
        m_isGap.assign(kept.size(), false);
    }

    Storage m_keys;
    std::optional<Storage> m_values;
    std::vector<bool> m_isGap;
    std::unordered_map<std::string, std::size_t> m_places;
};

Table* makeTable(asITypeInfo* type) {
    return Container::make<Table>(type).release();
}

void bindCounting(script::TypeBinder type) {
    type.method("int length() const", "How many entries it has.", [](const Table& self) { return self.length(); });
    type.method("bool isEmpty() const", "Whether it has none.", [](const Table& self) { return self.length() == 0; });
    type.method("void clear()", "Removes them all.", [](Table& self) { self.clear(); });
}

constexpr auto assign = [](Table& self, const Table& other) { return self.assign(other); };
constexpr auto contains = [](const Table& self, const void* key) { return self.contains(key); };
constexpr auto remove = [](Table& self, const void* key) { return self.remove(key); };
constexpr auto keys = [](const Table& self) { return self.keys(); };

void* require(const Table& self, const void* key) {
    if (void* value = self.find(key)) return value;
    throw InputError("this dictionary does not have that key", "test contains(key) first, or call get(key, otherwise)");
}

void bindSet(script::Catalog& catalog) {
    script::TypeBinder type = Container::bind(
        catalog, "Set<class T>", "Distinct values, in the order they were added. They are of a type that can be a key.",
        Container::Subtype::Key);
    type.factory("Set<T>@ f(int&in)", "", makeTable);
    type.method("Set<T>& opAssign(const Set<T>&in)", "", assign);
    bindCounting(type);
    type.method("bool insert(const T&in value)", "False if it was there already.", [](Table& self, const void* value) {
        const int before = self.length();
        self.insert(value, nullptr);
        return self.length() > before;
    });
    type.method("bool contains(const T&in value) const", "Whether it is there.", contains);
    type.method("bool remove(const T&in value)", "False if it was not there.", remove);
    type.method("array<T>@ values() const", "A copy of them, in order.", keys);
}

} // namespace

void bindDictionary(script::Catalog& catalog) {
    catalog.begin(coreTopic);
    script::TypeBinder type = Container::bind(
        catalog, "Dictionary<class K, class V>",
        "Values by key, in the order the keys were added. A key is a number, a string, a Cell, a Vec2 or a handle.",
        Container::Subtype::Key);
    type.factory("Dictionary<K, V>@ f(int&in)", "", makeTable);
    type.method("Dictionary<K, V>& opAssign(const Dictionary<K, V>&in)", "", assign);
    bindCounting(type);
    type.method("V& opIndex(const K&in key)", "Adds a missing key first, with zero, null or the default value.",
                [](Table& self, const void* key) { return self.valueFor(key); });
    type.method("const V& opIndex(const K&in key) const", "", require);
    type.method("const V& get(const K&in key) const", "An error if the key is missing.", require);
    type.method("const V& get(const K&in key, const V&in otherwise) const", "`otherwise` if the key is missing.",
                [](Table& self, const void* key, const void* otherwise) {
                    void* value = self.find(key);
                    return value ? value : self.storages().back()->hold(otherwise);
                });
    type.method("void set(const K&in key, const V&in value)", "Adds or replaces.",
                [](Table& self, const void* key, const void* value) { self.set(key, value); });
    type.method("bool contains(const K&in key) const", "Whether it has the key.", contains);
    type.method("bool remove(const K&in key)", "False if it was not there.", remove);
    type.method("array<K>@ keys() const", "A copy of the keys, in order.", keys);
    type.method("array<V>@ values() const", "A copy of the values, in order.",
                [](const Table& self) { return self.values(); });
    bindSet(catalog);
}

} // namespace fulcrum::api
