// evolve::: genomes of behaviour, and the operators and selection that breed them.

#include "ai/learning/breeding.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"

namespace fulcrum::api {
namespace {

using ai::Genome;
using script::Array;
using script::chargeItems;
using script::TypeBinder;
using GenomeHandle = Handle<Genome>;
using GeneHandle = Handle<std::shared_ptr<const ai::Gene>>;
using Pool = Handle<std::shared_ptr<ai::GenePool>>;
using Text = const std::string&;

/// Charges for looking at each pair of its parts.
const Genome& genomeIn(const GenomeHandle* handle) {
    const Genome& genome = thingIn(handle, "the genome");
    chargeItems(8 + genome.size() * genome.size(), 8);
    return genome;
}

Random& dice() {
    return script::Host::current().random();
}

void bindGene(script::Catalog& catalog) {
    using Kind = ai::Gene::Kind;
    TypeBinder kind = catalog.enumeration("GeneKind", "What a node of an evolved behaviour does with its children.");
    kind.value("action", "It acts, and then they run in order.", static_cast<int>(Kind::Action));
    kind.value("condition", "It chooses one: the first for false, and the second for true.",
               static_cast<int>(Kind::Condition));
    kind.value("decorator", "It runs them in its own way.", static_cast<int>(Kind::Decorator));

    using Self = const GeneHandle&;
    TypeBinder type = bindHandleType(catalog, "Gene", "One node of the behaviour that a genome stands for.");
    type.method("string get_name() const property", "Without its sign.", [](Self self) { return self.thing->name; });
    type.method("GeneKind get_kind() const property", "By its sign: none, ? or !.",
                [](Self self) { return self.thing->kind; });
    type.method("int get_childCount() const property", "How many children it has.",
                [](Self self) { return static_cast<int>(self.thing->children.size()); });
    type.method("Gene@+ child(int index) const", "From 0.", [](Self self, int index) {
        ai::requireWithin(index, 0, static_cast<double>(self.thing->children.size()) - 1, "the index");
        return new GeneHandle({self.thing, &self.thing->children[index]});
    });
    type.method("string text() const", "It and all under it, as a chromosome is written.", [](Self self) {
        std::string text = self.thing->text();
        chargeItems(text.size(), 4);
        return text;
    });
}

void bindGenome(script::Catalog& catalog) {
    TypeBinder bond = catalog.enumeration("Bond", "How a chromosome's root gene joins an output gene of another.");
    bond.value("standard", "It becomes the output's only child.", static_cast<int>(Genome::Bond::Standard));
    bond.value("fusion", "The output consumes it, and takes its children.", static_cast<int>(Genome::Bond::Fusion));
    bond.value("inverseFusion", "It consumes the output.", static_cast<int>(Genome::Bond::Inverse));

    using Self = const GenomeHandle*;
    TypeBinder type = bindHandleType(catalog, "Genome",
                                     "A tree of at most 200 chromosomes, each bonded to an output of its parent. Its "
                                     "parts are numbered depth first from the root, 0. It cannot change.");
    type.method("int get_size() const property", "How many parts it has.",
                [](Self self) { return self->thing.size(); });
    type.method("int get_height() const property", "In parts: 1 for a lone chromosome.",
                [](Self self) { return genomeIn(self).height(); });
    type.method("int chromosomeOf(int part) const", "Its number in the pool.",
                [](Self self, int part) { return self->thing.part(part).chromosome; });
    type.method("int parentOf(int part) const", "-1 for the root.",
                [](Self self, int part) { return self->thing.part(part).parent; });
    type.method("int outputOf(int part) const", "The output of its parent that it is bonded to.",
                [](Self self, int part) { return self->thing.part(part).output; });
    type.method("Bond bondOf(int part) const", "To its parent.",
                [](Self self, int part) { return self->thing.part(part).bond; });
    type.method("int outputCount(int part) const", "Free or not.",
                [](Self self, int part) { return self->thing.outputsOf(part); });
    type.method("int childAt(int part, int output) const", "The part that is bonded there; -1 if it is free.",
                [](Self self, int part, int output) {
                    chargeItems(self->thing.size(), 8);
                    return self->thing.childAt(part, output);
                });
    type.method("Genome@+ branch(int part) const", "That part, with all below it.",
                [](Self self, int part) { return new GenomeHandle(genomeIn(self).branch(part)); });
    type.method("Genome@+ without(int part) const",
                "The rest. Parts before it keep their numbers. The root cannot be removed.",
                [](Self self, int part) { return new GenomeHandle(genomeIn(self).without(part)); });
    type.method("Genome@+ bonded(int part, int output, const Genome@+ child, Bond bond = evolve::standard) const",
                "With the child at that output, which must be free.",
                [](Self self, int part, int output, Self child, Genome::Bond how) {
                    return new GenomeHandle(genomeIn(self).bonded(part, output, genomeIn(child), how));
                });
    type.method("string text() const",
                "Such as Stalk(_, +Swipe): each output is free, or has a bond: + standard, < fusion, > inverse fusion.",
                [](Self self) { return genomeIn(self).text(); });
    type.method("Gene@+ behavior() const", "The tree that it stands for, with every bond made.", [](Self self) {
        chargeItems(16 * self->thing.size());
        return new GeneHandle(std::make_shared<const ai::Gene>(genomeIn(self).behavior()));
    });
}

void bindPool(script::Catalog& catalog) {
    TypeBinder type = bindHandleType(
        catalog, "GenePool", "The chromosomes that there are: small trees of genes, which evolution never cuts.");
    type.factory("GenePool@+ f()", "An empty one.", [] { return new Pool(std::make_shared<ai::GenePool>()); });
    type.method("void add(const string&in name, const string&in genes)",
                "Such as \"isNear?(approach*, twice!(swipe))\": ? marks a condition, ! a decorator, and * a leaf that "
                "is an output. Genes nest at most 20 deep.",
                [](Pool& self, Text name, Text genes) {
                    chargeItems(genes.size() + self.thing->chromosomes().size());
                    self.thing->add(name, genes);
                });
    type.method("int get_size() const property", "How many chromosomes it has.",
                [](const Pool& self) { return static_cast<int>(self.thing->chromosomes().size()); });
    type.method("string nameOf(int chromosome) const", "They are numbered from 0, as they were added.",
                [](const Pool& self, int index) {
                    return self.thing->chromosomes()[Genome(self.thing, index).part(0).chromosome].name;
                });
    type.method("Genome@+ genome(int chromosome) const", "Of that one alone.", [](const Pool& self, int index) {
        return new GenomeHandle({self.thing, index});
    });
    type.method("Genome@+ parse(const string&in text) const", "The reverse of Genome.text.",
                [](const Pool& self, Text text) {
                    chargeItems(4 * text.size());
                    return new GenomeHandle(Genome::parse(self.thing, text));
                });
}

void bindOperators(script::Catalog& catalog) {
    using Parent = const GenomeHandle*;
    catalog.function("Genome@+ addition(const Genome@+ parent)",
                     "Bonds a chromosome of the pool to a free output. Each operator chooses evenly, the bond too, and "
                     "if it can do nothing returns its first parent.",
                     [](Parent parent) { return new GenomeHandle(ai::addition(genomeIn(parent), dice())); });
    catalog.function("Genome@+ deletion(const Genome@+ parent)", "Breaks a bond, and drops all below it.",
                     [](Parent parent) { return new GenomeHandle(ai::deletion(genomeIn(parent), dice())); });
    catalog.function("Genome@+ duplication(const Genome@+ parent)",
                     "Bonds a copy of one of its own chromosomes to a free output.",
                     [](Parent parent) { return new GenomeHandle(ai::duplication(genomeIn(parent), dice())); });
    catalog.function("Genome@+ insertion(const Genome@+ parent, const Genome@+ donor)",
                     "Bonds one of the donor's chromosomes to a free output.", [](Parent parent, Parent donor) {
                         return new GenomeHandle(ai::insertion(genomeIn(parent), genomeIn(donor), dice()));
                     });
    catalog.function("Genome@+ translocation(const Genome@+ first, const Genome@+ second)",
                     "Swaps what hangs from a bond of each, and keeps one of the two.",
                     [](Parent first, Parent second) {
                         return new GenomeHandle(ai::translocation(genomeIn(first), genomeIn(second), dice()));
                     });

    TypeBinder method = catalog.enumeration("Selection", "How parents are chosen.");
    method.value("proportionate", "Each by a spin of a wheel on which shares are fitnesses.",
                 static_cast<int>(ai::Selection::Proportionate));
    method.value("universal",
                 "Stochastic universal sampling: one spin, with evenly spaced pointers. They come in order.",
                 static_cast<int>(ai::Selection::Universal));
    method.value("tournament", "Each is the fittest of some who are drawn at random, with replacement.",
                 static_cast<int>(ai::Selection::Tournament));
    method.value("truncation", "The fittest share, rounded up, in turn from the best.",
                 static_cast<int>(ai::Selection::Truncation));
    catalog.function("array<double>@ normalized(const array<double>&in fitness)",
                     "Shares of the sum; equal ones if that is 0. None may be negative.",
                     [](const Array& fitness) { return Array::resultOf(ai::normalized(fitness.toVector<double>())); });
    catalog.function(
        "array<int>@ select(Selection method, const array<double>&in fitness, int count, int entrants = 4, double "
        "keptShare = 0.5)",
        "The indices of that many parents. A tournament has `entrants`, and truncation keeps `keptShare`.",
        [](ai::Selection how, const Array& fitness, int count, int entrants, double keptShare) {
            chargeItems(4 * fitness.items.size() + std::clamp(count, 0, 1'000'000) * std::clamp(entrants, 1, 1024));
            return Array::resultOf(ai::select(how, fitness.toVector<double>(), count, entrants, keptShare, dice()));
        });
}

} // namespace

void bindGenetics(script::Catalog& catalog) {
    catalog.begin("genomes", "evolve");
    bindGene(catalog);
    bindGenome(catalog);
    bindPool(catalog);
    catalog.begin("evolve", "evolve");
    bindOperators(catalog);
}

} // namespace fulcrum::api
