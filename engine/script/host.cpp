#include "script/host.hpp"

#include "core/text.hpp"
#include "script/catalog/installer.hpp"
#include "script/heap/heap.hpp"
#include "script/heap/memory.hpp"
#include "script/inspect/profiler.hpp"
#include "script/jit/jit.hpp"
#include "script/vm/bytecode.hpp"
#include "script/vm/internals.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::script {
namespace {

constexpr std::int64_t stepsPerCheckpoint = 1024;
constexpr int deepestRecursion = 10'000;

thread_local Host* currentHost = nullptr;

asIScriptEngine* makeEngine() {
    tallyAngelScript();
    [[maybe_unused]] static const int once = asPrepareMultithread();
    thread_local const struct ThreadData {
        ~ThreadData() { asThreadCleanup(); }
    } threadData;
    asIScriptEngine* engine = asCreateScriptEngine();
    engine->SetEngineProperty(asEP_BUILD_WITHOUT_LINE_CUES, true);
    // With or without machine code, so that both run the same bytecode.
    engine->SetEngineProperty(asEP_INCLUDE_JIT_INSTRUCTIONS, true);
    // Machine code leaves a call that needs another block of stack to the interpreter.
    engine->SetEngineProperty(asEP_DISALLOW_EMPTY_LIST_ELEMENTS, true); // Or {1, 2,} would have three.
    engine->SetEngineProperty(asEP_INIT_STACK_SIZE, 100'000);
    engine->SetEngineProperty(asEP_INIT_GLOBAL_VARS_AFTER_BUILD, false);
    engine->SetEngineProperty(asEP_AUTO_GARBAGE_COLLECT, false);
    // Growing the call stack takes quadratic time, so it starts at its full size.
    engine->SetEngineProperty(asEP_INIT_CALL_STACK_SIZE, deepestRecursion);
    engine->SetEngineProperty(asEP_MAX_CALL_STACK_SIZE, deepestRecursion);
    engine->SetEngineProperty(asEP_MAX_NESTED_CALLS, 500);
    return engine;
}

} // namespace

Host::Host(const Catalog& catalog, HostOptions options, void* owner)
    : m_catalog(catalog), m_options(std::move(options)), m_owner(owner), m_engine(makeEngine()),
      m_installer(std::make_unique<Installer>(*m_engine, catalog, m_options.main.topics, m_options.guest.topics)),
      m_heap(std::make_unique<Heap>(*m_engine)), m_jit(std::make_unique<jit::Jit>(*this)),
      m_memoryBaseline(bytesInUse()) {
    if (m_options.observer && m_options.observer->wantsStatements()) {
        m_engine->SetEngineProperty(asEP_BUILD_WITHOUT_LINE_CUES, false);
        m_engine->SetEngineProperty(asEP_OPTIMIZE_BYTECODE, false);
    }
    // Through these, initialisers and destructors run under the budget too.
    m_engine->SetContextCallbacks(lendContext, takeBackContext, this);
    m_engine->SetTranslateAppExceptionCallback(asFUNCTION(onNativeException), this, asCALL_CDECL);
    for (const Role role : {Role::Main, Role::Guest}) {
        const Allowance& allowance = role == Role::Main ? m_options.main : m_options.guest;
        account(role).limit = allowance.steps;
        account(role).random = Random(allowance.seed);
    }
}

Host::~Host() {
    halt();
    for (const Role role : {Role::Guest, Role::Main}) {
        if (module(role)) module(role)->Discard();
    }
    m_heap->collect();
    m_heap.reset();
    m_engine->SetContextCallbacks(nullptr, nullptr);
    for (asIScriptContext* context : m_idleContexts) context->Release();
    m_engine->ShutDownAndRelease();
    const Untallied untallied;
    m_jit.reset();
}

Host& Host::current() {
    return *currentHost;
}

asIScriptContext* Host::lendContext(asIScriptEngine* engine, void* host) {
    Host& self = *static_cast<Host*>(host);
    self.m_interruptedHosts.push_back(std::exchange(currentHost, &self));
    if (!self.m_idleContexts.empty()) {
        asIScriptContext* context = self.m_idleContexts.back();
        self.m_idleContexts.pop_back();
        return context;
    }
    asIScriptContext* context = engine->CreateContext();
    context->SetLineCallback(asFUNCTION(onStep), host, asCALL_CDECL);
    context->SetExceptionCallback(asFUNCTION(onException), host, asCALL_CDECL);
    return context;
}

void Host::takeBackContext(asIScriptEngine* /*engine*/, asIScriptContext* context, void* host) {
    Host& self = *static_cast<Host*>(host);
    context->Unprepare();
    self.m_idleContexts.push_back(context);
    currentHost = self.m_interruptedHosts.back();
    self.m_interruptedHosts.pop_back();
}

std::optional<Role> Host::payerFor(const asIScriptFunction* function) const {
    const asIScriptModule* guest = module(Role::Guest);
    if (!guest) return Role::Main;
    const asIScriptModule* home = function ? function->GetModule() : nullptr;
    if (home == guest) return Role::Guest;
    return home && !function->IsShared() ? std::optional(Role::Main) : std::nullopt;
}

Role Host::payerIn(asIScriptContext& context) const {
    if (const std::optional<Role> role = payerFor(internals::context::function.of(&context))) return *role;
    for (asUINT level = 1; level < context.GetCallstackSize(); ++level) {
        if (const std::optional<Role> role = payerFor(context.GetFunction(level))) return *role;
    }
    return Role::Main;
}

Role Host::payer() const {
    asIScriptContext* context = module(Role::Guest) ? asGetActiveContext() : nullptr;
    return context ? payerIn(*context) : Role::Main;
}

Role Host::culprit() const {
    asIScriptContext* context = asGetActiveContext();
    for (asUINT level = 0; context && module(Role::Guest) && level < context->GetCallstackSize(); ++level) {
        const asIScriptFunction* function = context->GetFunction(level);
        if (function && function->GetModule() == module(Role::Guest)) return Role::Guest;
    }
    return Role::Main;
}

Role Host::roleOf(const asITypeInfo& type) const {
    return type.GetModule() && type.GetModule() == module(Role::Guest) ? Role::Guest : Role::Main;
}

void Host::onStep(asIScriptContext* context, Host* host) {
    const Role role = host->payerIn(*context);
    host->tally(role, *context, 1, false);
    if (--host->account(role).fuel < 0) host->refuel(role, *context);
}

void Host::refuel(Role role, asIScriptContext& context) {
    // There is a step when a call from the engine ends, for which the interpreter does not say where it is.
    if (context.GetState() == asEXECUTION_FINISHED) {
        const std::span<asDWORD> code = bytecodeOf(*internals::context::function.of(&context));
        if (!code.empty()) internals::context::registers.of(&context).programPointer = &code.back();
    }
    checkpoint(role);
    // There is also a step after an exception. Aborting then would have AngelScript free a result that was never made.
    if (m_isHalted && context.GetState() == asEXECUTION_ACTIVE) context.Abort();
}

void Host::charge(std::int64_t steps) {
    asIScriptContext* context = asGetActiveContext();
    const Role role = context ? payerIn(*context) : Role::Main;
    if (context) tally(role, *context, steps, true);
    account(role).fuel -= steps;
    if (account(role).fuel >= 0) return;
    checkpoint(role);
    // Garbage is collected only on a step, so the next one must reach a checkpoint too.
    account(role).granted -= std::exchange(account(role).fuel, 0);
    unwindIfFailed();
}

void Host::tally(Role role, asIScriptContext& context, std::int64_t steps, bool isNative) {
    if (m_options.observer && !m_isHalted) m_options.observer->onSteps(*this, context, role, steps, isNative);
    if (const asIScriptFunction* function = internals::context::function.of(&context))
        spentIn(role, *function) += steps;
}

std::int64_t& Host::spentIn(Role role, const asIScriptFunction& function) {
    Account& paying = account(role);
    if (paying.latestSpender == &function) return *paying.latestSpent;
    std::deque<std::int64_t>& spent = paying.stepsByFunctionId;
    const auto id = static_cast<std::size_t>(function.GetId() & ~internals::imports::idFlag);
    if (id >= spent.size()) {
        const Untallied untallied;
        spent.resize(id + 1);
    }
    paying.latestSpender = &function;
    return *(paying.latestSpent = &spent[id]);
}

std::string Host::describeSpending(Role role) const {
    const std::deque<std::int64_t>& spent = account(role).stepsByFunctionId;
    std::map<std::string, std::int64_t> byName;
    double total = 0;
    for (int id = 0; id < std::ssize(spent); ++id) {
        const asIScriptFunction* function = spent[id] > 0 ? m_engine->GetFunctionById(id) : nullptr;
        if (function) byName[nameOf(*function)] += spent[id];
        total += static_cast<double>(spent[id]);
    }
    std::vector<std::pair<std::string, std::int64_t>> ranked(byName.begin(), byName.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.second; });
    ranked.resize(std::min<std::size_t>(ranked.size(), 3));
    std::vector<std::string> shares;
    for (const auto& [name, steps] : ranked) {
        const double percent = 100 * static_cast<double>(steps) / total;
        if (percent > 0.5 || shares.empty()) shares.push_back(fmt::format("{} ({:.0f}%)", name, percent));
    }
    return "most steps went to " + join(shares, ", ");
}

