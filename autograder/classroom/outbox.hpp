#pragma once

#include "classroom/marker.hpp"
#include "classroom/standing.hpp"

namespace fulcrum::classroom {

/// The folder of a class's results. Functions throw InputError.
class Outbox {
public:
    Outbox(std::filesystem::path folder, store::Store& store, Marker& marker, runner::Examples examples);

    /// Writes a student's page unless it is up to date, and returns its path in the folder. Any thread may call this.
    std::string writeFeedback(runner::Grade grade, const intake::Submission& submission, const Standing& standing);
    /// A copy that someone has edited is first put aside, and then this says where.
    std::optional<std::string> writeTable(const std::string& name, const std::string& bytes);

private:
    std::filesystem::path m_folder;
    store::Store& m_store;
    Marker& m_marker;
    runner::Examples m_examples;
    std::string m_blankPage; ///< Its digest.
};

} // namespace fulcrum::classroom
