// Values that each binding accepts, so that one bad value among them gets past the checks of the others. Each is an
// expression or, if it has a $, statements that fill the variable $. They use stage/*.as.

const triangle = "{Vec2(1, 1), Vec2(2, 1), Vec2(2, 2)}";
const created = type => `cast<${type}>(sim::create("new ${type}() { ${{
    Player: "dataBlock = Hero;",
    AIPlayer: "dataBlock = Robot;",
    Path: "new Marker(); new Marker() { position = '3 0'; };".replaceAll("'", '\\"'),
    TileLayer: 'row = \\"#.\\";',
}[type] ?? ""} };"))`;

export const byType = {
    bool: "true", int: "1", uint: "1", int64: "1", uint64: "1", double: "1", string: '"a"',
    Vec2: "Vec2(3, 3)", Cell: "Cell(1, 1)", Color: "draw::red", Agent: "Agent()",
    "array<Vec2>": triangle, "array<array<Vec2>>": `{${triangle}}`, "array<double>": "{1, 1}",
    "array<int>": "{0, 1}", "array<string>": '{"a", "b"}', "array<array<double>>": "{{1, 1}}",
    "array<Node>": '{bt::action("act")}', "Grid<int>": "Grid<int>(4, 4); $[0, 0] = $[1, 1] = 1; $[0, 1] = 2;",
    "Grid<Color>": "Grid<draw::Color>(2, 2)",

    ...Object.fromEntries(["SimSet", "SimGroup", "Path", "Marker", "Trigger", "StaticShape", "Item", "TileLayer"]
        .map(type => [type, created(type)])),
    Player: `${created("Player")}; $.mountWeapon("Bow");`,
    AIPlayer: `${created("AIPlayer")}; $.mountWeapon("Bow");`,
    SimObject: 'sim::spawn("Robot", Vec2(5, 5))',
    Projectile: 'sim::spawn("Robot", Vec2(5, 5)).launch("Arrow", 0)',
    RayHit: "aHit()", Client: "net::clients()[0]", SimulatedClient: "aSimulatedClient()",

    Edge: "nav::Edge(1, 1)", Terrain: "nav::Terrain(4, 4)", Graph: "nav::Terrain(4, 4).toGraph()",
    Network: "nav::Network(); $.addNode(Vec2(3, 3)); $.addNode(Vec2(4, 4)); $.addEdge(0, 1, 2);",
    Search: "nav::Search(nav::Terrain(4, 4).toGraph(), 0, 5); $.step();",
    Pathfinder: "nav::Pathfinder(nav::Terrain(4, 4))",
    Query: 'nav::loadQueries("data/room.scen", nav::Terrain(4, 4))[0]', Trip: 'nav::loadTrips("data/room.scen")[0]',
    Walls: "someWalls()", Map: "someSquares()", Tiling: "someSquares()", Patch: "someSquares().cell(1)",
    Route: "someSquares().findRoute(Vec2(3, 3), Vec2(5, 4))",
    RouteSearch: "nav::RouteSearch(someSquares(), Vec2(3, 3), Vec2(5, 4))",
    NavMesh: `nav::NavMesh(Vec2(), Vec2(6, 6)); $.addObstacle(${triangle}); $.addObstacle(${triangle});`,
    PolygonMesh: `nav::PolygonMesh({geo::rectangle(Vec2(), Vec2(4, 6)), geo::rectangle(Vec2(4, 0), Vec2(6, 6)),
        geo::rectangle(Vec2(6, 0), Vec2(8, 6))})`,
    Funnel: "nav::Funnel(Vec2(), {Vec2(1, 1)}, {Vec2(1, -1)}, Vec2(2, 3))",
    FlowField: "nav::FlowField(someSquares(), {Vec2(5, 5)})",
    InfluenceMap: "sense::InfluenceMap(someSquares())",
    Vehicle: "steer::Vehicle(Vec2(4, 4), Vec2(1, 0))", HalfPlane: "crowd::HalfPlane(Vec2(), Vec2(1, 0))",
    Crowd: "crowd::Crowd(crowd::orca, someWalls()); $.add(Vec2(3, 3)); $.add(Vec2(4, 3.5));",
    Mood: "pad::Mood(0.5, 0, 0)", Node: 'bt::memorySequence("all", {bt::action("act")})',
    Blackboard: "aBlackboard()", BehaviorTree: 'bt::BehaviorTree(bt::action("act"))',
    StateMachine: 'fsm::StateMachine(); $.addState("a"); $.addState("b"); $.addTransition("a", "b", "holds");',
    Position: "boards::ticTacToe().after(4).after(0).after(8).after(2)",
    Tree: "boards::Tree(); $.addLeaf(1); $.addLeaf(0);",
    NeuralNet: "learn::NeuralNet({2, 2}); $.evaluate({0, 1});", SelfPlay: "learn::SelfPlay(boards::ticTacToe())",
    GenePool: "aPool()", Genome: "aGenome()", Gene: "aGenome().behavior()",
    Stance: "motion::Stance(Vec2(), Vec2(0.3, 0.3), 0, 1.8)", MotionGraph: "someClips()", FiringRange: "aRange()",
    MotionTree: "motion::MotionTree(aRange(), 0, Vec2(4, 4)); $.advance(4);",
    Engine: "anEngine()", Fact: 'anEngine().find("lamp", "a")',

    Ghost: 'ghosts::find("Floor")', Control: 'gui::load("client/panel.gui")',
    ActionMap: 'input::create("map" + ++serial); $.bind("a", "x");', Room: "null",
};

