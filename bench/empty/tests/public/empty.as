import void nothing() from "submission";

[test name = "Nothing", points = 1]
void empty() {
    nothing();
}
