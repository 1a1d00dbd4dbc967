#pragma once

#include <utility>

namespace fulcrum {

/// Base of objects that both scripts and the engine hold. Single-threaded; a new one has no owner.
class RefCounted {
public:
    RefCounted() = default;
    RefCounted(const RefCounted&) = delete;
    RefCounted& operator=(const RefCounted&) = delete;
    virtual ~RefCounted() = default;

    void addRef() const { ++m_owners; }
    void release() const;
    /// In bytes, for machine code, which counts in place.
    static int ownersOffset();

private:
    mutable int m_owners = 0;
};

/// Owns one reference to a RefCounted.
template <class T>
class Ref {
public:
    Ref() = default;
    Ref(T* object) : m_object(object) {
        if (m_object) m_object->addRef();
    }
    Ref(const Ref& other) : Ref(other.m_object) {}
    Ref(Ref&& other) noexcept : m_object(std::exchange(other.m_object, nullptr)) {}
    Ref& operator=(Ref other) noexcept {
        std::swap(m_object, other.m_object);
        return *this;
    }
    ~Ref() {
        if (m_object) m_object->release();
    }

    T* get() const { return m_object; }
    T* operator->() const { return m_object; }
    T& operator*() const { return *m_object; }
    explicit operator bool() const { return m_object != nullptr; }
    bool operator==(const Ref&) const = default;

    /// Hands the reference to the caller, as a script expects of a returned handle.
    T* detach() { return std::exchange(m_object, nullptr); }

private:
    T* m_object = nullptr;
};

template <class T, class... Arguments>
Ref<T> makeRef(Arguments&&... arguments) {
    return Ref<T>(new T(std::forward<Arguments>(arguments)...));
}

} // namespace fulcrum
