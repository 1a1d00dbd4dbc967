import double limited(double speed) from "submission";

void main() {
    print("9 m/s becomes " + limited(9));
    sim::quit();
}
