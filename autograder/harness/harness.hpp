#pragma once

#include "api/runtime.hpp"
#include "protocol/messages.hpp"
#include "script/inspect/profiler.hpp"

namespace fulcrum::harness {

class Camera;

/// The engine's API with the `test` namespace.
const script::Catalog& catalog();
/// The `test` namespace alone, and the part of it that plays clients.
void bindTests(script::Catalog& catalog);
void bindTestClients(script::Catalog& catalog);

/// One test and one submission, inside a worker. Only one may exist at a time.
class Harness {
public:
    explicit Harness(protocol::Load load, script::Observer* debugger = nullptr);
    Harness(const Harness&) = delete;
    ~Harness();

    static Harness& current();

    protocol::Outcome load();
    protocol::Outcome run(const protocol::RunTest& test);
    protocol::Outcome answer(const protocol::Ask& question);

    /// For natives: ends the test with that fraction of its points.
    [[noreturn]] void fail(std::string diagnosis, std::string message, double credit = 0);
    /// If the test is being recorded, adds what it shows now, for that many ticks.
    void film(int ticks);
    /// The same, and then wipes what is in no layer.
    void endFrame(int ticks);
    void setPicture(std::string picture) { m_outcome.picture = std::move(picture); }
    /// If set, it gets each line that is printed, at once.
    std::function<void(std::string_view)> onPrint;
    api::Runtime& runtime() { return m_runtime; }
    int nextClientId() { return ++m_lastClientId; }
    std::string whyDropped; ///< Of the latest command from a test's client.

private:
    api::RuntimeOptions optionsFor(script::Observer* debugger);
    bool hasLooseFigures();
    void keepOutput(std::string_view line);
    void judge(const script::Failure& failure);
    protocol::Outcome outcome();

    protocol::Load m_load;
    MemoryFiles m_testFiles;
    MemoryFiles m_submittedFiles;
    protocol::Outcome m_outcome;
    script::Profiler m_profiler{script::Role::Guest};
    api::Runtime m_runtime;
    std::unique_ptr<Camera> m_camera; ///< Null unless it is being recorded.
    bool m_hasWipedFigures = false;
    int m_lastClientId = 0;
};

} // namespace fulcrum::harness
