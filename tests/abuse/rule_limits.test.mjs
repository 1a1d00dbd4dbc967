// The limits on rules and ontologies, on the text-mode host.

import { fileWith } from "./homework.mjs";
import { megabyte, nested, repeated, testLimits } from "./refusals.mjs";

function rules(text, ontology = "[concept.thing]") {
    return ["rules", fileWith("ontology.toml", `format = 1\n${ontology}`), fileWith("rules.clp", text),
        fileWith("mapping.toml", "format = 1"), fileWith("commands.txt", "tick\n")];
}
const firing = (actions, before = "") => rules(`${before}\n(defrule go => ${actions})`);
const ontology = text => rules("", text);
const withSlot = (type, value) =>
    ontology(`[concept.thing]\nslots = { a = "${type}" }\n[[fact]]\nconcept = "thing"\nid = "one"\na = ${value}`);

testLimits({ status: 2 }, [
    ["a file of rules", megabyte, n => rules("\n".repeat(n)), /1 MB|1,000,000/],
    ["one form", 20_000, n => rules(`${"(defrule go =>".padEnd(n - 1)})`), /20,000/],
    ["nesting of brackets", { at: 49, past: [50, 2000] }, n => firing(nested(n, "(abs ", "1", ")")), /50/],
    ["concepts", 200, n => ontology(repeated(n, i => `[concept.c${i}]`)), /200/],
    ["slots", { at: 49, past: 51 },
        n => ontology(`[concept.thing.slots]\n${repeated(n, i => `s${i} = "flag"`)}`), /50/],
    ["starting facts", 10_000,
        n => ontology(`[concept.thing]\n${repeated(n, i => `[[fact]]\nconcept = "thing"\nid = "t${i}"`)}`), /10,000/],
    ["a text from the host", 1000, n => withSlot("text", `"${"x".repeat(n)}"`), /1,000 bytes/],
    ["a list from the host", 1000, n => withSlot("list", `[${repeated(n, i => `"s${i}"`, ",")}]`), /1,000 symbols/],
    ["nesting of TOML's arrays", { past: 100_000 }, n => ontology(`a = ${nested(n, "[", "", "]")}`), /nest|deep/],
    ["nesting of TOML's keys", { past: 200_000 }, n => ontology(`${"a.".repeat(n)}a = 1`), /nest|deep/],

    ["firings in a step", 10_000, n => rules(`(deffacts start (count 0))
        (defrule up ?old <- (count ?n&:(< ?n ${n})) => (retract ?old) (assert (count (+ ?n 1))))`), /10,000/],
    ["work in a loop", { past: 0 }, () => firing("(while TRUE do (abs 1))"), /2,000,000/],
    ["work in matching", { past: 100 }, n => rules(`(deffacts start ${repeated(n, i => `(a ${i})`)})
        (defrule join (a ?p) (a ?q) (a ?r) (a ?s) (a ?t&:(< (+ ?p ?q ?r ?s ?t) 0)) =>)`), /2,000,000|64 MB/],
    ["memory", { past: 9000 }, n => firing(`(bind ?list (create$ ${"a ".repeat(n)}))
        (loop-for-count (?i 100000) (assert (big ?i ?list)))`), /64 MB/],
    ["depth of calls", { at: 100, past: 1001 },
        n => firing(`(down ${n})`, "(deffunction down (?n) (if (> ?n 0) then (down (- ?n 1))))"), /1,000/],
    ["a string in a rule", { at: 13, past: [14, 60] },
        n => firing(`(bind ?s "x") (loop-for-count ${n} (bind ?s (str-cat ?s ?s)))`), /10,000/],
    ["a list in a rule", { at: 13, past: [14, 60] },
        n => firing(`(bind ?s (create$ x)) (loop-for-count ${n} (bind ?s (create$ ?s ?s)))`), /10,000/],
]);
