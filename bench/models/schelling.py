# Schelling's model. Prints the share of residents who were content on their last turn, and the model's CPU seconds.
import time

import mesa
from mesa.discrete_space import CellAgent, OrthogonalMooreGrid

SIZE = 100
RESIDENTS = 8000
RADIUS = 2
WANTED = 8
STEPS = 20


class Resident(CellAgent):
    def __init__(self, model: "Town", kind: int) -> None:
        super().__init__(model)
        self.kind = kind
        self.is_content = False
        self.cell = model.grid.select_random_empty_cell()

    def step(self) -> None:
        alike = 0
        for neighbor in self.cell.get_neighborhood(radius=RADIUS).agents:
            if neighbor.kind == self.kind:
                alike += 1
        self.is_content = alike >= WANTED
        if not self.is_content:
            self.cell = self.model.grid.select_random_empty_cell()


class Town(mesa.Model):
    def __init__(self) -> None:
        super().__init__(seed=1)
        self.grid = OrthogonalMooreGrid((SIZE, SIZE), torus=True, capacity=1, random=self.random)
        for i in range(RESIDENTS):
            Resident(self, i % 2)


start = time.process_time()
town = Town()
for _ in range(STEPS):
    town.agents.shuffle_do("step")
print(sum(resident.is_content for resident in town.agents) / RESIDENTS, time.process_time() - start)
