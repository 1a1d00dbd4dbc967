#include "debug/adapter.hpp"

#include "debug/debugger.hpp"

#include <future>
#include <iostream>
#include <thread>

namespace fulcrum::debug {
namespace {

/// Takes a stream's place, and sends its lines to the editor.
class OutputEvents final : public std::streambuf {
public:
    OutputEvents(Channel& channel, std::ostream& stream, const char* category)
        : m_channel(channel), m_category(category) {
        stream.rdbuf(this);
    }

private:
    int overflow(int letter) override {
        m_line += static_cast<char>(letter);
        if (letter == '\n')
            m_channel.announce("output", {{"category", m_category}, {"output", std::exchange(m_line, {})}});
        return 0;
    }

    Channel& m_channel;
    const char* m_category;
    std::string m_line;
};

template <class Type>
std::optional<Type> attribute(const Json& arguments, const std::string& name, const char* kind) {
    if (!arguments.contains(name)) return std::nullopt;
    if (arguments[name].type_name() != std::string_view(Json(Type{}).type_name())) {
        throw InputError("'" + name + "' in the launch configuration must be " + kind);
    }
    return arguments[name].get<Type>();
}

Launch launchOf(const Json& arguments) {
    const auto text = [&](const char* name) { return attribute<std::string>(arguments, name, "text").value_or(""); };
    const auto path = [&](const char* name) {
        std::error_code error;
        const std::filesystem::path whole = std::filesystem::canonical(text(name), error);
        return error ? text(name) : whole.string(); // It may be a bundled name.
    };
    Launch launch{.program = path("program"),
                  .demo = path("demo"),
                  .with = path("with"),
                  .test = text("test"),
                  .script = path("script"),
                  .seed = attribute<std::int64_t>(arguments, "seed", "a number"),
                  .ticks = attribute<std::int64_t>(arguments, "ticks", "a number"),
                  .parameters = {},
                  .isHeadless = attribute<bool>(arguments, "headless", "true or false").value_or(false)};
    if (launch.seed.value_or(0) < 0 || launch.ticks.value_or(0) < 0) {
        throw InputError("'seed' and 'ticks' in the launch configuration cannot be negative");
    }
    for (const auto& [key, value] :
         attribute<Json::object_t>(arguments, "set", "an object").value_or(Json::object_t{})) {
        launch.parameters.push_back(key + "=" + (value.is_string() ? value.get<std::string>() : value.dump()));
    }
    return launch;
}

/// The editor's side of the conversation, on a thread of its own, so that a busy script can be paused or ended.
class Conversation {
public:
    Conversation(Channel& channel, Debugger& debugger, const std::function<Target(const Launch&)>& prepare)
        : m_channel(channel), m_debugger(debugger), m_prepare(prepare) {}

    std::promise<Target> ready; ///< Once there is a launch, and the breakpoints are set.

    [[noreturn]] void listen() {
        try {
            while (const std::optional<Json> request = Channel::receive()) answer(*request);
        } catch (const InputError& error) {
            std::fputs(describe(error.diagnostic()).c_str(), stderr);
            std::_Exit(2);
        }
        std::_Exit(0);
    }

private:
    void answer(const Json& request) {
        try {
            handle(request);
        } catch (const InputError& error) {
            m_channel.refuse(request, describe(error.diagnostic()));
        } catch (const std::exception& error) {
            m_channel.refuse(request, error.what());
        }
    }

    void handle(const Json& request) {
        const std::string command = request["command"];
        if (command == "initialize") return introduce(request);
        if (command == "threads") {
            return m_channel.respond(request, {{"threads", {{{"id", 1}, {"name", "Scripts"}}}}});
        }
        if (command == "disconnect") {
            m_channel.respond(request);
            std::_Exit(0);
        }
        if (command != "launch" && command != "configurationDone") return m_debugger.handle(request);
        if (m_target && m_isConfigured) throw InputError("it is running already");
        if (command == "launch") {
            const Json& arguments = request["arguments"];
            const bool stopsOnEntry = attribute<bool>(arguments, "stopOnEntry", "true or false").value_or(false);
            m_target = m_prepare(launchOf(arguments));
            m_debugger.prepare(m_target->folders, stopsOnEntry);
        }
        m_isConfigured |= command == "configurationDone";
        m_channel.respond(request);
        if (m_target && m_isConfigured) ready.set_value(*m_target);
    }

    void introduce(const Json& request) {
        const Json& arguments = request["arguments"];
        if (!arguments.value("linesStartAt1", true) || arguments.value("pathFormat", "path") != "path") {
            throw InputError("Fulcrum counts lines from 1, and names files by their paths");
        }
        m_channel.respond(request, {{"supportsConfigurationDoneRequest", true},
                                    {"supportsConditionalBreakpoints", true},
                                    {"supportsEvaluateForHovers", true},
                                    {"exceptionBreakpointFilters",
                                     {{{"filter", "errors"}, {"label", "Script errors"}, {"default", true}}}}});
        m_channel.announce("initialized");
    }

    Channel& m_channel;
    Debugger& m_debugger;
    const std::function<Target(const Launch&)>& m_prepare;
    std::optional<Target> m_target;
    bool m_isConfigured = false;
};

} // namespace

void serve(const std::function<Target(const Launch&)>& prepare) {
    Channel channel;
    Debugger debugger(channel);
    const OutputEvents output(channel, std::cout, "stdout");
    const OutputEvents errors(channel, std::cerr, "stderr");
    Conversation conversation(channel, debugger, prepare);
    std::future<Target> target = conversation.ready.get_future();
    std::thread listener([&] { conversation.listen(); });
    channel.announce("exited", {{"exitCode", target.get().run(debugger)}});
    channel.announce("terminated");
    listener.join();
    std::abort(); // The listener ends the process.
}

} // namespace fulcrum::debug
