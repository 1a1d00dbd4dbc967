// What the tests of this folder check with. Each NAME_test.as has a main that runs its checks, and prints nothing.

void expect(bool holds, const string&in claim) {
    if (!holds) throw("expected that " + claim);
}

void expectNear(double actual, double expected, double tolerance, const string&in what) {
    if (!(abs(actual - expected) <= tolerance)) throw(what + " is " + actual + ", not " + expected);
}

funcdef void Misuse();

// Calls it, and expects a script error that has those words.
void expectError(Misuse@ misuse, const string&in words) {
    string error = "no error";
    try {
        misuse();
    } catch {
        error = getExceptionInfo();
    }
    if (!error.contains(words)) throw("expected an error with '" + words + "', but got: " + error);
}
