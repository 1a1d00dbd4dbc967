// Who learns: the engine's learner under each teaching, or the assignment's.

#include "provided/referee.as"

import Learner@ makeTableLearner() from "submission";
import Learner@ makeNetworkLearner(int squareCount) from "submission";

const int hiddenNeurons = 32;
const int stepsPerCall = 5000000; // Far more than a game needs: it is there to end an endless loop.

// What the sliders say.
class Settings {
    bool isConnectFour;
    bool isNetwork;
    double lambda;
    double rate;
    double exploration;
    int games;

    boards::Position@ start() const { return isConnectFour ? boards::connectFour() : boards::ticTacToe(); }
}

abstract class Pupil {
    string method; // As in --set and the metrics.
    string title;
    draw::Color color;
    array<Vec2> curve; // Games played, and the score then.
    string problem;

    void train(int games) {}
    double valueOf(Node@ node) { return 0; }
}

class NativePupil : Pupil {
    private learn::SelfPlay@ learner;

    NativePupil(const Settings&in settings, learn::Teaching teaching, double lambda) {
        @learner = learn::SelfPlay(settings.start(), teaching, settings.isNetwork ? hiddenNeurons : 0);
        learner.lambda = lambda;
        learner.rate = settings.rate;
        learner.exploration = settings.exploration;
    }

    void train(int games) override { learner.train(games); }
    double valueOf(Node@ node) override { return learner.valueOf(node.board); }
}

// After its first problem it is left alone, and values everything at 0.
class SubmittedPupil : Pupil {
    private Referee@ referee;
    private Learner@ learner;

    SubmittedPupil(bool isNetwork, Referee@ referee) {
        @this.referee = referee;
        sim::limitSubmission(stepsPerCall);
        try {
            @learner = isNetwork ? makeNetworkLearner(boardSquares + marginSquares) : makeTableLearner();
            if (learner is null) problem = "the learner is null";
        } catch {
            problem = getExceptionInfo();
        }
    }

    void train(int games) override {
        try {
            for (int game = 0; game < games && problem.isEmpty(); game++) {
                sim::limitSubmission(stepsPerCall);
                problem = referee.host(learner);
            }
        } catch {
            problem = getExceptionInfo();
        }
    }

    double valueOf(Node@ node) override {
        if (!problem.isEmpty()) return 0;
        sim::limitSubmission(stepsPerCall);
        try {
            const double value = learner.valueOf(referee.show(node));
            if (isFinite(value)) return value;
            problem = "valueOf gives " + value;
        } catch {
            problem = getExceptionInfo();
        }
        return 0;
    }
}

Pupil@ named(Pupil@ pupil, const string&in method, const string&in title, const draw::Color&in color) {
    pupil.method = method;
    pupil.title = title;
    pupil.color = color;
    return pupil;
}

array<Pupil@>@ nativePupils(const Settings&in settings) {
    const string lambdaTitle = "TD(λ = " + text::fixed(settings.lambda, 2) + ")";
    return {named(NativePupil(settings, learn::supervised, 0), "supervised", "Supervised", draw::orange),
            named(NativePupil(settings, learn::rollout, 0), "rollout", "Rollout", draw::purple),
            named(NativePupil(settings, learn::temporal, 0), "td_zero", "TD(0)", draw::sky),
            named(NativePupil(settings, learn::temporal, settings.lambda), "td_lambda", lambdaTitle, draw::green)};
}
