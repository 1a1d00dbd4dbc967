#include "lms/spool.hpp"

#include "core/diagnostic.hpp"

#include <cstring>

namespace fulcrum::lms {
namespace {

void checkSpool(bool hasWorked) {
    if (hasWorked) return;
    throw InputError(std::string("cannot keep a temporary copy of the download: ") + std::strerror(errno),
                     "make room in /tmp, or unpack the download and give its folder");
}

} // namespace

Spool::Spool() : m_file(std::tmpfile(), std::fclose) {
    checkSpool(m_file != nullptr);
}

void Spool::append(std::string_view bytes) {
    checkSpool(std::fwrite(bytes.data(), 1, bytes.size(), m_file.get()) == bytes.size() &&
               std::fflush(m_file.get()) == 0);
    m_size += std::ssize(bytes);
}

std::string Spool::read(std::int64_t offset, std::int64_t length) {
    const std::lock_guard lock(m_reading);
    std::string bytes(length, '\0');
    checkSpool(std::fseek(m_file.get(), offset, SEEK_SET) == 0 &&
               std::fread(bytes.data(), 1, bytes.size(), m_file.get()) == bytes.size());
    return bytes;
}

} // namespace fulcrum::lms
