#pragma once

#include "rules/mapping.hpp"

#include <map>
#include <ostream>

// A second host for portable rules. It shares no simulation code with the engine: its layer cannot include any.
namespace fulcrum::textworld {

/// Named things on a plane, walls that block only sight, and the words that ask about them and move them.
class Stage {
public:
    /// A verb's arguments, each a word that was written or a value that stood in for a placeholder.
    using Arguments = std::vector<rules::Value>;

    explicit Stage(std::ostream& output) : m_output(output) {}

    /// Throws InputError for an unknown verb, or the wrong number of arguments.
    static void checkVerb(const std::string& verb, std::size_t argumentCount);
    static bool isQuestion(const std::string& verb);
    /// Throws InputError for those too, and for a thing that is not there.
    rules::Value perform(const std::string& verb, const Arguments& arguments);
    /// Walkers walk for 32 ms.
    void advance();
    int ticks() const { return m_ticks; }

private:
    struct Verb;
    struct Spot {
        double x = 0;
        double y = 0;
    };
    struct Thing {
        Spot spot;
        std::map<std::string, rules::Value> properties{};
        std::optional<Spot> destination{};
    };

    static const std::vector<Verb>& verbs();
    Thing& thing(const rules::Value& name);
    double gap(const rules::Value& first, const rules::Value& second);
    bool sees(const rules::Value& first, const rules::Value& second);
    std::vector<std::string> members(const rules::Value& group, const std::function<bool(const std::string&)>& counts);
    void drawMap();

    std::ostream& m_output;
    std::map<std::string, Thing> m_things;
    std::vector<std::pair<Spot, Spot>> m_walls;
    int m_ticks = 0;
};

/// Reads words as that type. Throws InputError if they are not.
rules::Value converted(const rules::Value& value, rules::Slot::Type type);
/// At spaces, but not those within double quotes. Throws InputError for a quote that is not closed.
std::vector<std::string> wordsIn(std::string_view line);

} // namespace fulcrum::textworld
