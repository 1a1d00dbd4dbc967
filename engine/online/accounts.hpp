#pragma once

#include "api/runtime.hpp"
#include "database/database.hpp"

namespace fulcrum::online {

inline constexpr std::size_t leastPasswordBytes = 8;
inline constexpr std::size_t mostPasswordBytes = 128;

/// Argon2id, with its salt and costs. Both take about a tenth of a second and 64 MB, and any thread may call them.
std::string hashPassword(const std::string& password);
bool isPasswordOf(const std::string& hash, const std::string& password);

/// Players and the matches that they have played. Functions throw InputError.
class Accounts {
public:
    struct Account {
        std::string name; ///< As it was registered; look-ups ignore the case of ASCII letters.
        std::string passwordHash;
    };

    /// Makes the file if need be, for its owner alone to read.
    explicit Accounts(const std::filesystem::path& file);

    std::optional<Account> find(const std::string& name);
    /// False when the name is taken.
    bool add(const Account& account);

    /// Players who have no account are left out.
    void record(const std::string& game, const std::string& room, const api::MatchResult& match);
    /// A line for each of the last ten, newest first.
    std::vector<std::string> recordsOf(const std::string& name);

private:
    database::Database m_database;
};

} // namespace fulcrum::online
