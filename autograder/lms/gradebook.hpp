#pragma once

#include "assignment/assignment.hpp"
#include "lms/download.hpp"
#include "lms/sheet.hpp"

namespace fulcrum::lms {

/// An instructor's Canvas export or Moodle worksheet: a roster, and one column to fill in.
class Gradebook {
public:
    struct Person {
        std::string id;
        std::string name;
        std::optional<std::string> submitted{}; ///< When, in Moodle's words.
        bool isExcused = false;
        std::size_t row = 0;
    };

    /// `column` is a heading, or empty to find the assignment's. Throws InputError.
    Gradebook(const std::filesystem::path& file, const assignment::Assignment& assignment, const std::string& column);

    Origin origin() const { return m_origin; }
    const std::vector<Person>& people() const { return m_people; }
    bool hasId(const std::string& id) const { return m_byId.contains(id); }
    /// Indices into people: one, or all of a Moodle group, or none.
    std::vector<std::size_t> find(const std::string& id, const std::string& name, Origin from) const;

    /// Scales the score to the column's maximum. Returns what the instructor should know of it, if anything.
    std::string fill(std::size_t person, double score, double maxScore);
    std::string excuse(std::size_t person);
    std::string heading() const { return cell(m_header, m_column); }
    std::optional<double> maximum() const { return maximumFor(m_people.front().row); }
    std::string bytes() const { return m_sheet.bytes(); }

private:
    /// Trimmed and valid UTF-8; empty if there is no such cell.
    std::string cell(std::size_t row, std::size_t column) const;
    std::size_t columnNamed(std::string_view heading) const;
    bool findHeader();
    void chooseColumn(const assignment::Assignment& assignment, const std::string& wanted);
    void readPeople();
    std::optional<double> maximumFor(std::size_t row) const;
    void write(std::size_t row, std::string text);
    [[noreturn]] void refuse(std::string message, std::string hint) const;

    std::string m_fileName;
    Sheet m_sheet;
    Origin m_origin = Origin::Canvas;
    std::size_t m_header = 0;
    std::size_t m_column = 0;
    std::optional<std::size_t> m_pointsRow;
    bool m_hasDecimalCommas = false;
    std::vector<Person> m_people;
    std::map<std::string, std::size_t> m_byId;
    std::multimap<std::string, std::size_t> m_byAlias; ///< Logins and addresses, in lower case.
    std::multimap<std::string, std::size_t> m_byGroup;
};

} // namespace fulcrum::lms
