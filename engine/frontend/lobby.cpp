#include "api/handles.hpp"
#include "frontend/frontend.hpp"
#include "script/heap/container.hpp"

namespace fulcrum::frontend {
namespace {

using Request = net::LobbyRequest::Kind;
using RoomHandle = const api::Handle<net::RoomListing>;
using Text = const std::string&;

const net::LobbyView& lobbyView() {
    static const net::LobbyView none{.place = net::LobbyView::Place::Game};
    const std::optional<net::LobbyView>& view = Frontend::current().replica().lobby();
    return view ? *view : none;
}

void ask(const net::LobbyRequest& request) {
    Frontend::current().replica().send(request);
}

script::Array* listRooms() {
    std::vector<Ref<RoomHandle>> kept;
    std::vector<RoomHandle*> rooms;
    for (const net::RoomListing& room : lobbyView().rooms)
        rooms.push_back(kept.emplace_back(new RoomHandle(room)).get());
    return script::Array::resultOf(rooms);
}

void bindRoom(script::TypeBinder room) {
    room.method("string get_name() const property", "No other room has it.",
                [](RoomHandle& self) { return self.thing.name; });
    room.method("array<string>@ get_members() const property", "The first is its host.",
                [](RoomHandle& self) { return script::Array::resultOf(self.thing.members); });
    room.method("int get_maxPlayers() const property", "The most players that it takes.",
                [](RoomHandle& self) { return self.thing.limit; });
    room.method("bool get_hasPassword() const property", "Whether joining needs one.",
                [](RoomHandle& self) { return self.thing.hasPassword; });
    room.method("bool get_isStarted() const property", "One who joins now goes straight into the game.",
                [](RoomHandle& self) { return self.thing.isStarted; });
}

} // namespace

void bindLobby(script::Catalog& catalog) {
    catalog.begin("lobby", "lobby");
    bindRoom(api::bindHandleType(catalog, "Room", "One game of a lobby, as it was when it was listed."));
    catalog.function("string place()", R"("door" until signed in, then "hall", "room" or "game".)", [] {
        const auto place = static_cast<std::size_t>(lobbyView().place);
        return std::string(place == 0 ? "door" : place == 1 ? "hall" : place == 2 ? "room" : "game");
    });
    catalog.function("string game()", "The name of the game that the server runs.", [] {
        const std::optional<net::Welcome>& welcome = Frontend::current().replica().welcome();
        return welcome ? welcome->game : "";
    });
    catalog.function("bool hasAccounts()", "Whether the server has players sign in.",
                     [] { return lobbyView().hasAccounts; });
    catalog.function("string ownName()", "As the server knows it; at the door, as --name gave it.",
                     [] { return lobbyView().name; });
    catalog.function("string ownRoom()", "The name of the room that it is in or plays in; else empty.",
                     [] { return lobbyView().room; });
    catalog.function("array<Room@>@ rooms()", "In the order they were created.", listRooms);
    catalog.function("array<string>@ records()", "The account's last ten matches, newest first.",
                     [] { return script::Array::resultOf(lobbyView().records); });
    catalog.function("string refusal()",
                     "In onLobbyChanged, why a request failed or the player was sent out; else empty.",
                     [] { return lobbyView().refusal; });

    catalog.function("void register(const string&in name, const string&in password)",
                     "Makes an account and signs in. Like the requests below, it is answered by onLobbyChanged.",
                     [](Text name, Text password) {
                         ask({Request::Register, name, password});
                     });
    catalog.function("void signIn(const string&in name, const string&in password)",
                     "An account can be signed in once at a time.", [](Text name, Text password) {
                         ask({Request::SignIn, name, password});
                     });
    catalog.function("void create(const string&in room, const string&in password = \"\", int maxPlayers = 0)",
                     "Makes a room and hosts it. With 0 for maxPlayers, it takes as many as the game does.",
                     [](Text room, Text password, int limit) {
                         ask({Request::Create, room, password, limit});
                     });
    catalog.function("void join(const string&in room, const string&in password = \"\")", "From the hall.",
                     [](Text room, Text password) {
                         ask({Request::Join, room, password});
                     });
    catalog.function("void leave()", "From a room or its game, back to the hall. With no lobby, it leaves the server.",
                     [] { ask({Request::Leave}); });
    catalog.function("void kick(const string&in member)", "For a host, before the start. That player cannot come back.",
                     [](Text member) {
                         ask({Request::Kick, member});
                     });
    catalog.function("void start()", "For a host.", [] { ask({Request::Start}); });
}

} // namespace fulcrum::frontend
