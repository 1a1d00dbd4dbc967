// Fuzzy logic: a claim such as "the enemy is near" is true to a degree, from 0 to 1, and rules act by that degree.

namespace fuzzy {

// The fuzzy set that a word such as "near" stands for. Its truth rises from a to b, is 1 until c, and falls to d.
class Term {
    private double a, b, c, d;

    Term(double a, double b, double c, double d) {
        if (!(a <= b && b <= c && c <= d)) {
            throw("a fuzzy set's corners must be in rising order, not " + a + ", " + b + ", " + c + ", " + d);
        }
        if ((a != b && !isFinite(b - a)) || (c != d && !isFinite(d - c))) throw("a fuzzy set's slopes must be finite");
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
    }

    double truthOf(double value) const {
        if (isNaN(value)) throw("a fuzzy set cannot judge NaN");
        if (value < a || value > d) return 0;
        if (value < b) return (value - a) / (b - a);
        return value <= c ? 1.0 : (d - value) / (d - c);
    }
}

Term@ triangle(double from, double peak, double to) {
    return Term(from, peak, peak, to);
}

// False up to `from`, and true from `to` on.
Term@ rising(double from, double to) {
    return Term(from, to, INF, INF);
}

// True up to `from`, and false from `to` on.
Term@ falling(double from, double to) {
    return Term(-INF, -INF, from, to);
}

double checked(double truth) {
    if (!(truth >= 0 && truth <= 1)) throw("a fuzzy truth must be from 0 to 1, not " + truth);
    return truth;
}

// Zadeh's AND, OR and NOT. The language has taken those three words.
double both(double first, double second) {
    return min(checked(first), checked(second));
}

double either(double first, double second) {
    return max(checked(first), checked(second));
}

double isNot(double truth) {
    return 1 - checked(truth);
}

// A number that rules decide, by Mamdani's method: each cuts its set off at the height of its truth, the sets are
// joined, and one value is taken from that shape.
class Output {
    int sampleCount = 200; // Slices of the range in which the shape is measured.
    private double least;
    private double most;
    private array<const Term@> conclusions;
    private array<double> truths;

    Output(double least, double most) {
        if (!(least < most && isFinite(most - least))) throw("a fuzzy output needs a finite range, least value first");
        this.least = least;
        this.most = most;
    }

    // IF something that is this true THEN the output is in that set.
    void rule(double truth, const Term@ conclusion) {
        if (conclusion is null) throw("a fuzzy rule needs a set to conclude, not null");
        truths.insertLast(checked(truth));
        conclusions.insertLast(conclusion);
    }

    // Forgets the rules, for the next decision.
    void clear() {
        truths.clear();
        conclusions.clear();
    }

    double truthOf(double value) const {
        double truth = 0;
        for (int i = 0; i < truths.length(); i++) truth = either(truth, both(truths[i], conclusions[i].truthOf(value)));
        return truth;
    }

    // Where the shape balances: a compromise among the rules. It is `otherwise` if none fires.
    double centroid(double otherwise) const {
        double area = 0;
        double moment = 0;
        for (int i = 0; i < sampleCount; i++) {
            const double truth = truthOf(sample(i));
            area += truth;
            moment += truth * sample(i);
        }
        return area == 0 ? otherwise : moment / area;
    }

    // The middle of where the shape is highest: the strongest rule has its way.
    double meanOfMaxima(double otherwise) const {
        double highest = 0;
        for (int i = 0; i < sampleCount; i++) highest = max(highest, truthOf(sample(i)));
        if (highest == 0) return otherwise;
        double sum = 0;
        int count = 0;
        for (int i = 0; i < sampleCount; i++) {
            if (truthOf(sample(i)) < highest - 1e-12) continue;
            sum += sample(i);
            count++;
        }
        return sum / count;
    }

    private double sample(int slice) const { return lerp(least, most, (slice + 0.5) / sampleCount); }
}

}
