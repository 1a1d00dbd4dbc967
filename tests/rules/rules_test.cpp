#include "core/refusal.hpp"
#include "rules/adapter.hpp"
#include "support/files.hpp"
#include "textworld/player.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace fulcrum::rules {
namespace {

using support::refusal;
using testing::AllOf;
using testing::HasSubstr;

const std::string streetOntology = R"(
    [concept.thing]
    slots = { label = "text" }
    [concept.lamp]
    is = "thing"
    slots = { lit = "flag", watts = "number", state = ["whole", "broken"], watchers = "list" }
    [concept.shout]
    order = true
    slots = { words = "text" }
)";

const std::string streetMapping = R"(
    [concept.lamp]
    ids = "all lamps"
    read = { lit = "get @id@ lit", label = "get @id@ label", watchers = "within @id@ people 5" }
    write.lit = "set @id@ lit @lit@"
    [concept.shout]
    do = "say @words@"
)";

struct Rules : testing::Test {
    std::string play(const std::string& rules, const std::string& commands,
                     const std::string& mapping = streetMapping) {
        std::ostringstream output;
        const std::string error = refusal([&] {
            textworld::Player(folder.write("street.toml", ontology), folder.write("street.clp", rules),
                              folder.write("text.toml", mapping), output)
                .obeyFile(folder.write("play.txt", "put L 0 0\nset L group lamps\n" + commands));
        });
        return output.str() + (error == "(accepted)" ? "" : error);
    }

    support::ScratchFolder folder;
    std::string ontology = streetOntology;
};

const std::string lampRules = R"(
    (defrule light ?l <- (lamp (lit FALSE) (state whole) (watchers ? $?)) => (modify ?l (lit TRUE)))
    (defrule dim ?l <- (lamp (lit TRUE) (watchers)) => (modify ?l (lit FALSE))))";

TEST_F(Rules, FactsAndTheWorldKeepInStepBothWays) {
    EXPECT_EQ(play(lampRules, "set L lit false\nput P 9 0\nset P group people\ntick\nget L lit\nput P 3 0\ntick\nget L "
                              "lit\nremove P\ntick\nget L lit"),
              "false\ntrue\nfalse\n");
    EXPECT_EQ(
        play("", "tick\nchange lamp L lit true\ntick\nget L lit\nset L lit false\ntick\nfacts\nremove L\ntick\nfacts"),
        "true\n(lamp (id L) (label \"\") (lit FALSE) (watts 0) (state whole) (watchers))\n");
}

TEST_F(Rules, AnInstructorsChangeLastsUntilTheWorldChanges) {
    EXPECT_EQ(
        play(lampRules,
             "tick\nchange lamp L watchers Ghost\ntick 3\nget L lit\n(length$ (find-all-facts ((?l lamp)) ?l:lit))"),
        "true\n1\n");
}

TEST_F(Rules, AMappingCanSayWhichThingsToReadAgain) {
    const std::string mapping =
        "[concept.lamp]\nids = 'all lamps'\nchanged = 'get L news'\nread.watts = 'get @id@ watts'";
    EXPECT_EQ(play("(defrule tell (lamp (watts ?w)) => (printout t ?w crlf))",
                   "set L watts 1\ntick\nset L watts 2\ntick\nset L watts 3\nset L news L\ntick", mapping),
              "1\n3\n");
}

TEST_F(Rules, AFamilyIsKnownAndAnOrderIsCarriedOutOnce) {
    EXPECT_EQ(
        play(R"((defrule greet (is-a (id ?id) (concept thing)) => (assert (shout (words (str-cat "hello " ?id))))))",
             "tick 3"),
        "hello L\ntick 1: (shout (words \"hello L\"))\n");
}

TEST_F(Rules, ValuesStayValues) {
    EXPECT_THAT(play("(defrule echo (lamp (label ?label)) => (assert (shout (words ?label))))",
                     "set L label \")) (exit) remove L @id@\"\ntick\nall lamps"),
                AllOf(testing::StartsWith(")) (exit) remove L @id@\n"), testing::EndsWith("\nL\n")));
    EXPECT_THAT(play("", "", "[concept.shout]\ndo = 'say \"I say @words@\"'"),
                AllOf(HasSubstr("text.toml:2"), HasSubstr("inside quotes")));
}

TEST_F(Rules, NothingReachesTheSystem) {
    for (const std::string call : {"system", "open",  "remove",     "rename",     "exit",          "load", "save",
                                   "batch",  "eval",  "build",      "funcall",    "time",          "read", "run",
                                   "reset",  "clear", "save-facts", "dribble-on", "assert-string", "sort"}) {
        EXPECT_THAT(play("(defrule a\n =>\n (" + call + "))", "tick"),
                    AllOf(HasSubstr("street.clp:3"), HasSubstr("'" + call + "' is withheld")));
        EXPECT_THAT(play("", "(" + call + ")"), HasSubstr("is withheld"));
    }
    for (const std::string form : {"(defclass a)", "(defmodule a)", "(defgeneric a)", "(assert (a))"})
        EXPECT_THAT(play(form, ""), HasSubstr("cannot start a form"));
}

