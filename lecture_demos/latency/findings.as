// What one tour measures, and the report of it.

#include "stopwatch.as"
#include "tour.as"

class Findings {
    private array<int> responses(viewCount); // In ticks, to the start of the straight.
    private double ownLeads; // Summed over the samples, in metres.
    private double otherTrails;
    private int samples;
    private array<double> worstCorrections(still + 1); // By stage.

    void observe(const Tour@ tour, const Stopwatch@ stopwatch) {
        const Stage stage = tour.leg().stage;
        worstCorrections[stage] = max(worstCorrections[stage], blue.correction());
        if (stage != straight) return;
        responses = stopwatch.ticks;
        // By the end of the straight, every view has both players at full speed.
        const int sampledTicks = 8;
        const Vec2 forward = tour.leg().direction;
        if (forward == Vec2() || tour.ticksInLeg < tour.leg().ticks - sampledTicks) return;
        ownLeads += (blue.viewOf(blue) - blue.body.position).dot(forward);
        otherTrails += (orange.body.position - blue.viewOf(orange)).dot(forward);
        samples++;
    }

    void record() const {
        metrics::record("own_response_ms", toMilliseconds(responses[ownScreen]));
        metrics::record("server_response_ms", toMilliseconds(responses[server]));
        metrics::record("other_response_ms", toMilliseconds(responses[otherScreen]));
        metrics::record("own_lead", ownLeads / samples);
        metrics::record("other_trail", otherTrails / samples);
        metrics::record("wall_correction", worstCorrections[wall]);
        metrics::record("bump_correction", worstCorrections[bump]);
        metrics::record("disagreement", disagreement());
    }

    void report() const {
        print("Blue started after " + responseIn(ownScreen) + " on its own screen, " + responseIn(server) +
              " on the server and " + responseIn(otherScreen) + " on Orange's.");
        print("It saw itself " + describeLead(ownLeads / samples) + " and Orange " +
              describeLead(-otherTrails / samples) + ". At rest, the views differ by " +
              text::fixed(disagreement(), 3) + " m.");
    }

    private string responseIn(View view) const { return text::fixed(toMilliseconds(responses[view]), 0) + " ms"; }

    private string describeLead(double metres) const {
        return text::fixed(abs(metres), 2) + (metres < 0 ? " m behind" : " m ahead");
    }
}
