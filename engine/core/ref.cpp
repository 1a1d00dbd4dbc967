#include "core/ref.hpp"

#include <cstddef>

// It is well defined for classes with no virtual base.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace fulcrum {

int RefCounted::ownersOffset() {
    return offsetof(RefCounted, m_owners);
}

void RefCounted::release() const {
    if (--m_owners == 0) delete this;
}

} // namespace fulcrum
