#include "debug/stop.hpp"

#include "script/inspect/profiler.hpp"

#include <algorithm>

namespace fulcrum::debug {

using script::Evaluator;
using script::Value;
using script::Variable;

namespace {

/// For an editor that does not ask for a long array in pages.
constexpr std::size_t mostListed = 10'000;

std::vector<Variable> pageOf(const std::vector<Variable>& all, std::size_t first, std::size_t count) {
    std::vector<Variable> page;
    for (std::size_t index = first; index < all.size() && page.size() < count; ++index) page.push_back(all[index]);
    return page;
}

} // namespace

bool isWritten(const asIScriptFunction* function) {
    if (!function || !function->GetModule() || !function->GetScriptSectionName()) return false;
    const asITypeInfo* made = function->GetEngine()->GetTypeInfoById(function->GetReturnTypeId());
    return function->GetObjectType() || !made || std::string_view(made->GetName()) != function->GetName();
}

Stop::Stop(script::Host& host, const std::vector<asIScriptContext*>& contexts,
           std::function<Json(const std::string&)> sourceOf)
    : m_main(host, script::Role::Main), m_guest(host, script::Role::Guest), m_sourceOf(std::move(sourceOf)) {
    for (std::size_t index = contexts.size(); index-- > 0;) {
        asIScriptContext* context = contexts[index];
        for (asUINT level = 0; level < context->GetCallstackSize(); ++level) {
            const asIScriptFunction* function = context->GetFunction(level);
            if (!isWritten(function)) continue;
            const bool isGuest = function->GetModule() == host.module(script::Role::Guest);
            m_frames.push_back({context, level, isGuest ? &m_guest : &m_main});
        }
    }
}

const Stop::Frame& Stop::frameNumbered(int number) const {
    if (number < 1 || number > std::ssize(m_frames)) throw InputError("there is no such call on the stack");
    return m_frames[number - 1];
}

std::vector<Variable> Stop::localsOf(const Frame& frame) {
    asIScriptContext& context = *frame.context;
    std::vector<Variable> locals;
    if (void* self = context.GetThisPointer(frame.level)) {
        locals.push_back({"this", {context.GetEngine(), self, context.GetThisTypeId(frame.level)}});
    }
    for (int index = 0; index < context.GetVarCount(frame.level); ++index) {
        const char* name = context.GetVarName(index, frame.level);
        if (!name || !*name || !context.IsVarInScope(index, frame.level)) continue;
        std::erase_if(locals, [&](const Variable& hidden) { return hidden.name == name; });
        locals.push_back({name,
                          {context.GetEngine(), context.GetAddressOfVar(index, frame.level),
                           context.GetVarTypeId(index, frame.level)}});
    }
    return locals;
}

std::vector<Variable> Stop::globalsOf(const Frame& frame) {
    asIScriptModule& module = *frame.function().GetModule();
    std::vector<Variable> globals;
    for (asUINT index = 0; index < module.GetGlobalVarCount(); ++index) {
        const char* name = nullptr;
        const char* space = nullptr;
        int typeId = 0;
        module.GetGlobalVar(index, &name, &space, &typeId);
        globals.push_back({*space ? std::string(space) + "::" + name : name,
                           {module.GetEngine(), module.GetAddressOfGlobalVar(index), typeId}});
    }
    return globals;
}

bool Stop::holds(const std::string& condition) {
    const Frame& frame = frameNumbered(1);
    const Value value = frame.evaluator->valueOf(condition, localsOf(frame));
    if (value.typeId != asTYPEID_BOOL) throw InputError("it must be true or false, but is of type " + value.typeName());
    return *static_cast<const bool*>(value.address);
}

std::optional<Json> Stop::answer(const std::string& command, const Json& arguments) {
    if (command == "stackTrace") return stackTrace(arguments);
    if (command == "scopes") return scopes(frameNumbered(arguments.at("frameId")));
    if (command == "variables") return variables(arguments);
    if (command == "evaluate") return evaluate(arguments);
    return std::nullopt;
}

Json Stop::stackTrace(const Json& arguments) const {
    const std::size_t wanted = arguments.value("levels", 0U);
    Json frames = Json::array();
    for (std::size_t index = arguments.value("startFrame", 0U); index < m_frames.size(); ++index) {
        if (wanted > 0 && frames.size() == wanted) break;
        const Frame& frame = m_frames[index];
        int column = 0;
        const int line = frame.context->GetLineNumber(frame.level, &column);
        frames.push_back({{"id", index + 1},
                          {"name", script::nameOf(frame.function())},
                          {"source", m_sourceOf(frame.function().GetScriptSectionName())},
                          {"line", line},
                          {"column", column}});
    }
    return {{"stackFrames", frames}, {"totalFrames", m_frames.size()}};
}

Json Stop::scopes(const Frame& frame) {
    Json all = Json::array();
    for (const auto& [name, list] : {std::pair{"Locals", &localsOf}, std::pair{"Globals", &globalsOf}}) {
        m_expandables.push_back({frame.evaluator, [frame, list = list](std::size_t first, std::size_t count) {
                                     return pageOf(list(frame), first, count);
                                 }});
        all.push_back({{"name", name}, {"variablesReference", m_expandables.size()}, {"expensive", false}});
    }
    return {{"scopes", all}};
}

Json Stop::variables(const Json& arguments) {
    const std::size_t number = arguments.at("variablesReference");
    if (number < 1 || number > m_expandables.size()) throw InputError("that value is gone");
    const Expandable parent = m_expandables[number - 1];
    std::size_t index = arguments.value("start", 0U);
    const std::size_t count = arguments.value("count", 0U);
    Json all = Json::array();
    for (const Variable& child : parent.list(index, count > 0 ? count : mostListed)) {
        const bool isElement = child.name.starts_with('[');
        const std::string filter = arguments.value("filter", "");
        if (filter == "named" && isElement) break;
        all.push_back(present(*parent.evaluator, child.value, "value", [list = parent.list, at = index++] {
            const std::vector<Variable> found = list(at, 1);
            if (found.empty()) throw InputError("that value is gone");
            return found.front().value;
        }));
        all.back()["name"] = child.name;
    }
    return {{"variables", all}};
}

Json Stop::evaluate(const Json& arguments) {
    const Frame& frame = frameNumbered(arguments.value("frameId", 1));
    Value value = frame.evaluator->valueOf(arguments.at("expression"), localsOf(frame));
    if (value.typeId == asTYPEID_VOID) return {{"result", ""}, {"variablesReference", 0}};
    return present(*frame.evaluator, value, "result", [value] { return value; });
}

Json Stop::present(Evaluator& evaluator, const Value& value, const char* textKey, const Finder& find) {
    Json shown{{textKey, evaluator.describe(value)}, {"type", value.typeName()}, {"variablesReference", 0}};
    if (!evaluator.hasChildren(value)) return shown;
    m_expandables.push_back(
        {&evaluator, [&evaluator, find, parent = Value{}](std::size_t first, std::size_t count) mutable {
             parent = find(); // Its children may point into it.
             return evaluator.childrenOf(parent, first, count);
         }});
    shown["variablesReference"] = m_expandables.size();
    if (const auto length = Evaluator::lengthOf(value); length > 100U) shown["indexedVariables"] = *length;
    return shown;
}

} // namespace fulcrum::debug
