// All that is kept between runs. settings.hpp, presets.hpp and history.hpp say what that is.
#pragma once

#include "store/database.hpp"

namespace diecast::store {

/// A database that always works: when its file fails, it says why and carries on in memory.
/// One thread uses it at a time. Several programs may share its file.
class Store {
public:
    static constexpr std::string_view file_name = "diecast.db";

    /// Uses the database in `folder`, creating both if need be.
    explicit Store(const std::filesystem::path& folder);

    /// False once changes are no longer being saved.
    bool lasting() const { return lasting_; }

    /// What has gone wrong since the last call, in whole sentences for the user.
    std::vector<std::string> take_problems();

    /// Runs a statement, and gives what `read` makes of each row of its answer.
    template <typename Read>
    auto query(std::string_view sql, const Values& values, const Read& read) {
        std::vector<std::invoke_result_t<Read, const Row&>> rows;
        persist([&](Database& database) {
            rows.clear();
            return database.run(sql, values, [&](const Row& row) { rows.push_back(read(row)); });
        });
        return rows;
    }

    void run(std::string_view sql, const Values& values);

    /// Runs an INSERT that ends in "RETURNING id".
    std::int64_t insert(std::string_view sql, const Values& values);

private:
    void persist(const std::function<Status(Database&)>& work);
    Status open_file();
    void recover(const Error& cause);
    Status replace_damaged_file(const Error& cause);

    std::filesystem::path file_;
    Database database_;
    bool lasting_ = false;
    bool replaced_ = false;
    std::vector<std::string> problems_;
};

} // namespace diecast::store
