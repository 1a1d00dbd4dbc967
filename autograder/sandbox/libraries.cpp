#include "sandbox/libraries.hpp"

#include "core/text.hpp"

#include <array>
#include <cstdio>

namespace fulcrum::sandbox {

std::map<std::string, std::filesystem::path> librariesOf(const std::filesystem::path& program) {
    const std::string command = "ldd '" + replaced(program.string(), "'", "'\\''") + "'";
    std::FILE* listing = popen(command.c_str(), "r");
    std::map<std::string, std::filesystem::path> libraries;
    for (std::array<char, 4096> buffer{}; listing && std::fgets(buffer.data(), buffer.size(), listing);) {
        // "libm.so.6 => /lib/libm.so.6 (0x...)", or the loader's path alone.
        const std::string_view line = trimmed(buffer.data());
        const std::vector<std::string_view> sides = split(line.substr(0, line.rfind(" (")), " => ");
        if (sides.back().starts_with('/')) libraries[sides.size() > 1 ? std::string(sides.front()) : ""] = sides.back();
    }
    if (!listing || pclose(listing) != 0 || !libraries.contains("")) throw std::runtime_error(command + " failed");
    return libraries;
}

} // namespace fulcrum::sandbox
