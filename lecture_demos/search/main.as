// Search: reads the parameters, starts a mode, and hands it the ticks and the input.

#include "benchmark.as"
#include "explorer.as"

Options options;
Sliders@ sliders;
Mode@ mode;

// The parameters that act at once, since a restart would lose the walls that were painted. A choice is taken only when
// it changes, because the keys change the same options.
class Sliders {
    private array<string> algorithmChoices;
    private array<string> solverChoices = {"native"};
    private double topSpeed = 1000;
    private string algorithm;
    private string solver;

    // The first of each list is the default. A scenario's queries are for one algorithm.
    Sliders(bool isScenario) {
        algorithmChoices.insertLast(isScenario ? "aStar" : "all");
        for (int i = 0; i < algorithms.length(); i++) {
            if (algorithms[i].name != algorithmChoices[0]) algorithmChoices.insertLast(algorithms[i].name);
        }
        if (sim::hasSubmission()) solverChoices.insertAt(0, "submission");
        // The slider covers the speeds that can be followed by eye, unless --set asks for more.
        topSpeed = max(topSpeed, param::number("speed", 0, 0, 1e6));
    }

    // After a key or a click has changed an option, its button should show that too.
    void follow(const Options@ chosen) {
        algorithm = chosen.algorithm is null ? "all" : chosen.algorithm.name;
        solver = chosen.prefersSubmission ? "submission" : "native";
        param::choose("algorithm", algorithm);
        param::choose("solver", solver);
    }

    // Returns whether the search must be made again.
    bool applyTo(Options@ chosen) {
        const string newAlgorithm = param::choice("algorithm", algorithmChoices);
        const string newSolver = param::choice("solver", solverChoices);
        chosen.speed = param::number("speed", 0, 0, topSpeed);
        const bool hasChanged = newAlgorithm != algorithm || newSolver != solver;
        if (newAlgorithm != algorithm) @chosen.algorithm = algorithmNamed(newAlgorithm);
        if (newSolver != solver) chosen.prefersSubmission = newSolver == "submission";
        algorithm = newAlgorithm;
        solver = newSolver;
        return hasChanged;
    }
}

void main() {
    const string mapFile = param::text("map", "");
    const string scenarioFile = param::text("scen", "");
    @sliders = Sliders(!scenarioFile.isEmpty());
    sliders.applyTo(options);

    if (!scenarioFile.isEmpty()) {
        if (mapFile.isEmpty()) param::refuse("--set scen=... needs its map too: add --set map=FILE.map");
        @mode = Benchmark(options, mapFile, scenarioFile, param::integer("every", 1, 1, 1000000));
    } else if (!mapFile.isEmpty()) {
        @mode = Explorer(options, loadProblem(mapFile), false);
    } else {
        @mode = Explorer(options, generateProblem(param::integer("width", 48, 24, 200)), true);
    }
}

void onTick() {
    if (sliders.applyTo(options)) mode.search();
    mode.onTick();
}

void serverCmdKey(net::Client@ client, string key) {
    const int index = key.length() == 1 ? "123456789".findFirst(key) : -1;
    if (index >= 0 && index < algorithms.length()) {
        @options.algorithm = algorithms[index];
    } else if (key == "tab" && sim::hasSubmission()) {
        options.prefersSubmission = !options.prefersSubmission;
    } else if (key != "r") {
        mode.onKey(key);
        sliders.follow(options);
        return;
    }
    sliders.follow(options);
    mode.search();
}

void serverCmdClick(net::Client@ client, double x, double y) {
    mode.onClick(Vec2(x, y));
    sliders.follow(options);
}
