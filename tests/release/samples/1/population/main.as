// Loads population.txt from the folder of saves, prints all that it holds, and saves it again.

#include "common/ai/evolution_file.as"

void main() {
    evolve::GenePool pool;
    pool.add("Hit", "hit*");
    pool.add("Stalk", "isNear?(approach*, wait*)");
    pool.add("Flurry", "twice!(hit*)");
    evolution::Population population(pool, 2, function(genome) { return 1.0; });
    evolution::SaveFile file("population.txt");
    if (file.load(population)) {
        array<string>@ lines = evolution::toText(population).trimmed().split("\n");
        for (int i = 0; i < lines.length(); i++) {
            array<string>@ words = lines[i].split(" ");
            const bool isMember = words.length() == 4;
            print(lines[i] + (isMember ? " is " + pool.parse(words[3]).behavior().text() : ""));
        }
    }
    if (!file.save(population)) print(file.problem);
}
