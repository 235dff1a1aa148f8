#pragma once

#include "diecast/notes/vault.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

namespace diecast::testing {

inline notes::Vault::Shared vault_of(const std::filesystem::path& folder,
                                     const std::vector<std::pair<std::string, std::string>>& files = {}) {
    for (const auto& [path, bytes] : files)
        write_file(folder / path, bytes);
    auto vault = notes::Vault::index(folder);
    REQUIRE(vault);
    return *vault;
}

inline std::vector<std::string> blamed(const notes::Vault& vault) {
    std::vector<std::string> places;
    for (const notes::FileProblem& problem : vault.problems())
        places.push_back(problem.path + ":" + std::to_string(problem.line));
    return places;
}

} // namespace diecast::testing
