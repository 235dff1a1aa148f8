#pragma once

#include "diecast/dice/result.hpp"
#include "ui/kit/kit.hpp"

namespace diecast::ui {

/// A box in which to type the path of a file, and what last came of using it.
class PathBox {
public:
    /// It starts as `file_name` in the user's home.
    explicit PathBox(std::string_view file_name) : text_("~/" + std::string{file_name}) {}

    /// Takes a row. Gives true if Enter was pressed.
    bool draw_field(Kit& kit, const char* id);
    void draw_answer(Kit& kit, const char* id) const;

    std::filesystem::path path() const;
    void set_path(const std::filesystem::path& path);
    /// With its dot, in lower case.
    std::string extension() const;
    void set_extension(std::string_view extension);

    /// False the first time that a file which exists is named, as the user is then asked to confirm.
    bool may_write();
    bool confirming() const { return confirming_; }

    void answer(std::string words, bool wrong = false);

private:
    std::string text_;
    std::string answer_;
    bool wrong_ = false;
    bool confirming_ = false;
    bool replaced_ = false;
};

} // namespace diecast::ui
