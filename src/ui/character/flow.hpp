// Which view of a character is in front, and the questions that guard unsaved work. It knows no window.
#pragma once

#include "ui/character/binder.hpp"

namespace diecast::ui {

class CharacterFlow {
public:
    enum class View : std::uint8_t {
        sheet, ///< Or a welcome, while no character is open.
        unsaved_question,
        overwrite_question,
        open,
        save_as,
        export_json,
        generate,
        print,
    };

    explicit CharacterFlow(Binder& binder) : binder_(binder) {}

    View view() const { return view_; }
    /// Why the last file could not be opened or written, until the user moves on.
    const std::string& problem() const { return problem_; }
    void dismiss_problem() { problem_.clear(); }
    /// What the view asks.
    const std::string& question() const { return question_; }

    // These first ask about unsaved work.
    void create();
    void browse();
    void generate();
    void close();
    void quit();
    /// A file that cannot be read is refused before anything is asked.
    void open(const std::filesystem::path& path);

    // These need an open character.
    void save();
    void save_as() { show(View::save_as); }
    void export_json() { show(View::export_json); }
    void print();

    // Answers. `save` is also one, to the question about unsaved work.
    void choose(std::filesystem::path path);
    void discard();
    void overwrite();
    void cancel();

    bool quitting() const { return quitting_; }

private:
    void show(View view);
    void guard(std::string_view doing, std::function<void()> action);
    void load(const std::filesystem::path& path);
    void finish_writing(const Status& status);

    Binder& binder_;
    View view_ = View::sheet;
    View writing_ = View::save_as; ///< What `target_` was chosen for.
    std::filesystem::path target_;
    std::string problem_;
    std::string question_;
    std::function<void()> waiting_; ///< To be done once the work is saved or given up.
    bool quitting_ = false;
};

} // namespace diecast::ui
