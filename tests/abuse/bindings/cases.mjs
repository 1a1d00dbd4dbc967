// Writes the script for each bad call. After it, every method of the object and of the result is tried, since a bad
// value that was let in may do its harm later.
import { isHandle, spoilingsOf, spoilingsOfSelf } from "./bad.mjs";
import { callables, lineageOf, types } from "./listing.mjs";
import { byName, byType, filled, lambdas } from "./ordinary.mjs";

export const clientTopics = ["client", "input", "gui", "ghosts", "lobby", "scenery"];

function spelt(type) {
    return type.replace(/\w+/g, word => (types.get(word)?.name ?? word) + (isHandle(word) && !filled[word] ? "@" : ""));
}

function ordinaryOf(type) {
    if (byType[type]) return byType[type];
    const [, container, item] = type.match(/^(\w+)<(\w+).*>$/) ?? [];
    if (container) return filled[container](item === "Agent" ? "resident" : ordinaryOf(item));
    if (types.get(type)?.kind === "enum") return "SELF(0)";
    throw new Error(`ordinary.mjs has no value of ${type}`);
}

function filledIn(text, type, variable) {
    return text.replaceAll("$", variable).replaceAll("SELF", spelt(type));
}

function declared(type, variable, value = ordinaryOf(type)) {
    const start = value.startsWith("$") ? "; " : " = ";
    const handle = value.startsWith("SELF(") && filled[type.replace(/<.*/, "")] ? "@" : "";
    return filledIn(`SELF${handle} $${start}${value}${value.endsWith(";") ? "" : ";"}`, type, variable);
}

/** A template's member, once for each of a few types of item. */
function instancesOf(callable) {
    if (!filled[callable.owner]) return [{ ...callable, self: callable.owner }];
    const items = ["Lattice", "Space"].includes(callable.owner) ? ["Agent"] : ["double", "string", "Agent"];
    return items.map(item => {
        const put = type => type.replace(/\b[TKV]\b/g, item);
        const self = put(callable.owner === "Dictionary" ? "Dictionary<K, V>" : `${callable.owner}<T>`);
        const parameters = callable.parameters.map(each => ({ ...each, type: put(each.type) }));
        return { ...callable, self, parameters, result: callable.kind === "constructor" ? self : put(callable.result) };
    });
}

const instances = callables.flatMap(instancesOf);

function argumentFor(call, parameter, variable, spoiling = "") {
    const type = parameter.type === "?" ? "Agent" : parameter.type;
    if (lambdas[type]) return { setUp: "", text: spoiling || lambdas[type][0] };
    const keys = [`${call.id}.${parameter.name}`, `${call.id.split(".")[0]}.${parameter.name}`, parameter.name];
    const given = /^(null|void|$)/.test(parameter.otherwise ?? "") ? undefined : parameter.otherwise;
    // A slot of the lamp is named for its type.
    const slot = call.parameters.at(-1).type.replace(/<.*/, "");
    const named = keys.map(key => byName[key]).find(Boolean)?.replace("SLOT", slot);
    const value = named ?? (type === "Agent" ? "resident" : given);
    return { setUp: declared(type, variable, value) + filledIn(spoiling, type, variable), text: variable };
}

/** Statements that make the call on `self`. `spoilings` has one, or none, for each parameter. */
function callOf(call, spoilings = [], around = text => text) {
    const parts = call.parameters.map((each, index) => argumentFor(call, each, `a${index}`, spoilings[index]));
    const target = call.kind === "constructor" ? spelt(call.self).replace(/@$/, "")
        : call.owner ? `self.${call.name}` : call.name;
    const isCalled = ["function", "constructor"].includes(call.kind);
    const text = isCalled ? `${target}(${parts.map(part => part.text).join(", ")})` : target;
    return `${parts.map(part => part.setUp).join(" ")} ${around(text)};`;
}

function membersOf(type, isClient) {
    const owners = [type, ...lineageOf(type)];
    const isLast = call => ["delete", "remove", "clear"].includes(call.name);
    const members = instances.filter(call => owners.includes(call.self) && call.kind !== "constructor" &&
        !call.name.match(/^(op[A-Z]|disconnect)/) && !(isClient && !isForClients(call)));
    return [...members.filter(call => !isLast(call)), ...members.filter(isLast)];
}

