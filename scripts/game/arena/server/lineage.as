// The adaptive boss's attacks outlive a match: they are loaded when the server starts, and saved after each fight.

#include "common/ai/evolution_file.as"
#include "common/colossus/tactics.as"
#include "common/colossus/temper.as"

const int POPULATION_SIZE = 16; // About as many trees as a fight has time to try.

Lineage@ lineage; // Null when the boss has the plain brain.

class Lineage {
    evolution::Population@ population;
    private evolution::SaveFile file("boss-population.txt");
    private int firstGeneration; // Of this match.
    private int savedGeneration;

    Lineage(const string&in selection) {
        @population = newBossPopulation(selection, POPULATION_SIZE);
        if (!file.load(population) && !file.problem.isEmpty()) print(complaint());
        firstGeneration = savedGeneration = population.generation;
    }

    // For a hero who has just joined, and who may not see the server's console.
    void introduce() {
        net::announce("The boss's attacks are of generation " + population.generation + ".");
        if (!file.problem.isEmpty()) net::announce("Its saved attacks cannot be used. The server's console says why.");
    }

    // After each generation too, because a window may be closed in the middle of a fight.
    void update() {
        if (population.generation != savedGeneration) save();
    }

    void save() {
        savedGeneration = population.generation;
        if (file.problem.isEmpty() && !file.save(population)) print(complaint());
    }

    void finishMatch() {
        save();
        metrics::record("first_generation", firstGeneration);
        metrics::record("generation", population.generation);
        metrics::record("network_error", theTemper().error);
        firstGeneration = population.generation;
    }

    private string complaint() {
        return "warning: " + file.problem + "\n  The file is left as it is, and what the boss learns will not be " +
               "saved. Mend, move or delete it, and start again.";
    }
}
