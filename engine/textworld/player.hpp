#pragma once

#include "rules/adapter.hpp"
#include "textworld/stage.hpp"

#include <filesystem>
#include <istream>

namespace fulcrum::textworld {

/// Runs rules on a stage, as lines of text direct. Functions throw InputError.
class Player {
public:
    Player(const std::filesystem::path& ontology, const std::filesystem::path& rules,
           const std::filesystem::path& mapping, std::ostream& output);

    /// A verb of the stage; `tick [N]`; `facts`; `change CONCEPT ID SLOT VALUE`; or a call in the rules' own language.
    void obey(std::string_view line);
    /// Stops at the first error, which it places.
    void obeyFile(const std::filesystem::path& file);
    /// For a person: reports each error and goes on. Returns whether there was none.
    bool obeyAll(std::istream& input, std::ostream& errors);

private:
    rules::Saying translate(const rules::Sentence& sentence);
    void tick();
    void change(const std::vector<std::string>& given);

    std::ostream& m_output;
    Stage m_stage;
    rules::Session m_session;
    rules::Adapter m_adapter;
};

} // namespace fulcrum::textworld
