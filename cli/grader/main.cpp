// fulcrum-grader: `grade` alone, with no window and few libraries, for the bundles that `package` makes.

#include "../command.hpp"

int main(int argumentCount, char** arguments) {
    return fulcrum::cli::runProgram(argumentCount, arguments, fulcrum::cli::addGrade);
}
