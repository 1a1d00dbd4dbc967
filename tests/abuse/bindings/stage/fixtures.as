// What the generated cases use, on either side.

funcdef void Case();

const double NAN = INF - INF;
int serial = 0;
int running = -1;

void refused() {
    print("refused " + running + " " + getExceptionInfo().substr(0, 200).replaced("\n", " "));
}

void runCase(int number, Case@ body) {
    running = number;
    print("case " + number);
    try {
        body();
    } catch {
        refused();
    }
}
