// Each target gives arbitrary bytes to one parser, and then uses what came out. It may refuse them with an InputError;
// anything else that it throws is a finding.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace fulcrum::fuzz {

void tryMission(std::string_view bytes);
void tryTiled(std::string_view bytes);
void tryGridMap(std::string_view bytes);
void tryRecording(std::string_view bytes);
void tryMessages(std::string_view bytes);
void trySubmission(std::string_view bytes);
void tryRules(std::string_view bytes);

using Target = void (*)(std::string_view);

inline const std::map<std::string, Target> targets{
    {"mission", tryMission},   {"tiled", tryTiled},           {"grid-map", tryGridMap}, {"recording", tryRecording},
    {"messages", tryMessages}, {"submission", trySubmission}, {"rules", tryRules}};

/// False if the target refused the bytes.
bool accepts(Target target, std::string_view bytes);

} // namespace fulcrum::fuzz
