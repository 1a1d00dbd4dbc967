// Jump: reads the sliders, lets keyframes be dragged, and runs the optimiser an iteration at a time.

#include "common/dragging.as"
#include "common/ending.as"
#include "optimizer.as"
#include "picture.as"

const int ticksPerIteration = 5; // Slow enough to watch.
const double playbackSpeed = 0.44;
const double restSeconds = 0.3; // Of the motion's time, before it plays again.

bool isSomersault;
double tolerance;
double smoothness;
bool keepsMomentum;

Sketch@ sketch;
Stages@ stages;
Optimizer@ optimizer;
Audit@ rough;
Audit@ optimized;

// Keyframes that share a contact slide along the floor together. Any other moves freely.
class KeyframeHandle : dragging::Target {
    int held = -1;
    private Span moved;

    bool grab(const Vec2&in where) override {
        double nearest = 0.25;
        for (int i = 0; i < sketch.keys.length(); i++) {
            const double distance = sketch.keys[i].pose.center.distanceTo(inSketch(where));
            if (distance > nearest) continue;
            nearest = distance;
            held = i;
        }
        if (held < 0) return false;
        moved.start = moved.end = sketch.keys[held].time;
        const Contact@ contact = stages.contactAt(moved.start);
        if (contact !is null) moved = contact;
        return true;
    }

    void drag(const Vec2&in where) override {
        const Vec2 wanted = inSketch(where);
        const Vec2 inView(clamp(wanted.x, viewLow.x + 0.5, viewHigh.x - 0.8), clamp(wanted.y, 0.6, viewHigh.y - 0.6));
        Vec2 shift = inView - sketch.keys[held].pose.center;
        if (moved.start < moved.end) shift.y = 0;
        for (int i = 0; i < sketch.keys.length(); i++) {
            if (moved.contains(sketch.keys[i].time)) sketch.keys[i].pose.center = sketch.keys[i].pose.center + shift;
        }
        startAgain();
    }

    void drop(const Vec2&in where) override { held = -1; }

    private Vec2 inSketch(const Vec2&in where) const { return (where - roughOrigin) / viewScale; }
}

KeyframeHandle handle;

void main() {
    isSomersault = param::choice("move", {"somersault", "long-jump"}) == "somersault";
    const double tuck = param::number("tuck", 1, 0, 1);
    smoothness = param::number("smoothness", 1, 0.3, 5);
    tolerance = param::number("tolerance", 0.05, 0, 0.1);
    keepsMomentum = param::flag("momentum", true);
    @sketch = isSomersault ? somersault(tuck) : longJump(tuck);
    dragging::add(handle);
    chart::setPage(pageCorner);
    metrics::plot("Drift by iteration (log10 of %)", {"log_drift", "log_target"});
    startAgain();
}

void startAgain() {
    @stages = Stages(sketch, tolerance);
    @optimizer = Optimizer(sketch, stages);
    optimizer.smoothness = smoothness;
    optimizer.keepsMomentum = keepsMomentum;
    @rough = Audit(sketch, sketch, stages);
    @optimized = Audit(optimizer.motion, sketch, stages);
}

void onTick() {
    if (!optimizer.isDone() && handle.held < 0 && sim::tick() % ticksPerIteration == 0) iterate();
    if (draw::isWatched()) show();
}

void iterate() {
    if (optimizer.iteration == 0) {
        metrics::restartPlots();
        record(rough);
    }
    optimizer.iterate();
    @optimized = Audit(optimizer.motion, sketch, stages);
    record(optimized);
    if (!optimizer.isDone()) return;
    print("In flight, the angular momentum drifts by " + inPercent(rough.drift) + " in the sketch, and by " +
          inPercent(optimized.drift) + " after " + optimizer.iteration + " iterations.");
    ending::quitIfUnattended();
}

void record(const Audit@ audit) {
    const double targetPercent = 2;
    metrics::record("iteration", optimizer.iteration);
    metrics::record("contacts", stages.contacts.length());
    metrics::record("flights", stages.flights.length());
    metrics::record("drift", audit.drift);
    metrics::record("log_drift", log(max(100 * audit.drift, 0.01)) / log(10));
    metrics::record("log_target", log(targetPercent) / log(10));
    metrics::record("miss", audit.miss);
    metrics::record("slip", audit.slip);
    metrics::record("key_error", audit.keyError);
    if (!stages.flights.isEmpty()) recordFlight(audit);
    metrics::endRow();
}

void recordFlight(const Audit@ audit) {
    metrics::record("take_off", stages.flights.last().start);
    metrics::record("landing", stages.flights.last().end);
    metrics::record("momentum", audit.meanMomentum);
    metrics::record("inertia_open", audit.mostOpen.inertia);
    metrics::record("inertia_tucked", audit.tightest.inertia);
    metrics::record("spin_open", audit.mostOpen.spin);
    metrics::record("spin_tucked", audit.tightest.spin);
}

string inPercent(double share) {
    return text::fixed(100 * share, share < 0.1 ? 1 : 0) + "%";
}

string inCentimeters(double before, double after) {
    return text::fixed(100 * before, 0) + " → " + text::fixed(100 * after, 1) + " cm";
}

string lesson() {
    if (stages.contacts.isEmpty()) return "No joint keeps within the tolerance, so the whole motion counts as flight.";
    if (!keepsMomentum) return "The arc is right, but the body turns with nothing to push against.";
    if (isSomersault) return "In flight the angular momentum cannot change, so a tuck must speed the spin.";
    return "In flight the centre of mass follows a parabola, and the legs can swing only against the trunk.";
}

void show() {
    const double time = min(duration, (sim::time() * playbackSpeed) % (duration + restSeconds));
    draw::title("Jump: from rough keyframes to a motion that obeys physics");
    draw::caption(lesson() + "\nDrag a keyframe by its yellow handle");
    drawPanel(roughOrigin, "Keyframes, interpolated", sketch, rough, stages, roughColor);
    drawKeyframes(sketch);
    drawFigure(sketch.poseAt(time), roughColor, 7);
    const string heading = "Optimised: iteration " + optimizer.iteration + " of " + iterationCount;
    drawPanel(optimizedOrigin, heading, optimizer.motion, optimized, stages, optimizedColor);
    drawFigure(optimizer.motion.poseAt(time), optimizedColor, 7);
    drawCharts(rough, optimized, stages, time);
    draw::readout("Momentum drift", inPercent(rough.drift) + " → " + inPercent(optimized.drift));
    draw::readout("Off the parabola", inCentimeters(rough.miss, optimized.miss));
    draw::readout("Feet slip", inCentimeters(rough.slip, optimized.slip));
    draw::readout("Off the keyframes", text::fixed(optimized.keyError, 0) + "°");
    draw::legend("A contact, as detected", draw::green);
    draw::legend("The parabola of free fall", draw::ink);
}

void serverCmdKey(net::Client@ client, string key) {}
void serverCmdClick(net::Client@ client, double x, double y) {}
