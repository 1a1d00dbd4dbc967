#include "scenes.as"

[test name = "Catches an intruder in plain view", task = "5. Chase and memory", points = 2]
void chases() {
    play(plainChase, 2);
}

[test name = "Searches where it lost sight", task = "5. Chase and memory", points = 2]
void trails() {
    play(lostFromSight, 2);
}

[test name = "Trusts its eyes over its ears", task = "5. Chase and memory", points = 1]
void decoys() {
    noiseDuringChase();
}

[test name = "Breaks off to give chase", task = "5. Chase and memory", points = 2]
void interruptions() {
    play(seenWhileBusy, 2);
}

[test name = "Forgets a lead that it cannot reach", task = "5. Chase and memory", points = 2]
void staleLeads() {
    lockedStore();
}
