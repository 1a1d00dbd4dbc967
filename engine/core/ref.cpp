#include "core/ref.hpp"

namespace fulcrum {

void RefCounted::release() const {
    if (--m_owners == 0) delete this;
}

} // namespace fulcrum
