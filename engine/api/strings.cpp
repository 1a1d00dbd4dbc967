#include "api/strings.hpp"

#include "api/topics.hpp"
#include "core/text.hpp"
#include "script/heap/container.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::api {
namespace {

using script::Array;
using script::chargeBytes;
using Text = const std::string&;

std::string& append(std::string& self, Text more) {
    const std::size_t size = self.size() + more.size();
    chargeBytes(size > self.capacity() ? std::max(size, 2 * self.capacity()) : more.size());
    return self += more;
}

/// A search compares the part at every place, in the worst case.
void chargeSearch(Text text, Text part) {
    script::chargeItems(text.size() * (1 + part.size() / 64), 64);
}

int asIndex(std::size_t position) {
    return position == std::string::npos ? -1 : static_cast<int>(position);
}

std::size_t checkedIndex(Text self, int index, bool allowsEnd) {
    if (index >= 0 && static_cast<std::size_t>(index) < self.size() + (allowsEnd ? 1 : 0)) return index;
    throw InputError(fmt::format("index {} is outside this string of {}", index, counted(self.size(), "byte")));
}

Text notEmpty(Text part) {
    if (part.empty()) throw InputError("the text to look for is empty");
    return part;
}

template <class Number>
std::string show(Number value) {
    if constexpr (std::is_floating_point_v<Number>) return showNumber(value);
    return fmt::format("{}", value);
}

template <class Number>
void bindJoining(script::Catalog& catalog, std::string_view typeName) {
    script::TypeBinder type = catalog.extend("string");
    const auto declare = [&](const char* pattern) {
        return catalog.keep(fmt::format(fmt::runtime(pattern), typeName));
    };
    type.method(declare("string opAdd({}) const"), "",
                [](Text self, Number value) { return joined(self, show(value)); });
    type.method(declare("string opAdd_r({}) const"), "",
                [](Text self, Number value) { return joined(show(value), self); });
    type.method(declare("string& opAddAssign({})"), "",
                [](std::string& self, Number value) { return &append(self, show(value)); });
}

void bindOperators(script::TypeBinder type) {
    type.constructor("void f()", "", [](std::string* memory) { new (memory) std::string; });
    type.constructor("void f(const string&in)", "", [](std::string* memory, Text other) {
        chargeBytes(other.size());
        new (memory) std::string(other);
    });
    type.behaviour(asBEHAVE_DESTRUCT, "void f()", [](std::string* self) {
        std::destroy_at(self);
        // After an error in the very next instruction, AngelScript destroys it again.
        std::construct_at(self);
    });
    type.method("string& opAssign(const string&in)", "", [](std::string& self, Text other) {
        chargeBytes(other.size());
        return &(self = other);
    });
    type.method("string opAdd(const string&in) const", "", joined);
    type.method("string& opAddAssign(const string&in)", "", append);
    type.method("bool opEquals(const string&in) const", "", [](Text self, Text other) {
        script::chargeItems(std::min(self.size(), other.size()), 256);
        return self == other;
    });
    type.method("int opCmp(const string&in) const", "", [](Text self, Text other) {
        script::chargeItems(std::min(self.size(), other.size()), 256);
        return self.compare(other);
    });
    type.method("const string opIndex(int index) const", "The byte at an index, as a string. It cannot be assigned.",
                [](Text self, int index) { return std::string(1, self[checkedIndex(self, index, false)]); });
}

void bindMethods(script::TypeBinder type) {
    type.method("int length() const", "In bytes.", [](Text self) { return static_cast<int>(self.size()); });
    type.method("bool isEmpty() const", "Whether its length is 0.", [](Text self) { return self.empty(); });
    type.method("int byteAt(int index) const", "From 0 to 255.", [](Text self, int index) -> int {
        return static_cast<unsigned char>(self[checkedIndex(self, index, false)]);
    });
    type.method("string substr(int start, int count = -1) const", "At most `count` bytes; -1 is all the rest.",
                [](Text self, int start, int count) {
                    const auto part = std::string_view(self).substr(checkedIndex(self, start, true), count);
                    chargeBytes(part.size());
                    return std::string(part);
                });
    type.method("int findFirst(const string&in part, int start = 0) const", "Where `part` first begins, or -1.",
                [](Text self, Text part, int start) {
                    chargeSearch(self, part);
                    return asIndex(self.find(part, checkedIndex(self, start, true)));
                });
    type.method("int findLast(const string&in part) const", "Where `part` last begins, or -1.",
                [](Text self, Text part) {
                    chargeSearch(self, part);
                    return asIndex(self.rfind(part));
                });
    type.method("bool contains(const string&in part) const", "Whether `part` is anywhere in it.",
                [](Text self, Text part) {
                    chargeSearch(self, part);
                    return self.find(part) != std::string::npos;
                });
    type.method("bool startsWith(const string&in part) const", "Whether it begins with `part`.",
                [](Text self, Text part) {
                    script::chargeItems(part.size(), 256);
                    return self.starts_with(part);
                });
    type.method("bool endsWith(const string&in part) const", "Whether it ends with `part`.", [](Text self, Text part) {
        script::chargeItems(part.size(), 256);
        return self.ends_with(part);
    });
    type.method("string trimmed() const", "Without blanks at either end.", [](Text self) {
        chargeBytes(self.size());
        return std::string(trimmed(self));
    });
    type.method("string lower() const", "With A to Z in lower case.", [](Text self) {
        chargeBytes(self.size());
        return lowercase(self);
    });
    type.method("string upper() const", "With a to z in upper case.", [](Text self) {
        chargeBytes(self.size());
        return uppercase(self);
    });
    type.method("string repeated(int times) const", "That many copies, end to end.", [](Text self, int times) {
        const std::size_t count = self.empty() ? 0 : std::max(times, 0);
        chargeBytes(self.size() * count);
        script::chargeItems(count, 16);
        std::string result;
        result.reserve(self.size() * count);
        for (std::size_t done = 0; done < count; ++done) result += self;
        return result;
    });
    type.method("string replaced(const string&in part, const string&in by) const", "With every `part` replaced.",
                [](Text self, Text part, Text by) {
                    chargeSearch(self, notEmpty(part));
                    std::size_t count = 0;
                    for (std::size_t at = 0; (at = self.find(part, at)) != std::string::npos; at += part.size())
                        ++count;
                    script::chargeItems(count, 4);
                    chargeBytes(self.size() + count * by.size());
                    return replaced(self, part, by);
                });
    type.method("array<string>@ split(const string&in separator) const", "The pieces between separators.",
                [](Text self, Text separator) {
                    chargeSearch(self, notEmpty(separator));
                    Array::Owned pieces = Array::makeResult();
                    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + separator.size()) {
                        end = self.find(separator, start);
                        const std::string piece = self.substr(start, end - start);
                        script::chargeItems(1);
                        pieces->items.append(&piece);
                    }
                    return pieces.release();
                });
}

