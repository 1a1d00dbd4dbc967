// rules::Engine: portable game logic, with this engine as its host.

#include "ai/limits.hpp"
#include "api/arguments.hpp"
#include "api/topics.hpp"
#include "core/text.hpp"
#include "rules/adapter.hpp"
#include "script/call.hpp"
#include "script/inspect/evaluator.hpp"

#include <fmt/core.h>

// It is well defined for classes with no virtual base.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace fulcrum::api {
namespace {

using rules::Value;
using script::Array;
using script::Host;
using script::TypeBinder;
using Names = std::vector<std::string>;
using SlotType = rules::Slot::Type;
using Text = const std::string&;

/// In the order of Slot::Type.
constexpr std::array<const char*, 5> resultTypes{"string", "string", "double", "bool", "const array<string>@"};
constexpr std::array<const char*, 5> parameterTypes{"const string&in", "const string&in", "double", "bool",
                                                    "const array<string>&in"};

Value resultOf(const script::Call& call, SlotType type) {
    if (type == SlotType::Number) return call.result<double>();
    if (type == SlotType::Flag) return call.result<bool>();
    if (type != SlotType::List) return call.result<std::string>();
    const Array* list = call.result<Array*>();
    Names names;
    for (std::size_t index = 0; list && index < list->items.size(); ++index)
        names.push_back(*static_cast<std::string*>(list->items.at(index)));
    return names;
}

Value say(asIScriptFunction* function, const rules::Sentence& sentence, const std::vector<Value>& fact) {
    Host& host = Host::current();
    std::vector<Array::Owned> lists;
    for (const std::size_t slot : sentence.slots) {
        const auto* names = std::get_if<Names>(&fact[slot]);
        if (!names) continue;
        lists.push_back(Array::make<Array>(host.engine().GetTypeInfoByDecl("array<string>")));
        for (const std::string& name : *names) lists.back()->items.append(&name);
    }
    Value result;
    {
        script::Call call(host, function);
        auto nextList = lists.begin();
        for (const std::size_t slot : sentence.slots) {
            if (const auto* flag = std::get_if<bool>(&fact[slot])) call.with(*flag);
            if (const auto* number = std::get_if<double>(&fact[slot])) call.with(*number);
            if (const auto* text = std::get_if<std::string>(&fact[slot])) call.withAddress(text);
            if (std::holds_alternative<Names>(fact[slot])) call.withAddress((nextList++)->get());
        }
        if (call.run() && sentence.result) result = resultOf(call, *sentence.result);
    }
    if (host.failure())
        host.noteOnFailure(fmt::format("in the sentence at {}:{}", sentence.place.file, sentence.place.line));
    host.unwindIfFailed();
    return result;
}

/// A sentence becomes the body of a function, and its placeholders the parameters.
rules::Saying translate(const rules::Sentence& sentence) {
    Names parameters;
    std::string body = sentence.pieces.front();
    for (std::size_t index = 0; index < sentence.slots.size(); ++index) {
        parameters.push_back(
            fmt::format("{} placeholder{}", parameterTypes[static_cast<int>(sentence.types[index])], index));
        body += fmt::format(" placeholder{} {}", index, sentence.pieces[index + 1]);
    }
    script::chargeItems(1000);
    const std::string code = fmt::format("{} mapping({}) {{ {}{}\n; }}",
                                         sentence.result ? resultTypes[static_cast<int>(*sentence.result)] : "void",
                                         join(parameters, ", "), sentence.result ? "return " : "", body);
    script::Evaluator evaluator(Host::current());
    return [function = script::Held(&evaluator.function(code)), sentence](const std::vector<Value>& fact) {
        return say(function.get(), sentence, fact);
    };
}

struct Snapshot {
    std::shared_ptr<const rules::Ontology> ontology;
    rules::Fact fact;

