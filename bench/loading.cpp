#include "bench.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

#include <array>
#include <fstream>

namespace fs = std::filesystem;

namespace fulcrum::bench {
namespace {

/// Named walls, items, triggers and markers in groups of a hundred. It is written piece by piece, because a child's
/// peak memory starts from the size of this process.
fs::path writeMissionOf(int objects) {
    fs::path file = programFolder() / fmt::format("bench-{}.mis", objects);
    constexpr std::array classes{"StaticShape", "Item", "Trigger", "Marker"};
    std::ofstream stream(file);
    for (int group = 0; group < objects / 100; ++group) {
        stream << "new SimGroup() {\n";
        for (int member = 1; member < 100; ++member) {
            stream << fmt::format("   new {0}({0}_{1}_{2}) {{ position = \"{3} {4}\"; loot = {2}; }};\n",
                                  classes[member % classes.size()], group, member, 2 * member, 2 * group);
        }
        stream << "};\n";
    }
    return file;
}

} // namespace

void largeMission() {
    constexpr double target = 12;
    const fs::path large = writeMissionOf(100'000);
    const fs::path small = writeMissionOf(10'000);
    double largeBytes = 0;
    double smallBytes = 0;
    const auto load = [](const fs::path& file, double& bytes) {
        return millisecondsOf([&] {
            bytes = runProgram({programFolder() / "fulcrum", "mission", "info", file}, Output::Dropped).peakBytes;
        });
    };
    compare(
        "Loading a mission of 100,000 objects, against one of 10,000", [&] { return load(large, largeBytes); },
        [&] { return load(small, smallBytes); }, 7, target);
    fmt::print("  {:.0f} MB against {:.0f} MB: {:.2f}x (target {:g}x{})\n", largeBytes / megabyte,
               smallBytes / megabyte, largeBytes / smallBytes, target,
               largeBytes / smallBytes <= target ? "" : ", MISSED");
    fs::remove(large);
    fs::remove(small);
}

} // namespace fulcrum::bench
