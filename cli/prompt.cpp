#include "prompt.hpp"

#include "script/inspect/evaluator.hpp"

#include <editline/readline.h>
#include <poll.h>
#include <unistd.h>

#include <cstring>
#include <iostream>

namespace fulcrum::cli {
namespace {

Prompt* currentPrompt = nullptr; // libedit's callbacks carry no pointer.

bool hasInput() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, 0) > 0;
}

/// A job in the background that reads its terminal is suspended, and every player with it.
bool mayRead() {
    return !isatty(STDIN_FILENO) || tcgetpgrp(STDIN_FILENO) == getpgrp();
}

} // namespace

Prompt::Prompt(std::function<script::Host*(const std::string&)> hostOf)
    : m_hostOf(std::move(hostOf)), m_isTerminal(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && mayRead()),
      m_isOpen(mayRead()) {
    currentPrompt = this;
    if (!m_isTerminal) return;
    static std::string separators = " \t()[]{}+-*/%=<>!&|^,;.:@?";
    rl_basic_word_break_characters = rl_completer_word_break_characters = separators.data();
    rl_attempted_completion_function = [](const char* word, int /*start*/, int /*end*/) {
        rl_attempted_completion_over = 1;
        rl_completion_append_character = 0;
        return rl_completion_matches(word, nextCompletion);
    };
    rl_catch_signals = 0;
    rl_callback_handler_install("> ", onLine);
}

Prompt::~Prompt() {
    if (m_isTerminal) rl_callback_handler_remove();
    currentPrompt = nullptr;
}

void Prompt::update() {
    if (!m_isOpen || !hasInput() || !mayRead()) return;
    if (!m_isTerminal) return readPiped();
    while (m_isOpen && hasInput()) rl_callback_read_char();
}

void Prompt::readPiped() {
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    m_isOpen = count > 0;
    m_unfinished += m_isOpen ? std::string_view(bytes.data(), count) : "\n";
    for (std::size_t end = 0; (end = m_unfinished.find('\n')) != std::string::npos; m_unfinished.erase(0, end + 1)) {
        if (end > 0) run(m_unfinished.substr(0, end));
    }
    if (std::ssize(m_unfinished) > script::SourceLimits{}.bytes) {
        std::cerr << "The console is closed, because a line was longer than a script may be.\n";
        m_isOpen = false;
    }
}

void Prompt::onLine(char* line) {
    const std::unique_ptr<char, decltype(&std::free)> owner(line, std::free);
    currentPrompt->m_isOpen = line != nullptr;
    if (!line || !*line) return;
    add_history(line);
    currentPrompt->run(line);
}

char* Prompt::nextCompletion(const char* /*word*/, int index) {
    std::vector<std::string>& words = currentPrompt->m_completions;
    try {
        if (index == 0) {
            const auto [host, code] = currentPrompt->address({rl_line_buffer, static_cast<std::size_t>(rl_point)});
            words = script::Evaluator(*host).completions(code);
        }
    } catch (const InputError&) {
        return nullptr;
    }
    return index < std::ssize(words) ? strdup(words[index].c_str()) : nullptr;
}

std::pair<script::Host*, std::string> Prompt::address(const std::string& line) const {
    const std::size_t colon = line.starts_with('#') ? line.find(':') : std::string::npos;
    const std::string room = colon == std::string::npos ? "" : line.substr(1, colon - 1);
    script::Host* host = m_hostOf(room);
    if (!host) throw InputError(room.empty() ? "no game has started" : "no game called '" + room + "' has started");
    return {host, line.substr(colon + 1)};
}

void Prompt::run(const std::string& line) const {
    try {
        const auto [host, code] = address(line);
        const script::Evaluator::Reply reply = script::Evaluator(*host).run(code);
        if (reply.isError) throw InputError(reply.text);
        if (!reply.text.empty()) std::cout << reply.text << '\n';
    } catch (const InputError& error) {
        std::cerr << describe(error.diagnostic());
    }
}

} // namespace fulcrum::cli
