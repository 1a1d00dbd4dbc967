// From a random town to a plan of roads and houses.

#include "provided/town.as"

import Grid<int> layOutTown(const Grid<int>&in town, Cell gate) from "submission";

class Layout {
    Grid<int> settled; // Where the residents chose to live.
    int residents;
    bool hasSettled;
    Grid<int> plots;
    Cell gate;         // In the left column of the plots.
    bool isSubmitted;
    string fault;      // Why the submission's plan could not be built.

    // The engine always does the settling, so that every plan for one seed starts from the same town.
    Layout(int width, int height, double density, double wanted, bool usesSubmission) {
        residents = int(width * height * density + 0.5);
        settled = randomTown(width, height, residents / 2, residents - residents / 2);
        const int patience = 1000; // Rounds.
        for (int round = 0; round < patience && schelling::moveUnhappy(settled, wanted) > 0; round++) {}
        hasSettled = schelling::unhappy(settled, wanted).isEmpty();
        isSubmitted = usesSubmission;
        if (isSubmitted) askSubmission();
        else spreadOut();
    }

    private void askSubmission() {
        gate = Cell(0, settled.height / 2);
        sim::limitSubmission(200000000);
        try {
            plots = layOutTown(settled, gate);
            fault = faultInPlots();
        } catch {
            fault = "layOutTown() stopped at " + getExceptionInfo();
        }
        if (!fault.isEmpty()) plots = settled;
    }

    private string faultInPlots() const {
        if (plots.width != settled.width || plots.height != settled.height) {
            return "layOutTown() returned " + plots.width + " by " + plots.height + " cells for a town of " +
                   settled.width + " by " + settled.height + ".";
        }
        array<Cell>@ cells = allCells(plots);
        for (int i = 0; i < cells.length(); i++) {
            const int use = plots[cells[i]];
            if (use >= nobody && use <= road) continue;
            return "layOutTown() put " + use + " at " + cells[i] + ", which is not nobody, elf, dwarf or road.";
        }
        return "";
    }

    // Pulls the town apart into blocks and paves the gaps. It takes more land, which the assignment does not allow.
    private void spreadOut() {
        const Cell block(5, 2);
        const Cell blocks((settled.width + block.x - 1) / block.x, (settled.height + block.y - 1) / block.y);
        plots = Grid<int>(settled.width + blocks.x + 1, settled.height + blocks.y + 1, road);
        array<Cell>@ cells = allCells(settled);
        for (int i = 0; i < cells.length(); i++) {
            const Cell home = cells[i];
            plots[home + Cell(1 + home.x / block.x, 1 + home.y / block.y)] = settled[home];
        }
        gate = Cell(0, blocks.y / 2 * (block.y + 1));
    }
}
