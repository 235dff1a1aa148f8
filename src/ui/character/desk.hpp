// The open character, and what has been typed about it but not applied. It knows no window.
//
// A tab of the sheet is a class with `void draw(Kit&, CharacterDesk&)`, which goes down a page that scrolls.
// Its text fields edit `draft()`, and its lists call `change`. It is made afresh for each character.
#pragma once

#include "diecast/characters/advancement.hpp"

#include <deque>
#include <functional>

namespace diecast::ui {

/// The last five are in the order of `characters::BaseClass`.
enum class SheetTab : std::uint8_t {
    basics,
    race,
    scores,
    combat,
    equipment,
    wealth,
    pets,
    fighter,
    cleric,
    magic_user,
    thief,
    monk,
    count
};

std::optional<characters::BaseClass> class_on(SheetTab tab);

/// A class's numbers, as they are typed.
struct ClassTexts {
    std::string level; ///< Only the Level button takes it.
    std::string xp;
    std::string xp_bonus;

    bool operator==(const ClassTexts&) const = default;
};

class CharacterDesk {
public:
    using Edit = std::function<void(characters::Character&)>;
    using Calculation = std::function<Result<characters::Remarks>(characters::Character&)>;

    explicit CharacterDesk(const characters::Character& character = {});

    /// As applied.
    const characters::Character& character() const { return now_.applied; }
    /// As typed. Only its texts and choices may be changed here: its lists keep step with the character's.
    characters::Character& draft() { return now_.draft; }
    ClassTexts& texts(characters::BaseClass base) { return now_.texts.of(base); }

    bool unapplied(SheetTab tab) const;
    bool any_unapplied() const;
    void apply(SheetTab tab);
    void apply_all();
    void revert(SheetTab tab);
    void revert_all();

    // Both can be undone. `what` completes "Undo …".

    /// For lists: changes the character at once. `edit` is called for the draft too, and must do the same.
    void change(std::string what, const Edit& edit);
    /// For red buttons: applies all, so that it works on what the user sees, and then calculates.
    /// A failure changes nothing, and is shown.
    bool overwrite(std::string what, const Calculation& calculation);

    /// Like `change`, for each key typed in an entry of a list. The keys are undone together.
    void retype(const Edit& edit);

    /// What would be undone or redone. Empty if there is nothing.
    std::string_view undoable() const;
    std::string_view redoable() const;
    void undo();
    void redo();

    bool unsaved() const { return now_.applied != saved_ || any_unapplied(); }
    void set_saved(characters::Character saved) { saved_ = std::move(saved); }

    /// What came of the last thing done, which the sheet shows.
    struct Message {
        characters::Remarks sentences;
        bool wrong = false;
    } message;
    void say(characters::Remarks remarks) { message = {std::move(remarks)}; }
    void complain(std::string problem) { message = {{std::move(problem)}, true}; }

private:
    struct Version {
        characters::Character applied;
        characters::Character draft;
        characters::Each<characters::BaseClass, ClassTexts> texts;

        bool operator==(const Version&) const = default;
    };
    struct Step {
        std::string what;
        Version other; ///< As it was before the step, or after it once it is undone.
    };

    static void take(Version& version, SheetTab tab, characters::Remarks& remarks);
    static void restore(Version& version, SheetTab tab);
    void go_to(std::string what, Version next);
    void mention_typed_level(SheetTab tab);
    void keep_typing();
    void step(std::deque<Step>& from, std::deque<Step>& to);

    Version now_;
    Version after_step_; ///< Whatever differs from this has been typed since.
    characters::Character saved_;
    std::deque<Step> done_;
    std::deque<Step> undone_;
};

} // namespace diecast::ui
