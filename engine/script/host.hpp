#pragma once

#include "core/jit_mode.hpp"
#include "core/random.hpp"
#include "script/catalog/catalog.hpp"
#include "script/failure.hpp"
#include "script/source/source.hpp"

#include <array>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

namespace fulcrum::script {

class Heap;
class Host;
class Installer;

namespace jit {
class Jit;
}

inline constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
/// What `import ... from` calls the guest.
inline constexpr const char* guestModuleName = "submission";

/// What one module may use.
struct Allowance {
    Topics topics{};
    std::int64_t steps = unlimited;
    std::uint64_t seed = 0;
};

/// Watches the scripts of any number of hosts: a debugger or a profiler. Nothing here may throw.
class Observer {
public:
    virtual ~Observer() = default;
    /// Every statement is then a step, so budgets mean little.
    virtual bool wantsStatements() const { return false; }
    virtual void onCompiled(Host& /*host*/, Role /*role*/) {}
    /// The engine is about to call a script.
    virtual void onCall(Host& /*host*/) {}
    /// One step of the script's own, or those that a native charges it.
    virtual void onSteps(Host& host, asIScriptContext& context, Role payer, std::int64_t count, bool isNative) = 0;
    /// For an error that no `try` will catch, while its calls are still on the stack.
    virtual void onError(Host& /*host*/, asIScriptContext& /*context*/, const Diagnostic& /*error*/) {}
};

struct HostOptions {
    Allowance main{};
    Allowance guest{};
    std::int64_t memoryBytes = 4'000'000'000; ///< Of data, for both modules together.
    SourceLimits sourceLimits{};
    std::function<void(Role, std::string_view line)> print{};
    Observer* observer = nullptr; ///< It must outlive the host. With one, scripts are interpreted.
    JitMode jit = chosenJitMode();
};

/// One AngelScript engine with its budgets. Unless it is forgiving, the first failure stops it for good.
///
/// A step is one loop iteration or one call. It is paid for by the module whose function is running; `shared` code of
/// the main module is paid for by its caller.
class Host {
public:
    /// `owner` is for natives, which reach it through current().
    Host(const Catalog& catalog, HostOptions options, void* owner = nullptr);
    Host(const Host&) = delete;
    ~Host();

    /// The host whose script is running on this thread.
    static Host& current();

    void* owner() const { return m_owner; }
    asIScriptEngine& engine() const { return *m_engine; }

    /// The main module comes first, so that its `shared` code is the version that counts. No script runs yet.
    bool compile(Role role, const FileSource& files, const std::vector<std::string>& entries);
    /// Binds the main module's imports and initialises the globals of both.
    bool start();
    /// Null until it is compiled.
    asIScriptModule* module(Role role) const { return account(role).module; }
    const Sources& sources(Role role) const { return account(role).sources; }

    const std::optional<Failure>& failure() const { return m_failure; }
    /// Adds a line to its first diagnostic, if there is a failure.
    void noteOnFailure(std::string note);
    /// Records it, unless there has been one already.
    void fail(Failure failure);
    /// The same, placed at the line that is running.
    void fail(Failure::Kind kind, Role blame, Diagnostic diagnostic);
    /// For natives that run scripts or fail: leaves the native and the script that called it.
    void unwindIfFailed() const;
    /// For natives: fails as Stopped, and unwinds.
    [[noreturn]] void stop(Diagnostics reasons = {});
    /// Lets no more script run, with no failure.
    void halt();
    bool isHalted() const { return m_isHalted; }
    /// From now on, an error or more steps than this end only the call from the engine that they are in, and are then
    /// listed among the warnings.
    void forgive(std::int64_t stepsPerCall) { m_stepsPerCall = stepsPerCall; }
    /// Goes on after such a failure, if no script is running. Each Call does this itself.
    void recover();

    void warn(Diagnostic warning) { m_warnings.push_back(std::move(warning)); }
    Diagnostics takeWarnings() { return std::exchange(m_warnings, {}); }

    /// Whose code is running.
    Role payer() const;
    Role roleOf(const asITypeInfo& type) const;
    /// For natives. Both unwind when the budget is exceeded; reserve comes before the allocation.
    void charge(std::int64_t steps);
    void reserve(std::int64_t bytes);
    /// Allows the guest this many more steps, or what is left of its allowance if that is less.
    void limitGuest(std::int64_t steps);
    /// The latest error that `try` caught. The guest is told only of its own.
    const std::string& caughtError() { return account(payer()).caughtError; }
    std::int64_t stepsUsed(Role role) const { return account(role).granted - account(role).fuel; }
    std::int64_t peakMemory() const { return m_peakMemory; }
    const jit::Jit& jit() const { return *m_jit; }