void Host::checkpoint(Role role) {
    Account& paying = account(role);
    const std::int64_t used = stepsUsed(role);
    if (m_isHalted || used > paying.limit) {
        paying.fuel = 0;
        if (m_isHalted) return;
        paying.granted = paying.limit;
        return fail(Failure::Kind::Steps, culprit(),
                    {.message = fmt::format("the script used up its {} steps here",
                                            withCommas(account(culprit()).limit - account(culprit()).limitedAt)),
                     .hint = "a step is one loop iteration or one call; look for a loop that never ends, or for "
                             "work that is done again and again",
                     .notes = {describeSpending(culprit())}});
    }
    paying.fuel = std::min(stepsPerCheckpoint, paying.limit - used);
    paying.granted = used + paying.fuel;
    // Destructors run during a collection, so it waits for a step: a native may be half way through a change.
    if (asIScriptContext* context = asGetActiveContext(); context && !context->GetSystemFunction()) {
        m_heap->collectIfDue(bytesInUse() - m_memoryBaseline);
    }
    checkMemory(0);
}

void Host::limitGuest(std::int64_t steps) {
    Account& guest = account(Role::Guest);
    guest.granted -= std::exchange(guest.fuel, 0);
    guest.limitedAt = guest.granted;
    guest.limit = guest.granted + std::min(std::max<std::int64_t>(steps, 0), m_options.guest.steps - guest.granted);
}

void Host::reserve(std::int64_t bytes) {
    checkMemory(bytes);
    unwindIfFailed();
}

void Host::checkMemory(std::int64_t extraBytes) {
    const std::int64_t wanted = bytesInUse() - m_memoryBaseline + extraBytes;
    m_peakMemory = std::max(m_peakMemory, std::min(wanted, m_options.memoryBytes));
    if (wanted <= m_options.memoryBytes) return;
    // The main module may only have asked for the last few bytes.
    fail(Failure::Kind::Memory, module(Role::Guest) ? Role::Guest : Role::Main,
         {.message = fmt::format("the script needs more than its {} MB of memory here",
                                 withCommas(m_options.memoryBytes / 1'000'000)),
          .hint = "look for an array, a string or a queue that grows without end"});
}

void Host::halt() {
    m_isHalted = true;
    for (Account& each : m_accounts) each.granted -= std::exchange(each.fuel, 0);
}

void Host::print(std::string_view line) {
    constexpr std::size_t bytesPerStep = 16;
    charge(1 + static_cast<std::int64_t>(line.size() / bytesPerStep));
    if (m_options.print) m_options.print(payer(), line);
}

} // namespace fulcrum::script