TEST_F(Rules, EveryWayOfRunningAwayIsStopped) {
    const std::string many = "(defrule fill => (loop-for-count (?i 200) (assert (n ?i))))";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"(defrule spin ?l <- (lamp (watts ?w)) => (modify ?l (watts (+ ?w 1))))",
         "'spin': the rules fired more than 10,000"},
        {"(defrule spin => (while TRUE do 1))", "units of work"},
        {"(defrule spin => (loop-for-count 9000000000000 do 1))", "units of work"},
        {"(deffunction f (?n) (f (+ ?n 1))) (defrule spin => (f 0))", "1,000 deep"},
        {"(defrule spin => (bind ?s a) (while TRUE (bind ?s (str-cat ?s ?s))))", "longer than 10,000"},
        {"(defrule spin => (bind ?s (create$ a)) (while TRUE (bind ?s (create$ ?s ?s))))", "longer than 10,000"},
        {many + "(defrule spin (n ?a) (n ?b) (n ?c) (n ?d) (n ?e) (never) =>)", "the rules "},
        {many + "(defrule spin (n ?a) (n ?b) (n ?c) (n ?d&:(< ?d 0 ?c)) =>)", "the rules "},
        {"(defrule fill => (bind ?s (create$ a)) (loop-for-count 8 (bind ?s (create$ ?s ?s))) (assert (n ?s)))"
         "(defrule spin (n $?a $?b $?c $?d $?e $?f $?g z) =>)",
         "the rules "},
        {"(deffunction f () (while TRUE do 1)) (defglobal ?*g* = (f))", "units of work"},
        {"(defrule deep => " + std::string(5000, '(') + std::string(5000, ')') + ")", "50 deep"},
    };
    for (const auto& [rules, words] : cases) EXPECT_THAT(play(rules, "tick"), HasSubstr(words)) << rules;
}

TEST_F(Rules, SlipsAreNamedWithTheirLines) {
    const std::vector<std::array<std::string, 3>> cases{
        {"(defrule a\n (lamp (lti TRUE))\n =>)", "street.clp:2", "lti"},
        {"(defrule a\n (lamp (state borken))\n =>)", "street.clp:", "allowed values"},
        {"(defrule a\n (lmap (lit TRUE))\n =>)", "street.clp:2", "did you mean 'lamp'"},
        {"(defrule a => (halt)\n(defrule b =>)", "street.clp:1", "')' is missing"},
        {"(defrule a =>))", "street.clp:1:15", "closes nothing"},
        {"(defrule a =>)\n(defrule a =>)", "street.clp:2", "already"},
        {"\n(defrule a => (printout t \xE2\x80\x9Chi\xE2\x80\x9D))", "street.clp:2", "quot"},
        {"\n(defrule a (lamp (watts ?w)) => (/ 1 ?w))", "street.clp:2", "in the rule 'a': attempt to divide by zero"},
        {"\n(defrule a (lamp (watts ?w&:(> (/ 1 ?w) 1))) =>)", "street.clp:2", "in the rule 'a'"},
        {"(defrule a (lamp (lit FALSE)) => (assert (lamp (id L) (lit TRUE))))", "two facts with one id", "modify"},
    };
    for (const auto& [rules, place, words] : cases)
        EXPECT_THAT(play(rules, "tick"), AllOf(HasSubstr(place), HasSubstr(words))) << rules;
    EXPECT_THAT(play("", "", "[concept.lamp]\nread.lit = 'get @name@ lit'"),
                AllOf(HasSubstr("text.toml:2"), HasSubstr("no slot 'name'")));
    EXPECT_THAT(play("", "tick\nchange lamp L state bent"),
                AllOf(HasSubstr("play.txt:4"), HasSubstr("cannot hold 'bent'")));
    ontology = "[concept.'a) (exit']";
    EXPECT_THAT(play("", ""), HasSubstr("cannot be a name"));
    ontology = "format = 2";
    EXPECT_THAT(play("", ""), HasSubstr("format"));
}

TEST_F(Rules, NilCanBeOneOfASlotsChoices) {
    ontology = "[concept.lamp]\nslots = { state = ['nil', 'broken'], watts = 'number' }";
    EXPECT_EQ(play("", "tick\nchange lamp L watts 2\nfacts", "[concept.lamp]\nids = 'all lamps'"),
              "(lamp (id L) (state nil) (watts 2))\n");
}

TEST_F(Rules, AValueThatTheOntologysFactCannotHoldIsNamedWithItsLine) {
    ontology = "[concept.sign]\nslots = { words = 'text' }\n[[fact]]\nconcept = 'sign'\n";
    ontology += "words = '" + std::string(1001, 'a') + "'";
    EXPECT_THAT(play("", "", ""), AllOf(HasSubstr("street.toml:5"), HasSubstr("at most 1,000 bytes")));
}

TEST_F(Rules, TheMapShowsAThingHoweverFarItHasFled) {
    EXPECT_THAT(play("", "put A 1e15 0\nset A speed -1e15\nwalk A L\nremove L\ntick 2000\nlook"), HasSubstr(".A\n"));
}

} // namespace
} // namespace fulcrum::rules
