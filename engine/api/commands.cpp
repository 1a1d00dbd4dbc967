#include "api/handles.hpp"
#include "api/runtime.hpp"
#include "api/strings.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "script/call.hpp"
#include "script/heap/container.hpp"
#include "sim/player.hpp"

#include "sim/world.hpp"
#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::Array;
using Text = const std::string&;
using Argument = std::variant<bool, int, double, std::string>;

/// Those of the main module, then the guest's. There is at least one.
std::vector<asIScriptFunction*> findHandlers(const script::Host& host, Text name) {
    std::vector<asIScriptFunction*> handlers;
    std::vector<std::string> names;
    for (const script::Role role : {script::Role::Main, script::Role::Guest}) {
        const asIScriptModule* module = host.module(role);
        for (asUINT index = 0; module && index < module->GetFunctionCount(); ++index) {
            asIScriptFunction* function = module->GetFunctionByIndex(index);
            if (names.emplace_back(function->GetName()) == name) handlers.push_back(function);
        }
    }
    if (handlers.empty()) throw InputError("there is no such function", didYouMean(name, names));
    return handlers;
}

/// As it is declared, less `const` and `&in`, which make no difference to what we pass.
std::string typeOf(const asIScriptFunction& function, asUINT index) {
    int typeId = 0;
    asDWORD passing = 0;
    if (function.GetParam(index, &typeId, &passing) < 0) return {};
    const std::string name = function.GetEngine()->GetTypeDeclaration(typeId & ~asTYPEID_HANDLETOCONST, true);
    const asDWORD reference = passing & asTM_INOUTREF;
    return reference == 0 || reference == asTM_INREF ? name : name + "&out";
}

bool isByReference(const asIScriptFunction& function, asUINT index) {
    asDWORD passing = 0;
    function.GetParam(index, nullptr, &passing);
    return (passing & asTM_INOUTREF) != 0;
}

Argument convert(Text text, Text type) {
    if (type == "string") return text;
    if (type == "int") return toInt(text);
    if (type == "double") return toNumber(text);
    if (type == "bool") return toFlag(text);
    throw InputError(fmt::format("it has a parameter of type {}, and each must be string, int, double or bool", type));
}

std::vector<Argument> argumentsFor(const asIScriptFunction& handler, asUINT first,
                                   const std::vector<std::string>& texts) {
    if (first > 0 && typeOf(handler, 0) != "net::Client@")
        throw InputError("its first parameter must be a net::Client@");
    if (handler.GetParamCount() != first + texts.size()) {
        throw InputError(fmt::format("it takes {}, and was sent {}",
                                     counted(handler.GetParamCount() - first, "argument"), texts.size()));
    }
    std::vector<Argument> arguments;
    for (Text text : texts) arguments.push_back(convert(text, typeOf(handler, first + arguments.size())));
    return arguments;
}

void callWith(script::Host& host, asIScriptFunction& handler, Peer* client, std::vector<Argument> arguments) {
    script::Call call(host, &handler);
    asUINT index = 0;
    if (client) isByReference(handler, index++) ? call.withAddress(&client) : call.withObject(client);
    for (Argument& argument : arguments) {
        std::visit(
            [&]<class Value>(Value& value) {
                if (isByReference(handler, index++)) {
                    call.withAddress(&value);
                } else if constexpr (std::is_same_v<Value, std::string>) {
                    call.withObject(&value);
                } else {
                    call.with(value);
                }
            },
            argument);
    }
    call.run();
}

/// The first of that name that the arguments fit.
void callHandler(Runtime& runtime, Peer* client, Text name, const std::vector<std::string>& texts) {
    const std::vector<asIScriptFunction*> handlers = findHandlers(runtime.host(), name);
    for (asIScriptFunction* handler : handlers) {
        try {
            return callWith(runtime.host(), *handler, client, argumentsFor(*handler, client ? 1 : 0, texts));
        } catch (const InputError&) {
            if (handler == handlers.back()) throw;
        }
    }
}

void sendTo(Peer* client, Text name, const Array& arguments) {
    if (!client) refuseNull("the client");
    std::vector<std::string> texts = arguments.toVector<std::string>();
    for (Text text : texts) script::chargeBytes(text.size());
    client->send(name, std::move(texts));
}

void sendToAll(Text name, const Array& arguments) {
    for (const Ref<Peer>& peer : Runtime::current().peers) sendTo(peer.get(), name, arguments);
}

