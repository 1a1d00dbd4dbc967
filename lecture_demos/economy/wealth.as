// People, the one way in which money moves between them, and measures of who has it.

const int population = 1000;
const double meanWage = 200000;          // Cents a month.
const double meanWealth = 40 * meanWage; // Cents.

class Account {
    int64 cents; // Whole numbers, so that rounding can neither make money nor lose it.

    void pay(Account@ payee, double amount) {
        const int64 whole = int64(amount);
        cents -= whole;
        payee.cents += whole;
    }
}

class Person : Account {
    double wage;   // Cents a month, when in work.
    double income; // This month's wage or benefit, after contributions.
    bool hasJob = true;
}

// A snapshot of everyone's wealth, poorest first.
class Ranking {
    array<double> cents;
    double total;

    Ranking(const array<Person>&in people) {
        for (int i = 0; i < people.length(); i++) {
            cents.insertLast(people[i].cents);
            total += people[i].cents;
        }
        cents.sortAsc();
    }

    // The Lorenz curve: the share of all wealth that this share of the people, the poorest, hold.
    double heldByPoorest(double share) const {
        const int count = int(round(share * cents.length()));
        double sum = 0;
        for (int i = 0; i < count; i++) sum += cents[i];
        return sum / total;
    }

    // Twice the area between that curve and the diagonal: 0 when all are equal, and near 1 when one has everything.
    double gini() const {
        double sum = 0;
        for (int i = 0; i < cents.length(); i++) sum += (2 * i + 1 - cents.length()) * cents[i];
        return sum / (cents.length() * total);
    }
}

int64 heldBy(const array<Person>&in people) {
    int64 sum = 0;
    for (int i = 0; i < people.length(); i++) sum += people[i].cents;
    return sum;
}
