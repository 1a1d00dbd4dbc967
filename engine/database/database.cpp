#include "database/database.hpp"

#include "core/diagnostic.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

namespace fulcrum::database {

Database::Database(std::filesystem::path file, const Wording& wording)
    : m_file(std::move(file)), m_wording(wording), m_handle(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(m_file.c_str(), &opened);
    m_handle.reset(opened);
    check(status);
}

int Database::version(int newest) {
    const auto found = static_cast<int>(parseInteger(valueOf("PRAGMA user_version")).value_or(0));
    if (found <= newest) return found;
    refuse(fmt::format("these {} have format {}, and this Fulcrum reads up to {}", m_wording.contents, found, newest),
           "update Fulcrum");
}

void Database::lay(int newest, const std::vector<const char*>& statements) {
    inTransaction([&] {
        if (version(newest) != 0) return;
        if (valueOf("SELECT count(*) FROM sqlite_master") != "0") {
            refuse(fmt::format("this database holds something other than Fulcrum's {}", m_wording.contents),
                   m_wording.ifDamaged);
        }
        for (const char* statement : statements) run(statement);
        run(fmt::format("PRAGMA user_version = {}", newest).c_str());
    });
}

void Database::inTransaction(const std::function<void()>& work) {
    run("BEGIN EXCLUSIVE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::refuse(std::string message, std::string hint) const {
    throw InputError(Diagnostic{std::move(message), {m_file.string()}, std::move(hint)});
}

void Database::check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_DONE) return;
    const char* cause = sqlite3_errmsg(m_handle.get());
    const char* contents = m_wording.contents;
    if (status == SQLITE_BUSY) refuse(fmt::format("another run is using these {}", contents), m_wording.ifBusy);
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
        refuse(fmt::format("these {} are damaged, or are not Fulcrum's: {}", contents, cause), m_wording.ifDamaged);
    }
    refuse(fmt::format("cannot store {}: {}", contents, cause), m_wording.ifUnwritable);
}

void Database::run(const char* sql, const Row& texts, const std::function<void(Row)>& onRow, const std::string* bytes) {
    const std::lock_guard lock(m_use);
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(m_handle.get(), sql, -1, &prepared, nullptr));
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

std::string Database::valueOf(const char* sql, const Row& texts) {
    std::string value;
    run(sql, texts, [&](Row row) { value = std::move(row.front()); });
    return value;
}

} // namespace fulcrum::database
