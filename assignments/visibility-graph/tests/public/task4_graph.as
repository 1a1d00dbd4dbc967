#include "graph_checks.as"

[test name = "The graph of a box and a triangle", task = "4. The graph", points = 3]
void simpleGraph() {
    checkGraph(Scene({box(0, 0, 3, 4), polygonOf({6, 1, 10, 0, 8, 5})}));
}

[test name = "The graph of a hollow, and of boxes in line", task = "4. The graph", points = 2]
void hollowGraph() {
    checkGraph(Scene({polygonOf({0, 0, 6, 0, 6, 5, 5, 5, 5, 1, 1, 1, 1, 5, 0, 5})}));
    checkGraph(Scene({box(0, 0, 2, 2), box(4, 0, 6, 2), box(8, 0, 10, 2)}));
}

[test name = "The graph of obstacles that touch and overlap", task = "4. The graph", points = 2]
void crowdedGraph() {
    checkGraph(Scene({box(0, 0, 3, 3), box(3, 1, 5, 5), box(5, 5, 8, 7)}));
    checkGraph(Scene({box(0, 2, 7, 4), polygonOf({2, 0, 6, 0, 4, 7}), box(6, 3, 9, 6)}));
}
