#include "sim/object_builder.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "sim/world.hpp"

#include "sim/assets.hpp"
#include <algorithm>
#include <fmt/core.h>

namespace fulcrum::sim {
namespace {

std::vector<std::string> namesOf(std::string_view ObjectClass::*member) {
    std::vector<std::string> names;
    for (const ObjectClass& objectClass : objectClasses()) names.emplace_back(objectClass.*member);
    return names;
}

std::vector<std::string> datablockClassNames() {
    std::vector<std::string> names = namesOf(&ObjectClass::datablockClass);
    for (const AssetClass& assetClass : assetClasses()) names.emplace_back(assetClass.name);
    return names;
}

/// The position of an object of a class that we lack, if it has one that we can read.
Vec2 foreignPosition(const Fields& fields) {
    try {
        return fields.vector("position", {});
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

ObjectBuilder::~ObjectBuilder() {
    for (const Ref<SimObject>& object : m_unfinished) m_world.remove(*object);
}

void ObjectBuilder::declare(const mission::Mission& mission) {
    for (const Diagnostic& warning : mission.warnings) m_world.listener().onWarning(warning);
    const std::vector<mission::Declaration>& datablocks = mission.datablocks;
    m_declaresDatablocks |= !datablocks.empty();
    for (const mission::Declaration& declaration : datablocks) {
        m_world.datablocks().declare(declaration);
        if (const ObjectClass* objectClass = findClassForDatablock(declaration.className)) {
            warnOfSlips(declaration, objectClass->builtInFields());
        } else if (const AssetClass* assetClass = findAssetClass(declaration.className)) {
            warnOfSlips(declaration, assetClass->fields);
        } else if (std::string hint = didYouMean(declaration.className, datablockClassNames()); !hint.empty()) {
            m_world.listener().onWarning(declaration.origin.diagnose(
                fmt::format("no class of object takes a {}", declaration.className), hint, Severity::Warning));
        }
    }
    // Afterwards, so that one may name another that is declared below it.
    for (const mission::Declaration& declaration : datablocks) checkReferences(declaration, m_world.datablocks());
}

void ObjectBuilder::warnOfSlips(const mission::Declaration& declaration, std::string_view builtInFields) {
    for (const mission::Field& field : declaration.fields) {
        if (!m_checkedKeys.emplace(declaration.className, field.key).second) continue;
        const std::string hint = mission::hintForSlip(field, builtInFields);
        if (hint.empty()) continue;
        m_world.listener().onWarning(
            field.origin.diagnose(fmt::format("'{}' is not a built-in field of {}, so only scripts will see it",
                                              field.key, declaration.className),
                                  hint, Severity::Warning));
    }
}

void ObjectBuilder::attachDatablock(SimObject& object, const ObjectClass& objectClass) {
    const mission::Field* field = object.m_fields.find("dataBlock");
    if (!field || field->value.empty()) return;
    if (!m_declaresDatablocks && !m_world.datablocks().find(field->value)) {
        if (!m_firstUnknownDatablock) m_firstUnknownDatablock = *field;
        m_unknownDatablocks.insert(field->value);
        return;
    }
    Datablock& datablock = m_world.datablocks().require(field->value, field->origin);
    const ObjectClass* intended = findClassForDatablock(datablock.className);
    const bool fits = intended == &objectClass || objectClass.datablockClass.empty() ||
                      (objectClass.name == "AIPlayer" && intended == findClass("Player"));
    if (!fits) {
        throw InputError(
            field->origin.diagnose(fmt::format("{} needs a datablock of class {}, but '{}' is {}", objectClass.name,
                                               objectClass.datablockClass, datablock.name, datablock.className)));
    }
    object.m_datablock = &datablock;
    object.m_fields.fallBackOn(&datablock.fields);
}

Ref<SimObject> ObjectBuilder::configure(const mission::Declaration& declaration) {
    const ObjectClass* objectClass = findClass(declaration.className);
    Ref<SimObject> object =
        (objectClass ? objectClass : findClass(declaration.children.empty() ? "SimObject" : "SimGroup"))->make();
    object->m_name = declaration.name;
    object->m_className = objectClass ? std::string(objectClass->name) : declaration.className;
    if (!declaration.parent.empty()) {
        object->m_fields = m_world.require(declaration.parent).m_fields;
        object->m_fields.fallBackOn(nullptr);
    }
    int rows = 0;
    for (mission::Field field : declaration.fields) {
        const bool isRow = objectClass && objectClass->name == "TileLayer" && equalsIgnoringCase(field.key, "row");
        if (isRow) field.key = fmt::format("row[{}]", rows++);
        object->m_fields.set(std::move(field));
    }

    if (!objectClass) {
        if (!m_firstUnknown.file) m_firstUnknown = declaration.origin;
        m_unknownClasses.insert(declaration.className);
        object->m_position = foreignPosition(object->m_fields);
        object->m_appearance.color = palette::gray;
        object->m_appearance.label = declaration.name.empty() ? declaration.className : declaration.name;
        return object;
    }
    const auto isCustom = [&](const auto& field) { return roleOf(field.key, objectClass->name) == FieldRole::Custom; };
    if (std::ranges::any_of(declaration.fields, isCustom)) warnOfSlips(declaration, objectClass->builtInFields());
    checkReferences(declaration, m_world.datablocks());
    attachDatablock(*object, *objectClass);
    object->readPlacement();
    object->m_isScopeAlways = object->m_fields.flag("scopeAlways", !object->roams());
    object->readSettings();
    return object;
}

SimObject& ObjectBuilder::build(const mission::Declaration& declaration, SimSet* parent) {
    Ref<SimObject> object;
    try {
        if (parent && equalsIgnoringCase(declaration.name, cleanupGroupName)) {
            throw InputError(fmt::format("the name '{}' is reserved", declaration.name),
                             "the world makes that group itself, for what scripts create");
        }
        object = configure(declaration);
        m_world.admit(*object);
        m_unfinished.push_back(object);
        if (parent) parent->add(*object);
        // A set does not own its members, so they belong to the group round it.
        if (parent && !object->group()) parent->group()->add(*object);
        if (!declaration.children.empty() && !dynamic_cast<SimSet*>(object.get())) {
            throw InputError(fmt::format("{} cannot hold other objects", object->className()),
                             "put them side by side in a SimGroup");
        }
    } catch (const InputError& error) {
        if (error.diagnostic().location.line > 0) throw;
        throw InputError(declaration.origin.diagnose(error.diagnostic().message, error.diagnostic().hint));
    }
    for (const mission::Declaration& part : object->parts()) build(part, static_cast<SimSet*>(object.get()));
    for (const mission::Declaration& child : declaration.children) build(child, static_cast<SimSet*>(object.get()));
    return *object;
}

// A mission made for Torque keeps its datablocks in scripts, which we do not have. It is known by declaring none
// and using classes that we lack. In any other, a missing datablock is an error.
void ObjectBuilder::reportWhatIsLacking() const {
    if (m_unknownClasses.empty()) {
        if (const auto& field = m_firstUnknownDatablock) m_world.datablocks().require(field->value, field->origin);
        return;
    }
    std::string message = "these classes are unknown, so their objects are plain ones that do nothing: " +
                          join({m_unknownClasses.begin(), m_unknownClasses.end()}, ", ");
    if (!m_unknownDatablocks.empty()) {
        message += "; these datablocks are not declared, so defaults are used: " +
                   join({m_unknownDatablocks.begin(), m_unknownDatablocks.end()}, ", ");
    }
    Diagnostic warning = m_firstUnknown.diagnose(std::move(message), "", Severity::Warning);
    for (const std::string& name : m_unknownClasses) {
        const std::string hint = didYouMean(name, namesOf(&ObjectClass::name));
        if (!hint.empty()) warning.hint = fmt::format("for '{}', {}", name, hint);
    }
    m_world.listener().onWarning(warning);
}

void ObjectBuilder::finish() {
    reportWhatIsLacking();
    const World::Busy busy(m_world);
    for (const Ref<SimObject>& object : m_unfinished) {
        const mission::Field* className = object->fields().find("class");
        if (object->isDeleted() || !className || className->value.empty() || !findClass(object->className())) continue;
        object->m_behavior = m_world.listener().makeBehavior(*object, *className);
    }
    for (const Ref<SimObject>& object : std::exchange(m_unfinished, {})) {
        if (object->isDeleted()) continue;
        object->m_isAdded = true;
        object->notify({Callback::Add});
    }
}

} // namespace fulcrum::sim
