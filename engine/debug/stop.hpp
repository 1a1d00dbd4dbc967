#pragma once

#include "debug/channel.hpp"
#include "script/inspect/evaluator.hpp"

#include <functional>

namespace fulcrum::debug {

/// False for null, for a native, and for the factory that AngelScript puts before each constructor.
bool isWritten(const asIScriptFunction* function);

/// The calls and values of a script that is standing still. The numbers that it gives out last as long as it does.
class Stop {
public:
    /// `contexts` has the outermost first. `sourceOf` gives the protocol's Source for a script's name.
    Stop(script::Host& host, const std::vector<asIScriptContext*>& contexts,
         std::function<Json(const std::string&)> sourceOf);

    /// In the innermost call. Throws InputError.
    bool holds(const std::string& condition);
    /// The body of the response, or nothing for a request of another kind. Throws InputError.
    std::optional<Json> answer(const std::string& command, const Json& arguments);

private:
    struct Frame {
        asIScriptContext* context;
        asUINT level;
        script::Evaluator* evaluator;

        asIScriptFunction& function() const { return *context->GetFunction(level); }
    };

    /// Found afresh each time, since what the person evaluates may move or free any value.
    using Finder = std::function<script::Value()>;
    using Lister = std::function<std::vector<script::Variable>(std::size_t first, std::size_t count)>;
    struct Expandable {
        script::Evaluator* evaluator;
        Lister list;
    };

    const Frame& frameNumbered(int number) const;
    static std::vector<script::Variable> localsOf(const Frame& frame);
    static std::vector<script::Variable> globalsOf(const Frame& frame);

    Json stackTrace(const Json& arguments) const;
    Json scopes(const Frame& frame);
    Json variables(const Json& arguments);
    Json evaluate(const Json& arguments);
    /// `textKey` is what the response calls the value's text.
    Json present(script::Evaluator& evaluator, const script::Value& value, const char* textKey, const Finder& find);

    script::Evaluator m_main;
    script::Evaluator m_guest;
    std::function<Json(const std::string&)> m_sourceOf;
    std::vector<Frame> m_frames; ///< The innermost first.
    std::vector<Expandable> m_expandables;
};

} // namespace fulcrum::debug
