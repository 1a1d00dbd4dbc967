#pragma once

#include "script/host.hpp"

#include <unordered_map>

namespace fulcrum::script {

/// "search", "Heap::push" or "(lambda)".
std::string nameOf(const asIScriptFunction& function);

/// Counts steps by function and by line. A call counts for the function that is called, and a native's work for the
/// line that called it.
class Profiler final : public Observer {
public:
    /// Of the steps that `payer` pays for, or of all.
    explicit Profiler(std::optional<Role> payer = std::nullopt) : m_payer(payer) {}

    /// The costliest of each, as two tables.
    std::string report() const;

private:
    struct Function {
        std::string file;
        std::map<int, std::int64_t> stepsByLine;
    };

    void onCompiled(Host& host, Role role) override;
    void onSteps(Host& host, asIScriptContext& context, Role payer, std::int64_t count, bool isNative) override;

    std::optional<Role> m_payer;
    std::map<std::pair<std::string, std::string>, Function> m_byFileAndName;
    std::unordered_map<const asIScriptFunction*, Function*> m_known; ///< Until the next compiling, which may reuse one.
    std::map<std::string, std::string> m_textsByFile;
};

} // namespace fulcrum::script
