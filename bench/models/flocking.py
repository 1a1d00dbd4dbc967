# Reynolds's boids. Prints how well each bird's heading agreed with its neighbours' on its last turn, from -1 to 1,
# and the model's CPU seconds.
import math
import time

import mesa
import numpy as np
from mesa.experimental.continuous_space import ContinuousSpace, ContinuousSpaceAgent

SIZE = 150
BIRDS = 400
VISION = 15
ROOM = 1
COHERE = 0.03
SEPARATE = 0.015
MATCH = 0.05
STEPS = 100


class Bird(ContinuousSpaceAgent):
    def __init__(self, model: "Sky") -> None:
        super().__init__(model.space, model)
        angle = self.random.uniform(0, math.tau)
        self.heading = np.array([math.cos(angle), math.sin(angle)])
        self.agreement = 0.0
        self.position = model.rng.random(2) * SIZE

    def step(self) -> None:
        neighbors, distances = self.get_neighbors_in_radius(radius=VISION)
        if neighbors:
            offsets = self.space.calculate_difference_vector(self.position, agents=neighbors)
            toward = offsets.sum(axis=0)
            too_near = offsets[distances < ROOM].sum(axis=0)
            headings = np.array([neighbor.heading for neighbor in neighbors]).sum(axis=0)
            self.agreement = self.heading @ headings / len(neighbors)
            self.heading += (toward * COHERE - too_near * SEPARATE + headings * MATCH) / len(neighbors)
            self.heading /= np.linalg.norm(self.heading)
        self.position = self.position + self.heading


class Sky(mesa.Model):
    def __init__(self) -> None:
        super().__init__(seed=1)
        self.space = ContinuousSpace([[0, SIZE], [0, SIZE]], torus=True, random=self.random, n_agents=BIRDS)
        for _ in range(BIRDS):
            Bird(self)


start = time.process_time()
sky = Sky()
for _ in range(STEPS):
    sky.agents.shuffle_do("step")
print(sum(bird.agreement for bird in sky.agents) / BIRDS, time.process_time() - start)
