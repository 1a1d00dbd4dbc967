#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <mutex>
#include <string>

namespace fulcrum::lms {

/// A temporary file with no name. A download can only be read from front to back and may not fit in memory, so its
/// files wait here for their turn. Functions throw InputError.
class Spool {
public:
    Spool();

    std::int64_t size() const { return m_size; }
    /// All of these come before any read.
    void append(std::string_view bytes);
    /// Any thread may call this.
    std::string read(std::int64_t offset, std::int64_t length);

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file;
    std::int64_t m_size = 0;
    std::mutex m_reading;
};

} // namespace fulcrum::lms
