#include "store/store.hpp"

#include "core/bytes.hpp"
#include "core/text.hpp"

#include <zlib.h>

namespace fulcrum::store {
namespace {

using database::Row;

constexpr int schemaVersion = 1;
constexpr database::Wording wording{
    "results", "wait for it, or give another --out", "move the file away, and everything is graded again",
    "if the disk is full, make room and run this again; nothing that was finished is lost"};
constexpr const char* insertResult = "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";

std::string deflated(const std::string& bytes) {
    uLongf length = compressBound(bytes.size());
    std::string packed(length, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(bytes.data()),
                  bytes.size(), Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    packed.resize(length);
    return packed;
}

/// Nothing if it is damaged, which zlib's checksum shows.
std::optional<std::string> inflated(const std::string& packed, std::int64_t size) {
    constexpr std::int64_t mostBytes = 1'000'000'000;
    if (size < 0 || size > mostBytes) return std::nullopt;
    std::string bytes(size, '\0');
    uLongf length = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    return status == Z_OK && length == bytes.size() ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace

Store::Store(std::filesystem::path file) : m_database(std::move(file), wording) {
    // Being exclusive, the log needs no shared memory, and so works on a cluster's file system too.
    m_database.run("PRAGMA locking_mode = EXCLUSIVE");
    // An outcome's bytes are read only by the engine that wrote them, which is part of the key.
    m_database.lay(schemaVersion,
                   {"CREATE TABLE results (engine TEXT, provided TEXT, submission TEXT, test TEXT, seed TEXT, "
                    "passed INTEGER, diagnosis TEXT, size INTEGER, outcome BLOB, "
                    "PRIMARY KEY (submission, test, seed, provided, engine))",
                    "CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT)"});
    // Only now that it is known to be ours, since this changes the file.
    m_database.run("PRAGMA journal_mode = WAL");
    m_database.run("PRAGMA synchronous = NORMAL");
}

std::optional<protocol::Outcome> Store::find(const Key& key) {
    Row found;
    m_database.run(
        "SELECT outcome, size FROM results WHERE engine = ? AND provided = ? AND submission = ? AND test = ? AND seed "
        "= ?",
        {key.engine, key.provided, key.submission, key.test, key.seed}, [&](Row row) { found = std::move(row); });
    if (found.empty()) return std::nullopt;
    const std::optional<std::string> bytes = inflated(found[0], parseInteger(found[1]).value_or(-1));
    return bytes ? std::optional(fromBytes<protocol::Outcome>(*bytes)) : std::nullopt;
}

void Store::keep(const Key& key, const protocol::Outcome& outcome) {
    const std::string bytes = toBytes(outcome);
    const std::string packed = deflated(bytes);
    m_database.run(insertResult,
                   {key.engine, key.provided, key.submission, key.test, key.seed,
                    outcome.verdict == protocol::Verdict::Passed ? "1" : "0", outcome.diagnosis,
                    std::to_string(bytes.size())},
                   {}, &packed);
}

void Store::absorb(Store& other) {
    m_database.run("BEGIN");
    other.m_database.run("SELECT * FROM results", {}, [&](Row row) {
        const std::string packed = std::move(row.back());
        row.pop_back();
        m_database.run(insertResult, row, {}, &packed);
    });
    m_database.run("COMMIT");
}

std::string Store::fact(const std::string& name) {
    return m_database.valueOf("SELECT value FROM facts WHERE name = ?", {name});
}

void Store::note(const std::string& name, const std::string& value) {
    m_database.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", {name, value});
}

} // namespace fulcrum::store
