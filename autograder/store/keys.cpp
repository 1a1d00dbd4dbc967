#include "store/keys.hpp"

#include "core/bytes.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "script/source/source.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <array>

namespace fulcrum::store {
namespace {

/// A test's own tokens and those of what it includes, so that editing another test in its file changes nothing.
std::string digestOfTest(const assignment::Assignment& assignment, const assignment::Test& test) {
    TextFiles files = assignment.filesFor(test);
    ByteWriter writer;
    writer(test.function, assignment.budgetFor(test));
    for (const auto& [path, text] : files) {
        if (!path.ends_with(".as")) writer(path, text); // It may read any data file.
    }
    const script::SourceLimits limits{assignment.budget.sourceBytes, assignment.budget.nesting};
    for (const auto& source : script::readSources(MemoryFiles(std::move(files)), {test.file}, limits)) {
        writer(source->name());
        const char* end = nullptr;
        for (const script::Token& token : source->tokens()) {
            writer(std::string(token.text), token.text.data() == end); // "- -" is not "--".
            end = token.text.data() + token.text.size();
        }
    }
    return digestOf(writer.take());
}

} // namespace

std::string digestOf(std::string_view bytes) {
    [[maybe_unused]] static const int once = sodium_init();
    std::array<std::uint64_t, 2> digest{};
    crypto_generichash(reinterpret_cast<unsigned char*>(digest.data()), sizeof digest,
                       reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
    return fmt::format("{:016x}{:016x}", digest[0], digest[1]);
}

Keys::Keys(const assignment::Assignment& assignment)
    : m_assignment(assignment),
      m_engine(FULCRUM_VERSION "+" +
               digestOf(readBytes(programFolder() / "fulcrum-worker", 1000 * megabyte)).substr(0, 12)),
      m_provided(
          digestOf(toBytes(assignment.library) + toBytes(assignment.topics) + toBytes(assignment.scriptNames()))) {
    for (const assignment::Test& test : assignment.tests) m_tests[test.function] = digestOfTest(assignment, test);
    m_tests[""] = digestOf(toBytes(assignment.loadingBudget()));
}

std::string Keys::digestOfAll() const {
    std::string all = m_engine + m_provided + toBytes(m_tests);
    for (const assignment::Test& test : m_assignment.tests) all += toBytes(test.size) + toBytes(test.smallest);
    return digestOf(all);
}

Key Keys::of(const std::string& submission, const assignment::Test* test, runner::Case which,
             const runner::Identity& identity) const {
    if (!test) return {m_engine, m_provided, submission, m_tests.at(""), ""};
    const runner::Seeds seeds = runner::seedsOfCase(m_assignment, *test, which, identity);
    return {m_engine, m_provided, submission,
            fmt::format("{}/{}{}", m_tests.at(test->function), which.size, which.isRecorded ? "/recorded" : ""),
            digestOf(toBytes(seeds.test) + toBytes(seeds.submission))};
}

} // namespace fulcrum::store
