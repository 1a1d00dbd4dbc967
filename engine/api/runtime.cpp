#include "api/runtime.hpp"

#include "api/behaviors.hpp"
#include "core/spelling.hpp"
#include "script/call.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::api {

using script::Role;

Runtime::Runtime(const script::Catalog& catalog, RuntimeOptions options)
    : m_options(std::move(options)), m_host(catalog, m_options.host, this),
      m_behaviors(std::make_unique<Behaviors>(m_host)),
      m_world(std::make_unique<sim::World>(static_cast<sim::WorldListener&>(*this))) {
    m_world->random() = Random(deriveSeed(m_options.host.main.seed, "world"));
}

Runtime::~Runtime() {
    m_host.halt();
}

bool Runtime::start() {
    if (m_host.isHalted()) return false;
    warnOfMisspeltCallbacks();
    m_behaviors->warnOfMisspeltCallbacks();
    m_onTick = findFunction("void onTick()");
    return m_host.start();
}

void Runtime::warnOfMisspeltCallbacks() {
    static const std::vector<std::string> callbacks{
        "void main()",
        "void onTick()",
        "void onMissionLoaded()",
        "void onMissionReset()",
        "void onMissionEnded()",
        "void onClientEnterGame(net::Client@)",
        "void onClientLeaveGame(net::Client@)",
        "bool onClientChat(net::Client@, const string&in)",
        "void onEnterGame()",
        "void onBotTick()",
        "void onChat(const string&in, const string&in)",
        "void onLobbyChanged()",
        "void onKey(const string&in)",
        "void onClick(const Vec2&in)",
        "void onGrab(const Vec2&in)",
        "void onDrag(const Vec2&in)",
        "void onDrop(const Vec2&in)",
    };
    const asIScriptModule* module = m_host.module(Role::Main);
    for (asUINT index = 0; module && index < module->GetFunctionCount(); ++index) {
        const asIScriptFunction& function = *module->GetFunctionByIndex(index);
        if (std::string_view(function.GetName()).starts_with("on") && !*function.GetNamespace()) {
            warnIfNearMiss(m_host, Role::Main, function, callbacks);
        }
    }
}

asIScriptFunction* Runtime::findFunction(const char* declaration) const {
    const asIScriptModule* module = m_host.module(Role::Main);
    return module ? module->GetFunctionByDecl(declaration) : nullptr;
}

bool Runtime::callIfPresent(const char* declaration) {
    asIScriptFunction* function = m_host.isHalted() ? nullptr : findFunction(declaration);
    if (function) script::Call(m_host, function).run();
    return !m_host.isHalted();
}

bool Runtime::tick() {
    m_host.recover();
    if (m_host.isHalted()) return false;
    try {
        m_world->tick();
    } catch (const InputError& error) {
        onError(error.diagnostic());
    }
    return !m_host.isHalted();
}

void Runtime::onError(const Diagnostic& error) {
    m_host.fail(script::Failure::Kind::Script, Role::Main, error);
    m_host.recover();
}

std::unique_ptr<sim::Behavior> Runtime::makeBehavior(sim::SimObject& object, const mission::Field& className) {
    return m_behaviors->make(object, className);
}

void Runtime::onMissionEnded() {
    callIfPresent("void onMissionEnded()");
    m_canvas.wipe();
}

void Runtime::onInput() {
    for (Parameter& parameter : m_parameters) parameter.isLive = false;
    m_canvas.startTick();
    if (m_options.onInput) m_options.onInput();
}

void Runtime::callOnTick() {
    if (m_onTick) script::Call(m_host, m_onTick).run();
}

void Runtime::onSnapshot() {
    updatePlots();
    if (m_options.onSnapshot) m_options.onSnapshot();
}

void Runtime::updatePlots() {
    if (!m_canvas.isEnabled() || m_metrics.charts.empty()) return;
    const bool isNew = m_canvas.overlay().plots.size() != m_metrics.charts.size();
    if (std::exchange(m_plottedRows, m_metrics.rows.size()) == m_metrics.rows.size() && !isNew) return;
    m_canvas.editOverlay().plots = m_metrics.plots();
}

const std::string* Runtime::givenValue(const std::string& name) const {
    const auto found = m_options.parameters.find(name);
    return found == m_options.parameters.end() ? nullptr : &found->second;
}

void Runtime::declare(Parameter parameter) {
    parameter.isLive = m_world->now() > 0;
    const auto known = std::ranges::find(m_parameters, parameter.name, &Parameter::name);
    (known == m_parameters.end() ? m_parameters.emplace_back() : *known) = std::move(parameter);
}

void Runtime::checkParametersAreKnown() const {
    std::vector<std::string> names;
    for (const Parameter& parameter : m_parameters) names.push_back(parameter.name);
    for (const auto& [name, value] : m_options.parameters) {
        if (std::ranges::find(names, name) != names.end()) continue;
        throw InputError(fmt::format("there is no parameter '{}' to set", name), suggestOrList(name, names));
    }
}

bool Runtime::isNamedByUser(const std::string& path) const {
    return m_options.readNamedFile &&
           std::ranges::any_of(m_options.parameters, [&](const auto& each) { return each.second == path; });
}

std::string Runtime::readFile(const std::string& path) const {
    return isNamedByUser(path) ? m_options.readNamedFile(path) : files().require(resolvePath("", path));
}

void Runtime::refuseCall(const Diagnostic& diagnostic) {
    m_host.stop({diagnostic});
}

} // namespace fulcrum::api