void endMatch(Text outcome) {
    Runtime& runtime = Runtime::current();
    const Tick now = runtime.world().now();
    MatchResult result{std::string(truncated(outcome, 200)), now - std::exchange(runtime.matchStart, now)};
    for (const Ref<Peer>& peer : runtime.peers) result.scoresByName[peer->name()] = peer->score;
    if (runtime.options().isOnline) runtime.endedMatches.push_back(std::move(result));
}

void bindMatches(script::Catalog& catalog) {
    catalog.function("void setMaxPlayers(int count)",
                     "Anyone past that is told that the game is full. Call it in main.", [](int count) {
                         if (count < 1) throw InputError(fmt::format("a game takes at least 1 player, not {}", count));
                         Runtime::current().maxPlayers = count;
                     });
    catalog.function("void announce(const string&in text)", "Puts a line in everyone's chat.", [](Text text) {
        for (const Ref<Peer>& peer : Runtime::current().peers) peer->tell(text);
    });
    catalog.function("void endMatch(const string&in outcome)",
                     "Records the outcome and each client's score, if the server keeps accounts. In a lobby, the "
                     "players then go back to the hall; elsewhere the game goes on.",
                     endMatch);
}

} // namespace

std::optional<Diagnostic> deliverCommand(Runtime& runtime, Peer* client, Text name,
                                         const std::vector<std::string>& arguments) {
    if (runtime.host().isHalted() || !runtime.host().module(script::Role::Main)) return std::nullopt;
    const std::string handler = (client ? "serverCmd" : "clientCmd") + name;
    try {
        callHandler(runtime, client, handler, arguments);
        return std::nullopt;
    } catch (const InputError& error) {
        const std::string message =
            fmt::format("a command for {} was dropped: {}", truncated(handler, 80), error.what());
        return Diagnostic{.message = replaced(printable(truncated(message, 300)), "\n", " "),
                          .hint = error.diagnostic().hint,
                          .severity = Severity::Warning};
    }
}

void bindCommands(script::Catalog& catalog) {
    catalog.begin("server", "net");
    script::TypeBinder client = bindHandleType(catalog, "Client", "One person's connection to the server.");
    client.method("int get_id() const property", "From 1, in the order they joined.",
                  [](const Peer& self) { return self.id(); });
    client.method("string get_name() const property", "As the person gave it: one line, and no other client's.",
                  [](const Peer& self) { return self.name(); });
    client.method("bool get_isConnected() const property", "False once it has left. Commands to it then go nowhere.",
                  [](const Peer& self) { return self.isConnected(); });
    client.method("void disconnect(const string&in reason)", "Sends it away, with those words.",
                  [](Peer& self, Text reason) { self.disconnect(reason); });
    client.method("int get_score() const property", "What endMatch records.",
                  [](const Peer& self) { return self.score; });
    client.method("void setScore(int score)", "It starts at 0.", [](Peer& self, int score) { self.score = score; });
    client.method("Player@+ get_controlObject() const property", "The player that obeys its moves, or null.",
                  [](const Peer& self) { return self.controlObject(); });
    client.method("Vec2 get_moveDirection() const property",
                  "The way that it is steering, even with no control object; or zero.",
                  [](const Peer& self) { return self.moveDirection(); });
    client.method("void setControlObject(Player@+ player)", "Null lets go.",
                  [](Peer& self, sim::Player* player) { self.setControlObject(player ? &alive(*player) : nullptr); });
    catalog.function("array<Client@>@ clients()", "Everyone who has entered the game and not left.", [] {
        std::vector<Peer*> clients;
        for (const Ref<Peer>& peer : Runtime::current().peers) clients.push_back(peer.get());
        return Array::resultOf(clients);
    });
    catalog.function("void commandToClient(Client@+ client, const string&in name, "
                     "const array<string>&in arguments = array<string>())",
                     "Calls clientCmd<name>(...) there. Its parameters may be string, int, double or bool.", sendTo);
    catalog.function("void commandToAll(const string&in name, const array<string>&in arguments = array<string>())",
                     "The same, for every client.", sendToAll);

    bindMatches(catalog);

    catalog.begin("events", "net");
    catalog.function("bool isOnline()", "False when nobody could join over a network.",
                     [] { return Runtime::current().options().isOnline; });
    catalog.begin("events", "events");
    catalog.function("void log(const string&in name, const string&in value = \"\")",
                     "Adds a row to the file that --log names, if any.", [](Text name, Text value) {
                         if (const auto& onEvent = Runtime::current().options().onEvent) onEvent(name, value);
                     });

    catalog.begin("client", "net");
    catalog.function("void commandToServer(const string&in name, const array<string>&in arguments = array<string>())",
                     "Calls serverCmd<name>(net::Client@ client, ...) there, in the input phase of its next tick.",
                     sendToAll);
}

} // namespace fulcrum::api
