#pragma once

#include "classroom/standing.hpp"
#include "lms/gradebook.hpp"

namespace fulcrum::classroom {

/// Everyone who is in the download, the gradebook or the policy.
class Roll {
public:
    struct Member {
        std::string id;
        std::string name;
        const lms::Student* work = nullptr; ///< Their own or their partner's.
        std::vector<std::size_t> people{};  ///< In the gradebook.
    };

    /// All three must outlive it, and the gradebook may be null.
    Roll(const lms::Download& download, lms::Gradebook* gradebook, const Policy& policy);

    const std::vector<Member>& members() const { return m_members; }
    /// For one of `members` itself, and not a copy.
    Decision decisionAbout(const Member& member) const;
    Arrival arrivalOf(const Member& member) const;

    /// `standings` has one for each member, and gains what the gradebook has to say.
    void fillGradebook(std::vector<Standing>& standings, double maxScore) const;
    /// Everything that the instructor should look at, a line each.
    std::vector<std::string> attention(const std::vector<Standing>& standings) const;

private:
    void add(Member member);

    const lms::Download& m_download;
    lms::Gradebook* m_gradebook;
    const Policy& m_policy;
    std::vector<Member> m_members;
    std::map<std::string, std::size_t> m_byId;
    std::vector<int> m_claims; ///< How many members match each person of the gradebook.
    std::vector<std::string> m_remarks;
};

} // namespace fulcrum::classroom
