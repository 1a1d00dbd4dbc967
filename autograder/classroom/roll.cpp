#include "classroom/roll.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::classroom {

Roll::Roll(const lms::Download& download, lms::Gradebook* gradebook, const Policy& policy)
    : m_download(download), m_gradebook(gradebook), m_policy(policy),
      m_claims(gradebook ? gradebook->people().size() : 0) {
    const auto peopleFor = [&](const std::string& id, const std::string& name, lms::Origin from) {
        return gradebook ? gradebook->find(id, name, from) : std::vector<std::size_t>{};
    };
    for (const lms::Student& student : download.students)
        add({student.id, student.name, &student, peopleFor(student.id, student.name, download.origin)});
    for (const auto& [id, decision] : policy.students) {
        if (!m_byId.contains(id)) {
            const std::vector<std::size_t> people = peopleFor(id, "", lms::Origin::Plain);
            if (!people.empty() && m_claims[people.front()] > 0) {
                m_remarks.push_back(
                    fmt::format("The policy's '{}' is not used: name students by their id in grades.csv.", id));
                continue;
            }
            if (people.empty())
                m_remarks.push_back(
                    fmt::format("The policy names '{}', who is in neither the download nor a gradebook.", id));
            add({id, "", nullptr, people});
        }
        if (decision.sameAs.empty()) continue;
        const auto partner = m_byId.find(decision.sameAs);
        m_members[m_byId[id]].work = partner == m_byId.end() ? nullptr : m_members[partner->second].work;
        if (!m_members[m_byId[id]].work)
            m_remarks.push_back(
                fmt::format("The policy gives '{}' the work of '{}', who handed nothing in.", id, decision.sameAs));
    }
    for (std::size_t index = 0; index < m_claims.size(); ++index) {
        if (m_claims[index] == 0) add({gradebook->people()[index].id, "", nullptr, {index}});
    }
    for (const std::string& name : download.strays)
        m_remarks.push_back(fmt::format("{} is in the download, and is no student's.", name));
}

void Roll::add(Member member) {
    for (const std::size_t person : member.people) ++m_claims[person];
    if (member.people.size() == 1) {
        const std::string& name = m_gradebook->people()[member.people.front()].name;
        // A gradebook in an old code page has lost its accents on the way here, and the download has not.
        const bool isGarbled = name.find("\uFFFD") != std::string::npos && !member.name.empty();
        if (!name.empty() && !isGarbled) member.name = name;
    }
    m_byId.emplace(member.id, m_members.size());
    m_members.push_back(std::move(member));
}

Decision Roll::decisionAbout(const Member& member) const {
    // A Moodle group's id can be a participant's too, and then the policy means the one in the download.
    const bool ownsId = &m_members[m_byId.at(member.id)] == &member;
    Decision decision = ownsId ? m_policy.about(member.id) : Decision{};
    if (member.work && member.work->id != member.id) {
        // Partners share what is known of the work, and keep their own extensions and adjustments.
        const Decision& partners = m_policy.about(member.work->id);
        decision.files = partners.files;
        if (!decision.submitted && !decision.daysLate)
            std::tie(decision.submitted, decision.daysLate) = std::tie(partners.submitted, partners.daysLate);
    }
    if (member.people.size() == 1 && !decision.score)
        decision.isExcused |= m_gradebook->people()[member.people.front()].isExcused;
    return decision;
}

Arrival Roll::arrivalOf(const Member& member) const {
    if (!member.work) return {};
    const std::vector<std::size_t>& people = m_members[m_byId.at(member.work->id)].people;
    return {member.work->isMarkedLate, people.empty() ? std::nullopt : m_gradebook->people()[people.front()].submitted};
}

void Roll::fillGradebook(std::vector<Standing>& standings, double maxScore) const {
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        Standing& standing = standings[index];
        if (m_members[index].people.empty()) standing.doubts.emplace_back("No one row of the gradebook is theirs.");
        for (const std::size_t person : m_members[index].people) {
            std::string remark;
            if (m_claims[person] > 1) {
                remark = "Another submission is for the same row of the gradebook, which is left as it was.";
            } else if (standing.status == Status::Excused) {
                remark = m_gradebook->excuse(person);
            } else if (standing.score) {
                remark = m_gradebook->fill(person, *standing.score, maxScore);
            }
            if (!remark.empty()) standing.doubts.push_back(std::move(remark));
        }
    }
}

std::vector<std::string> Roll::attention(const std::vector<Standing>& standings) const {
    std::vector<std::string> lines;
    for (const Standing& each : standings) {
        if (each.doubts.empty()) continue;
        lines.push_back(fmt::format("{}: {}", lms::labelOf(each.id, each.name), join(each.doubts, " ")));
    }
    lines.insert(lines.end(), m_remarks.begin(), m_remarks.end());
    const auto markedLate = std::ranges::count(m_download.students, true, &lms::Student::isMarkedLate);
    if (markedLate > 0 && !m_policy.hasPenalty()) {
        lines.push_back(fmt::format("Canvas marks {} as late, and the policy has no penalty under [late].",
                                    counted(markedLate, "submission")));
    }
    const auto untimed = std::ranges::count_if(standings, &Standing::hasUnknownTime);
    if (untimed > 0 && m_download.origin != lms::Origin::Canvas) {
        lines.push_back(fmt::format("No penalty was applied to {} with no known time. Lateness needs 'due', and a "
                                    "Moodle worksheet in English or 'submitted' in the policy.",
                                    counted(untimed, "submission")));
    }
    return lines;
}

} // namespace fulcrum::classroom
