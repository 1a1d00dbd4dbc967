#pragma once

#include "script/catalog/shortcut.hpp"
#include "script/vm/angelscript.hpp"

#include <deque>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum::script {

/// One thing that scripts can name, with its documentation.
struct Binding {
    enum class Kind : std::uint8_t {
        Type,
        Enum,
        EnumValue,
        Funcdef,
        Function,
        Constant,
        Method,
        Property,
        Behaviour,
        Prelude, ///< Script code, which is compiled into any module that names it.
    };

    Kind kind;
    const char* declaration;
    const char* doc; ///< Empty for plumbing that scripts do not name.
    std::string_view topic{};
    const char* space = "";
    const char* owner = "";  ///< For a member, its type as declarations write it: "array<T>".
    std::string_view name{}; ///< The word that a script must use to need it. Empty: it comes with its owner.

    asSFuncPtr native{};
    asDWORD convention = 0;
    Shortcut shortcut = Shortcut::None;
    asDWORD flags = 0; ///< A type's traits, or which behaviour it is.
    int number = 0;    ///< A type's size, a property's offset or an enum's value.
    const void* address = nullptr;

    void inlineAs(Shortcut how) { shortcut = how; }

    bool isType() const { return kind == Kind::Type || kind == Kind::Enum || (kind == Kind::Funcdef && !*owner); }
    std::string_view ownerName() const;
    /// "sim::find", "array.sort".
    std::string fullName() const;
};

using Topics = std::set<std::string, std::less<>>;

class Catalog;

/// Adds members to one type. Each native is a lambda without captures, or a function; a method's takes the object
/// first.
class TypeBinder {
public:
    TypeBinder(Catalog& catalog, const char* owner) : m_catalog(catalog), m_owner(owner) {}

    /// One that drops the documentation of methods, for those that are described elsewhere.
    TypeBinder undocumented() const {
        TypeBinder copy = *this;
        copy.m_keepsDocs = false;
        return copy;
    }

    /// `neededWith` names the word that brings it in, where that is not its own name.
    Binding& method(const char* declaration, const char* doc, auto native, std::string_view neededWith = {}) {
        return addMethod(declaration, doc, asFunctionPtr(+native), neededWith);
    }
    Binding& constructor(const char* declaration, const char* doc, auto native) {
        return addBehaviour(asBEHAVE_CONSTRUCT, declaration, doc, asFunctionPtr(+native));
    }
    void factory(const char* declaration, const char* doc, auto native) {
        addBehaviour(asBEHAVE_FACTORY, declaration, doc, asFunctionPtr(+native));
    }
    Binding& behaviour(asEBehaviours which, const char* declaration, auto native) {
        return addBehaviour(which, declaration, "", asFunctionPtr(+native));
    }
    void property(const char* declaration, const char* doc, std::size_t offset);
    void funcdef(const char* declaration);
    void value(const char* name, const char* doc, int number);

private:
    Binding& addMethod(const char* declaration, const char* doc, const asSFuncPtr& native, std::string_view neededWith);
    Binding& addBehaviour(asEBehaviours which, const char* declaration, const char* doc, const asSFuncPtr& native);

    Catalog& m_catalog;
    const char* m_owner;
    bool m_keepsDocs = true;
};

/// The whole script API, as data. The text that it is given must outlive it, as literals do; see keep.
class Catalog {
public:
    /// What follows belongs to this topic, which is the unit of access, and lives in this namespace.
    void begin(std::string_view topic, const char* space = "");

    Binding& function(const char* declaration, const char* doc, auto native) {
        return addFunction(declaration, doc, asFunctionPtr(+native));
    }
    void constant(const char* declaration, const char* doc, const void* address);
    void funcdef(const char* declaration, const char* doc);
    void prelude(std::string_view name, const char* doc, const char* code);

    /// A template is declared as "Grid<class T>". The names of types are unique across namespaces.
    TypeBinder type(const char* declaration, const char* doc, asDWORD flags, std::size_t size = 0);
    /// One with no methods.
    void interface(const char* name, const char* doc) { type(name, doc, 0); }
    TypeBinder enumeration(const char* name, const char* doc);
    /// For adding members, perhaps of another topic, to a type that is already declared.
    TypeBinder extend(const char* type) { return {*this, type}; }

    /// Keeps generated text for as long as the catalog lives.
    const char* keep(std::string text) { return m_keptText.emplace_back(std::move(text)).c_str(); }

    const std::deque<Binding>& bindings() const { return m_bindings; }
    Topics topics() const;

private:
    friend class TypeBinder;

    Binding& add(Binding::Kind kind, const char* declaration, const char* doc, const char* owner = "");
    Binding& addFunction(const char* declaration, const char* doc, const asSFuncPtr& native);

    std::deque<Binding> m_bindings;
    std::deque<std::string> m_keptText;
    std::string_view m_topic;
    const char* m_space = "";
};

} // namespace fulcrum::script
