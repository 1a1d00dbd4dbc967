#include "script/catalog/catalog.hpp"

#include "core/text.hpp"

namespace fulcrum::script {
namespace {

/// The word before the parameters or, without any, the last one. A property is known without its "get_".
std::string_view declaredName(std::string_view declaration) {
    const std::string_view head = declaration.substr(0, declaration.find('('));
    const std::string_view name = head.substr(head.rfind(' ') + 1);
    return name.starts_with("get_") ? name.substr(4) : name;
}

std::string_view withoutSubtypes(std::string_view type) {
    return type.substr(0, type.find('<'));
}

bool isOperator(std::string_view name) {
    return name.size() > 2 && name.starts_with("op") && name[2] >= 'A' && name[2] <= 'Z';
}

} // namespace

std::string_view Binding::ownerName() const {
    return withoutSubtypes(owner);
}

std::string Binding::fullName() const {
    std::string text = *space ? std::string(space) + "::" : "";
    if (!*owner) return text.append(name);
    text.append(ownerName());
    return kind == Kind::Behaviour ? text : text.append(".").append(declaredName(declaration));
}

Binding& TypeBinder::addMethod(const char* declaration, const char* doc, const asSFuncPtr& native,
                               std::string_view neededWith) {
    Binding& binding = m_catalog.add(Binding::Kind::Method, declaration, m_keepsDocs ? doc : "", m_owner);
    binding.native = native;
    binding.convention = asCALL_CDECL_OBJFIRST;
    if (isOperator(binding.name)) binding.name = {};
    if (!neededWith.empty()) binding.name = neededWith;
    return binding;
}

Binding& TypeBinder::addBehaviour(asEBehaviours which, const char* declaration, const char* doc,
                                  const asSFuncPtr& native) {
    Binding& binding = m_catalog.add(Binding::Kind::Behaviour, declaration, doc, m_owner);
    const bool hasNoObject =
        which == asBEHAVE_FACTORY || which == asBEHAVE_LIST_FACTORY || which == asBEHAVE_TEMPLATE_CALLBACK;
    binding.native = native;
    binding.convention = hasNoObject ? asCALL_CDECL : asCALL_CDECL_OBJFIRST;
    binding.flags = which;
    binding.name = {};
    return binding;
}

void TypeBinder::property(const char* declaration, const char* doc, std::size_t offset) {
    m_catalog.add(Binding::Kind::Property, declaration, doc, m_owner).number = static_cast<int>(offset);
}

void TypeBinder::funcdef(const char* declaration) {
    m_catalog.add(Binding::Kind::Funcdef, declaration, "", m_owner).name = {};
}

void TypeBinder::value(const char* name, const char* doc, int number) {
    m_catalog.add(Binding::Kind::EnumValue, name, doc, m_owner).number = number;
}

void Catalog::begin(std::string_view topic, const char* space) {
    m_topic = topic;
    m_space = space;
}

Binding& Catalog::add(Binding::Kind kind, const char* declaration, const char* doc, const char* owner) {
    return m_bindings.emplace_back(Binding{kind, declaration, doc, m_topic, m_space, owner, declaredName(declaration)});
}

Binding& Catalog::addFunction(const char* declaration, const char* doc, const asSFuncPtr& native) {
    Binding& binding = add(Binding::Kind::Function, declaration, doc);
    binding.native = native;
    binding.convention = asCALL_CDECL;
    return binding;
}

void Catalog::constant(const char* declaration, const char* doc, const void* address) {
    add(Binding::Kind::Constant, declaration, doc).address = address;
}

void Catalog::funcdef(const char* declaration, const char* doc) {
    add(Binding::Kind::Funcdef, declaration, doc);
}

void Catalog::prelude(std::string_view name, const char* doc, const char* code) {
    add(Binding::Kind::Prelude, code, doc).name = name;
}

TypeBinder Catalog::type(const char* declaration, const char* doc, asDWORD flags, std::size_t size) {
    Binding& binding = add(Binding::Kind::Type, declaration, doc);
    binding.name = withoutSubtypes(declaration);
    binding.flags = flags;
    binding.number = static_cast<int>(size);
    return extend(flags & asOBJ_TEMPLATE ? keep(replaced(declaration, "class ", "")) : declaration);
}

TypeBinder Catalog::enumeration(const char* name, const char* doc) {
    add(Binding::Kind::Enum, name, doc);
    return extend(name);
}

Topics Catalog::topics() const {
    Topics topics;
    for (const Binding& binding : m_bindings) topics.emplace(binding.topic);
    return topics;
}

} // namespace fulcrum::script
