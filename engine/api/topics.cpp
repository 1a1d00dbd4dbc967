#include "api/topics.hpp"

namespace fulcrum::api {

void bindAll(script::Catalog& catalog) {
    for (const auto bind :
         {bindStrings,    bindMaths,      bindVectors,     bindArray,     bindDictionary, bindQueues,   bindGrid,
          bindRandom,     bindObjects,    bindCharacters,  bindBehaviors, bindWorld,      bindTimers,   bindCommands,
          bindNavigation, bindDrawing,    bindExperiments, bindBoards,    bindGeometry,   bindModels,   bindCombat,
          bindTiles,      bindLattice,    bindSpace,       bindWalls,     bindRoutes,     bindMaps,     bindMeshes,
          bindFields,     bindVehicles,   bindCrowds,      bindTrees,     bindMachines,   bindLearners, bindGenetics,
          bindMotions,    bindRuleEngine, bindSaves}) {
        bind(catalog);
    }
}

const script::Catalog& catalog() {
    static const script::Catalog all = [] {
        script::Catalog made;
        bindAll(made);
        return made;
    }();
    return all;
}

script::Topics plainTopics() {
    return {coreTopic, "random", "nav",    "nav-edit",      "nav-search", "param",        "metrics",
            "files",   "budget", "boards", "boards-search", "geometry",   "pose-control", "segregation",
            "abm",     "walls",  "maps",   "vehicle",       "steer",      "half-planes",  "crowd",
            "senses",  "bt",     "fsm",    "mood",          "neural",     "self-play",    "solve",
            "genomes", "evolve", "clips",  "motion",        "rules",      "saves"};
}

script::Topics serverTopics() {
    script::Topics topics = plainTopics();
    topics.insert({"draw", "world", "steering", "damage", "timers", "edit", "missions", "server", "combat", "events"});
    return topics;
}

} // namespace fulcrum::api
