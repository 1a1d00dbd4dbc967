#include "server/news.hpp"

namespace fulcrum::server {

const std::vector<sim::SimObject*>& News::notable() {
    using sim::SimObject;
    if (m_notable) return *m_notable;
    std::vector<SimObject*>& notable = m_notable.emplace();
    for (const Ref<SimObject>& object : world.changes()) {
        if (object->isScopeAlways() || object->has(SimObject::Restyled) || object->has(SimObject::NewVitals) ||
            object->has(SimObject::NewFields)) {
            notable.push_back(object.get());
        }
    }
    return notable;
}

const std::vector<News::Roamer>& News::roamers() {
    if (m_roamers) return *m_roamers;
    std::vector<Roamer>& roamers = m_roamers.emplace();
    for (const auto& [id, object] : world.objects()) {
        if (!object->isScopeAlways() && object->isVisual()) roamers.push_back({object->position(), object.get()});
    }
    return roamers;
}

} // namespace fulcrum::server
