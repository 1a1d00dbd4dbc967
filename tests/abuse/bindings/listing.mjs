// Reads `fulcrum api --listing` into classes and callables.
import { fulcrum } from "../../web/program.mjs";

const lines = fulcrum(["api", "--listing"]).trimEnd().split("\n").map(line => line.split("\t"));

/** By short name, which is unique: { kind, name, base, fields }. `name` has its namespace. */
export const types = new Map();
for (const [scope, text] of lines) {
    const head = text.match(/^(?:abstract )?(class|enum|interface) (\w+)(?:<.*>)?(?: : (\w+))?$/);
    const [kind, short, base] = head?.slice(1) ?? text.match(/^(funcdef) .* (\w+)\(/)?.slice(1) ?? [];
    const isScripts = text.startsWith("abstract ");
    if (kind && !isScripts) types.set(short, { kind, base, fields: [], name: scope.replace(/^::.*/, "") + short });
}

/** "const array<Vec2>&in" gives "array<Vec2>", and "nav::Map@" gives "Map". */
function bare(type) {
    return type.replace(/const |&\w*|@|\w+::/g, "").trim();
}

function parameterIn(text) {
    const [declared, otherwise] = text.split(" = ");
    const [, type, name = "other"] = declared.match(/^(.*?)(?:(?<!^const) (\w+))?$/);
    return { type: bare(type), name, otherwise, isOut: type.endsWith("&out") };
}

/** Each is { id, topic, kind, owner, name, result, parameters }; `owner` is a class's short name, or empty. */
export const callables = [];
for (const [scope, text, topic] of lines) {
    const [space, owner] = scope.replace(/<.*/, "").split("::");
    if (/^(abstract|class|enum|interface|funcdef) /.test(text)) continue;
    if (owner && types.get(owner)?.kind !== "class") continue; // An enum's values, or callbacks.
    const call = text.match(/^(?:([^(]*) )?(\w+)\((.*)\)( const| explicit)?$/);
    const [result, name] = (call ?? text.match(/^(.*?) (\w+)(?: \{.*)?$/)).slice(1);
    const isField = !call && !text.includes("{") && owner;
    const kind = isField ? "field" : !call ? "value" : result ? "function" : "constructor";
    if (isField) types.get(owner).fields.push({ type: bare(result), name });
    callables.push({
        id: `${owner || space}.${name}`,
        text: `${scope} ${text}`,
        name: owner || !space ? name : `${space}::${name}`,
        result: bare(result ?? owner),
        parameters: call?.[3] ? call[3].split(/, (?![^(<]*[)>])/).map(parameterIn) : [],
        topic,
        kind,
        owner,
    });
}

/** Itself first. */
export function lineageOf(type) {
    return types.has(type) ? [type, ...lineageOf(types.get(type).base)] : [];
}
