#pragma once

#include "rules/mapping.hpp"
#include "rules/session.hpp"

#include <map>

namespace fulcrum::rules {

/// Keeps a session's facts and a world in step, both ways. The session must outlive it.
class Adapter {
public:
    Adapter(Session& session, std::vector<ConceptMapping> mappings);

    /// Tells the world of changes to the facts, reads the world, fires the rules, and tells it again. A slot is read
    /// into its fact only when the world's value changes, so a change by hand lasts until then. Throws InputError.
    void step();
    /// Those of the latest step, in the order that they were given.
    const std::vector<Fact>& orders() const { return m_orders; }

private:
    struct Tracked {
        Session::Known known;
        std::vector<std::optional<Value>> inWorld; ///< By slot: what was last read or written.
    };
    struct Mirror {
        ConceptMapping mapping;
        std::map<std::string, Tracked> byId{};
        std::int64_t knownUpTo = -1;
        std::vector<std::string> latestIds{};
        bool readsAll = true; ///< Some fact has not been read yet.
    };

    void publish(Mirror& mirror);
    void publishFact(Mirror& mirror, Session::Known known);
    void matchIds(Mirror& mirror);
    void sense(Mirror& mirror);
    void senseFact(Mirror& mirror, Tracked& tracked);
    void carryOutOrders();

    Session& m_session;
    std::vector<Mirror> m_mirrors;
    std::vector<Saying> m_deeds; ///< For orders, by concept.
    std::vector<Fact> m_orders;
};

} // namespace fulcrum::rules
