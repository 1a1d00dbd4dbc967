#pragma once

#include "core/tick.hpp"

#include <filesystem>
#include <memory>

namespace fulcrum {

/// A CSV file of what happened and when, for a usability study. Each row is on disk as soon as it is added.
class EventLog {
public:
    /// Throws InputError rather than replace a file that holds anything: a participant cannot be run again.
    explicit EventLog(std::filesystem::path file);
    ~EventLog();

    /// `source` is whose row it is: "server", or a player's name. Throws InputError when it cannot be written.
    void add(Tick tick, std::string_view source, std::string_view kind, std::string_view name, std::string_view value);

private:
    void write(const std::string& line);

    std::filesystem::path m_file;
    std::unique_ptr<std::ostream> m_rows;
};

} // namespace fulcrum
