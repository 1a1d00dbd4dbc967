#pragma once

#include "script/angelscript.hpp"

#include <cstdint>
#include <vector>

namespace fulcrum::script {

/// Decides when to collect garbage. AngelScript's automatic collection falls behind a script that makes cycles, and
/// its full one frees a chain of n objects in n passes.
class Collector {
public:
    explicit Collector(asIScriptEngine& engine) : m_engine(engine) {}

    /// Collects when the objects or the bytes have about doubled, so the work stays in proportion to the script's.
    void collectIfDue(std::int64_t bytesInUse);
    void collect();

private:
    struct Object {
        void* address;
        asITypeInfo* type;
    };

    asUINT trackedObjects() const;
    void cutChains();
    void cutLinksFrom(const Object& dead, std::vector<Object>& newlyDead);
    void cut(void*& handle, asITypeInfo& declaredType, std::vector<Object>& newlyDead);

    asIScriptEngine& m_engine;
    bool m_isCollecting = false;
    asUINT m_survivors = 0;
    std::int64_t m_survivingBytes = 0;
};

} // namespace fulcrum::script