function isForClients(call) {
    return [...clientTopics, "core", "draw"].includes(call.topic);
}

/** Each call has a function of its own: AngelScript's catch can leak a variable that shares an earlier one's slot. */
function exerciserOf(type, isClient) {
    const self = `${spelt(type).replace(/@$/, "")}${isHandle(type.replace(/<.*/, "")) ? "@" : ""} self`;
    const members = membersOf(type, isClient);
    return `${members.map((call, index) => `void member${index}(${self}) { ${callOf(call)} }\n`).join("")}
        void exercise(${self}) { ${self.includes("@ self") ? "if (self is null) return;" : ""}
        ${members.map((_, index) => `try { member${index}(self); } catch {}\n`).join("")} }`;
}

/** Each parameter spoilt alone, and then all of one type together, as a width and a height. */
function spoilingsFor(call) {
    const choices = call.parameters.map(({ type, isOut }) =>
        isOut ? [] : lambdas[type] ? ["null", ...lambdas[type].slice(1)] : spoilingsOf(type === "?" ? "Agent" : type));
    const sets = choices.flatMap((edits, index) => edits.flatMap(edit => [
        call.parameters.map((_, other) => (other === index ? edit : "")),
        call.parameters.map(other => (other.type === call.parameters[index].type && !other.isOut ? edit : "")),
    ]));
    return [...new Map(sets.map(set => [set.join("|"), set])).values()];
}

function casesOf(call) {
    const hasSelf = call.owner && call.kind !== "constructor";
    const isExercised = type =>
        !["string", "Vec2", "Cell", "Color"].includes(type) && (types.has(type) || type === call.self);
    const exercisesResult = isExercised(call.result) && types.get(call.result.replace(/<.*/, "")).kind === "class" &&
        call.kind !== "field" && !call.name.startsWith("op");
    const exercisesSelf = hasSelf && isExercised(call.self);
    const exercised = [exercisesSelf && call.self, exercisesResult && call.result].filter(Boolean);
    const usingResult = text => (exercisesResult ? `exercise(${text})` : text);
    return [[], ...spoilingsFor(call)].map((spoilings, index) => ({
        call,
        exercised,
        isOrdinary: index === 0,
        label: `${call.text} with ${spoilings.map(each => each || "_").join(" | ")}`,
        body: `${hasSelf ? declared(call.self, "self", byName[`${call.id}.self`]) : ""}
            try { ${callOf(call, spoilings, usingResult)} } catch { refused(); }
            ${exercisesSelf ? "exercise(self);" : ""}`,
    }));
}

function casesOfSpoiltSelf(call) {
    return spoilingsOfSelf(call.self).map(edit => ({
        call,
        exercised: [call.self],
        label: `every method of ${call.self} after ${edit}`,
        body: `${declared(call.self, "self")} try { ${filledIn(edit, call.self, "self")} exercise(self); } catch {}`,
    }));
}

const oneOfEachClass =
    new Map(instances.filter(call => call.owner && call.topic !== "draw").map(call => [call.self, call]));

/** Each is { call, label, body, exercised, isOrdinary }. */
export const cases = [...instances.flatMap(casesOf), ...[...oneOfEachClass.values()].flatMap(casesOfSpoiltSelf)];

/** Declares case0, case1 and so on, and all that they need. `heading` goes before each. */
export function scriptFor(chosen, isClient, heading = () => "") {
    const objects = isClient ? [] : [...types.keys()].filter(type => lineageOf(type).includes("SimObject"));
    const exercised = [...new Set(chosen.flatMap(each => each.exercised))];
    const making = objects.map(type => `{ ${declared(type, "it")} it.delete(); @gone${type} = it; }`);
    return `${objects.map(type => `${type}@ gone${type};`).join("\n")}
        void makeTheGone() { ${making.join("\n")} }
        ${exercised.map(type => exerciserOf(type, isClient)).join("")}
        ${chosen.map((each, index) => `${heading(index)} void case${index}() { ${each.body} }`).join("\n")}`;
}
