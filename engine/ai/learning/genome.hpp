#pragma once

#include <memory>
#include <string>
#include <vector>

namespace fulcrum::ai {

/// One node of a behaviour. An action runs and then runs its children, a condition chooses one of its children, and a
/// decorator runs them in its own way.
struct Gene {
    enum class Kind : int { Action, Condition, Decorator };

    std::string name;
    Kind kind = Kind::Action;
    bool isOutput = false; ///< A leaf that another chromosome may bond to.
    std::vector<Gene> children{};

    /// As a chromosome is written: "isNear?(approach*, twice!(swipe))".
    std::string text() const;
};

/// The chromosomes that there are: small trees of genes, which evolution never cuts.
class GenePool {
public:
    struct Chromosome {
        std::string name;
        Gene root;
        int outputs;
    };

    /// Throws InputError for a name that is taken, or text that is no tree.
    void add(const std::string& name, std::string_view genes);
    /// Throws InputError for an unknown name.
    int find(const std::string& name) const;
    const std::vector<Chromosome>& chromosomes() const { return m_chromosomes; }

private:
    std::vector<Chromosome> m_chromosomes;
};

/// A tree of chromosomes, each bonded to an output of its parent. It never changes; functions throw InputError.
class Genome {
public:
    enum class Bond : int {
        Standard, ///< The root gene becomes the output gene's only child.
        Fusion,   ///< The output gene consumes the root gene, and takes its children.
        Inverse,  ///< The root gene consumes the output gene.
    };
    struct Part {
        int chromosome;
        int parent = -1;
        int output = 0;
        Bond bond = Bond::Standard;
    };

    static constexpr int mostParts = 200;

    Genome(std::shared_ptr<const GenePool> pool, int chromosome);
    /// The reverse of text.
    static Genome parse(const std::shared_ptr<const GenePool>& pool, std::string_view text);

    const std::shared_ptr<const GenePool>& pool() const { return m_pool; }
    /// Depth first, with each part's children in the order of its outputs; so the root is part 0.
    const std::vector<Part>& parts() const { return m_parts; }
    const Part& part(int index) const;
    int size() const { return static_cast<int>(m_parts.size()); }
    int height() const;
    int outputsOf(int index) const { return m_pool->chromosomes()[part(index).chromosome].outputs; }
    /// -1 if that output is free.
    int childAt(int index, int output) const;

    /// That part, with all below it.
    Genome branch(int index) const;
    /// The rest. The root cannot be removed.
    Genome without(int index) const;
    /// The output must be free.
    Genome bonded(int index, int output, const Genome& child, Bond bond) const;

    /// "Stalk(_, +Swipe)": each output is free or has a bond, + for standard, < for fusion and > for the inverse.
    std::string text() const { return textOf(0); }
    /// The tree that it stands for, with every bond made.
    Gene behavior() const { return geneOf(0); }

private:
    int endOf(int index) const;
    std::string textOf(int index) const;
    Gene geneOf(int index) const;
    void makeBonds(Gene& gene, int index, int& output) const;

    std::shared_ptr<const GenePool> m_pool;
    std::vector<Part> m_parts;
};

} // namespace fulcrum::ai
