#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

struct sqlite3;

namespace fulcrum::database {

using Row = std::vector<std::string>;

/// What errors call the contents, in the plural, and the hint for each kind.
struct Wording {
    const char* contents;
    const char* ifBusy;
    const char* ifDamaged;
    const char* ifUnwritable;
};

/// An SQLite file, which any thread may use. Functions throw InputError.
class Database {
public:
    /// Makes the file if need be.
    Database(std::filesystem::path file, const Wording& wording);

    /// That of the schema; 0 for a new file. One past `newest` is refused.
    int version(int newest);
    /// Gives a new file its tables and version. Another program's file is refused, and left as it is.
    void lay(int newest, const std::vector<const char*>& statements);

    /// Values go only in `texts`, which fill the statement's question marks; `bytes` fills the one after those.
    void run(const char* sql, const Row& texts = {}, const std::function<void(Row)>& onRow = {},
             const std::string* bytes = nullptr);
    /// Empty when there is no row.
    std::string valueOf(const char* sql, const Row& texts = {});
    /// Keeps all that `work` runs or, if it throws, none.
    void inTransaction(const std::function<void()>& work);

private:
    void check(int status) const;
    [[noreturn]] void refuse(std::string message, std::string hint) const;

    std::filesystem::path m_file;
    Wording m_wording;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    std::mutex m_use;
};

} // namespace fulcrum::database