/** Containers, filled with `item`. */
export const filled = {
    array: item => `{${item}, ${item}, ${item}}`,
    Dictionary: item => `$.set(${item}, ${item});`,
    Set: item => `$.insert(${item});`,
    Queue: item => `$.push(${item});`,
    PriorityQueue: item => `$.push(${item}, 1);`,
    Grid: item => `SELF(3, 3, ${item})`,
    Lattice: () => "SELF(4, 4); $.add(resident, Cell(1, 1)); $.add(Agent(), Cell(1, 2));",
    Space: () => "SELF(9, 9); $.add(resident, Vec2(1, 1)); $.add(Agent(), Vec2(1, 2));",
};

/** The first expression of each is the ordinary one, and the rest are bad. */
export const lambdas = {
    Less: ["return false;", "return true;"].map(body => `function(a, b) { ${body} }`),
    Rule: ["", "shift(a);"].map(body => `function(a) { ${body} }`),
    Test: ["function(a) { return true; }"],
    ...Object.fromEntries(["Measure", "Heuristic", "Evaluation"].map(type =>
        [type, ["0.5", "NAN", "INF", "-INF"].map(value => `function(a) { return ${value}; }`)])),
    Residuals: ["array<double> = {a[0], a[1]}", "null", "array<double>()", "array<double> = {NAN, INF}",
        "array<double>(++serial % 3 + 1, 1)"].map(value => `function(a) { return ${value}; }`),
    Action: ["function() {}"],
    ...Object.fromEntries(["Answer", "Handler", "KeyHandler"].map(type => [type, ["function(a) {}"]])),
};

/** By "Owner.function.parameter", "Owner.parameter" or "parameter"; the longest counts. `self` is the object. */
export const byName = {
    corner: "Vec2()", opposite: "Vec2(6, 6)", concept: '"lamp"',
    "string.index": "0", "text.text": '"1"',

    "Player.mountWeapon.dataBlock": '"Bow"', "SimObject.launch.dataBlock": '"Arrow"', "sim.spawn.dataBlock": '"Robot"',
    "sim.playEffect.dataBlock": '"Sparks"', "sim.create.missionText": '"new Item();"',
    "sim.loadMission.path": '"data/room.mis"',
    "sim.castRay.to": "Vec2(9, 9)", "sim.get.name": 'sim::create("new Item(it" + ++serial + ");").name',
    "Lattice.add.agent": "Agent()", "Space.add.agent": "Agent()",
    "SimObject.schedule.method": '"wake"', "SimObject.getVec2.key": '"b"', "SimObject.playAnimation.name": '"walk"',
    "SimulatedClient.positionOf.object": 'sim::get("a")', "SimulatedClient.loss": "0.1", "SimulatedClient.latency": "0",

    "nav.loadTerrain.path": '"data/room.map"', "nav.path": '"data/room.scen"', "geo.path": '"data/room.mesh"',
    "nav.octree.heights": "{Vec2(0, 1)}", "NavMesh.heights": "{1, 1, 1}", "files.path": '"data/room.map"',
    "Position.chanceOf.self": "boards::diceRace()", "Position.outcome.self": "boards::ticTacToe(); @$ = playedOut($);",
    "boards.solveConnectFour.position": "boards::connectFour(); for (int i = 0; i < 6; i++) @$ = $.after(i % 2);",
    "Blackboard.flag.key": '"flag"', "Blackboard.point.key": '"point"', "Blackboard.text.key": '"text"',
    "StateMachine.addState.name": '"c"', "GenePool.parse.text": "aGenome().text()",
    "NeuralNet.sizes": "{2, 2}", "NeuralNet.weights": "array<double>(6, 0.5)",
    "Engine.ontology": '"data/lamps.toml"', "Engine.rules": '"data/lamps.clp"', "Engine.add.id": '"b"',
    "Engine.code": '"(+ 1 2)"', "Engine.set.slot": '"SLOT"',
    "Fact.flag.slot": '"bool"', "Fact.number.slot": '"double"', "Fact.text.slot": '"string"',
    "Fact.list.slot": '"array"',
    "saves.read.name": '"a"; saves::write($, "a");',
    "param.choose.name": '"mode"; param::choice($, {"a", "b"});',

    "gui.load.path": '"client/panel.gui"', "gui.get.name": 'gui::load("client/named.gui").name',
    "Control.path": '"client/dot.png"',
    "input.load.path": '"client/play.keys"', "ActionMap.bind.action": '"b"', "input.create.name": '"map" + ++serial',
    "input.get.name": 'input::create("map" + ++serial).name',
    "audio.dataBlock": '"Sparks"', "effects.dataBlock": '"Sparks"', "audio.path": '"client/dot.png"',
    "camera.path": '"client/dot.png"', "ghosts.dataBlock": '"Sparks"', "ghosts.key": '"count"',
    "Ghost.getVec2.key": '"b"',
};

/** They refuse every call: the first by design, and the others for want of a submission or a lobby. */
export const outOfReach = /^(\.throw|rules\.submitted|sim\.createSubmitted|Room\..*)$/;
