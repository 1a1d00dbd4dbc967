#include "report/report.hpp"

#include <array>

namespace fulcrum::report {
namespace {

struct Format {
    const char* name;
    std::string (*write)(const runner::Grade&);
};

constexpr std::array formats{Format{"json", toJson},
                             Format{"html", toHtml},
                             Format{"junit", toJunit},
                             Format{"gradescope", toGradescope},
                             Format{"classroom50", toClassroom50},
                             Format{"autolab", toAutolab},
                             Format{"prairielearn", toPrairieLearn}};

} // namespace

std::vector<std::string> formatNames() {
    std::vector<std::string> names{"text"};
    for (const Format& format : formats) names.emplace_back(format.name);
    return names;
}

std::string toFormat(const runner::Grade& grade, const std::string& format, TextStyle style) {
    for (const Format& each : formats) {
        if (format == each.name) return each.write(grade);
    }
    return toText(grade, style);
}

} // namespace fulcrum::report
