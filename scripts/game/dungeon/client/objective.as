// What is to be done next. It follows from what is left in the crypt, so the server need not say.

namespace objective {

class Step {
    string dataBlock; // The step is done once nothing of this datablock remains.
    string words;

    Step(const string&in dataBlock, const string&in words) {
        this.dataBlock = dataBlock;
        this.words = words;
    }
}

array<Step@> steps = {
    Step("SilverKey", "Find the silver key"),
    Step("SilverDoor", "Unlock the silver door"),
    Step("CryptGuardian", "Slay the guardian"),
    Step("GoldKey", "Take the gold key"),
    Step("GoldDoor", "Unlock the gold door"),
    Step("StairsTrigger", "Climb the stairs")
};

Step@ current() {
    for (int i = 0; i < steps.length(); i++) {
        if (!ghosts::findAll(steps[i].dataBlock).isEmpty()) return steps[i];
    }
    return steps.last();
}

}
