#pragma once

#include "database/database.hpp"
#include "store/keys.hpp"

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
    database::Database m_database;
};

} // namespace fulcrum::store
