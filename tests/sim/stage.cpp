#include "sim/stage.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <bitset>

namespace fulcrum::sim {
namespace {

constexpr std::array<std::string_view, callbackCount> callbackNames{
    "add",    "remove", "tick", "collision", "damage", "enter", "stay", "leave", "death",
    "button", "state",  "hit",  "miss",      "reach",  "stuck", "see",  "lose"};

class Spy final : public Behavior {
public:
    Spy(Stage& stage, SimObject& self, const mission::Field& className) : m_stage(stage), m_self(&self) {
        for (const std::string_view word : words(className.value)) {
            const auto* found = std::ranges::find(callbackNames, word);
            if (found == callbackNames.end()) refuse(className, "a list of callbacks");
            m_handled.set(found - callbackNames.begin());
        }
    }

    bool handles(Callback callback) const override { return m_handled[static_cast<std::size_t>(callback)]; }

    void handle(const Event& event) override {
        std::string text = m_self->name() + ' ';
        text += callbackNames.at(static_cast<std::size_t>(event.callback));
        for (const SimObject* argument : {event.trigger, event.other}) {
            if (argument) text += ' ' + argument->name();
        }
        if (!event.state.empty()) text += ' ' + event.state;
        m_stage.note(text);
        if (m_stage.onEvent) m_stage.onEvent(*m_self, event);
    }

private:
    Stage& m_stage;
    Ref<SimObject> m_self; ///< A circle of references, as a script's behaviour makes.
    std::bitset<callbackCount> m_handled;
};

} // namespace

Stage::Stage(const std::string& mission) {
    if (!mission.empty()) load(mission);
}

Stage::~Stage() = default;

void Stage::load(const std::string& mission) {
    world.loadMission(mission::parseMission(mission, "m.mis", MemoryFiles()));
}

void Stage::create(const std::string& declarations, SimGroup* parent) {
    world.create(mission::parseMission(declarations, "new.mis", MemoryFiles()), parent);
}

void Stage::run(int ticks) {
    for (; ticks > 0; --ticks) world.tick();
}

void Stage::note(const std::string& text) {
    m_log.push_back(std::to_string(world.now()) + ' ' + text);
    if (const auto found = m_actions.find(text); found != m_actions.end()) found->second();
}

void Stage::noteIf(bool isWanted, const std::string& text) {
    if (isWanted) note(text);
}

std::unique_ptr<Behavior> Stage::makeBehavior(SimObject& object, const mission::Field& className) {
    return std::make_unique<Spy>(*this, object, className);
}

testing::AssertionResult isNear(Vec2 actual, Vec2 expected, double tolerance) {
    return testing::AssertionResult(distance(actual, expected) <= tolerance)
           << "it is (" << actual.x << ", " << actual.y << ")";
}

} // namespace fulcrum::sim
