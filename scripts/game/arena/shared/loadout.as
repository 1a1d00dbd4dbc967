// What a player chooses before a fight. The client checks it to guide the player, and the server checks it again
// because a client can send anything.

const int MOST_PLAYERS = 3;
const int SKILL_POINTS = 6;
const int MOST_POINTS_IN_A_SKILL = 4;

// These are names in data/heroes.mis.
const array<string> HERO_CLASSES = {"Warrior", "Hunter", "Trapper"};
const array<string> ELEMENTS = {"Fire", "Ice", "Poison"};
const array<string> SKILLS = {"Speed", "Health", "Regeneration", "Damage"};

class Loadout {
    string heroClass = HERO_CLASSES[0];
    string element = ELEMENTS[0];
    array<int> points(SKILLS.length()); // In the order of SKILLS.

    int pointsIn(const string&in skill) const {
        return points[SKILLS.find(skill)];
    }

    int pointsLeft() const {
        int left = SKILL_POINTS;
        for (int i = 0; i < points.length(); i++) left -= points[i];
        return left;
    }

    // Empty when the loadout is allowed.
    string problem() const {
        if (!HERO_CLASSES.contains(heroClass)) return "The classes are " + text::join(HERO_CLASSES, ", ") + ".";
        if (!ELEMENTS.contains(element)) return "The elements are " + text::join(ELEMENTS, ", ") + ".";
        for (int i = 0; i < points.length(); i++) {
            if (points[i] < 0 || points[i] > MOST_POINTS_IN_A_SKILL) {
                return "A skill takes from 0 to " + MOST_POINTS_IN_A_SKILL + " points.";
            }
        }
        if (pointsLeft() < 0) return "There are only " + SKILL_POINTS + " skill points.";
        return "";
    }
}
