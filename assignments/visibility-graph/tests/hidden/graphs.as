#include "../public/graph_checks.as"

[test name = "Graphs of random convex obstacles", task = "4. The graph", points = 4, size = 6, smallest = 1]
void convexGraphs(int size) {
    for (int i = 0; i < 3; i++) checkGraph(randomScene(Convex, size));
}

[test name = "Graphs of concave obstacles and ones in line", task = "4. The graph", points = 3, size = 4, smallest = 1]
void concaveGraphs(int size) {
    for (int i = 0; i < 4; i++) checkGraph(randomScene(i % 2 == 0 ? Concave : InLine, size));
}

[test name = "Graphs of random crowded obstacles", task = "4. The graph", points = 3, size = 5, smallest = 2]
void crowdedGraphs(int size) {
    for (int i = 0; i < 4; i++) checkGraph(randomScene(i % 2 == 0 ? Touching : Overlapping, size));
}