void bindConversions(script::Catalog& catalog) {
    catalog.begin(coreTopic, "text");
    catalog.function("string fixed(double number, int decimals)", "Rounded to that many decimals, from 0 to 17.",
                     [](double number, int decimals) {
                         if (std::isnan(number)) return std::string("NaN");
                         const std::string text = fmt::format("{:.{}f}", number, std::clamp(decimals, 0, 17));
                         const bool isZero = text.find_first_not_of("-0.") == std::string::npos;
                         return isZero ? replaced(text, "-", "") : text;
                     });
    catalog.function("string grouped(int64 number)", "With commas between the thousands.", withCommas);
    catalog.function("string join(const array<string>&in pieces, const string&in separator)",
                     "The pieces, with the separator between them.", [](const Array& pieces, Text separator) {
                         std::string result;
                         for (std::size_t index = 0; index < pieces.items.size(); ++index) {
                             if (index > 0) append(result, separator);
                             append(result, *static_cast<const std::string*>(pieces.items.at(index)));
                         }
                         script::chargeItems(pieces.items.size(), 4);
                         return result;
                     });
    catalog.function("bool isNumber(const string&in text)", "Whether toNumber would accept it.", [](Text text) {
        chargeBytes(text.size());
        return parseNumber(trimmed(text)).has_value();
    });
    catalog.function("double toNumber(const string&in text)", "An error unless the whole text is a number.", toNumber);
    catalog.function("int toInt(const string&in text)", "An error unless the whole text is a whole number.", toInt);
}

} // namespace

std::string showNumber(double number) {
    return std::isnan(number) ? "NaN" : fmt::format("{:g}", number + 0.0); // Adding zero turns -0 into 0.
}

std::string joined(Text first, Text second) {
    chargeBytes(first.size() + second.size());
    return first + second;
}

double toNumber(Text text) {
    if (const std::optional<double> number = parseNumber(trimmed(text))) return *number;
    throw InputError(
        fmt::format("'{}' is not a number", truncated(text, 80)),
        text.find(',') == std::string::npos ? "" : "write decimals with a point, and thousands without a comma");
}

int toInt(Text text) {
    const std::optional<std::int64_t> number = parseInteger(trimmed(text));
    if (number && std::in_range<int>(*number)) return static_cast<int>(*number);
    throw InputError(fmt::format("'{}' is not a whole number that fits an int", truncated(text, 80)));
}

bool toFlag(Text text) {
    if (const std::optional<bool> flag = parseBool(trimmed(text))) return *flag;
    throw InputError(fmt::format("'{}' is not true or false", truncated(text, 80)));
}

void bindStrings(script::Catalog& catalog) {
    catalog.begin(coreTopic);
    const script::TypeBinder type = catalog.type(
        "string", "UTF-8 text, copied on assignment. + joins it to strings, numbers, flags, Vec2 and Cell.",
        asOBJ_VALUE | asGetTypeTraits<std::string>(), sizeof(std::string));
    bindOperators(type);
    bindJoining<double>(catalog, "double");
    bindJoining<std::int64_t>(catalog, "int64");
    bindJoining<std::uint64_t>(catalog, "uint64");
    bindJoining<bool>(catalog, "bool");
    bindMethods(type);

    catalog.function("void print(const string&in line)", "Writes a line.",
                     [](Text line) { script::Host::current().print(line); });
    catalog.function("void print(double number)", "Writes a number, to six digits.",
                     [](double number) { script::Host::current().print(show(number)); });
    catalog.function("void print(int64 number)", "Writes a whole number.",
                     [](std::int64_t number) { script::Host::current().print(show(number)); });
    catalog.function("void print(bool flag)", "Writes true or false.",
                     [](bool flag) { script::Host::current().print(show(flag)); });
    catalog.function("void throw(const string&in message)", "Raises a script error, which try and catch can handle.",
                     [](Text message) { throw InputError(std::string(truncated(message, 1000))); });
    catalog.function("string getExceptionInfo()", "In a catch block: the file, line and message of the error.",
                     [] { return script::Host::current().caughtError(); });
    bindConversions(catalog);
}

} // namespace fulcrum::api
