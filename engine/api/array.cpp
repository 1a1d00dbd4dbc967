#include "api/topics.hpp"
#include "core/text.hpp"
#include "script/call.hpp"
#include "script/heap/container.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <numeric>

namespace fulcrum::api {
namespace {

using script::Array;
using script::chargeItems;
using script::Container;
using script::Shortcut;

[[noreturn]] void refuseIndex(const Array& self, int index) {
    const std::size_t size = self.items.size();
    throw InputError(size == 0
                         ? fmt::format("index {} is outside this array, which is empty", index)
                         : fmt::format("index {} is outside this array, whose indices are 0 to {}", index, size - 1),
                     index < 0 ? "there are no negative indices; the last element is last()" : "");
}

std::size_t checkedIndex(const Array& self, int index, bool allowsEnd = false) {
    if (static_cast<std::size_t>(index) >= self.items.size() + (allowsEnd ? 1 : 0) || index < 0)
        refuseIndex(self, index);
    return index;
}

std::size_t checkedLength(int length) {
    if (length < 0) throw InputError(fmt::format("an array cannot have {} elements", length));
    return length;
}

std::size_t lastIndex(const Array& self) {
    if (self.items.size() == 0) throw InputError("this array is empty", "test isEmpty() first");
    return self.items.size() - 1;
}

void* elementAt(Array& self, int index) {
    return self.items.at(checkedIndex(self, index));
}

Array* makeFilled(asITypeInfo* type, int length, const void* value) {
    Array::Owned made = Container::make<Array>(type);
    made->items.resize(checkedLength(length), value);
    return made.release();
}

/// The list is a count, then the elements: value types in place, everything else as in a slot.
Array* makeFromList(asITypeInfo* type, std::byte* list) {
    Array::Owned made = Container::make<Array>(type);
    const script::ElementType& element = made->items.type();
    const bool isInPlace = element.info() && (element.info()->GetFlags() & asOBJ_VALUE) != 0;
    const std::size_t stride = isInPlace ? (element.info()->GetSize() + 3) / 4 * 4 : element.slotSize();
    asUINT count = 0;
    std::memcpy(&count, list, sizeof count);
    chargeItems(count, 8);
    for (asUINT index = 0; index < count; ++index) {
        std::byte* item = list + sizeof count + index * stride;
        made->items.append(isInPlace ? item : element.valueIn(item));
    }
    return made.release();
}

int find(const Array& self, const void* value) {
    const script::Lock lock(self.items);
    std::size_t index = 0;
    while (index < self.items.size() && !self.items.type().equals(self.items.at(index), value)) ++index;
    chargeItems(index, 2);
    return index < self.items.size() ? static_cast<int>(index) : -1;
}

bool areEqual(const Array& self, const Array& other) {
    if (&self == &other) return true;
    if (self.items.size() != other.items.size()) return false;
    const script::Lock lock(self.items);
    const script::Lock otherLock(other.items);
    chargeItems(self.items.size(), 2);
    for (std::size_t index = 0; index < self.items.size(); ++index) {
        if (!self.items.type().equals(self.items.at(index), other.items.at(index))) return false;
    }
    return true;
}

std::vector<std::size_t> indicesOf(const Array& self) {
    script::chargeBytes(self.items.size() * 2 * sizeof(std::size_t));
    std::vector<std::size_t> indices(self.items.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// A merge sort, which stays in bounds even when the comparison contradicts itself. std::stable_sort does not.
void sortBy(Array& self, const std::function<bool(const void*, const void*)>& isLess) {
    std::vector<std::size_t> order = indicesOf(self);
    {
        const script::Lock lock(self.items);
        std::vector<std::size_t> merged(order.size());
        for (std::size_t width = 1; width < order.size(); width *= 2) {
            chargeItems(order.size(), 2);
            const auto position = [&](std::size_t index) { return order.begin() + std::min(index, order.size()); };
            for (std::size_t start = 0; start < order.size(); start += 2 * width) {
                std::merge(position(start), position(start + width), position(start + width),
                           position(start + 2 * width), merged.begin() + start,
                           [&](std::size_t a, std::size_t b) { return isLess(self.items.at(a), self.items.at(b)); });
            }
            order.swap(merged);
        }
    }
    self.items.rearrange(order);
}

void sortWith(Array& self, asIScriptFunction* comparison) {
    if (!comparison) throw InputError("the comparison is null");
    const script::Held keepAlive(comparison);
    sortBy(self, [&](const void* a, const void* b) {
        script::Host& host = script::Host::current();
        script::Call call(host, comparison);
        call.withAddress(a).withAddress(b).run();
        host.unwindIfFailed();
        return call.result<bool>();
    });
}

void shuffle(Array& self) {
    std::vector<std::size_t> order = indicesOf(self);
    chargeItems(order.size(), 2);
    Random& random = script::Host::current().random();
    for (std::size_t left = order.size(); left > 1; --left) std::swap(order[left - 1], order[random.below(left)]);
    self.items.rearrange(order);
}

void bindArrayEditing(script::TypeBinder type) {
    type.method("void insertLast(const T&in value)", "Adds to the end.",
                [](Array& self, const void* value) { self.items.append(value); })
        .inlineAs(Shortcut::ArrayAppend);
    type.method(
        "void insertAt(int index, const T&in value)", "Moves the elements from `index` on up by one.",
        [](Array& self, int index, const void* value) { self.items.insert(checkedIndex(self, index, true), value); });
    type.method("void removeAt(int index)", "Moves the later elements down by one.",
                [](Array& self, int index) { self.items.erase(checkedIndex(self, index), 1); });
    type.method("void removeLast()", "An error when it is empty.",
                [](Array& self) { self.items.erase(lastIndex(self), 1); });
    type.method("void resize(int length)", "New elements are zero, null or default.",
                [](Array& self, int length) { self.items.resize(checkedLength(length)); });
    type.method("void clear()", "Removes every element.", [](Array& self) { self.items.resize(0); });
    type.method("void reverse()", "Reverses it in place.", [](Array& self) {
        std::vector<std::size_t> order = indicesOf(self);
        std::ranges::reverse(order);
        self.items.rearrange(order);
    });
    type.method("void shuffle()", "Puts it in a random order.", shuffle);
    type.method("void sortAsc()", "Least first, in n log n steps; equals keep their order. A class needs opCmp.",
                [](Array& self) { sortBy(self, [&](auto a, auto b) { return self.items.type().isLess(a, b); }); });
    type.method("void sortDesc()", "Greatest first.",
                [](Array& self) { sortBy(self, [&](auto a, auto b) { return self.items.type().isLess(b, a); }); });
}

} // namespace

void bindArray(script::Catalog& catalog) {
    catalog.begin(coreTopic);
    script::TypeBinder type =
        Container::bind(catalog, "array<class T>",
                        "A list that can grow: array<int> a = {1, 2}. = copies it, and a handle (@) shares it.");
    type.factory("array<T>@ f(int&in)", "", [](asITypeInfo* info) { return makeFilled(info, 0, nullptr); });
    type.factory("array<T>@ f(int&in, int length) explicit", "Of zeros, nulls or default values.",
                 [](asITypeInfo* info, int length) { return makeFilled(info, length, nullptr); });
    type.factory("array<T>@ f(int&in, int length, const T&in value)", "Of copies of `value`.", makeFilled);
    type.behaviour(asBEHAVE_LIST_FACTORY, "array<T>@ f(int&in, int&in) {repeat T}", makeFromList);

    type.method("T& opIndex(int index)", "An error outside 0 to length() - 1.", elementAt)
        .inlineAs(Shortcut::ArrayElement);
    type.method("const T& opIndex(int index) const", "", elementAt).inlineAs(Shortcut::ArrayElement);
    type.method("array<T>& opAssign(const array<T>&in)", "", [](Array& self, const Array& other) {
        self.items.assign(other.items);
        return &self;
    });
    type.method("bool opEquals(const array<T>&in) const", "", areEqual);
    type.method("int length() const", "How many elements it has.",
                [](const Array& self) { return static_cast<int>(self.items.size()); })
        .inlineAs(Shortcut::ArrayLength);
    type.method("bool isEmpty() const", "Whether it has none.",
                [](const Array& self) { return self.items.size() == 0; })
        .inlineAs(Shortcut::ArrayIsEmpty);
    const auto last = [](Array& self) { return self.items.at(lastIndex(self)); };
    type.method("T& last()", "An error when it is empty.", last).inlineAs(Shortcut::ArrayLast);
    type.method("const T& last() const", "", last).inlineAs(Shortcut::ArrayLast);
    type.method("int find(const T&in value) const",
                "The first index of an equal element, or -1. Handles are equal when they are the same object.", find);
    type.method("bool contains(const T&in value) const", "Whether find would find it.",
                [](const Array& self, const void* value) { return find(self, value) >= 0; });
    bindArrayEditing(type);

    type.funcdef("bool array<T>::Less(const T&in a, const T&in b)");
    type.method("void sort(Less@+ isLess)", "By a comparison: sort(function(a, b) { return a.cost < b.cost; }).",
                sortWith);
}

} // namespace fulcrum::api
