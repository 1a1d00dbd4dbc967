#include "protocol/diagnoses.hpp"

namespace fulcrum::protocol::diagnosis {

std::map<std::string, std::string> builtIn() {
    return {
        {missingFile, "The files to hand in could not be read from the submission."},
        {compileError, "The code does not compile."},
        {missingFunction, "A function or class that the test needs is missing, or is not declared as in the starter."},
        {scriptError, "The code stopped with an error, such as a null handle or an index out of range."},
        {stepBudget, "The code used up its steps: a loop never ends, or it does far more work than is needed."},
        {memoryBudget, "The code used up its memory: something grows without end."},
        {cpuLimit, "The test reached the limit on processor time, which is only a backstop behind the step budget. "
                   "Tell the course staff if the code is not unusual."},
    };
}

} // namespace fulcrum::protocol::diagnosis
