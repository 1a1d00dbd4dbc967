#include "core/plain_maths.hpp"

#include <unistd.h>

#include <cstdlib>
#include <system_error>

namespace fulcrum {

void restartWithPlainMaths(const std::string& program, const std::string& argument) {
    const char* tunables = std::getenv("GLIBC_TUNABLES");
    if (tunables && std::string("GLIBC_TUNABLES=") + tunables == plainMaths) return;
    putenv(const_cast<char*>(plainMaths));
    execl(program.c_str(), program.c_str(), argument.c_str(), nullptr);
    throw std::system_error(errno, std::generic_category(), "cannot start " + program);
}

} // namespace fulcrum
