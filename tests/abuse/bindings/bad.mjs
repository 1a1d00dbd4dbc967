// Bad values, as statements that spoil the variable $.
import { lineageOf, types } from "./listing.mjs";

const assigned = values => values.map(value => `$ = ${value};`);
const doubles = ["NAN", "INF", "-INF", "-1", "0", "1e-300", "3e9", "1e300", "-1e300"];
const integers = ["-1", "0", "100000", "2147483647", "-2147483647 - 1"];

const byType = {
    bool: assigned(["false"]),
    double: assigned(doubles),
    int: assigned(integers),
    uint: assigned(["0", "4294967295"]),
    int64: assigned(["-1", "9223372036854775807", "-9223372036854775807 - 1"]),
    uint64: assigned(["18446744073709551615"]),
    string: assigned(['""', '"x".repeated(100000)', '"\\0\\xff\\n{}%s"', '"../a"', '"("', '"1e999"']),
    Vec2: [...doubles.map(value => `$.x = ${value};`), ...doubles.slice(4).map(value => `$.x = $.y = ${value};`)],
    Cell: integers.map(value => `$.x = $.y = ${value};`),
    Color: ["NAN", "INF", "-1"].map(value => `$ = draw::Color(${value}, 0, 0, ${value});`),
    Agent: ["@$ = null;"],
    Ghost: ["@$ = vanished;"],
    Control: ["$.remove();"],
    Client: ["@$ = departed;"],
};

const valueTypes = ["Vec2", "Cell", "Color", "Edge", "HalfPlane", "Vehicle", "Stance", "Mood"];

export function isHandle(type) {
    return type === "Agent" || (types.get(type)?.kind === "class" && type !== "string" && !valueTypes.includes(type));
}

/** Those that leave an object to call methods on. */
export function spoilingsOfSelf(type) {
    const ofFields = byType[type] ? [] : types.get(type)?.fields ?? [];
    return [
        ...(byType[type] ?? []),
        ...(lineageOf(type).includes("SimObject") ? ["$.delete();", `@$ = gone${type};`] : []),
        ...ofFields.flatMap(field => spoilingsOf(field.type).map(edit => edit.replaceAll("$", `$.${field.name}`))),
    ];
}

export function spoilingsOf(type) {
    const [, container, item] = type.match(/^(\w+)<(.*)>$/) ?? [];
    const within = place => spoilingsOf(item).map(edit => edit.replaceAll("$", () => place));
    if (container === "array") return ["$.resize(0);", "$.resize(1);", "$.resize(3000);", ...within("$[0]")];
    if (container === "Grid") return ["$ = SELF();", "$ = SELF(1, 1);", ...within("$[0, 0]")];
    if (container) return [];
    if (types.get(type)?.kind === "enum") return assigned(["SELF(-1)", "SELF(1000)"]);
    return [...(isHandle(type) && type !== "Agent" ? ["@$ = null;"] : []), ...spoilingsOfSelf(type)];
}
