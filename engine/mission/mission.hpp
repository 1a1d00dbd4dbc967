#pragma once

#include "core/diagnostic.hpp"
#include "core/file_source.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace fulcrum::mission {

inline constexpr int formatVersion = 1;

/// A file that declarations were read from, kept so that later errors can quote it.
struct SourceFile {
    std::string name;
    std::string text;
};

/// Where something was written. Empty for what a script made.
struct Origin {
    std::shared_ptr<const SourceFile> file;
    int line = 0;
    int column = 0;

    Diagnostic diagnose(std::string message, std::string hint = {}, Severity severity = Severity::Error) const;
};

/// `key = value;`. An index is part of the key, as in "node[2]". Keys ignore case and may repeat.
struct Field {
    std::string key;
    std::string value;
    Origin origin{};
};

/// `new Class(name) { ... };` or `datablock Class(name : parent) { ... };`
struct Declaration {
    std::string className;
    std::string name{};
    std::string parent{};
    std::vector<Field> fields{};
    std::vector<Declaration> children{};
    Origin origin{};
    bool isScaffold = false; ///< Made to carry what a map has that is not an object, such as a layer.
};

/// A mission file and those that it includes, as written: nothing here knows what a class or field means.
struct Mission {
    int version = formatVersion;
    std::vector<Declaration> datablocks;
    std::vector<Declaration> objects;
    Diagnostics warnings{};
};

struct Limits {
    int nesting = 200;
};

/// Both throw InputError with the file, line and cause. `path` also anchors the file's includes, and its
/// extension tells a Tiled map.
Mission parseMission(std::string text, const std::string& path, const FileSource& files, Limits limits = {});
Mission readMission(const std::string& path, const FileSource& files, Limits limits = {});

/// How many objects of each class it declares, at any depth, scaffolds aside.
std::map<std::string, int> countByClass(const Mission& mission);

} // namespace fulcrum::mission
