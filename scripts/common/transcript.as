// The latest lines of a chat.

namespace common {

class Transcript {
    private array<string> lines;
    private array<double> times;

    // With no speaker, it is an announcement.
    void add(const string&in speaker, const string&in words) {
        lines.insertLast(speaker.isEmpty() ? "• " + words : speaker + ": " + words);
        times.insertLast(app::time());
        // A control cuts its text at this length, which would lose the newest lines.
        const int maxBytes = 2000;
        while (recent(INF).length() > maxBytes) {
            lines.removeAt(0);
            times.removeAt(0);
        }
    }

    // Those of the last so many seconds, oldest first.
    string recent(double seconds) const {
        array<string> kept;
        for (int i = 0; i < lines.length(); i++) {
            if (app::time() - times[i] < seconds) kept.insertLast(lines[i]);
        }
        return text::join(kept, "\n");
    }

    double secondsOfSilence() const { return times.isEmpty() ? INF : app::time() - times[times.length() - 1]; }
}

}
