#pragma once

#include "script/host.hpp"

namespace fulcrum::cli {

/// A dedicated server's console: lines of script from standard input. Only one may exist at a time.
class Prompt {
public:
    /// `hostOf` gets the name of a room, or "" if the line has none. It returns null for one that has no game.
    explicit Prompt(std::function<script::Host*(const std::string&)> hostOf);
    Prompt(const Prompt&) = delete;
    ~Prompt();

    /// Runs any lines that have been finished, and never waits.
    void update();

private:
    /// The host that a line is for, and its code. Throws InputError.
    std::pair<script::Host*, std::string> address(const std::string& line) const;
    void run(const std::string& line) const;
    void readPiped();

    static void onLine(char* line);
    static char* nextCompletion(const char* word, int index);

    std::function<script::Host*(const std::string&)> m_hostOf;
    bool m_isTerminal;
    bool m_isOpen;
    std::string m_unfinished;
    std::vector<std::string> m_completions;
};

} // namespace fulcrum::cli
