#pragma once

#include "ui/kit/kit.hpp"

#include <vector>

namespace diecast::ui {

/// Finds a folder, by browsing or by its path.
class FolderPicker {
public:
    explicit FolderPicker(const std::filesystem::path& start) { enter(start); }

    /// Takes the rest of the page. Gives the path that was chosen, which is empty if the user gave up.
    std::optional<std::filesystem::path> draw(Kit& kit);
    void complain(std::string problem) { problem_ = std::move(problem); }

private:
    void enter(const std::filesystem::path& folder);
    void draw_folders(Kit& kit, const Box& box);

    std::filesystem::path folder_;
    std::vector<std::string> folders_;
    std::size_t notes_ = 0;
    std::string typed_;
    bool replaced_ = false;
    std::string problem_;
};

} // namespace diecast::ui
