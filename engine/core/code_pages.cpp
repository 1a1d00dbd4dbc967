#include "core/code_pages.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <system_error>

namespace fulcrum {
namespace {

constexpr std::size_t pageBytes = 4096;
constexpr std::size_t leastRegionBytes = 256 * pageBytes;
constexpr std::size_t cacheLineBytes = 64;

std::size_t roundedUp(std::size_t bytes, std::size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

void protect(std::span<std::uint8_t> pages, int access) {
    if (mprotect(pages.data(), pages.size(), access) != 0)
        throw std::system_error(errno, std::generic_category(), "mprotect");
}

} // namespace

CodePages::~CodePages() {
    for (const std::span<std::uint8_t> region : m_regions) munmap(region.data(), region.size());
}

const std::uint8_t* CodePages::add(std::span<const std::uint8_t> code) {
    if (m_regions.empty() || m_used + code.size() > m_regions.back().size()) {
        const std::size_t bytes = roundedUp(code.size(), leastRegionBytes);
        void* region = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (region == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mmap");
        m_regions.emplace_back(static_cast<std::uint8_t*>(region), bytes);
        m_used = 0;
    }
    const std::size_t firstPage = m_used / pageBytes * pageBytes;
    const auto pages = m_regions.back().subspan(firstPage, roundedUp(m_used + code.size(), pageBytes) - firstPage);
    std::uint8_t* start = m_regions.back().data() + m_used;
    protect(pages, PROT_READ | PROT_WRITE);
    std::ranges::copy(code, start);
    protect(pages, PROT_READ | PROT_EXEC);
    m_used = roundedUp(m_used + code.size(), cacheLineBytes);
    return start;
}

} // namespace fulcrum
