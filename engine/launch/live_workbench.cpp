#include "launch/live_workbench.hpp"

#include "api/toolbox/minds.hpp"
#include "sim/group.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::launch {
namespace {

/// Leaves out those that `rows` has already.
void addFields(std::vector<ui::Workbench::Row>& rows, const sim::Fields& fields) {
    for (const std::string& key : fields.keys()) {
        if (std::ranges::count(rows, key, &ui::Workbench::Row::name) == 0) rows.push_back({key, fields.text(key)});
    }
}

} // namespace

bool LiveWorkbench::attempt(const std::function<void()>& work, const std::string& heading) {
    std::string fault;
    try {
        work();
        return true;
    } catch (const ScriptError& error) {
        fault = error.what();
    } catch (const InputError& error) {
        fault = describe(error.diagnostic());
    }
    m_console.warnings << fault;
    m_problem = heading + "\n" + fault;
    return false;
}

void LiveWorkbench::advance(const std::function<void()>& work) {
    if (!m_options.outlivesErrors) return work();
    if (!m_hasFailed) m_hasFailed = !attempt(work, "The game has stopped. Save a fix, and it starts again.");
}

void LiveWorkbench::replay(const std::function<void()>& work) {
    if (m_hasFaultyFiles) return;
    m_hasFailed = false;
    m_problem.clear();
    advance(work);
}

bool LiveWorkbench::reloadIfSaved() {
    const auto now = std::chrono::steady_clock::now();
    if (!m_options.watch || now < m_nextLook) return false;
    m_nextLook = now + std::chrono::milliseconds(100);
    if (!m_options.watch->hasChanged()) return false;
    m_hasFaultyFiles = !attempt([this] { m_lecture.reload(m_options.findGame()); },
                                "What you saved was not loaded. This is still the version before it.");
    if (m_hasFaultyFiles) return false;
    m_hasFailed = false;
    m_problem.clear();
    return true;
}

ui::Workbench::Reply LiveWorkbench::evaluate(const std::string& code) {
    script::Evaluator::Reply reply{"the game has stopped", true};
    advance([&] { reply = m_lecture.evaluate(code); });
    return {reply.text, reply.isError};
}

std::vector<std::string> LiveWorkbench::completions(const std::string& line) {
    return script::Evaluator(runtime().host()).completions(line);
}

std::vector<ui::Workbench::Entry> LiveWorkbench::membersOf(std::int64_t group) {
    const sim::World& world = runtime().world();
    std::vector<sim::SimObject*> members;
    if (group == 0) members = {world.find("MissionGroup"), world.find("MissionCleanup")};
    if (const auto* set = dynamic_cast<const sim::SimSet*>(world.find(static_cast<ObjectId>(group)))) {
        members = set->members();
    }
    std::vector<Entry> entries;
    for (const sim::SimObject* member : members) {
        if (member) entries.push_back({member->id(), member->describe(), !!dynamic_cast<const sim::SimSet*>(member)});
    }
    return entries;
}

std::vector<ui::Workbench::Row> LiveWorkbench::fieldsOf(std::int64_t object) {
    const sim::SimObject* found = runtime().world().find(static_cast<ObjectId>(object));
    if (!found) return {};
    const auto written = [](Vec2 vector) { return fmt::format("{:.2f} {:.2f}", vector.x, vector.y); };
    std::vector<Row> rows{{"id", std::to_string(object)}, {"class", found->className()}};
    if (found->isVisual()) {
        rows.push_back({"position", written(found->position())});
        rows.push_back({"angle", fmt::format("{:.3f}", found->angle())});
        rows.push_back({"velocity", written(found->velocity())});
    }
    addFields(rows, found->fields());
    return rows;
}

std::vector<ui::Workbench::Diagram> LiveWorkbench::diagramsOf(std::int64_t object) {
    std::vector<Diagram> diagrams;
    const sim::SimObject* found = runtime().world().find(static_cast<ObjectId>(object));
    if (!found) return diagrams;
    for (ai::Diagram& each : api::diagramsOf(*found, runtime().behaviors()))
        diagrams.push_back({std::move(each.figures), each.size});
    return diagrams;
}

std::vector<ui::Workbench::Row> LiveWorkbench::datablocks() {
    std::vector<Row> rows;
    for (const sim::Datablock* each : runtime().world().datablocks().declaredAfter(0)) {
        rows.push_back({each->name, each->className});
    }
    return rows;
}

std::vector<ui::Workbench::Row> LiveWorkbench::fieldsOfDatablock(const std::string& name) {
    std::vector<Row> rows;
    if (const sim::Datablock* found = runtime().world().datablocks().find(name)) addFields(rows, found->fields);
    return rows;
}

} // namespace fulcrum::launch
