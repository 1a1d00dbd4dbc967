#include "node_checks.as"

[test name = "A memory sequence resumes", task = "1. Memory nodes", points = 3, size = 10]
void sequenceResumes(int size) {
    checkNode(kind::memorySequence, size);
}

[test name = "A memory selector resumes", task = "1. Memory nodes", points = 3, size = 10]
void selectorResumes(int size) {
    checkNode(kind::memorySelector, size);
}
