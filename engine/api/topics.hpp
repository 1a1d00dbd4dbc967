#pragma once

#include "script/catalog/catalog.hpp"

namespace fulcrum::api {

/// Every script has this topic: print, maths, strings and containers.
inline constexpr const char* coreTopic = "core";

/// Adds the engine's whole API.
void bindAll(script::Catalog& catalog);
const script::Catalog& catalog();

/// What each kind of script may use.
script::Topics plainTopics();
script::Topics serverTopics();

// One for each source file of the same name.
void bindArray(script::Catalog& catalog);
void bindBehaviors(script::Catalog& catalog);
void bindBoards(script::Catalog& catalog);
void bindCharacters(script::Catalog& catalog);
void bindCombat(script::Catalog& catalog);
void bindCommands(script::Catalog& catalog);
void bindDictionary(script::Catalog& catalog);
void bindDrawing(script::Catalog& catalog);
void bindExperiments(script::Catalog& catalog);
void bindGeometry(script::Catalog& catalog);
void bindGrid(script::Catalog& catalog);
void bindLattice(script::Catalog& catalog);
void bindMaths(script::Catalog& catalog);
void bindModels(script::Catalog& catalog);
void bindNavigation(script::Catalog& catalog);
void bindObjects(script::Catalog& catalog);
void bindQueues(script::Catalog& catalog);
void bindRandom(script::Catalog& catalog);
void bindRuleEngine(script::Catalog& catalog);
void bindSaves(script::Catalog& catalog);
void bindSpace(script::Catalog& catalog);
void bindStrings(script::Catalog& catalog);
void bindTiles(script::Catalog& catalog);
void bindTimers(script::Catalog& catalog);
void bindVectors(script::Catalog& catalog);
void bindWorld(script::Catalog& catalog);
// And in toolbox/.
void bindCrowds(script::Catalog& catalog);
void bindFields(script::Catalog& catalog);
void bindMachines(script::Catalog& catalog);
void bindMaps(script::Catalog& catalog);
void bindMeshes(script::Catalog& catalog);
void bindRoutes(script::Catalog& catalog);
void bindTrees(script::Catalog& catalog);
void bindVehicles(script::Catalog& catalog);
void bindWalls(script::Catalog& catalog);
// And in learning/.
void bindGenetics(script::Catalog& catalog);
void bindLearners(script::Catalog& catalog);
void bindMotions(script::Catalog& catalog);

} // namespace fulcrum::api
