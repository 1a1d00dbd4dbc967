#pragma once

#include "script/heap/container.hpp"

#include <span>
#include <unordered_map>

namespace fulcrum::api {

/// What the spaces of agent-based models have in common: their agents, which are handles, numbered with no gaps. An
/// `agent` here is the address of such a handle.
class Population : public script::Container {
public:
    /// Declares a template of this name, with the methods that need no geometry.
    static script::TypeBinder bind(script::Catalog& catalog, const char* name, const char* doc);

    std::vector<script::Storage*> storages() override { return {&m_agents}; }

    int length() const { return static_cast<int>(m_agents.size()); }
    /// Throws InputError if it is not here.
    int numberOf(const void* agent) const;

protected:
    explicit Population(asITypeInfo& type) : Container(type), m_agents(subtype()) {}

    /// It gets the next number. Throws InputError for null, or for one that is here already.
    void enrol(const void* agent);
    /// The last agent has taken this one's number.
    virtual void onLeft(int number) = 0;

    void* agentAt(int number) const { return *static_cast<void**>(m_agents.slot(number)); }
    /// For the running native to return.
    script::Array* arrayOf(std::span<void* const> agents) const;
    /// The same, of those that `search` gives to its argument, which is a function of a number.
    script::Array* gather(auto search) const {
        m_found.clear();
        search([&](int number) { m_found.push_back(agentAt(number)); });
        return arrayOf(m_found);
    }

private:
    void remove(const void* agent);
    /// Calls a script function for each that is here at the start and still is at its turn. `use` gets each Call.
    void visit(asIScriptFunction* function, bool isShuffled, auto use);
    std::vector<double> measure(asIScriptFunction* function);

    script::Storage m_agents;
    std::unordered_map<const void*, int> m_numbers;
    std::uint64_t m_departures = 0;
    mutable int m_likelyNumber = 0; ///< Most questions are about the agent whose turn it is.
    mutable std::vector<void*> m_found;
    mutable asITypeInfo* m_arrayType = nullptr;
};

} // namespace fulcrum::api
