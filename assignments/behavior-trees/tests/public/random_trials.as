// Makes random trees, and random scripts for their leaves.

#include "trial.as"

const array<kind::Kind> composites = {kind::memorySequence, kind::memorySelector, kind::reactiveSequence,
                                      kind::reactiveSelector, kind::parallel};
const array<kind::Kind> others = {kind::invert, kind::succeed, kind::repeat, kind::retry, kind::once,
                                  kind::precondition, kind::wait, kind::timeLimit, kind::cooldown};

// Times are multiples of this and durations lie halfway between, so that no tick falls exactly on a limit.
const double beat = 0.5;

class TrialMaker {
    private Trial trial;
    private array<int> conditions; // The leaves that never run.
    private int widest;

    TrialMaker(int mostChildren) { widest = mostChildren; }

    // `depth` counts the levels above the leaves.
    Trial@ make(kind::Kind type, int depth, int stepCount, double haltChance) {
        @trial.root = node(type, depth);
        // Each trial leans its own way, so that some reach the end of a sequence and some that of a selector.
        const double successChance = random::uniform(0.15, 0.85);
        double now = beat * random::between(0, 10);
        for (int i = 0; i < stepCount; i++) {
            Step step;
            step.now = now;
            step.isHalt = random::chance(haltChance);
            for (int leaf = 0; leaf < trial.leafCount; leaf++) step.script.insertLast(result(leaf, successChance));
            trial.steps.insertLast(step);
            now += beat * random::between(1, 3);
        }
        return trial;
    }

    private Status result(int leaf, double successChance) {
        if (conditions.contains(leaf)) return random::chance(0.7) ? success : failure;
        if (random::chance(0.4)) return running;
        return random::chance(successChance) ? success : failure;
    }

    private Plan@ node(kind::Kind type, int depth) {
        Plan part(type, "", 0, {});
        if (type == kind::precondition) {
            conditions.insertLast(trial.leafCount);
            part.children.insertLast(trial.addLeaf());
        }
        int count = type == kind::wait ? 0 : 1;
        if (composites.contains(type)) count = random::between(1, widest);
        for (int i = 0; i < count; i++) part.children.insertLast(child(depth - 1));
        if (type == kind::parallel) part.amount = random::between(1, count);
        if (type == kind::repeat || type == kind::retry) part.amount = random::between(0, 3);
        if (isTimed(type)) part.amount = beat * (random::between(1, 4) + 0.5);
        return part;
    }

    private Plan@ child(int depth) {
        if (depth == 0 || random::chance(0.3)) return trial.addLeaf();
        return node(anyOf(random::chance(0.5) ? composites : others), depth);
    }
}

bool isTimed(kind::Kind type) {
    return type == kind::wait || type == kind::timeLimit || type == kind::cooldown;
}

kind::Kind anyOf(const array<kind::Kind>&in kinds) {
    return kinds[random::below(kinds.length())];
}
