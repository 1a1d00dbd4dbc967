// Makes objects from the submitted datablocks, so that whatever is wrong with one becomes a diagnosis.
//
// The names of the tests' classes and objects all start with Test, to keep clear of those in a submission.

const double heroRadius = 0.4; // Metres.
const double walkSpeed = 5;    // Metres per second.
const double stride = walkSpeed * sim::tickSeconds;

string field(const string&in key, const string&in value) { return key + " = \"" + value + "\"; "; }
string field(const string&in key, double value) { return field(key, "" + value); }
string field(const string&in key, const Vec2&in value) { return field(key, value.x + " " + value.y); }

// These replace the looks that a datablock chooses, so that every submission meets the same distances.
// A pickup is given no `hidden`: a script that reads it without declaring it must fail here, as it does in the level.
const string plainFields = "angle = 0; velocity = \"0 0\"; bounce = 0; drag = 0; label = \"\"; ";

string roundFields(double radius) {
    return plainFields + "shape = circle; scale = \"1 1\"; " + field("radius", radius);
}

string boxFields(const Vec2&in size) {
    return plainFields + "hidden = false; shape = box; " + field("scale", size);
}

string walkerFields() {
    return roundFields(heroRadius) + "hidden = false; solid = true; mass = 70; acceleration = 0; " +
           field("maxSpeed", walkSpeed);
}

string declaration(const string&in className, const string&in name, const string&in fields) {
    return "new " + className + "(" + name + ") { " + fields + "};\n";
}

void loadDataBlocks() {
    test::expect(sim::createSubmitted("datablocks.mis") is null, "objects-in-datablocks",
                 "remove each `new` statement from datablocks.mis");
}

// `subject` says what the text is for, in case it cannot be built.
void build(const string&in missionText, const string&in subject) {
    string problem;
    try {
        sim::create(missionText);
        return;
    } catch {
        problem = withHint(withoutPlace(getExceptionInfo()));
    }
    draw::title("Could not make " + subject);
    draw::caption(problem);
    test::fail("bad-datablock", "could not make " + subject + ": " + problem);
}

// A caught error has lost its hint.
string withHint(const string&in error) {
    if (!error.contains("a colour's name")) return error;
    return error + "; choose from: none, paper, white, mist, gray, slate, ink, blue, sky, green, yellow, orange, " +
           "red, purple";
}

// A line of the test's own would only mislead.
string withoutPlace(const string&in error) {
    const int end = error.findFirst(": ");
    return end < 0 || error.substr(0, end).contains("datablocks.mis") ? error : error.substr(end + 2);
}

// As text that is short enough to print.
string fieldText(const SimObject@ object, const string&in key) {
    const int longest = 30;
    return object.hasField(key) ? object.getField(key).substr(0, longest) : "not set";
}

// Reads a number, or a flag as 0 or 1. False if the field is missing or holds something else.
bool readField(const SimObject@ object, const string&in key, bool isFlag, double&out value) {
    try {
        value = isFlag ? (object.getFlag(key) ? 1.0 : 0.0) : object.getNumber(key);
        return true;
    } catch {
        return false;
    }
}