    template <class Wanted>
    const Wanted& read(Text slot) const {
        const rules::Concept& kind = ontology->concepts[fact.kind];
        const std::size_t index = kind.slotNamed(slot);
        kind.slots[index].checkType(Wanted{});
        return std::get<Wanted>(fact.values[index]);
    }
};

class Engine final : public RefCounted {
public:
    Engine(Text ontologyFile, Text rulesFile, Text mappingFile, const FileSource* guestFiles)
        : m_isLenient(guestFiles != nullptr) {
        Runtime& runtime = Runtime::current();
        m_ontology = std::make_shared<const rules::Ontology>(parseFile(ontologyFile, [&](Text text) {
            return rules::Ontology::parse(text, runtime.files().displayName(ontologyFile));
        }));
        std::vector<rules::ConceptMapping> mappings;
        if (!mappingFile.empty())
            mappings = rules::parseMapping(runtime.readFile(mappingFile), runtime.files().displayName(mappingFile),
                                           *m_ontology, translate);
        const std::string text = guestFiles ? guestFiles->require(rulesFile) : runtime.readFile(rulesFile);
        script::chargeItems(20'000 + text.size());
        attempt([&] {
            m_session.emplace(*m_ontology,
                              rules::RuleFile(text, guestFiles ? rulesFile : runtime.files().displayName(rulesFile)));
            m_adapter.emplace(*m_session, std::move(mappings));
        });
    }

    int step() {
        const Ref<Engine> alive = this;
        if (std::exchange(m_isStepping, true))
            throw InputError("the rules are in the middle of a step", "a sentence of the mapping cannot step them");
        try {
            attempt([&] { m_adapter->step(); });
        } catch (...) {
            m_isStepping = false;
            throw;
        }
        m_isStepping = false;
        if (!fault.empty()) return 0;
        work = static_cast<int>(m_session->work());
        const std::string printed = m_session->takeOutput();
        for (const std::string_view line : split(printed, "\n")) {
            if (!line.empty()) Host::current().print(line);
        }
        return static_cast<int>(m_session->fired().size());
    }

    Names fired() const { return fault.empty() ? m_session->fired() : Names{}; }
    std::vector<Snapshot> orders() const {
        return snapshotsOf(fault.empty() ? m_adapter->orders() : std::vector<rules::Fact>{});
    }

    std::vector<Snapshot> factsOf(Text name) {
        std::vector<rules::Fact> facts;
        for (std::size_t kind = 0; kind < m_ontology->concepts.size(); ++kind) {
            if (!name.empty() && kind != m_ontology->conceptNamed(name)) continue;
            attempt([&] {
                for (rules::Session::Known& known : m_session->factsOf(kind)) facts.push_back(std::move(known.fact));
            });
        }
        return snapshotsOf(facts);
    }

    std::optional<rules::Session::Known> find(Text name, Text id) {
        const std::size_t kind = m_ontology->conceptNamed(name);
        std::optional<rules::Session::Known> known;
        attempt([&] { known = m_session->find(kind, id); });
        return known;
    }

    Handle<Snapshot>* snapshotOf(Text name, Text id) {
        const auto known = find(name, id);
        return known ? new Handle<Snapshot>({m_ontology, known->fact}) : nullptr;
    }

    void add(Text name, Text id) {
        if (find(name, id)) throw InputError(fmt::format("there is a {} '{}' already", name, id));
        const std::size_t kind = m_ontology->conceptNamed(name);
        rules::Fact fact{kind, m_ontology->concepts[kind].initialValues()};
        m_ontology->concepts[kind].slots[rules::Concept::idSlot].check(fact.values[rules::Concept::idSlot] = id);
        attempt([&] { m_session->add(fact); });
    }

    void set(Text name, Text id, Text slot, const Value& value) {
        const rules::Concept& kind = m_ontology->concepts[m_ontology->conceptNamed(name)];
        kind.slots[kind.slotNamed(slot)].check(value);
        if (slot == "id") throw InputError("a fact's id cannot change", "remove it, and add another");
        std::optional<rules::Session::Known> known = find(name, id);
        if (!known && !m_isLenient) throw InputError(fmt::format("there is no {} '{}'", name, id), "add makes one");
        if (!known) return; // A submission's rules may have retracted it.
        if (std::exchange(known->fact.values[kind.slotNamed(slot)], value) != value)
            attempt([&] { m_session->replace(known->number, known->fact); });
    }

    void remove(Text name, Text id) {
        if (const auto known = find(name, id)) attempt([&] { m_session->remove(*known); });
    }

    std::string evaluate(Text code) {
        std::string reply;
        attempt([&] { reply = m_session->evaluate(code); });
        return reply;
    }

    rules::Session::Limits limits;
    std::string fault;
    int work = 0;

private:
    void attempt(const std::function<void()>& calls) {
        if (!fault.empty()) return;
        if (m_session) {
            m_session->limits = {static_cast<int>(ai::requireWithin(limits.firings, 0, 1e7, "maxFirings")),
                                 static_cast<int>(ai::requireWithin(limits.work, 0, 1e9, "maxWork"))};
            m_session->beginTurn();
        }
        try {
            calls();
        } catch (const InputError& error) {
            if (!m_isLenient) throw;
            fault = trimmed(describe(error.diagnostic()));
        }
        if (m_session) script::chargeItems(8 + m_session->work(), 2);
    }

    std::vector<Snapshot> snapshotsOf(const std::vector<rules::Fact>& facts) const {
        std::vector<Snapshot> snapshots;
        for (const rules::Fact& fact : facts) snapshots.push_back({m_ontology, fact});
        return snapshots;
    }

    bool m_isLenient;
    bool m_isStepping = false;
    std::shared_ptr<const rules::Ontology> m_ontology;
    std::optional<rules::Session> m_session;
    std::optional<rules::Adapter> m_adapter;
};

void bindFact(script::Catalog& catalog) {
    using Self = const Handle<Snapshot>&;
    TypeBinder type = bindHandleType(catalog, "Fact", "A copy of a fact, as it was.");
    type.method("string get_concept() const property", "What it is a fact of.",
                [](Self self) { return self.thing.ontology->concepts[self.thing.fact.kind].name; });
    type.method("string get_id() const property", "Empty if it has none.",
                [](Self self) { return self.thing.fact.id(); });
    type.method("string text(const string&in slot) const", "Of a text or a symbol; nil is empty.",
                [](Self self, Text slot) { return self.thing.read<std::string>(slot); });
    type.method("double number(const string&in slot) const", "Of a number.",
                [](Self self, Text slot) { return self.thing.read<double>(slot); });
    type.method("bool flag(const string&in slot) const", "Of a flag.",
                [](Self self, Text slot) { return self.thing.read<bool>(slot); });
    type.method("array<string>@ list(const string&in slot) const", "Of a list.",
                [](Self self, Text slot) { return Array::resultOf(self.thing.read<Names>(slot)); });
    type.method("string describe() const", "As a rule would write it.",
                [](Self self) { return self.thing.ontology->describe(self.thing.fact); });
}

void bindFactChanges(TypeBinder type) {
    type.method("void add(const string&in concept, const string&in id)",
                "With every other slot at its default. No rule fires until the next step.",
                [](Engine& self, Text name, Text id) { self.add(name, id); });
    type.method("void set(const string&in concept, const string&in id, const string&in slot, bool value)",
                "Changes a flag.",
                [](Engine& self, Text name, Text id, Text slot, bool value) { self.set(name, id, slot, value); });
    type.method("void set(const string&in concept, const string&in id, const string&in slot, double value)",
                "A number.",
                [](Engine& self, Text name, Text id, Text slot, double value) { self.set(name, id, slot, value); });
    type.method("void set(const string&in concept, const string&in id, const string&in slot, const string&in value)",
                "A symbol or a text.",
                [](Engine& self, Text name, Text id, Text slot, Text value) { self.set(name, id, slot, value); });
    type.method(
        "void set(const string&in concept, const string&in id, const string&in slot, const array<string>&in value)",
        "A list.", [](Engine& self, Text name, Text id, Text slot, const Array& value) {
            self.set(name, id, slot, value.toVector<std::string>());
        });
    type.method("void remove(const string&in concept, const string&in id)", "If it is there.",
                [](Engine& self, Text name, Text id) { self.remove(name, id); });
    type.method("string evaluate(const string&in code)",
                "One call in the rules' own language, such as (assert ...), for the console. Returns its value.",
                [](Engine& self, Text code) { return self.evaluate(code); });
}

} // namespace

void bindRuleEngine(script::Catalog& catalog) {
    catalog.begin("rules", "rules");
    bindFact(catalog);
    TypeBinder type = bindHandleType(
        catalog, "Engine",
        "Rules in CLIPS, the facts of an ontology, and a mapping that keeps those in step with the world.");
    type.factory(
        "Engine@+ f(const string&in ontology, const string&in rules, const string&in mapping = \"\")",
        "From those files. The mapping's sentences are AngelScript, and see this script's globals.",
        [](Text ontology, Text rulesFile, Text mapping) { return new Engine(ontology, rulesFile, mapping, nullptr); });
    catalog.function(
        "Engine@+ submitted(const string&in ontology, const string&in file, const string&in mapping = \"\")",
        "The same, with rules that are handed in. What goes wrong in it is no script error: it sets `fault`, and the "
        "engine then does nothing.",
        [](Text ontology, Text file, Text mapping) {
            if (!Runtime::current().guestFiles()) throw InputError("there is no submission");
            return new Engine(ontology, file, mapping, Runtime::current().guestFiles());
        });
    type.method("int step()",
                "Reads the world, fires rules until none is left to, and carries out their changes and orders. Returns "
                "how many fired.",
                [](Engine& self) { return self.step(); });
    type.method("array<string>@ fired() const", "The rules of the latest step, in order.",
                [](const Engine& self) { return Array::resultOf(self.fired()); });
    type.method("array<Fact@>@ orders() const", "And the orders that it carried out.",
                [](const Engine& self) { return handlesTo(self.orders()); });
    type.method("int get_work() const property", "And its evaluations and comparisons.",
                [](const Engine& self) { return self.work; });
    type.method("string get_fault() const property",
                "Of submitted rules: the error that stopped them, with its line; else empty.",
                [](const Engine& self) { return self.fault; });
    type.property("int maxFirings", "In one step: at first 10,000.", offsetof(Engine, limits.firings));
    type.property("int maxWork", "In one step: at first 2,000,000. Past it, the engine stops for good.",
                  offsetof(Engine, limits.work));
    type.method("array<Fact@>@ facts(const string&in concept = \"\") const",
                "Of that concept, or of all; oldest first.",
                [](Engine& self, Text name) { return handlesTo(self.factsOf(name)); });
    type.method("Fact@+ find(const string&in concept, const string&in id) const", "Null if there is none.",
                [](Engine& self, Text name, Text id) { return self.snapshotOf(name, id); });
    bindFactChanges(type);
}

} // namespace fulcrum::api
