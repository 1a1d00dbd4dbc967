#include "script/call.hpp"

#include <fmt/core.h>

namespace fulcrum::script {
namespace {

/// Each level is on the C++ stack as well.
constexpr int deepestCallbacks = 200;

} // namespace

Call::Call(Host& host, asIScriptFunction* function, void* object) : m_host(host), m_function(function) {
    host.recover();
    if (++host.m_callDepth > deepestCallbacks) {
        host.fail(Failure::Kind::Script, host.payer(),
                  {.message = fmt::format("callbacks have set each other off {} deep", deepestCallbacks),
                   .hint = "look for one that causes itself to run again, such as an onDamage that does damage"});
    }
    if (host.isHalted()) return;
    // Borrowing the running context keeps one call stack, which tells who pays and how an error came about.
    asIScriptContext* active = asGetActiveContext();
    m_isNested = active && active->GetEngine() == &host.engine() && active->PushState() >= 0;
    m_context = m_isNested ? active : host.engine().RequestContext();
    if (m_context->Prepare(function) < 0) {
        host.fail(Failure::Kind::Fault, Role::Main, {"a script function could not be prepared"});
    }
    if (object) m_context->SetObject(object);
}

Call::~Call() {
    if (m_isNested) {
        m_context->PopState();
    } else if (m_context) {
        m_host.engine().ReturnContext(m_context);
    }
    --m_host.m_callDepth;
    m_host.recover();
}

Call& Call::again() {
    if (m_context && m_context->GetState() == asEXECUTION_FINISHED) m_context->Prepare(m_function);
    m_nextArgument = 0;
    return *this;
}

Call& Call::with(bool value) {
    if (m_context) m_context->SetArgByte(m_nextArgument++, value ? 1 : 0);
    return *this;
}

Call& Call::with(int value) {
    if (m_context) m_context->SetArgDWord(m_nextArgument++, static_cast<asDWORD>(value));
    return *this;
}

Call& Call::with(double value) {
    if (m_context) m_context->SetArgDouble(m_nextArgument++, value);
    return *this;
}

Call& Call::withObject(const void* object) {
    if (m_context) m_context->SetArgObject(m_nextArgument++, const_cast<void*>(object));
    return *this;
}

Call& Call::withAddress(const void* address) {
    if (m_context) m_context->SetArgAddress(m_nextArgument++, const_cast<void*>(address));
    return *this;
}

bool Call::run() {
    if (m_host.isHalted()) return false;
    if (Observer* observer = m_host.m_options.observer) observer->onCall(m_host);
    if (m_context->Execute() != asEXECUTION_FINISHED) {
        // The host has failed already, unless a `try` round the native that made this call seemed about to catch it.
        m_host.fail(Failure::Kind::Script, m_host.payer(),
                    {.message = "a callback ended in an error: " + m_host.caughtError(),
                     .hint = "a try outside a callback cannot catch it: put one inside"});
    }
    return !m_host.isHalted();
}

} // namespace fulcrum::script
