#include "core/event_log.hpp"

#include "core/csv.hpp"
#include "core/diagnostic.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <fstream>

namespace fulcrum {

EventLog::EventLog(std::filesystem::path file) : m_file(std::move(file)) {
    std::error_code error;
    if (std::filesystem::is_regular_file(m_file, error) && !std::filesystem::is_empty(m_file, error)) {
        throw InputError(
            Diagnostic{"there is a log here already", {m_file.string()}, "give each run a file of its own"});
    }
    writeFile(m_file, "");
    m_rows = std::make_unique<std::ofstream>(m_file);
    write("tick,seconds,source,kind,name,value");
}

EventLog::~EventLog() = default;

void EventLog::add(Tick tick, std::string_view source, std::string_view kind, std::string_view name,
                   std::string_view value) {
    write(fmt::format("{},{:.3f},{},{},{},{}", tick, static_cast<double>(tick) * tickSeconds, csvText(source), kind,
                      csvText(name), parseNumber(value) ? std::string(trimmed(value)) : csvText(value)));
}

void EventLog::write(const std::string& line) {
    if (!(*m_rows << line << std::endl)) throw InputError(Diagnostic{"cannot write to this log", {m_file.string()}});
}

} // namespace fulcrum
