#pragma once

#include "core/file_watch.hpp"
#include "launch/lecture.hpp"
#include "ui/workbench.hpp"

#include <chrono>

namespace fulcrum::launch {

/// The workbench of a game that runs in this process.
class LiveWorkbench final : public ui::Workbench {
public:
    struct Options {
        /// It must have seen the game being found and started. Null for one that others are playing.
        FileWatch* watch = nullptr;
        std::function<Game()> findGame{};
        bool outlivesErrors = true;
    };

    LiveWorkbench(Lecture& lecture, Options options, Console console)
        : m_lecture(lecture), m_options(std::move(options)), m_console(console) {}

    /// Runs what advances the game, unless that has failed. An error in it becomes the problem.
    void advance(const std::function<void()>& work);
    /// The same for what may start it again, which cannot be done while its files have a fault.
    void replay(const std::function<void()>& work);
    bool hasFailed() const { return m_hasFailed; }

    bool reloadIfSaved() override;
    const std::string& problem() const override { return m_problem; }
    Reply evaluate(const std::string& code) override;
    std::vector<std::string> completions(const std::string& line) override;
    std::vector<Entry> membersOf(std::int64_t group) override;
    std::vector<Row> fieldsOf(std::int64_t object) override;
    std::vector<Diagram> diagramsOf(std::int64_t object) override;
    std::vector<Row> datablocks() override;
    std::vector<Row> fieldsOfDatablock(const std::string& name) override;

private:
    /// False if it met a fault of the author's, which is then the problem, under that heading.
    bool attempt(const std::function<void()>& work, const std::string& heading);
    api::Runtime& runtime() { return m_lecture.game().server().runtime(); }

    Lecture& m_lecture;
    Options m_options;
    Console m_console;
    std::chrono::steady_clock::time_point m_nextLook;
    std::string m_problem;
    bool m_hasFailed = false;
    bool m_hasFaultyFiles = false;
};

} // namespace fulcrum::launch
