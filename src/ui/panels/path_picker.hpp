#pragma once

#include "ui/kit/kit.hpp"

#include <vector>

namespace diecast::ui {

/// Finds a folder or a file, by browsing or by its path.
class PathPicker {
public:
    static constexpr const char* field_id = "folder-path";

    struct Purpose {
        const char* title = "";
        const char* action = "";
        const char* noun = ""; ///< For a file with one of the extensions.
        std::vector<std::string_view> extensions;
        bool wants_file = false;
        std::string new_name; ///< Offered for a file that is to be written.
    };

    PathPicker(const std::filesystem::path& start, Purpose purpose) : purpose_(std::move(purpose)) {
        enter(start);
    }

    /// Takes the rest of the page. Gives the path that was chosen, which is empty if the user gave up.
    /// `refusal` is shown if it is not empty.
    std::optional<std::filesystem::path> draw(Kit& kit, std::string_view refusal = {});
    void complain(std::string problem) { problem_ = std::move(problem); }

private:
    void enter(const std::filesystem::path& folder);
    void list(const std::filesystem::path& folder);
    void follow_typing();
    void browse_to(const std::filesystem::path& folder);
    void offer(const std::filesystem::path& path);
    std::optional<std::filesystem::path> draw_entries(Kit& kit, const Box& box);
    std::optional<std::filesystem::path> take_typed();

    Purpose purpose_;
    std::filesystem::path folder_;
    std::vector<std::string> folders_;
    std::vector<std::string> files_;
    std::string typed_;
    bool replaced_ = false;
    std::string problem_;
};

} // namespace diecast::ui