    Random& random() { return account(payer()).random; }
    std::uint64_t randomDraws(Role role) const { return account(role).random.draws(); }
    void print(std::string_view line);

private:
    friend class Call;
    friend class Evaluator;
    friend class jit::Jit;

    struct Account {
        std::int64_t fuel = 0;    ///< Steps until the next checkpoint.
        std::int64_t granted = 0; ///< All the fuel that it has been given.
        std::int64_t limit = 0;
        std::int64_t limitedAt = 0; ///< The steps that it had used when the limit was set.
        Random random;
        std::string caughtError;
        asIScriptModule* module = nullptr;
        Sources sources;
        std::deque<std::int64_t> stepsByFunctionId; ///< Machine code keeps their addresses.
        const asIScriptFunction* latestSpender = nullptr;
        std::int64_t* latestSpent = nullptr;
    };

    /// Thrown through a native to leave it.
    struct Unwind {};

    Account& account(Role role) { return m_accounts[static_cast<std::size_t>(role)]; }
    const Account& account(Role role) const { return m_accounts[static_cast<std::size_t>(role)]; }
    Role payerIn(asIScriptContext& context) const;
    /// Nothing, if its caller pays.
    std::optional<Role> payerFor(const asIScriptFunction* function) const;
    /// The guest answers for all that happens in a call of its own, such as a callback given a bad argument.
    Role culprit() const;

    static asIScriptContext* lendContext(asIScriptEngine* engine, void* host);
    static void takeBackContext(asIScriptEngine* engine, asIScriptContext* context, void* host);
    static void onStep(asIScriptContext* context, Host* host);
    static void onException(asIScriptContext* context, Host* host);
    static void onNativeException(asIScriptContext* context, Host* host);

    /// After a step for which there was no fuel.
    void refuel(Role role, asIScriptContext& context);
    std::int64_t& spentIn(Role role, const asIScriptFunction& function);
    void tally(Role role, asIScriptContext& context, std::int64_t steps, bool isNative);
    /// A note of the three functions that have spent the most.
    std::string describeSpending(Role role) const;
    void checkpoint(Role role);
    void checkMemory(std::int64_t extraBytes);
    void bindImports();
    Diagnostic describeMissingImport(const std::string& callingLine) const;
    /// Adds the running line and the calls that led to it.
    void locate(Diagnostic& diagnostic, Role blame) const;

    const Catalog& m_catalog;
    HostOptions m_options;
    void* m_owner;
    asIScriptEngine* m_engine;
    std::unique_ptr<Installer> m_installer;
    std::deque<std::string> m_laterWords; ///< Those that an Evaluator has had installed.
    std::unique_ptr<Heap> m_heap;
    std::unique_ptr<jit::Jit> m_jit;
    std::vector<Account> m_accounts{2}; ///< Not in place: machine code reaches the heap most cheaply.
    std::vector<asIScriptContext*> m_idleContexts;
    std::vector<Host*> m_interruptedHosts; ///< For each context on loan, the host that was current before.
    int m_callDepth = 0;

    bool m_isHalted = false;
    std::optional<std::int64_t> m_stepsPerCall; ///< If it is forgiving.
    std::optional<Failure> m_failure;
    std::optional<Diagnostic> m_nativeError; ///< The whole of the error that a native is raising.
    Diagnostics m_warnings;
    std::vector<asUINT> m_missingImports;
    std::int64_t m_memoryBaseline = 0;
    std::int64_t m_peakMemory = 0;
};

/// Charges the running script for touching `count` items, of which cheap ones come many to a step.
inline void chargeItems(std::size_t count, std::size_t itemsPerStep = 1) {
    if (count >= itemsPerStep) Host::current().charge(static_cast<std::int64_t>(count / itemsPerStep));
}

/// Reserves and charges for copying this much. Small amounts are left to the next checkpoint.
inline void chargeBytes(std::size_t bytes) {
    constexpr std::size_t bytesPerStep = 128;
    if (bytes < bytesPerStep) return;
    Host::current().reserve(static_cast<std::int64_t>(bytes));
    chargeItems(bytes, bytesPerStep);
}

} // namespace fulcrum::script
