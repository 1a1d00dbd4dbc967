// The model: jobs pay wages, wages are spent, and spending pays for jobs. A step is a month.

#include "wealth.as"

const double normalJobs = 0.9 * population;
const double spentOfIncome = 0.8;
const double spentOfWealth = 0.01;          // Each month.
const double necessities = 0.15 * meanWage; // Cents a month at normal prices, bought whatever the mood.
const double memoryMonths = 12;             // How long people take to get used to a number of jobs.
const double normalSales = normalJobs * spentOfIncome * meanWage + population * spentOfWealth * meanWealth;

class Rules {
    double herding;   // Spending rises by this many per cent for each per cent of jobs more than people are used to.
    double hiring;    // The share of the gap between the jobs needed and those filled that firms close in a month.
    double benefit;   // The share of their wage that the jobless get.
    double wealthTax; // The share of wealth that is taken in a year, and handed back in equal parts.
    double prices;    // 1 is normal.

    // The share of a wage or benefit that is left after contributions. It balances the treasury at normalJobs.
    double takeHome() const { return normalJobs / (normalJobs + benefit * (population - normalJobs)); }

    // What a small swing is multiplied by in a year, from the rules made linear. README.md derives it.
    double yearlyGain() const {
        const double passedOn = normalJobs * meanWage * takeHome() * (1 - benefit) * spentOfIncome / normalSales;
        const double jobsOnJobs = 1 + hiring * (passedOn + herding - 1);
        const double habitOnHabit = 1 - 1 / memoryMonths;
        const double halfTrace = (jobsOnJobs + habitOnHabit) / 2;
        const double determinant = jobsOnJobs * habitOnHabit + hiring * herding / memoryMonths;
        const double discriminant = halfTrace * halfTrace - determinant;
        return pow(discriminant < 0 ? sqrt(determinant) : halfTrace + sqrt(discriminant), 12);
    }
}

class Town {
    Rules rules;
    array<Person> people(population);
    Account firms;
    Account treasury;       // Below zero when in debt.
    int jobs = population;
    double priceShock;      // Added to the prices. It fades.
    array<double> activity; // The goods sold in each month so far. 1 is normal.
    private double usualJobs = normalJobs;

    // Wealth follows a power law, wages are log-normal, and both are scaled to their means.
    Town() {
        const double paretoIndex = 1.5;
        array<double> fortunes;
        array<double> skills;
        for (int i = 0; i < population; i++) {
            fortunes.insertLast(pow((i + 0.5) / population, -1 / paretoIndex));
            skills.insertLast(exp(random::normal(0, 0.4)));
        }
        fortunes.shuffle();
        const double centsPerFortune = population * meanWealth / sumOf(fortunes);
        const double centsPerSkill = population * meanWage / sumOf(skills);
        for (int i = 0; i < population; i++) {
            people[i].cents = int64(fortunes[i] * centsPerFortune);
            people[i].wage = skills[i] * centsPerSkill;
        }
        changeJobs(int(normalJobs) - jobs);
    }

    void step() {
        payIncomes();
        activity.insertLast(shop() / normalSales);
        payDividends();
        shareWealthTax();
        usualJobs += (jobs - usualJobs) / memoryMonths;
        hireAndFire();
        priceShock *= 0.85;
    }

    void setJob(Person@ person, bool hasJob) {
        if (person.hasJob != hasJob) jobs += hasJob ? 1 : -1;
        person.hasJob = hasJob;
    }

    // Hires that many at random, or lays them off if it is negative, as far as there are people.
    void changeJobs(int change) {
        const int wanted = clamp(jobs + change, 0, population);
        while (jobs != wanted) setJob(people[random::below(population)], jobs < wanted);
    }

    double unemployment() const { return double(population - jobs) / population; }
    int64 money() const { return heldBy(people) + firms.cents + treasury.cents; }

    // The highest activity less the lowest, over the latest months.
    double swing(int months) const {
        double lowest = INF;
        double highest = 0;
        for (int i = max(0, activity.length() - months); i < activity.length(); i++) {
            lowest = min(lowest, activity[i]);
            highest = max(highest, activity[i]);
        }
        return max(0.0, highest - lowest);
    }

    // The damping feedback: with a benefit, a lost job takes less out of the shops.
    private void payIncomes() {
        const double takeHome = rules.takeHome();
        for (int i = 0; i < population; i++) {
            Person@ person = people[i];
            const double gross = person.hasJob ? person.wage : rules.benefit * person.wage;
            person.income = gross * takeHome;
            (person.hasJob ? firms : treasury).pay(person, gross);
            person.pay(treasury, gross - person.income);
        }
    }

    // The amplifying feedback: when jobs are going, everyone spends less. Returns the goods sold, at normal prices.
    private double shop() {
        const double mood = clamp(1 + rules.herding * (jobs - usualJobs) / normalJobs, 0.7, 1.3);
        const double price = rules.prices + priceShock;
        const int64 before = firms.cents;
        for (int i = 0; i < population; i++) {
            Person@ person = people[i];
            const double wish = mood * (spentOfIncome * person.income + spentOfWealth * person.cents);
            person.pay(firms, min(max(wish, necessities * price), double(person.cents)));
        }
        return (firms.cents - before) / price;
    }

    // Profit or loss goes to the owners by their wealth, and luck moves money among them. Luck that multiplies is
    // what keeps the tail heavy.
    private void payDividends() {
        const double luck = 0.2; // The most that a fortune gains or loses by it in a month.
        for (int i = 0; i < population; i++) people[i].pay(firms, people[i].cents * random::uniform(-luck, luck));
        const double rate = max(-1.0, firms.cents / max(1.0, double(heldBy(people))));
        for (int i = 0; i < population; i++) firms.pay(people[i], rate * people[i].cents);
    }

    private void shareWealthTax() {
        const int64 before = treasury.cents;
        for (int i = 0; i < population; i++) people[i].pay(treasury, people[i].cents * rules.wealthTax / 12);
        const double share = double(treasury.cents - before) / population;
        for (int i = 0; i < population; i++) treasury.pay(people[i], share);
    }

    private void hireAndFire() {
        const int turnover = 15; // Jobs that change hands in any month, so that nobody is out of work for ever.
        // Half a job is a whole one half of the time. Plain rounding would leave small gaps open for ever.
        const int wanted = jobs + int(floor(rules.hiring * (activity.last() * normalJobs - jobs) + random::uniform()));
        changeJobs(-turnover);
        changeJobs(wanted - jobs);
    }
}

double sumOf(const array<double>&in values) {
    double sum = 0;
    for (int i = 0; i < values.length(); i++) sum += values[i];
    return sum;
}
