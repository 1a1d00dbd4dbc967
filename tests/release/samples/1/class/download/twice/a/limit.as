double limited(double speed) {
    return min(speed, 5.0);
}
