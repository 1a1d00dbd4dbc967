#include "ui/input.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ui {

const std::vector<std::string>& keyNames() {
    static const std::vector<std::string> all = [] {
        const std::vector<std::string_view> named = words(
            "space enter escape tab backspace delete insert home end pageup pagedown left right up down shift ctrl "
            "alt mouse1 mouse2 mouse3 wheelup wheeldown stickleft stickright stickup stickdown aimleft aimright "
            "aimup aimdown dpadleft dpadright dpadup dpaddown triggerleft triggerright");
        std::vector<std::string> names(named.begin(), named.end());
        for (const char key : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789[];,.'\\`*/+-"))
            names.emplace_back(1, key);
        for (int number = 1; number <= 15; ++number) names.push_back(fmt::format("f{}", number));
        for (int number = 1; number <= 32; ++number) names.push_back(fmt::format("pad{}", number));
        return names;
    }();
    return all;
}

std::vector<std::string> parseKeys(std::string_view names) {
    std::vector<std::string> keys;
    for (const std::string_view name : words(names)) {
        keys.push_back(lowercase(name));
        if (std::ranges::count(keyNames(), keys.back()) > 0) continue;
        const std::string hint = didYouMean(name, keyNames());
        throw InputError(
            fmt::format("there is no key '{}'", name),
            hint.empty() ? "separate keys with spaces, as in \"w up stickup\"; docs/interfaces.md lists them" : hint);
    }
    return keys;
}

} // namespace fulcrum::ui
