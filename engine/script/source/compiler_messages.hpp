#pragma once

#include "script/catalog/catalog.hpp"
#include "script/source/source.hpp"

namespace fulcrum::script {

/// Gathers what the compiler says while this exists, as diagnostics with source lines and hints.
class CompilerMessages {
public:
    /// `topics` are those that the module may use.
    CompilerMessages(asIScriptEngine& engine, const Sources& sources, const Catalog& catalog, const Topics& topics);
    CompilerMessages(const CompilerMessages&) = delete;
    ~CompilerMessages();

    Diagnostics take();

private:
    static void onMessage(const asSMessageInfo* message, CompilerMessages* self);
    void add(const asSMessageInfo& message);

    asIScriptEngine& m_engine;
    const Sources& m_sources;
    const Catalog& m_catalog;
    const Topics& m_topics;
    Diagnostics m_diagnostics;
    std::string m_nextHint;
    int m_errorCount = 0;
    bool m_keptLast = false;
};

} // namespace fulcrum::script
