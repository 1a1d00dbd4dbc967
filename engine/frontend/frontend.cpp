#include "frontend/frontend.hpp"

#include "api/topics.hpp"
#include "core/decode.hpp"
#include "core/spelling.hpp"
#include "script/call.hpp"
#include "ui/data_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::frontend {
namespace {

class Server final : public api::Peer {
public:
    explicit Server(client::Replica& replica) : m_replica(replica) {}
    void send(const std::string& name, std::vector<std::string> arguments) override {
        m_replica.send(net::Command{name, std::move(arguments)});
    }

private:
    client::Replica& m_replica;
};

const char* callbackFor(Gesture::Kind kind) {
    constexpr std::array<const char*, 5> declarations{"void onKey(const string&in)", "void onClick(const Vec2&in)",
                                                      "void onGrab(const Vec2&in)", "void onDrag(const Vec2&in)",
                                                      "void onDrop(const Vec2&in)"};
    return declarations.at(static_cast<std::size_t>(kind));
}

const script::Catalog& clientCatalog() {
    static const script::Catalog all = [] {
        script::Catalog made;
        api::bindAll(made);
        bindAll(made);
        return made;
    }();
    return all;
}

api::RuntimeOptions completed(api::RuntimeOptions options, const FileSource& files, Frontend* owner) {
    options.files = &files;
    options.owner = owner;
    return options;
}

} // namespace

void bindAll(script::Catalog& catalog) {
    for (const auto bind : {bindActions, bindApp, bindControls, bindGhosts, bindLobby, bindScenery}) bind(catalog);
}

script::Topics clientTopics() {
    return {api::coreTopic, "random", "draw",  "nav", "nav-edit", "nav-search", "geometry",
            "events",       "client", "input", "gui", "ghosts",   "lobby",      "scenery"};
}

Frontend::Frontend(client::Replica& replica, const DiskFiles& files, Options options)
    : m_replica(replica), m_files(files), m_isBot(options.isBot),
      m_wandering(deriveSeed(options.runtime.host.main.seed, "wandering")),
      m_runtime(clientCatalog(), completed(options.runtime, files, this)),
      m_preferences(options.preferences, [this](Diagnostic warning) { host().warn(std::move(warning)); }),
      m_presentation(replica, files, m_preferences, deriveSeed(options.runtime.host.main.seed, "effects")),
      m_bytesBefore(replica.bytesReceived(), replica.bytesSent()) {
    m_presentation.log = std::move(options.log);
    m_replica.localCanvas() = {};
    m_replica.localCanvas().setEnabled(true);
    m_runtime.canvas().setEnabled(options.isWatched);
    m_runtime.peers.emplace_back(new Server(replica));
    if (!options.entries.empty()) host().compile(script::Role::Main, files, options.entries);
    for (const char* space : {"gui", "input", "camera", "audio", "effects"})
        m_presentation.fillsWindow |= mentions(space);
    m_presentation.framesAll = !mentions("camera");
    if (m_runtime.start()) m_runtime.callIfPresent("void main()");
    showDrawing();
}

Frontend::~Frontend() {
    host().halt();
}

bool Frontend::mentions(std::string_view space, std::string_view member) {
    std::vector<std::string_view> words{space, "::"};
    if (!member.empty()) words.push_back(member);
    return std::ranges::any_of(host().sources(script::Role::Main), [&](const auto& source) {
        const script::Tokens& tokens = source->tokens();
        return std::search(tokens.begin(), tokens.end(), words.begin(), words.end()) != tokens.end();
    });
}

void Frontend::tick() {
    m_runtime.canvas().startTick();
    warnOfMissingFiles();
    measureTraffic();
    m_presentation.fillsWindow |= m_replica.library().hasArt();
    if (!isPaused) m_presentation.tick();
    deliverNews();
    m_runtime.callOnTick();
    if (m_isBot && m_entry != 0) {
        constexpr const char* botCallback = "void onBotTick()";
        m_runtime.findFunction(botCallback) ? void(m_runtime.callIfPresent(botCallback)) : wander();
    }
    showDrawing();
}

