#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fulcrum {

/// Memory for machine code. No page is ever writable and executable at once.
class CodePages {
public:
    CodePages() = default;
    CodePages(const CodePages&) = delete;
    ~CodePages();

    /// Copies position-independent code to where it can run. No other thread may be running earlier code meanwhile.
    /// Throws std::system_error where the system forbids it.
    const std::uint8_t* add(std::span<const std::uint8_t> code);

private:
    std::vector<std::span<std::uint8_t>> m_regions;
    std::size_t m_used = 0; ///< Of the last region.
};

} // namespace fulcrum
