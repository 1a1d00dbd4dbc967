#include "support/files.hpp"
#include "client/painter.hpp"
#include "core/decode.hpp"
#include "mission/grid_map.hpp"
#include "mission/mesh_map.hpp"
#include "replay/file.hpp"
#include "replay/playback.hpp"
#include "rules/session.hpp"
#include "sim/world.hpp"
#include "targets.hpp"

#include <zlib.h>

namespace fulcrum::fuzz {
namespace {

void loadAndTick(std::string_view bytes, const std::string& name) {
    static const MemoryFiles beside({{"more.mis", "datablock ItemData(Coin) { radius = 0.2; };"}, {"tiles.png", ""}});
    sim::NoScripts listener;
    sim::World world(listener);
    world.loadMission(mission::parseMission(decodeText(std::string(bytes)), name, beside));
    for (int tick = 0; tick < 3; ++tick) world.tick();
}

} // namespace

bool accepts(Target target, std::string_view bytes) {
    try {
        target(bytes);
        return true;
    } catch (const InputError& error) {
        if (describe(error.diagnostic()).empty()) throw std::logic_error("a refusal says nothing");
        return false;
    }
}

void tryMission(std::string_view bytes) {
    loadAndTick(bytes, "level.mis");
}

void tryTiled(std::string_view bytes) {
    loadAndTick(bytes, bytes.starts_with('<') ? "level.tmx" : "level.tmj");
}

void tryGridMap(std::string_view bytes) {
    if (bytes.starts_with("version"))
        mission::parseGridQueries(bytes, "level.scen", 8, 8);
    else if (bytes.starts_with("mesh"))
        mission::parseMeshWalls(bytes, "level.mesh");
    else if (bytes.starts_with("start"))
        mission::parseTrips(bytes, "level.tsv");
    else
        mission::parseGridMap(bytes, "level.map");
}

/// The bytes are the JSON, since a fuzzer cannot keep a gzip checksum right.
void tryRecording(std::string_view bytes) {
    static const support::ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "run.replay";
    gzFile file = gzopen(path.c_str(), "wb0");
    gzfwrite(bytes.data(), 1, bytes.size(), file);
    gzclose(file);
    replay::Playback playback(replay::readRecording(path));
    for (const std::int64_t frame : {std::int64_t{0}, playback.lastFrame()}) {
        playback.show(frame);
        client::paint(playback.replica(), {}, [](const draw::Figure&) {});
    }
}

void tryRules(std::string_view bytes) {
    static const rules::Ontology ontology = rules::Ontology::parse(R"(
        [concept.guard]
        slots = { health = "number", label = "text", awake = "flag", sees = "list" })",
                                                                   "keep.toml");
    rules::Session session(ontology, rules::RuleFile(decodeText(std::string(bytes)), "keep.clp"));
    session.limits = {.firings = 100, .work = 20'000};
    session.beginTurn();
    session.run();
    for (const auto& known : session.factsOf(0)) ontology.describe(known.fact);
}

} // namespace fulcrum::fuzz
