#include "ai/learning/genome.hpp"

#include "core/diagnostic.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::ai {
namespace {

constexpr std::string_view bondSigns = "+<>";
constexpr std::size_t longestChromosome = 1000;
/// A behaviour, which is built and freed by recursion, may be this deep for each part of its genome.
constexpr int deepestChromosome = 20;

/// Both notations are names, signs, and lists in brackets.
class Notation {
public:
    explicit Notation(std::string_view text) : m_whole(text), m_rest(trimmed(text)) {}

    bool take(char sign) {
        if (!m_rest.starts_with(sign)) return false;
        m_rest = trimmed(m_rest.substr(1));
        return true;
    }

    std::string name() {
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(" \t\r\n(),?!*+<>"));
        if (word.empty()) refuse("a name");
        m_rest = trimmed(m_rest.substr(word.size()));
        return std::string(word);
    }

    void list(auto readItem) {
        if (!take('(')) return;
        if (++m_depth > Genome::mostParts) refuse("an end to the brackets");
        do readItem();
        while (take(','));
        if (!take(')')) refuse("',' or ')'");
        --m_depth;
    }

    void finish() const {
        if (!m_rest.empty()) refuse("the end");
    }

    [[noreturn]] void refuse(std::string_view expected) const {
        throw InputError(fmt::format("expected {} after '{}'", expected,
                                     truncated(m_whole.substr(0, m_whole.size() - m_rest.size()), 200)));
    }

private:
    std::string_view m_whole;
    std::string_view m_rest;
    int m_depth = 0;
};

Gene readGene(Notation& text, int& outputs, int depth) {
    if (depth > deepestChromosome)
        throw InputError(fmt::format("a chromosome is at most {} genes deep", deepestChromosome));
    Gene gene{text.name()};
    gene.kind = text.take('?') ? Gene::Kind::Condition : text.take('!') ? Gene::Kind::Decorator : Gene::Kind::Action;
    gene.isOutput = text.take('*');
    outputs += gene.isOutput ? 1 : 0;
    text.list([&] { gene.children.push_back(readGene(text, outputs, depth + 1)); });
    if (gene.isOutput && !gene.children.empty())
        throw InputError(fmt::format("the output '{}' must be a leaf", gene.name));
    if (gene.kind == Gene::Kind::Condition && gene.children.empty())
        throw InputError(fmt::format("the condition '{}' has no child to choose", gene.name));
    return gene;
}

Genome readGenome(Notation& text, const std::shared_ptr<const GenePool>& pool) {
    Genome genome(pool, pool->find(text.name()));
    int output = 0;
    text.list([&] {
        const int place = output++;
        if (text.take('_')) return;
        const auto* sign = std::ranges::find_if(bondSigns, [&](char each) { return text.take(each); });
        if (sign == bondSigns.end()) text.refuse("'_', '+', '<' or '>'");
        genome = genome.bonded(0, place, readGenome(text, pool), static_cast<Genome::Bond>(sign - bondSigns.begin()));
    });
    return genome;
}

} // namespace

std::string Gene::text() const {
    std::vector<std::string> parts;
    for (const Gene& child : children) parts.push_back(child.text());
    return name +
           (kind == Kind::Condition   ? "?"
            : kind == Kind::Decorator ? "!"
                                      : "") +
           (isOutput ? "*" : "") + (parts.empty() ? "" : "(" + join(parts, ", ") + ")");
}

void GenePool::add(const std::string& name, std::string_view genes) {
    if (name.size() > 100 || Notation(name).name() != name)
        throw InputError(fmt::format("'{}' cannot name a chromosome", truncated(name, 100)));
    if (std::ranges::count(m_chromosomes, name, &Chromosome::name) > 0)
        throw InputError(fmt::format("there is a chromosome '{}' already", name));
    if (genes.size() > longestChromosome || m_chromosomes.size() == 1000)
        throw InputError("a pool has at most 1,000 chromosomes, each written in at most 1,000 bytes");
    Notation text(genes);
    Chromosome made{name, {}, 0};
    made.root = readGene(text, made.outputs, 1);
    text.finish();
    m_chromosomes.push_back(std::move(made));
}

int GenePool::find(const std::string& name) const {
    const auto found = std::ranges::find(m_chromosomes, name, &Chromosome::name);
    if (found != m_chromosomes.end()) return static_cast<int>(found - m_chromosomes.begin());
    std::vector<std::string> names;
    for (const Chromosome& each : m_chromosomes) names.push_back(each.name);
    throw InputError(fmt::format("the pool has no chromosome '{}'", truncated(name, 100)), didYouMean(name, names));
}

