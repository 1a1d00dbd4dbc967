#include "online/accounts.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>
#include <sodium.h>

namespace fs = std::filesystem;

namespace fulcrum::online {
namespace {

constexpr int accountsVersion = 1;
constexpr database::Wording wording{"accounts", "try again when it has finished", "give --accounts another file",
                                    "check that the disk has room, and that the file and its folder can be written"};

const fs::path& madePrivate(const fs::path& file) {
    std::error_code error;
    if (fs::exists(file, error)) return file;
    writeFile(file, "");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
    return file;
}

} // namespace

std::string hashPassword(const std::string& password) {
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::bad_alloc();
    }
    return hash.data();
}

bool isPasswordOf(const std::string& hash, const std::string& password) {
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

Accounts::Accounts(const fs::path& file) : m_database(madePrivate(file), wording) {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
    m_database.run("PRAGMA busy_timeout = 250"); // Someone may be reading the records.
    m_database.lay(
        accountsVersion,
        {"CREATE TABLE accounts (name TEXT PRIMARY KEY COLLATE NOCASE, password_hash TEXT NOT NULL, "
         "created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP)",
         "CREATE TABLE matches (id INTEGER PRIMARY KEY, game TEXT NOT NULL, room TEXT NOT NULL, "
         "outcome TEXT NOT NULL, seconds REAL NOT NULL, ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP)",
         "CREATE TABLE players (account TEXT COLLATE NOCASE REFERENCES accounts, match_id INTEGER REFERENCES matches, "
         "score INTEGER NOT NULL, PRIMARY KEY (account, match_id))"});
    find({}); // Another of Fulcrum's databases has a version too.
}

std::optional<Accounts::Account> Accounts::find(const std::string& name) {
    std::optional<Account> found;
    m_database.run("SELECT name, password_hash FROM accounts WHERE name = ?", {name}, [&](database::Row row) {
        found = {row[0], row[1]};
    });
    return found;
}

bool Accounts::add(const Account& account) {
    m_database.run("INSERT OR IGNORE INTO accounts (name, password_hash) VALUES (?, ?)",
                   {account.name, account.passwordHash});
    return m_database.valueOf("SELECT changes()") == "1";
}

void Accounts::record(const std::string& game, const std::string& room, const api::MatchResult& match) {
    m_database.inTransaction([&] {
        m_database.run(
            "INSERT INTO matches (game, room, outcome, seconds) VALUES (?, ?, ?, ?)",
            {game, room, match.outcome, fmt::format("{:.3f}", static_cast<double>(match.ticks) * tickSeconds)});
        const std::string id = m_database.valueOf("SELECT last_insert_rowid()");
        for (const auto& [name, score] : match.scoresByName) {
            m_database.run("INSERT INTO players SELECT name, ?, ? FROM accounts WHERE name = ?",
                           {id, std::to_string(score), name});
        }
    });
}

std::vector<std::string> Accounts::recordsOf(const std::string& name) {
    std::vector<std::string> lines;
    m_database.run(
        "SELECT date(ended), outcome, score FROM players JOIN matches ON id = match_id WHERE account = ? "
        "ORDER BY id DESC LIMIT 10",
        {name}, [&](database::Row row) { lines.push_back(fmt::format("{}: {}, score {}", row[0], row[1], row[2])); });
    return lines;
}

} // namespace fulcrum::online
