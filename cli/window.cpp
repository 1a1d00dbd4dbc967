#include "window.hpp"

#ifdef FULCRUM_WINDOW

#include "replay/playback.hpp"
#include "view/display.hpp"
#include "view/editor_window.hpp"
#include "view/view.hpp"

#include <iostream>

namespace fulcrum::cli {
namespace {

class LectureShow final : public view::Show {
public:
    LectureShow(launch::Lecture& lecture, launch::LiveWorkbench& workbench, std::function<void()> afterTick)
        : m_lecture(lecture), m_workbench(workbench), m_afterTick(std::move(afterTick)) {}

    void tick(const Move& move) override {
        m_workbench.advance([&] {
            m_lecture.tick(move);
            m_afterTick();
        });
    }
    bool isOver() const override { return m_workbench.hasFailed() || m_lecture.game().isOver(); }
    const client::Replica& replica() const override { return m_lecture.game().client().replica(); }

    Tick position() const override { return m_lecture.now(); }
    Tick length() const override { return m_lecture.length(); }
    void seek(Tick position) override {
        m_workbench.replay([&] { m_lecture.seek(position); });
    }
    std::optional<std::uint64_t> seed() const override { return m_lecture.seed(); }
    void restart(std::uint64_t seed) override {
        m_workbench.replay([&] { m_lecture.restart(seed); });
    }

    void notify(const Gesture& gesture) override { m_lecture.notify(gesture); }
    bool wantsDrags() const override { return m_lecture.game().client().frontend().wantsDrags(); }
    std::vector<Parameter> parameters() const override { return m_lecture.parameters(); }
    void setParameter(const std::string& name, const std::string& value) override {
        m_workbench.replay([&] { m_lecture.setParameter(name, value); });
    }

private:
    launch::Lecture& m_lecture;
    launch::LiveWorkbench& m_workbench;
    std::function<void()> m_afterTick;
};

class RecordingShow final : public view::Show {
public:
    explicit RecordingShow(draw::Recording recording) : m_playback(std::move(recording)) {}

    void tick(const Move& /*move*/) override { seek(position() + 1); }
    bool isOver() const override { return position() == length(); }
    const client::Replica& replica() const override { return m_playback.replica(); }

    Tick position() const override { return m_playback.frame(); }
    Tick length() const override { return m_playback.lastFrame(); }
    void seek(Tick position) override { m_playback.show(position); }

private:
    replay::Playback m_playback;
};

class SessionShow final : public view::GameShow {
public:
    SessionShow(CurrentSession session, std::function<void()> tick)
        : m_session(std::move(session)), m_tick(std::move(tick)) {}

    void tick() override { m_tick(); }
    bool handle(const ui::Input& input) override { return m_session().client().handle(input); }
    ui::Presentation& presentation() override { return m_session().client().frontend().presentation(); }
    bool isPaused() override { return m_session().client().frontend().isPaused; }
    bool isOver() override { return m_session().isOver(); }
    void warn(const Diagnostic& warning) override { std::cerr << describe(warning); }

private:
    CurrentSession m_session;
    std::function<void()> m_tick;
};

view::Options viewOptions(const WindowOptions& options) {
    view::Options window{.title = options.title + " - Fulcrum",
                         .closesWhenOver = options.closesWhenOver,
                         .workbench = options.workbench};
    if (!options.screenshot.empty()) window.screenshot = options.screenshot;
    return window;
}

} // namespace

void showGame(const CurrentSession& session, const WindowOptions& options, const std::function<void()>& tick) {
    SessionShow show(session, tick);
    view::playGame(show, viewOptions(options));
}

void saveScreenshot(launch::Session& session, const std::string& file) {
    SessionShow show([&]() -> launch::Session& { return session; }, {});
    view::saveScreenshot(show, file);
}

void showLecture(launch::Lecture& lecture, const WindowOptions& options, const std::function<void()>& afterTick) {
    LectureShow show(lecture, *options.workbench, afterTick);
    view::play(show, viewOptions(options));
}

void showEditor(editor::Editor& editor, const std::function<void(Vec2)>& playFrom) {
    view::EditorWindow(editor, playFrom).run();
}

void showRecording(draw::Recording recording, const WindowOptions& options) {
    // The commands that show recordings have no --headless, which view::play would advise.
    const view::Display display("to watch in a browser, open the report.html that plain 'fulcrum check' writes, or "
                                "give --html to 'fulcrum replay'");
    RecordingShow show(std::move(recording));
    view::play(show, viewOptions(options));
}

std::optional<std::size_t> chooseDemo(const std::vector<launch::Demo>& demos, std::size_t first) {
    std::vector<view::Exhibit> exhibits;
    for (const launch::Demo& demo : demos)
        exhibits.push_back({demo.name, demo.summary, demo.folder / "screenshot.png"});
    return view::chooseExhibit(exhibits, first);
}

void checkScreenshot(const std::string& file) {
    view::checkScreenshot(file);
}

void saveScreenshot(const client::Replica& replica, const std::string& file) {
    view::saveScreenshot(replica, file);
}

} // namespace fulcrum::cli

#else

namespace fulcrum::cli {
namespace {

void refuseWindow() {
    throw InputError("this Fulcrum was built with no window", "add --headless or --html, and leave out --screenshot");
}

} // namespace

void showLecture(launch::Lecture&, const WindowOptions&, const std::function<void()>&) {
    refuseWindow();
}

void showGame(const CurrentSession&, const WindowOptions&, const std::function<void()>&) {
    refuseWindow();
}

void saveScreenshot(launch::Session&, const std::string&) {
    refuseWindow();
}

void showEditor(editor::Editor&, const std::function<void(Vec2)>&) {
    throw InputError("this Fulcrum was built with no window, so it has no editor");
}

void showRecording(draw::Recording, const WindowOptions&) {
    refuseWindow();
}

std::optional<std::size_t> chooseDemo(const std::vector<launch::Demo>&, std::size_t) {
    return std::nullopt;
}

void checkScreenshot(const std::string&) {
    refuseWindow();
}

void saveScreenshot(const client::Replica&, const std::string&) {
    refuseWindow();
}

} // namespace fulcrum::cli

#endif
