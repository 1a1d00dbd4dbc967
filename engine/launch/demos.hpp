#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fulcrum::launch {

/// A game with a demo.toml.
struct Demo {
    std::filesystem::path folder;
    std::string name;
    std::string title;
    std::string summary;
    std::string assignment; ///< The one whose code it runs, if any.
};

/// The bundled ones, by name. Both throw InputError.
std::vector<Demo> listDemos();
/// A bundled name, or a folder.
Demo findDemo(const std::string& nameOrFolder);

} // namespace fulcrum::launch
