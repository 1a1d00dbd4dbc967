#include "lms/gradebook.hpp"

#include "core/decode.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace fulcrum::lms {
namespace {

constexpr std::size_t none = std::string::npos;

/// "Participant 5177" gives 5177, in any language.
std::string participantId(const std::string& identifier) {
    const std::size_t last = identifier.find_last_not_of("0123456789");
    return last == none ? "" : identifier.substr(last + 1);
}

/// A spreadsheet may have made 4021 into 4021.0 or 4,021.
std::string canvasId(std::string id) {
    for (const std::string_view decimals : {".00", ".0", ",00", ",0"}) {
        if (id.ends_with(decimals)) id.resize(id.size() - decimals.size());
    }
    if (id.find_first_not_of("0123456789,. ") == none) std::erase_if(id, [](char letter) { return letter < '0'; });
    return id;
}

/// "Pathfinding (88)" gives Pathfinding; a heading with no id gives nothing.
std::string titleIn(const std::string& heading) {
    const std::size_t opener = heading.rfind(" (");
    const bool hasId = opener != none && heading.ends_with(')') &&
                       parseInteger(heading.substr(opener + 2, heading.size() - opener - 3));
    return hasId ? heading.substr(0, opener) : "";
}

/// Where it has both a comma and a point, the first groups thousands.
std::optional<double> numberInCell(std::string cell) {
    const std::size_t first = std::min(cell.find(','), cell.find('.'));
    if (cell.find(',') != none && cell.find('.') != none) cell.erase(first, 1);
    return parseNumber(replaced(cell, ",", "."));
}

/// Not so for 4,021, which may be an id that a spreadsheet has grouped.
bool hasDecimalComma(const std::string& cell) {
    const std::size_t mark = cell.find_last_of(",.");
    return mark != none && cell[mark] == ',' && cell.size() - mark != 4 && numberInCell(cell).has_value();
}

/// Loosely, since a name loses characters on its way into a file's name.
bool couldBeOneName(const std::string& one, const std::string& other) {
    const auto plainWords = [](std::string name) {
        std::ranges::replace_if(
            name, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
        std::set<std::string> found;
        for (const std::string_view word : words(name)) found.emplace(word);
        return found;
    };
    const std::set<std::string> ones = plainWords(lowercase(one));
    const std::set<std::string> others = plainWords(lowercase(other));
    return ones.empty() || others.empty() ||
           std::ranges::any_of(ones, [&](const std::string& word) { return others.contains(word); }) ||
           (one + other).find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 ") != none;
}

std::vector<std::size_t> valuesAt(const std::multimap<std::string, std::size_t>& map, const std::string& key) {
    std::set<std::size_t> values;
    for (auto [at, end] = map.equal_range(key); at != end; ++at) values.insert(at->second);
    return {values.begin(), values.end()};
}

} // namespace

Gradebook::Gradebook(const std::filesystem::path& file, const assignment::Assignment& assignment,
                     const std::string& column)
    : m_fileName(file.string()), m_sheet(Sheet::read(file)) {
    if (!findHeader()) {
        refuse("this is neither a Canvas gradebook nor a Moodle grading worksheet",
               "Canvas's has the headings Student and ID; Moodle's rows begin like 'Participant 12'");
    }
    chooseColumn(assignment, column);
    readPeople();
}

void Gradebook::refuse(std::string message, std::string hint) const {
    throw InputError(Diagnostic{std::move(message), {m_fileName}, std::move(hint)});
}

std::string Gradebook::cell(std::size_t row, std::size_t column) const {
    if (row >= m_sheet.rows.size() || column >= m_sheet.rows[row].size()) return {};
    return std::string(trimmed(replaced(validUtf8(m_sheet.rows[row][column]), "\u00A0", " ")));
}

std::size_t Gradebook::columnNamed(std::string_view heading) const {
    for (std::size_t column = 0; column < m_sheet.rows[m_header].size(); ++column) {
        if (equalsIgnoringCase(cell(m_header, column), heading)) return column;
    }
    return none;
}

bool Gradebook::findHeader() {
    for (m_header = 0; m_header < m_sheet.rows.size(); ++m_header) {
        if (columnNamed("ID") != none && (columnNamed("Student") != none || columnNamed("LastName") != none))
            return true;
    }
    m_origin = Origin::Moodle;
    for (m_header = 0; m_header < m_sheet.rows.size(); ++m_header) {
        if (columnNamed("Identifier") != none) return true;
    }
    // In another language, it is the last full row above the first participant.
    m_header = none;
    for (std::size_t row = 0; row < m_sheet.rows.size(); ++row) {
        if (m_header != none && !participantId(cell(row, 0)).empty()) return true;
        if (!cell(row, 0).empty() && !cell(row, 3).empty()) m_header = row;
    }
    return false;
}

void Gradebook::chooseColumn(const assignment::Assignment& assignment, const std::string& wanted) {
    std::vector<std::string> headings;
    for (std::size_t column = 0; column < m_sheet.rows[m_header].size(); ++column)
        headings.push_back(cell(m_header, column));
    const auto chooses = [&](const auto& fits) {
        m_column = std::ranges::find_if(headings, fits) - headings.begin();
        return std::ranges::count_if(headings, fits) == 1;
    };
    const auto isCalled = [](const std::string& name) {
        return [&name](const std::string& heading) {
            return equalsIgnoringCase(heading, name) || equalsIgnoringCase(titleIn(heading), name);
        };
    };
    if (!wanted.empty()) {
        if (chooses(isCalled(wanted))) return;
        refuse(fmt::format("{} column is headed '{}'", m_column < headings.size() ? "more than one" : "no", wanted),
               suggestOrList(wanted, headings));
    }
    if (m_origin == Origin::Moodle) {
        if (chooses(isCalled("Grade"))) return;
        refuse("no column is headed 'Grade'", "name it with --column: " + join(headings, ", "));
    }
    const auto isAssignment = [](const std::string& heading) { return !titleIn(heading).empty(); };
    const auto mentions = [&](const std::string& heading) {
        const std::string title = lowercase(titleIn(heading));
        return title.find(lowercase(assignment.title)) != none || title.find(lowercase(assignment.name)) != none;
    };
    if (chooses(isCalled(assignment.title)) || chooses(isCalled(assignment.name)) || chooses(mentions)) return;
    // The only assignment is taken to be this one, unless it has grades that would be lost.
    bool isFree = chooses(isAssignment);
    for (std::size_t row = m_header + 1; isFree && row < m_sheet.rows.size(); ++row) {
        isFree = cell(row, columnNamed("ID")).empty() || !numberInCell(cell(row, m_column));
    }
    if (isFree) return;
    std::erase_if(headings, std::not_fn(isAssignment));
    refuse(fmt::format("cannot tell which column is for '{}'", assignment.title),
           headings.empty() ? "make the assignment in Canvas and export again, or name a column with --column"
                            : "name it with --column: " + join(headings, ", "));
}

void Gradebook::readPeople() {
    const bool isMoodle = m_origin == Origin::Moodle;
    const std::size_t idColumn = columnNamed(isMoodle ? "Identifier" : "ID");
    const std::size_t nameColumn = isMoodle && idColumn == none ? 1 : columnNamed(isMoodle ? "Full name" : "Student");
    const std::size_t timeColumn = columnNamed("Last modified (submission)");
    for (std::size_t row = m_header + 1; row < m_sheet.rows.size(); ++row) {
        if (std::ranges::any_of(m_sheet.rows[row], hasDecimalComma)) m_hasDecimalCommas = true;
        const std::string id =
            isMoodle ? participantId(cell(row, idColumn == none ? 0 : idColumn)) : canvasId(cell(row, idColumn));
        // By its place too, in case its label has been translated or lost.
        const bool isAbovePeople = m_people.empty() && numberInCell(cell(row, m_column));
        if (id.empty() && (isAbovePeople || equalsIgnoringCase(cell(row, 0), "Points Possible"))) m_pointsRow = row;
        if (id.empty()) continue;
        const std::size_t index = m_people.size();
        if (!m_byId.emplace(id, index).second) refuse(fmt::format("two rows have the id {}", id), "delete one of them");
        Person& person = m_people.emplace_back(
            Person{id, cell(row, nameColumn), {}, equalsIgnoringCase(cell(row, m_column), "EX"), row});
        if (!isMoodle && nameColumn == none)
            person.name = cell(row, columnNamed("LastName")) + ", " + cell(row, columnNamed("FirstName"));
        if (timeColumn != none) person.submitted = cell(row, timeColumn);
        for (const char* heading : {"SIS User ID", "SIS Login ID", "Email address", "ID number", "Username"}) {
            const std::string alias = lowercase(cell(row, columnNamed(heading)));
            if (!alias.empty()) m_byAlias.insert({{alias, index}, {alias.substr(0, alias.find('@')), index}});
        }
        // The Group column comes before the grade, whatever its language. Moodle turns its underscores into spaces.
        for (std::size_t column = 2; isMoodle && column < m_column; ++column)
            m_byGroup.emplace(replaced(cell(row, column), "_", " "), index);
    }
    if (m_people.empty()) refuse("this lists no student", "export it again");
    for (const Person& person : m_people) maximumFor(person.row);
}

std::optional<double> Gradebook::maximumFor(std::size_t row) const {
    std::string text = m_pointsRow ? cell(*m_pointsRow, m_column) : "";
    if (m_origin == Origin::Moodle) {
        const std::size_t named = columnNamed("Maximum Grade");
        text = cell(row, named == none ? m_column + 1 : named);
    }
    const std::optional<double> maximum = numberInCell(text);
    if (text.empty() || maximum) return maximum;
    refuse(fmt::format("the column '{}' is out of '{}', which is not a number", heading(), text),
           "it must be graded in points");
}

std::vector<std::size_t> Gradebook::find(const std::string& id, const std::string& name, Origin from) const {
    // A group's id is no participant's, although it may be the same number.
    if (from == Origin::Moodle && !name.empty() && m_byGroup.contains(name)) return valuesAt(m_byGroup, name);
    if (from == Origin::Moodle && !name.empty() && hasId(id) && !couldBeOneName(name, m_people[m_byId.at(id)].name))
        return {};
    std::vector<std::size_t> found =
        from == Origin::Plain ? valuesAt(m_byAlias, lowercase(id)) : std::vector<std::size_t>{};
    if (hasId(id) && std::ranges::count(found, m_byId.at(id)) == 0) found.push_back(m_byId.at(id));
    if (found.size() > 1) found.clear();
    return found;
}

void Gradebook::write(std::size_t row, std::string text) {
    Sheet::Row& cells = m_sheet.rows[row];
    if (cells.size() <= m_column) cells.resize(m_column + 1);
    cells[m_column] = std::move(text);
}

std::string Gradebook::fill(std::size_t person, double score, double maxScore) {
    const std::size_t row = m_people[person].row;
    const double maximum = maximumFor(row).value_or(0);
    double scaled = std::round(100 * (maximum > 0 ? score * maximum / maxScore : score)) / 100;
    std::string remark;
    if (m_origin == Origin::Moodle && maximum > 0 && scaled > maximum) {
        remark =
            fmt::format("Moodle skips a grade above its maximum, so the worksheet has {} and not {}.", maximum, scaled);
        scaled = maximum;
    }
    const std::string before = cell(row, m_column);
    if (!before.empty() && numberInCell(before) != scaled)
        remark += fmt::format("{}The gradebook had {}, and now has {}.", remark.empty() ? "" : " ", before, scaled);
    if (cell(row, columnNamed("Grade can be changed")) == "No")
        remark = "The grade is locked in Moodle, which will skip it.";
    write(row, replaced(fmt::format("{:.2f}", scaled), ".", m_hasDecimalCommas ? "," : "."));
    return remark;
}

std::string Gradebook::excuse(std::size_t person) {
    if (m_origin == Origin::Moodle) return "A worksheet cannot excuse a student: do that in Moodle.";
    if (!m_people[person].isExcused) write(m_people[person].row, "EX");
    return {};
}

} // namespace fulcrum::lms
