#include "api/handles.hpp"
#include "api/runtime.hpp"
#include "api/strings.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "script/call.hpp"
#include "script/container.hpp"
#include "sim/player.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::Array;
using Text = const std::string&;
using Argument = std::variant<bool, int, double, std::string>;

asIScriptFunction& findHandler(const asIScriptModule& module, Text name) {
    std::vector<std::string> names;
    for (asUINT index = 0; index < module.GetFunctionCount(); ++index) {
        asIScriptFunction& function = *module.GetFunctionByIndex(index);
        if (function.GetName() == name) return function;
        names.emplace_back(function.GetName());
    }
    throw InputError("there is no such function", didYouMean(name, names));
}

/// The name of a parameter's type, if it is one that we can pass.
std::string typeOf(const asIScriptFunction& function, asUINT index) {
    int typeId = 0;
    asDWORD passing = 0;
    if (function.GetParam(index, &typeId, &passing) < 0) return {};
    const std::string name = function.GetEngine()->GetTypeDeclaration(typeId, true);
    const asDWORD reference = passing & asTM_INOUTREF;
    return reference == 0 || (reference == asTM_INREF && name == "string") ? name : "";
}

Argument convert(Text text, Text type) {
    if (type == "string") return text;
    if (type == "int") return toInt(text);
    if (type == "double") return toNumber(text);
    if (type == "bool") return toFlag(text);
    throw InputError("its parameters must be string, int, double or bool");
}

void callHandler(Runtime& runtime, Peer* client, Text name, const std::vector<std::string>& texts) {
    asIScriptFunction& handler = findHandler(*runtime.host().module(script::Role::Main), name);
    if (client && typeOf(handler, 0) != "net::Client@") throw InputError("its first parameter must be a net::Client@");
    const asUINT first = client ? 1 : 0;
    if (handler.GetParamCount() != first + texts.size()) {
        throw InputError(fmt::format("it takes {}, and was sent {}",
                                     counted(handler.GetParamCount() - first, "argument"), texts.size()));
    }
    std::vector<Argument> arguments;
    for (Text text : texts) arguments.push_back(convert(text, typeOf(handler, first + arguments.size())));

    script::Call call(runtime.host(), &handler);
    if (client) call.withObject(client);
    for (const Argument& argument : arguments) {
        if (const auto* text = std::get_if<std::string>(&argument)) call.withObject(text);
        if (const auto* flag = std::get_if<bool>(&argument)) call.with(*flag);
        if (const auto* integer = std::get_if<int>(&argument)) call.with(*integer);
        if (const auto* number = std::get_if<double>(&argument)) call.with(*number);
    }
    call.run();
}

void sendTo(Peer* client, Text name, const Array& arguments) {
    if (!client) refuseNull("the client");
    client->send(name, arguments.toVector<std::string>());
}

void sendToAll(Text name, const Array& arguments) {
    for (const Ref<Peer>& peer : Runtime::current().peers) sendTo(peer.get(), name, arguments);
}

} // namespace

void deliverCommand(Runtime& runtime, Peer* client, Text name, const std::vector<std::string>& arguments) {
    if (runtime.host().isHalted() || !runtime.host().module(script::Role::Main)) return;
    const std::string handler = (client ? "serverCmd" : "clientCmd") + name;
    try {
        callHandler(runtime, client, handler, arguments);
    } catch (const InputError& error) {
        runtime.host().warn(
            {.message = fmt::format("a command for {} was dropped: {}", truncated(handler, 80), error.what()),
             .hint = error.diagnostic().hint,
             .severity = Severity::Warning});
    }
}

void bindCommands(script::Catalog& catalog) {
    catalog.begin("server", "net");
    script::TypeBinder client = bindHandleType(catalog, "Client", "One person's connection to the server.");
    client.method("int get_id() const property", "From 1, in the order they joined.",
                  [](const Peer& self) { return self.id(); });
    client.method("Player@+ get_controlObject() const property", "The player that obeys its moves, or null.",
                  [](const Peer& self) { return self.controlObject(); });
    client.method("Vec2 get_move() const property",
                  "The way that it is steering, even with no control object; or zero.",
                  [](const Peer& self) { return self.moveDirection(); });
    client.method("void setControlObject(Player@+ player)", "Null lets go.",
                  [](Peer& self, sim::Player* player) { self.setControlObject(player ? &alive(*player) : nullptr); });
    catalog.function("array<Client@>@ clients()", "Everyone who is connected.", [] {
        std::vector<Peer*> clients;
        for (const Ref<Peer>& peer : Runtime::current().peers) clients.push_back(peer.get());
        return Array::resultOf(clients);
    });
    catalog.function("void commandToClient(Client@+ client, const string&in name, "
                     "const array<string>&in arguments = array<string>())",
                     "Calls clientCmd<name>(...) there. Its parameters may be string, int, double or bool.", sendTo);
    catalog.function("void commandToAll(const string&in name, const array<string>&in arguments = array<string>())",
                     "The same, for every client.", sendToAll);

    catalog.begin("client", "net");
    catalog.function("void commandToServer(const string&in name, const array<string>&in arguments = array<string>())",
                     "Calls serverCmd<name>(net::Client@ client, ...) there, in the input phase of its next tick.",
                     sendToAll);
}

} // namespace fulcrum::api
