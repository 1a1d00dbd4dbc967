#include "progress.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

#include <iostream>

namespace fulcrum::cli {

void showProgress(std::size_t done, std::size_t all) {
    constexpr std::size_t width = 40;
    const std::string bar = fmt::format("[{:<{}}] {}/{}", std::string(width * done / all, '#'), width, done, all);
    if (errorsGoToTerminal()) {
        std::cerr << '\r' << bar << (done == all ? "\n" : "") << std::flush;
    } else if (10 * done / all != 10 * (done - 1) / all) {
        std::cerr << bar << '\n';
    }
}

} // namespace fulcrum::cli
