#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

// The binary form of messages. A struct takes part through `void serialize(auto& archive) { archive(a, b); }`,
// which serves both directions. Numbers are little-endian; a length is 32 bits.
namespace fulcrum {

static_assert(std::endian::native == std::endian::little);

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

class MalformedBytes : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class ByteWriter {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }

    std::string take() { return std::move(m_bytes); }

private:
    template <class T>
    void write(const T& value) {
        if constexpr (Scalar<T>) {
            m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            const_cast<T&>(value).serialize(*this); // A writer only reads the fields.
        }
    }

    void writeLength(std::size_t length) { write(static_cast<std::uint32_t>(length)); }

    void write(const std::string& text) {
        writeLength(text.size());
        m_bytes += text;
    }

    template <class T>
    void write(const std::vector<T>& items) {
        writeLength(items.size());
        for (const T& item : items) write(item);
    }

    template <class Key, class Value>
    void write(const std::map<Key, Value>& entries) {
        writeLength(entries.size());
        for (const auto& [key, value] : entries) (*this)(key, value);
    }

    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) write(*value);
    }

    template <class... Kinds>
    void write(const std::variant<Kinds...>& value) {
        write(static_cast<std::uint8_t>(value.index()));
        std::visit([this](const auto& chosen) { this->write(chosen); }, value);
    }

    std::string m_bytes;
};

/// Throws MalformedBytes rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    template <class... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }

    bool isAtEnd() const { return m_rest.empty(); }

private:
    std::string_view consume(std::size_t count) {
        if (count > m_rest.size()) throw MalformedBytes("the message is cut short");
        const std::string_view bytes = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return bytes;
    }

    template <class T>
    void read(T& value) {
        if constexpr (Scalar<T>) {
            std::memcpy(&value, consume(sizeof value).data(), sizeof value);
        } else {
            value.serialize(*this);
        }
    }

    void read(bool& value) { value = consume(1)[0] != 0; }

    std::size_t readLength() {
        std::uint32_t length = 0;
        read(length);
        return length;
    }

    void read(std::string& text) { text = consume(readLength()); }

    // Containers grow as their items arrive, so a false length cannot claim memory.
    template <class T>
    void read(std::vector<T>& items) {
        items.clear();
        for (std::size_t left = readLength(); left > 0; --left) read(items.emplace_back());
    }

    template <class Key, class Value>
    void read(std::map<Key, Value>& entries) {
        entries.clear();
        for (std::size_t left = readLength(); left > 0; --left) {
            Key key{};
            read(key);
            read(entries[key]);
        }
    }

    template <class T>
    void read(std::optional<T>& value) {
        bool isPresent = false;
        read(isPresent);
        value.reset();
        if (isPresent) read(value.emplace());
    }

    template <class... Kinds>
    void read(std::variant<Kinds...>& value) {
        std::uint8_t wanted = 0;
        read(wanted);
        if (wanted >= sizeof...(Kinds)) throw MalformedBytes("the message is of an unknown kind");
        std::uint8_t index = 0;
        ((index++ == wanted ? read(value.template emplace<Kinds>()) : void()), ...);
    }

    std::string_view m_rest;
};

template <class T>
std::string toBytes(const T& value) {
    ByteWriter writer;
    writer(value);
    return writer.take();
}

template <class T>
T fromBytes(std::string_view bytes) {
    T value{};
    ByteReader reader(bytes);
    reader(value);
    if (!reader.isAtEnd()) throw MalformedBytes("the message has bytes left over");
    return value;
}

} // namespace fulcrum
