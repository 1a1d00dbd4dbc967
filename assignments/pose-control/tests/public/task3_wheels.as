#include "wheel_checks.as"

[test name = "Drives straight, curves, spins and rests", task = "3. Wheels", points = 2, size = 2, smallest = 1]
void gentleMotions(int size) {
    const Chassis chassis(0.5, 2);
    checkWheels(Wheels(1, 1), 1, chassis);
    checkWheels(Wheels(0.5, 1.5), 1, chassis);
    checkWheels(Wheels(1, -1), 1, chassis);
    checkWheels(Wheels(0, 0), 1, chassis);
    checkRandomWheels(size, false);
}

[test name = "Slows down without changing the curve", task = "3. Wheels", points = 3, size = 2, smallest = 1]
void fastMotions(int size) {
    const Chassis chassis(0.5, 2);
    checkWheels(Wheels(2, 2), 3, chassis);
    checkWheels(Wheels(1, 2), 2, chassis);
    checkWheels(Wheels(-2, -0.5), 1.5, chassis);
    checkRandomWheels(size, true);
}
