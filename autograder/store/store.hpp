#pragma once

#include "store/keys.hpp"

#include <mutex>

struct sqlite3;

namespace fulcrum::store {

/// Results on disk, each safe from the moment that it is kept. One program has it at a time, and any of its threads may
/// use it. Functions throw InputError.
class Store {
public:
    /// Makes the file if need be.
    explicit Store(std::filesystem::path file);

    std::optional<protocol::Outcome> find(const Key& key);
    void keep(const Key& key, const protocol::Outcome& outcome);
    /// Copies in another store's results.
    void absorb(Store& other);

    /// Small facts about the run. One that was never noted is empty.
    std::string fact(const std::string& name);
    void note(const std::string& name, const std::string& value);

private:
    using Row = std::vector<std::string>;

    /// `bytes` fills the parameter after the texts.
    void run(const char* sql, const Row& texts = {}, const std::function<void(Row)>& onRow = {},
             const std::string* bytes = nullptr);
    std::string valueOf(const char* sql, const Row& texts = {});
    void check(int status) const;

    std::filesystem::path m_file;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database;
    std::mutex m_use;
};

} // namespace fulcrum::store
