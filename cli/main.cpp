#include "command.hpp"

int main(int argumentCount, char** arguments) {
    using namespace fulcrum::cli;
    return runProgram(argumentCount, arguments, [](Command& program) {
        for (const auto add : {addRun,  addServe,  addJoin,    addDemo,    addReplay,     addExec,    addDebug,
                               addEdit, addStart,  addCheck,   addGrade,   addGradeClass, addSimilar, addTournament,
                               addNew,  addVerify, addPackage, addMission, addRules,      addApi,     addDescribe}) {
            add(program);
        }
    });
}
