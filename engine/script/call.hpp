#pragma once

#include "script/host.hpp"

namespace fulcrum::script {

/// One call into a script. It never throws: what goes wrong becomes the host's failure.
///
///     Call call(host, function);
///     if (call.with(3).with(0.5).run()) use(call.result<bool>());
class Call {
public:
    /// `object` is for a method.
    Call(Host& host, asIScriptFunction* function, void* object = nullptr);
    Call(const Call&) = delete;
    ~Call();

    /// Starts over, for calling a function that is not a method many times. The arguments must be given again.
    Call& again();

    Call& with(bool value);
    Call& with(int value);
    Call& with(double value);
    /// For a parameter of any object type: a handle gains a reference, and a value is copied.
    Call& withObject(const void* object);
    /// For a reference parameter, or a handle whose reference the caller hands over.
    Call& withAddress(const void* address);

    /// False when the host has stopped, in this call or before it.
    bool run();

    /// After a run that succeeded. A returned object lives as long as this Call.
    template <class T>
    T result() const {
        return *static_cast<T*>(m_context->GetAddressOfReturnValue());
    }

private:
    Host& m_host;
    asIScriptFunction* m_function;
    asIScriptContext* m_context = nullptr; ///< Null when the call cannot be made.
    bool m_isNested = false;
    asUINT m_nextArgument = 0;
};

/// Owns a reference to a script's function, delegate or object.
template <class T>
class Held {
public:
    explicit Held(T* thing = nullptr) : m_thing(thing) {
        if (m_thing) m_thing->AddRef();
    }
    Held(const Held& other) : Held(other.m_thing) {}
    Held& operator=(const Held&) = delete;
    ~Held() {
        if (m_thing) m_thing->Release();
    }

    T* get() const { return m_thing; }

private:
    T* m_thing;
};

} // namespace fulcrum::script
