#include "replay/page.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "replay/file.hpp"

#include <fmt/core.h>
#include <sodium/utils.h>

namespace fulcrum::replay {

std::string makePage(const std::string& name, const std::string& json) {
    const std::filesystem::path folder = courseFolder() / "web";
    const std::string outline = readText(folder / name);
    std::string page;
    for (const std::string_view line : split(outline, "\n")) {
        const std::string_view tag = trimmed(line);
        const auto linkedText = [&] { return readText(folder / split(tag, "\"").at(1)); };
        if (tag.starts_with("<link href=")) {
            page += fmt::format("<style>\n{}</style>\n", linkedText());
        } else if (tag.starts_with("<script src=")) {
            page += fmt::format("<script>\n{}</script>\n", linkedText());
        } else if (tag.starts_with("<script id=\"data\"")) {
            // With no '<', nothing that a student wrote can end the element.
            page += fmt::format("<script id=\"data\" type=\"application/json\">{}</script>\n",
                                replaced(json, "<", "\\u003c"));
        } else {
            page += fmt::format("{}\n", line);
        }
    }
    return page;
}

std::string forPage(const draw::Recording& recording) {
    const std::string bytes = packed(recording);
    std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                      sodium_base64_VARIANT_ORIGINAL);
    text.pop_back(); // Its terminator.
    return text;
}

std::string replayPage(const draw::Recording& recording) {
    return makePage("replay.html", fmt::format(R"({{"recording":"{}"}})", forPage(recording)));
}

} // namespace fulcrum::replay
