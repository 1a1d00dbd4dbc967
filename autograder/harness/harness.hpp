#pragma once

#include "api/runtime.hpp"
#include "protocol/messages.hpp"

namespace fulcrum::harness {

/// The engine's API with the `test` namespace.
const script::Catalog& catalog();

/// One test and one submission, inside a worker. Only one may exist at a time.
class Harness {
public:
    /// `onFatal` gets the outcome when AngelScript cannot go on, and must end the process.
    Harness(protocol::Load load, std::function<void(const protocol::Outcome&)> onFatal);
    Harness(const Harness&) = delete;
    ~Harness();

    static Harness& current();

    protocol::Outcome load();
    protocol::Outcome run(const protocol::RunTest& test);

    /// For natives: ends the test with that fraction of its points.
    [[noreturn]] void fail(std::string diagnosis, std::string message, double credit = 0);
    void setPicture(std::string picture) { m_outcome.picture = std::move(picture); }
    api::Runtime& runtime() { return m_runtime; }

private:
    api::RuntimeOptions optionsFor(std::function<void(const protocol::Outcome&)> onFatal);
    void keepOutput(std::string_view line);
    void judge(const script::Failure& failure);
    protocol::Outcome outcome();

    protocol::Load m_load;
    MemoryFiles m_testFiles;
    protocol::Outcome m_outcome;
    api::Runtime m_runtime;
};

} // namespace fulcrum::harness
