#include "api/population.hpp"

#include "script/call.hpp"

#include <fmt/core.h>

#include <numeric>

namespace fulcrum::api {
namespace {

const void* identityOf(const void* agent) {
    return *static_cast<const void* const*>(agent);
}

double meanOf(const std::vector<double>& values) {
    return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace

int Population::numberOf(const void* agent) const {
    if (m_likelyNumber < length() && identityOf(m_agents.slot(m_likelyNumber)) == identityOf(agent))
        return m_likelyNumber;
    const auto found = m_numbers.find(identityOf(agent));
    if (found != m_numbers.end()) return found->second;
    if (!identityOf(agent)) throw InputError("the agent is null");
    throw InputError(fmt::format("that agent is not in this {}", type().GetName()), "add it first, or test contains");
}

void Population::enrol(const void* agent) {
    if (!identityOf(agent)) throw InputError("the agent is null");
    if (m_numbers.contains(identityOf(agent)))
        throw InputError(fmt::format("that agent is in this {} already", type().GetName()),
                         "use move to put it elsewhere");
    script::chargeItems(1);
    m_agents.append(agent);
    m_numbers[identityOf(m_agents.slot(length() - 1))] = length() - 1;
}

void Population::remove(const void* agent) {
    const int number = numberOf(agent);
    const int last = length() - 1;
    script::Storage leaving(subtype()); // So that its destructor finds everything in order.
    leaving.append(agent);

    m_numbers[identityOf(m_agents.slot(last))] = number;
    m_numbers.erase(identityOf(leaving.slot(0)));
    m_agents.replace(number, m_agents.slot(last));
    m_agents.erase(last, 1);
    onLeft(number);
    ++m_departures;
}

script::Array* Population::arrayOf(std::span<void* const> agents) const {
    script::chargeItems(agents.size(), 4);
    script::Array::Owned result = m_arrayType ? make<script::Array>(m_arrayType) : script::Array::makeResult();
    m_arrayType = &result->type();
    result->items.appendHandles(agents);
    return result.release();
}

void Population::visit(asIScriptFunction* function, bool isShuffled, auto use) {
    if (!function) throw InputError("the function is null");
    script::Host& host = script::Host::current();
    script::Storage present(subtype());
    present.assign(m_agents);
    std::vector<int> order(present.size());
    std::iota(order.begin(), order.end(), 0);
    Random& random = host.random();
    for (std::size_t left = order.size(); isShuffled && left > 1; --left)
        std::swap(order[left - 1], order[random.below(left)]);

    const std::uint64_t departures = m_departures;
    script::Call call(host, function);
    for (const int number : order) {
        if (m_departures != departures && !m_numbers.contains(identityOf(present.slot(number)))) continue;
        m_likelyNumber = number;
        void* agent = *static_cast<void**>(present.slot(number));
        script::addOwner(agent, subtype().referent(), *subtype().info()); // The function releases its argument.
        call.again().withAddress(agent).run();
        host.unwindIfFailed();
        use(call);
    }
}

std::vector<double> Population::measure(asIScriptFunction* function) {
    std::vector<double> values;
    visit(function, false, [&](const script::Call& call) { values.push_back(call.result<double>()); });
    return values;
}

script::TypeBinder Population::bind(script::Catalog& catalog, const char* name, const char* doc) {
    script::TypeBinder type =
        Container::bind(catalog, catalog.keep(fmt::format("{}<class T>", name)), doc, Subtype::Handle);
    type.funcdef(catalog.keep(fmt::format("void {}<T>::Rule(T@ agent)", name)));
    type.funcdef(catalog.keep(fmt::format("bool {}<T>::Test(T@ agent)", name)));
    type.funcdef(catalog.keep(fmt::format("double {}<T>::Measure(T@ agent)", name)));

    type.method("int length() const", "How many agents it has.", [](const Population& self) { return self.length(); });
    type.method("bool contains(const T&in agent) const", "Whether that one has been added, and not removed.",
                [](const Population& self, const void* agent) { return self.m_numbers.contains(identityOf(agent)); });
    type.method("void remove(const T&in agent)", "It misses its turn, if it has not had it yet.",
                [](Population& self, const void* agent) { self.remove(agent); });
    type.method("array<T>@ agents() const", "All of them, in the order of their adding until one is removed.",
                [](const Population& self) {
                    return self.gather([&](auto found) {
                        for (int number = 0; number < self.length(); ++number) found(number);
                    });
                });

    type.method("void activate(Rule@+ rule)",
                "Gives each agent a turn, in a new random order: activate(function(agent) { agent.step(); }). One "
                "that is added meanwhile waits for the next time.",
                [](Population& self, asIScriptFunction* rule) { self.visit(rule, true, [](const script::Call&) {}); });
    type.method(
        "void activateInOrder(Rule@+ rule)",
        "The same, in the order of agents(). For all to act at once, have one rule decide and a second one act.",
        [](Population& self, asIScriptFunction* rule) { self.visit(rule, false, [](const script::Call&) {}); });

    type.method("int count(Test@+ test)", "How many agents pass it.", [](Population& self, asIScriptFunction* test) {
        int passes = 0;
        self.visit(test, false, [&](const script::Call& call) { passes += call.result<bool>() ? 1 : 0; });
        return passes;
    });
    type.method(
        "array<double>@ collect(Measure@+ measure)", "Its value for each agent, in the order of agents().",
        [](Population& self, asIScriptFunction* function) { return script::Array::resultOf(self.measure(function)); });
    type.method("double mean(Measure@+ measure)", "Over all the agents; 0 if there are none.",
                [](Population& self, asIScriptFunction* function) { return meanOf(self.measure(function)); });
    return type;
}

} // namespace fulcrum::api
