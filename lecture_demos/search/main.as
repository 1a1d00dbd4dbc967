// Search: reads the parameters, starts a mode, and hands it the ticks and the input.

#include "benchmark.as"
#include "explorer.as"

Options options;
Mode@ mode;

void main() {
    @options.algorithm = chooseAlgorithm();
    options.prefersSubmission = chooseSolver() == "submission";
    options.speed = param::number("speed", 0, 0, 1e6);
    const int width = param::integer("width", 48, 24, 200);
    const string mapFile = param::text("map", "");
    const string scenarioFile = param::text("scen", "");
    const int every = param::integer("every", 1, 1, 1000000);

    if (!scenarioFile.isEmpty()) {
        if (mapFile.isEmpty()) throw("--set scen=... needs its map too: add --set map=FILE.map");
        @mode = Benchmark(options, mapFile, scenarioFile, every);
    } else if (!mapFile.isEmpty()) {
        @mode = Explorer(options, loadProblem(mapFile), false);
    } else {
        @mode = Explorer(options, generateProblem(width), true);
    }
}

Algorithm@ chooseAlgorithm() {
    array<string> names;
    for (int i = 0; i < algorithms.length(); i++) names.insertLast(algorithms[i].name);
    array<string> choices = names;
    choices.removeAt(choices.find("aStar"));
    choices.insertAt(0, "aStar"); // The first is the default.
    return algorithms[names.find(param::choice("algorithm", choices))];
}

string chooseSolver() {
    if (sim::hasSubmission()) return param::choice("solver", {"submission", "native"});
    return param::choice("solver", {"native"});
}

void onTick() {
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
        return;
    }
    mode.search();
}

void serverCmdClick(net::Client@ client, double x, double y) {
    mode.onClick(Vec2(x, y));
}
