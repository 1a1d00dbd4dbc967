// What your code and the tests share.

// How good a genome is: 0 or more, and higher is better. Call it like a function.
shared funcdef double Fitness(const evolve::Genome@ genome);
