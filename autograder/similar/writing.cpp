#include "similar/similar.hpp"

#include "core/text.hpp"
#include "lms/download.hpp"
#include "replay/page.hpp"
#include "report/json.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::similar {

std::string toText(const Comparison& comparison) {
    constexpr std::size_t mostShown = 20;
    const auto label = [&](std::size_t index) {
        const Work& work = comparison.works[index];
        return (work.origin.empty() ? "" : work.origin + ": ") + lms::labelOf(work.id, work.name);
    };
    std::string text =
        fmt::format("Compared {}. A typical student's closest match is {:.0f}%.\n",
                    counted(comparison.works.size(), "submission"), std::floor(100 * comparison.typicalShare));
    for (std::size_t rank = 0; rank < std::min(mostShown, comparison.pairs.size()); ++rank) {
        const Pair& pair = comparison.pairs[rank];
        text += fmt::format("{:5.0f}%  {} and {}\n", std::floor(100 * pair.share), label(pair.a), label(pair.b));
    }
    if (!comparison.skipped.empty()) text += "Not compared:\n" + indented(join(comparison.skipped, "\n"), "  ");
    return printable(text);
}

std::string toPage(const Comparison& comparison, const std::string& title) {
    using report::Json;
    Json sources = Json::array();
    Json pairs = Json::array();
    std::map<std::size_t, std::size_t> places;
    const auto placeOf = [&](std::size_t index) {
        const auto [place, isNew] = places.try_emplace(index, sources.size());
        const Work& work = comparison.works[index];
        if (isNew)
            sources.push_back({{"id", work.id}, {"name", work.name}, {"origin", work.origin}, {"text", work.text}});
        return place->second;
    };
    for (const Pair& pair : comparison.pairs) {
        pairs.push_back({{"a", placeOf(pair.a)},
                         {"b", placeOf(pair.b)},
                         {"share", pair.share},
                         {"share_a", pair.shareOfA},
                         {"share_b", pair.shareOfB},
                         {"passages", pair.passages}});
    }
    const Json json{{"format", 1},
                    {"fulcrum", FULCRUM_VERSION},
                    {"title", title},
                    {"submissions", comparison.works.size()},
                    {"typical", comparison.typicalShare},
                    {"skipped", comparison.skipped},
                    {"sources", sources},
                    {"pairs", pairs}};
    return replay::makePage("similar.html", report::written(json, -1));
}

} // namespace fulcrum::similar
