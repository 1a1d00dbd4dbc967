#include "debug/debugger.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fs = std::filesystem;

namespace fulcrum::debug {
namespace {

/// Nothing if only comments follow.
std::optional<int> nextLineWithCode(const script::Tokens& tokens, int line) {
    for (const script::Token& token : tokens) {
        if (token.line >= line && token != "{") return token.line;
    }
    return std::nullopt;
}

} // namespace

void Debugger::prepare(std::vector<fs::path> folders, bool stopsOnEntry) {
    m_folders = std::move(folders);
    m_folders.push_back(courseFolder() / "scripts");
    m_deepestStep = stopsOnEntry ? SIZE_MAX : 0;
}

void Debugger::handle(const Json& request) {
    const std::string command = request["command"];
    const Json& arguments = request["arguments"];
    if (command == "setBreakpoints") return m_channel.respond(request, setBreakpoints(arguments));
    if (command == "setExceptionBreakpoints") {
        m_stopsOnErrors = !arguments.at("filters").empty();
        return m_channel.respond(request);
    }
    const std::lock_guard lock(m_sharing);
    if (command == "pause") {
        m_channel.respond(request);
        m_wantsPause = !m_isStopped;
    } else if (m_isStopped) {
        m_requests.push_back(request);
        m_asked.notify_one();
    } else {
        throw InputError("the script is not stopped", "pause it, or set a breakpoint");
    }
}

Json Debugger::setBreakpoints(const Json& arguments) {
    const std::string file = fs::weakly_canonical(arguments.at("source").at("path").get<std::string>());
    std::string text;
    script::Tokens tokens;
    std::string obstacle = "there is no code here or below";
    try {
        text = readText(file);
        tokens = script::tokenize(text, file);
    } catch (const InputError& error) {
        obstacle = error.diagnostic().message;
    }
    const std::lock_guard lock(m_sharing);
    std::erase_if(m_wanted, [&](const auto& entry) { return entry.second.file == file; });
    m_hasNewBreakpoints = true;
    Json placed = Json::array();
    for (const Json& asked : arguments.value("breakpoints", Json::array())) {
        if (const std::optional<int> line = nextLineWithCode(tokens, asked.at("line"))) {
            m_wanted.insert({*line, {file, asked.value("condition", "")}});
            placed.push_back({{"verified", true}, {"line", *line}});
        } else {
            placed.push_back({{"verified", false}, {"message", obstacle}});
        }
    }
    return {{"breakpoints", placed}};
}

const std::string& Debugger::fileOf(const std::string& scriptName) {
    const auto [entry, isNew] = m_filesByScriptName.try_emplace(scriptName);
    for (std::size_t index = 0; isNew && entry->second.empty() && index < m_folders.size(); ++index) {
        std::error_code error;
        entry->second = fs::canonical(m_folders[index] / scriptName, error);
    }
    return entry->second;
}

void Debugger::onCall(script::Host& host) {
    if (asIScriptContext* caller = asGetActiveContext(); caller && caller->GetEngine() == &host.engine()) {
        m_visitsByDepth.resize(enter(host, *caller));
    } else {
        m_contexts.clear();
        m_visitsByDepth.clear();
        if (m_deepestStep > 0) m_deepestStep = SIZE_MAX;
    }
}

std::size_t Debugger::enter(script::Host& host, asIScriptContext& context) {
    if (std::exchange(m_host, &host) != &host) m_contexts.clear();
    m_contexts.erase(std::ranges::find(m_contexts, &context), m_contexts.end());
    std::erase_if(m_contexts, [](const asIScriptContext* outer) { return outer->GetState() != asEXECUTION_ACTIVE; });
    m_contexts.push_back(&context);
    std::size_t depth = 0;
    for (const asIScriptContext* each : m_contexts) depth += each->GetCallstackSize();
    return depth;
}

bool Debugger::arrivesAt(const Place& place, std::size_t depth) {
    m_visitsByDepth.resize(depth);
    Visit& visit = m_visitsByDepth.back();
    std::vector<int>& columns = visit.columns;
    const bool isSameLine = place.function == visit.function && place.line == visit.line;
    // AngelScript reports a function's start and a loop's heading several times over, so one repeat proves nothing.
    const auto repeatsMove = [&](int from, int to) {
        return from != to && from == columns.back() && to == place.column;
    };
    const bool isNew = !isSameLine || (columns.size() > 1 && place.column == columns.front()) ||
                       std::ranges::adjacent_find(columns, repeatsMove) != columns.end();
    if (isNew) visit = {place.function, place.line};
    columns.push_back(place.column);
    return isNew;
}

void Debugger::onSteps(script::Host& host, asIScriptContext& context, script::Role /*payer*/, std::int64_t /*count*/,
                       bool isNative) {
    Place place{context.GetFunction()};
    if (isNative || context.GetState() != asEXECUTION_ACTIVE || !isWritten(place.function)) return;
    place.line = context.GetLineNumber(0, &place.column);
    m_depth = enter(host, context);
    const bool isEntry = m_visitsByDepth.size() < m_depth || m_visitsByDepth[m_depth - 1].function != place.function;
    const bool hasArrived = arrivesAt(place, m_depth);
    if (m_hasNewBreakpoints.exchange(false)) {
        const std::lock_guard lock(m_sharing);
        m_breakpoints = m_wanted;
    }
    if (hasArrived && isAtBreakpoint(host, place, isEntry)) return wait(host, "breakpoint");
    const bool endsStep = hasArrived && m_depth <= m_deepestStep;
    if ((endsStep || m_wantsPause) && !fileOf(place.function->GetScriptSectionName()).empty()) {
        wait(host, endsStep ? m_stepReason : "pause");
    }
}

bool Debugger::isAtBreakpoint(script::Host& host, const Place& place, bool isEntry) {
    // A call enters at the opening brace, which may be below the heading.
    const auto end = m_breakpoints.upper_bound(place.line);
    for (auto entry = isEntry ? m_breakpoints.begin() : m_breakpoints.lower_bound(place.line); entry != end; ++entry) {
        const auto& [line, breakpoint] = *entry;
        if (line != place.line && place.function->FindNextLineWithCode(line) != place.line) continue;
        if (breakpoint.file != fileOf(place.function->GetScriptSectionName())) continue;
        try {
            if (breakpoint.condition.empty() || stopIn(host).holds(breakpoint.condition)) return true;
        } catch (const InputError& error) {
            m_channel.announce("output", {{"category", "important"},
                                          {"output", fmt::format("The condition '{}' cannot be used: {}\n",
                                                                 breakpoint.condition, error.diagnostic().message)}});
            return true;
        }
    }
    return false;
}

void Debugger::onError(script::Host& host, asIScriptContext& context, const Diagnostic& error) {
    if (!m_stopsOnErrors) return;
    m_depth = enter(host, context);
    wait(host, "exception", error.message);
}

Stop Debugger::stopIn(script::Host& host) {
    return {host, m_contexts, [this](const std::string& scriptName) {
                Json source{{"name", fs::path(scriptName).filename().string()}};
                if (const std::string& file = fileOf(scriptName); !file.empty()) source["path"] = file;
                return source;
            }};
}

void Debugger::wait(script::Host& host, const std::string& reason, const std::string& text) {
    const std::map<std::string, std::size_t> deepestStepByCommand{
        {"continue", 0}, {"next", m_depth}, {"stepIn", SIZE_MAX}, {"stepOut", std::max<std::size_t>(m_depth - 1, 1)}};
    Stop stop = stopIn(host);
    std::unique_lock lock(m_sharing);
    m_isStopped = true;
    m_wantsPause = false;
    Json news{{"reason", reason}, {"threadId", 1}, {"allThreadsStopped", true}};
    if (!text.empty()) news["text"] = text;
    m_channel.announce("stopped", news);
    for (; m_isStopped; m_requests.pop_front()) {
        m_asked.wait(lock, [this] { return !m_requests.empty(); });
        const Json& request = m_requests.front();
        const std::string command = request["command"];
        try {
            if (deepestStepByCommand.contains(command)) {
                m_deepestStep = deepestStepByCommand.at(command);
                m_stepReason = "step";
                m_isStopped = false;
                m_channel.respond(request);
            } else if (const std::optional<Json> body = stop.answer(command, request["arguments"])) {
                m_channel.respond(request, *body);
            } else {
                m_channel.refuse(request, fmt::format("Fulcrum does not do '{}'", command));
            }
        } catch (const InputError& error) {
            m_channel.refuse(request, error.diagnostic().message);
        } catch (const Json::exception& error) {
            m_channel.refuse(request, error.what());
        }
    }
    for (; !m_requests.empty(); m_requests.pop_front()) m_channel.refuse(m_requests.front(), "the script has gone on");
}

} // namespace fulcrum::debug