Genome::Genome(std::shared_ptr<const GenePool> pool, int chromosome) : m_pool(std::move(pool)), m_parts{{chromosome}} {
    if (chromosome < 0 || chromosome >= std::ssize(m_pool->chromosomes()))
        throw InputError(fmt::format("there is no chromosome {}: the pool has {}, numbered from 0", chromosome,
                                     m_pool->chromosomes().size()));
}

Genome Genome::parse(const std::shared_ptr<const GenePool>& pool, std::string_view text) {
    Notation notation(text);
    Genome genome = readGenome(notation, pool);
    notation.finish();
    return genome;
}

const Genome::Part& Genome::part(int index) const {
    if (index >= 0 && index < size()) return m_parts[index];
    throw InputError(fmt::format("there is no part {}: the genome has {}, numbered from 0", index, size()));
}

int Genome::height() const {
    std::vector<int> depths;
    for (const Part& each : m_parts) depths.push_back(each.parent < 0 ? 1 : depths[each.parent] + 1);
    return std::ranges::max(depths);
}

int Genome::childAt(int index, int output) const {
    if (output < 0 || output >= outputsOf(index))
        throw InputError(
            fmt::format("part {} has no output {}: it has {}, numbered from 0", index, output, outputsOf(index)));
    const auto child =
        std::ranges::find_if(m_parts, [&](const Part& each) { return each.parent == index && each.output == output; });
    return child == m_parts.end() ? -1 : static_cast<int>(child - m_parts.begin());
}

int Genome::endOf(int index) const {
    part(index);
    int end = index + 1;
    while (end < size() && m_parts[end].parent >= index) ++end;
    return end;
}

Genome Genome::branch(int index) const {
    Genome made(m_pool, part(index).chromosome);
    for (int each = index + 1, end = endOf(index); each < end; ++each) {
        made.m_parts.push_back(m_parts[each]);
        made.m_parts.back().parent -= index;
    }
    return made;
}

Genome Genome::without(int index) const {
    if (index == 0) throw InputError("part 0 is the root, which cannot be removed");
    const int count = endOf(index) - index;
    Genome made = *this;
    made.m_parts.erase(made.m_parts.begin() + index, made.m_parts.begin() + index + count);
    for (Part& each : made.m_parts) each.parent -= each.parent > index ? count : 0;
    return made;
}

Genome Genome::bonded(int index, int output, const Genome& child, Bond bond) const {
    if (childAt(index, output) >= 0)
        throw InputError(fmt::format("output {} of part {} is bonded already", output, index));
    if (child.m_pool != m_pool) throw InputError("the two genomes are of different pools");
    if (size() + child.size() > mostParts) throw InputError("a genome has at most 200 parts");
    if (bond < Bond::Standard || bond > Bond::Inverse) throw InputError("there is no such bond");
    int place = index + 1;
    while (place < size() && m_parts[place].parent == index && m_parts[place].output < output) place = endOf(place);
    Genome made = *this;
    for (Part& each : made.m_parts) each.parent += each.parent >= place ? child.size() : 0;
    std::vector<Part> added = child.m_parts;
    for (Part& each : added) each.parent += place;
    added.front() = {added.front().chromosome, index, output, bond};
    made.m_parts.insert(made.m_parts.begin() + place, added.begin(), added.end());
    return made;
}

std::string Genome::textOf(int index) const {
    std::vector<std::string> outputs;
    for (int output = 0; output < outputsOf(index); ++output) {
        const int child = childAt(index, output);
        outputs.push_back(child < 0 ? "_" : bondSigns[static_cast<int>(m_parts[child].bond)] + textOf(child));
    }
    const bool hasBonds = endOf(index) > index + 1;
    return m_pool->chromosomes()[m_parts[index].chromosome].name + (hasBonds ? "(" + join(outputs, ", ") + ")" : "");
}

Gene Genome::geneOf(int index) const {
    Gene root = m_pool->chromosomes()[m_parts[index].chromosome].root;
    int output = 0;
    makeBonds(root, index, output);
    return root;
}

void Genome::makeBonds(Gene& gene, int index, int& output) const {
    for (Gene& child : gene.children) makeBonds(child, index, output);
    const int child = std::exchange(gene.isOutput, false) ? childAt(index, output++) : -1;
    if (child < 0) return;
    Gene root = geneOf(child);
    switch (m_parts[child].bond) {
    case Bond::Standard: gene.children.push_back(std::move(root)); break;
    case Bond::Fusion: gene.children = std::move(root.children); break;
    case Bond::Inverse: gene = std::move(root); break;
    }
}

} // namespace fulcrum::ai
