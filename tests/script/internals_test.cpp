// The offsets, against what AngelScript's public interface says. tests/jit relies on the rest.

#include "scripting/script_run.hpp"

#include "script/vm/bytecode.hpp"
#include "script/vm/internals.hpp"

#include <gtest/gtest.h>

namespace fulcrum::script::internals {
namespace {

struct Internals : testing::Test {
    support::ScriptRun run{"interface I { void g(); } class A : I { void f() {} void g() {} }\n"
                           "void main() { A@ a; Vec2 v; try { abs(v.x); } catch {} }"};
    asIScriptModule& module = *run.host().module(Role::Main);
    asIScriptEngine& engine = run.host().engine();
    asITypeInfo& a = *module.GetTypeInfoByName("A");
    asIScriptFunction& main = *module.GetFunctionByName("main");
};

TEST_F(Internals, OfAContext) {
    asIScriptContext* running = engine.RequestContext();
    running->Prepare(&main);
    EXPECT_EQ(context::status.of(running), asEXECUTION_PREPARED);
    EXPECT_EQ(context::function.of(running), &main);
    EXPECT_EQ(context::registers.of(running).ctx, running);
    EXPECT_EQ(context::calls.of(running).capacity * sizeof(asPWORD),
              engine.GetEngineProperty(asEP_INIT_CALL_STACK_SIZE) * sizeof(context::SavedCall));
    EXPECT_LT(context::stackBlocks.of(running).first[context::stackIndex.of(running)],
              context::registers.of(running).stackPointer);
    EXPECT_FALSE(context::isInterrupted.of(running));
    engine.ReturnContext(running);
}

TEST_F(Internals, OfAFunction) {
    const void* script = function::script.of(&main);
    EXPECT_EQ(allFunctions.of(&engine).first[main.GetId()], &main);
    EXPECT_EQ(body::code.of(script).first, bytecodeOf(main).data());
    EXPECT_EQ(body::tries.of(script).length, 1U);
    EXPECT_EQ(body::pointerCount.of(script), 1U);
    EXPECT_EQ(body::objectTypes.of(script).first[0], &a);
    EXPECT_GE(body::stackDwords.of(script), body::variableDwords.of(script));
    EXPECT_EQ(function::native.of(&main), nullptr);
    const int owners = main.AddRef();
    EXPECT_EQ(function::owners.of(&main), owners);
    main.Release();

    const void* absolute = function::native.of(engine.GetGlobalFunctionByDecl("double abs(double)"));
    EXPECT_EQ(native::convention.of(absolute), native::plainConvention);
    EXPECT_TRUE(native::returnsReals.of(absolute));
    EXPECT_EQ(reinterpret_cast<double (*)(double)>(native::address.of(absolute))(-2), 2);
}

TEST_F(Internals, OfAClassAndItsObjects) {
    EXPECT_EQ(type::flags.of(&a), a.GetFlags());
    EXPECT_EQ(type::interfaces.of(&a).first[0], a.GetInterface(0));
    EXPECT_EQ(type::virtuals.of(&a).first[function::virtualIndex.of(a.GetMethodByName("g"))],
              a.GetMethodByName("g", false));

    auto* made = static_cast<asIScriptObject*>(engine.CreateScriptObject(&a));
    EXPECT_EQ(object::type.of(made), &a);
    EXPECT_EQ(object::virtualTable.of(made), objectVirtuals + 2);
    EXPECT_EQ(made->AddRef(), 2);
    EXPECT_EQ(object::owners.of(made), 2);
    made->Release();
    made->Release();
}

} // namespace
} // namespace fulcrum::script::internals
