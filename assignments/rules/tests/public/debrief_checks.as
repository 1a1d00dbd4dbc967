// Task 8: one report, in the step in which the inn closes, with the figures as they stand at the end of that step.

#include "fact_checks.as"

void expectReports(Inn@ inn, int wanted) {
    const int given = inn.orders("report").length();
    if (given == wanted) return;
    inn.fail(given < wanted ? "no-report" : "extra-report", "", "closing",
             "the reports number " + given + ", and should number " + wanted +
                 (wanted == 1 ? ", since the inn has just closed" : ", since the inn did not close in this step"));
}

void expectFigure(Inn@ inn, const string&in slot, double wanted, const string&in about) {
    const double given = inn.orders("report")[0].number(slot);
    if (!isFinite(given) || given != wanted)
        inn.fail("wrong-" + slot, "", about, "your report has (" + slot + " " + given + "), and should have " + wanted);
}

void checkReport(Inn@ inn) {
    expectReports(inn, 1);
    double takings = 0;
    int debtors = 0;
    array<rules::Fact@>@ guests = inn.all("guest");
    for (int i = 0; i < guests.length(); i++) {
        takings += guests[i].number("tab");
        if (guests[i].number("tab") > guests[i].number("purse")) debtors++;
    }
    expectFigure(inn, "takings", takings, "guest purchase");
    expectFigure(inn, "debtors", debtors, "guest purchase");
    expectFigure(inn, "burnt", inn.burnt, "clock pot");
}

// The inn closes in that step, and the game goes on for three more. Closing is the first news or the last.
void playEvening(int size, int closingStep, bool closesFirst, Stage@ stir, Stage@ check) {
    Inn inn(size);
    for (int step = 1; step <= closingStep + 3; step++) {
        if (step == closingStep && closesFirst) inn.add("closing");
        stir(inn);
        if (step == closingStep && !closesFirst) inn.add("closing");
        inn.step();
        check(inn);
        if (step == closingStep) {
            checkReport(inn);
        } else {
            expectReports(inn, 0);
        }
    }
}

void playEvenings(int count, int size, int closingStep, Stage@ stir, Stage@ check) {
    for (int i = 0; i < count; i++) playEvening(size, closingStep + random::below(3), i % 2 == 1, stir, check);
}

// The game writes the tabs here, so that this needs no other task.
void stirTabs(Inn@ inn) {
    vary(inn, "guest", inn.size, 0.5, function(inn) { return guestSlots(inn) + anyNumber("tab", 2, 6); });
}
