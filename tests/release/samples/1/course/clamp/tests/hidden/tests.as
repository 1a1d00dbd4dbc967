import double limited(double speed) from "submission";

[test name = "Caps reversing", task = "2. Backwards", points = 5, size = 20, smallest = 1]
void reversing(int size) {
    const int speed = -5 - random::between(1, 1000 * size);
    test::expectNear(limited(speed), -5, 1e-9, "too-fast", speed + " m/s was not capped");
}
