import double limited(double speed) from "submission";

[test name = "Leaves a slow speed alone", task = "1. Forwards", points = 2]
void slow() {
    test::expectNear(limited(3), 3, 1e-9, "changed", "3 m/s was changed");
}

[test name = "Caps a fast speed", task = "1. Forwards", points = 3, steps = 1000]
void fast() {
    test::expectNear(limited(9), 5, 1e-9, "too-fast", "9 m/s was not capped");
}