void Frontend::deliverNews() {
    if (std::exchange(m_lobbyViewCount, m_replica.lobbyViewCount()) != m_replica.lobbyViewCount()) {
        m_runtime.callIfPresent("void onLobbyChanged()");
    }
    if (std::exchange(m_entry, m_replica.entry()) != m_replica.entry() && m_entry != 0) {
        m_runtime.callIfPresent("void onEnterGame()");
    }
    for (const net::Command& command : m_replica.takeCommands()) {
        if (auto warning = api::deliverCommand(m_runtime, nullptr, command.name, command.arguments))
            host().warn(*warning);
    }
    for (const net::ChatLine& line : m_replica.takeChat()) {
        const std::string speaker = oneLine(line.speaker, net::mostNameBytes);
        const std::string text = oneLine(line.text, net::mostChatBytes);
        if (asIScriptFunction* hear = m_runtime.findFunction("void onChat(const string&in, const string&in)")) {
            script::Call(host(), hear).withAddress(&speaker).withAddress(&text).run();
        } else {
            m_runtime.options().host.print(script::Role::Main, speaker.empty() ? text : speaker + ": " + text);
        }
    }
}

void Frontend::warnOfMissingFiles() {
    for (const auto& [path, datablock] : m_replica.library().takeNewFiles()) {
        try {
            requireOnDisk(path);
        } catch (const InputError& error) {
            host().warn({fmt::format("for the datablock '{}', {}", oneLine(datablock, 80), oneLine(error.what(), 300)),
                         {},
                         error.diagnostic().hint,
                         Severity::Warning});
        }
    }
}

void Frontend::measureTraffic() {
    constexpr Tick period = 32;
    if (++m_ticks % period != 0) return;
    const auto [received, sent] = std::exchange(m_bytesBefore, {m_replica.bytesReceived(), m_replica.bytesSent()});
    bytesReceivedPerSecond = static_cast<double>(m_bytesBefore.first - received) / (period * tickSeconds);
    bytesSentPerSecond = static_cast<double>(m_bytesBefore.second - sent) / (period * tickSeconds);
}

void Frontend::wander() {
    constexpr double turnsPerTick = 1.0 / 40;
    Vec2& direction = m_presentation.actions.scripted.direction;
    if (direction == Vec2{} || m_wandering.uniform() < turnsPerTick)
        direction = Vec2::fromAngle(2 * pi * m_wandering.uniform());
}

bool Frontend::handle(const ui::Input& input) {
    const bool isTaken = m_presentation.handle(input);
    showDrawing();
    if (isTaken || input.kind != ui::Input::Kind::Key || input.value == 0) return isTaken;
    if (input.name != "mouse1") return notify({.key = input.name}) && input.name != "escape";
    return notify({Gesture::Kind::Click, m_presentation.pointerInWorld().value_or(Vec2{})});
}

bool Frontend::notify(const Gesture& gesture) {
    asIScriptFunction* function = m_runtime.findFunction(callbackFor(gesture.kind));
    if (!function) return false;
    const void* argument = gesture.kind == Gesture::Kind::Key ? static_cast<const void*>(&gesture.key) : &gesture.where;
    script::Call(host(), function).withAddress(argument).run();
    showDrawing();
    return true;
}

bool Frontend::wantsDrags() const {
    return m_runtime.findFunction(callbackFor(Gesture::Kind::Drag)) != nullptr;
}

void Frontend::showDrawing() {
    m_replica.localCanvas().apply(m_runtime.canvas().takeChanges());
}

asIScriptFunction& Frontend::findCommand(const mission::Field& field, std::string_view parameter) const {
    const asIScriptModule& module = *script::Host::current().module(script::Role::Main);
    std::vector<std::string> names;
    for (asUINT index = 0; index < module.GetFunctionCount(); ++index) {
        asIScriptFunction& function = *module.GetFunctionByIndex(index);
        const std::string space = function.GetNamespace();
        const std::string& name = names.emplace_back((space.empty() ? "" : space + "::") + function.GetName());
        if (name != field.value) continue;
        int typeId = 0;
        asDWORD passing = 0;
        if (function.GetParam(0, &typeId, &passing) < 0) return function;
        const bool fits = function.GetParamCount() == 1 && (passing & asTM_INOUTREF) == 0;
        if (fits && function.GetEngine()->GetTypeDeclaration(typeId, true) == parameter) return function;
    }
    const std::string hint = std::ranges::count(names, field.value) > 0 ? "" : didYouMean(field.value, names);
    throw InputError(field.origin.diagnose(
        fmt::format("there is no function 'void {0}()' or 'void {0}({1})'", field.value, parameter), hint));
}

std::string Frontend::requireFile(const std::string& path) const {
    return requireOnDisk(ui::requireClientPath(path));
}

std::string Frontend::requireOnDisk(const std::string& path) const {
    std::error_code error;
    if (std::filesystem::is_regular_file(m_files.locate(path), error)) return path;
    throw InputError(fmt::format("there is no file '{}'", m_files.displayName(path)),
                     didYouMean(path, m_files.list("client")));
}

} // namespace fulcrum::frontend
