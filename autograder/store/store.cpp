#include "store/store.hpp"

#include "core/bytes.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <sqlite3.h>
#include <zlib.h>

namespace fulcrum::store {
namespace {

constexpr int schemaVersion = 1;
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

Store::Store(std::filesystem::path file) : m_file(std::move(file)), m_database(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(m_file.c_str(), &opened);
    m_database.reset(opened);
    check(status);
    // Being exclusive, the log needs no shared memory, and so works on a cluster's file system too.
    run("PRAGMA locking_mode = EXCLUSIVE");
    const std::int64_t version = parseInteger(valueOf("PRAGMA user_version")).value_or(0);
    if (version > schemaVersion) {
        throw InputError(Diagnostic{
            fmt::format("these results have format {}, and this Fulcrum reads up to {}", version, schemaVersion),
            {m_file.string()},
            "update Fulcrum"});
    }
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = NORMAL");
    run("BEGIN EXCLUSIVE");
    if (version == 0) {
        // An outcome's bytes are read only by the engine that wrote them, which is part of the key.
        run("CREATE TABLE results (engine TEXT, provided TEXT, submission TEXT, test TEXT, seed TEXT, passed INTEGER, "
            "diagnosis TEXT, size INTEGER, outcome BLOB, PRIMARY KEY (submission, test, seed, provided, engine))");
        run("CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT)");
        run(fmt::format("PRAGMA user_version = {}", schemaVersion).c_str());
    }
    run("COMMIT");
}

void Store::check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_DONE) return;
    const auto refuse = [&](std::string message, std::string hint) {
        throw InputError(Diagnostic{std::move(message), {m_file.string()}, std::move(hint)});
    };
    const std::string cause = sqlite3_errmsg(m_database.get());
    if (status == SQLITE_BUSY) refuse("another run is using these results", "wait for it, or give another --out");
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
        refuse("these results are damaged, or are not Fulcrum's: " + cause,
               "move the file away, and everything is graded again");
    }
    refuse("cannot store results: " + cause,
           "if the disk is full, make room and run this again; nothing that was finished is lost");
}

void Store::run(const char* sql, const Row& texts, const std::function<void(Row)>& onRow, const std::string* bytes) {
    const std::lock_guard lock(m_use);
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(m_database.get(), sql, -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    int number = 0;
    for (const std::string& text : texts)
        check(sqlite3_bind_text(prepared, ++number, text.data(), static_cast<int>(text.size()), SQLITE_STATIC));
    if (bytes) check(sqlite3_bind_blob64(prepared, ++number, bytes->data(), bytes->size(), SQLITE_STATIC));
    int status = 0;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
        Row row(sqlite3_column_count(prepared));
        for (int column = 0; column < std::ssize(row); ++column) {
            const auto* data = static_cast<const char*>(sqlite3_column_blob(prepared, column));
            if (data) row[column].assign(data, sqlite3_column_bytes(prepared, column));
        }
        if (onRow) onRow(std::move(row));
    }
    check(status);
}

std::string Store::valueOf(const char* sql, const Row& texts) {
    std::string value;
    run(sql, texts, [&](Row row) { value = std::move(row.front()); });
    return value;
}

std::optional<protocol::Outcome> Store::find(const Key& key) {
    Row found;
    run("SELECT outcome, size FROM results WHERE engine = ? AND provided = ? AND submission = ? AND test = ? AND seed "
        "= ?",
        {key.engine, key.provided, key.submission, key.test, key.seed}, [&](Row row) { found = std::move(row); });
    if (found.empty()) return std::nullopt;
    const std::optional<std::string> bytes = inflated(found[0], parseInteger(found[1]).value_or(-1));
    return bytes ? std::optional(fromBytes<protocol::Outcome>(*bytes)) : std::nullopt;
}

void Store::keep(const Key& key, const protocol::Outcome& outcome) {
    const std::string bytes = toBytes(outcome);
    const std::string packed = deflated(bytes);
    run(insertResult,
        {key.engine, key.provided, key.submission, key.test, key.seed,
         outcome.verdict == protocol::Verdict::Passed ? "1" : "0", outcome.diagnosis, std::to_string(bytes.size())},
        {}, &packed);
}

void Store::absorb(Store& other) {
    run("BEGIN");
    other.run("SELECT * FROM results", {}, [&](Row row) {
        const std::string packed = std::move(row.back());
        row.pop_back();
        run(insertResult, row, {}, &packed);
    });
    run("COMMIT");
}

std::string Store::fact(const std::string& name) {
    return valueOf("SELECT value FROM facts WHERE name = ?", {name});
}

void Store::note(const std::string& name, const std::string& value) {
    run("INSERT OR REPLACE INTO facts VALUES (?, ?)", {name, value});
}

} // namespace fulcrum::store
