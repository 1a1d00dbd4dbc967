// The six searches, and what to say about each.

class Algorithm {
    string name; // As in --set algorithm=..., and in the submission.
    string title;
    nav::Strategy strategy;
    draw::Color color; // Of its line in the plot.
    string whatToWatch;
    bool promisesCheapest;
    bool isAssigned;

    Algorithm(const string&in name, const string&in title, nav::Strategy strategy, const draw::Color&in color,
              const string&in whatToWatch) {
        this.name = name;
        this.title = title;
        this.strategy = strategy;
        this.color = color;
        this.whatToWatch = whatToWatch;
        promisesCheapest = strategy == nav::dijkstra || strategy == nav::aStar || strategy == nav::idaStar;
        isAssigned = strategy != nav::depthFirst && strategy != nav::greedy;
    }

    // The others need expand no cell twice, so the size of the map limits their time.
    bool repeatsWork() const {
        return strategy == nav::idaStar;
    }
}

// In the order of their keys and their panels: three that are blind to the goal, then three that use an estimate.
array<Algorithm@> algorithms = {
    Algorithm("depthFirst", "Depth-first", nav::depthFirst, draw::slate,
              "The newest cell first: it finds a path, but any path."),
    Algorithm("breadthFirst", "Breadth-first", nav::breadthFirst, draw::sky,
              "The frontier gains one step at a time in every direction, whatever the ground costs."),
    Algorithm("dijkstra", "Dijkstra", nav::dijkstra, draw::blue,
              "The frontier is a contour of equal cost: it races over cheap ground and ignores the goal."),
    Algorithm("greedy", "Greedy", nav::greedy, draw::orange,
              "The estimate alone: it runs straight at the goal, and pays for whatever is in the way."),
    Algorithm("aStar", "A*", nav::aStar, draw::green,
              "Cost so far plus an estimate of the rest: watch the frontier lean toward the goal."),
    Algorithm("idaStar", "IDA*", nav::idaStar, draw::purple,
              "It starts again whenever its bound rises. The darker a cell, the more often it was expanded.")
};

// Null if there is none of that name.
Algorithm@ algorithmNamed(const string&in name) {
    for (int i = 0; i < algorithms.length(); i++) {
        if (algorithms[i].name == name) return algorithms[i];
    }
    return null;
}
