// What a text that is being typed means, and whether it is yet time to say that it is wrong.
#pragma once

#include "diecast/dice/formula.hpp"

namespace diecast::ui {

/// Rolls that are thrown together: one for each part of a text that `;` separates.
using Formulas = std::vector<dice::Formula>;

class ParsedText {
public:
    bool is_of(const std::string& text, dice::Rules rules) const { return text == text_ && rules == rules_; }
    void update(std::string text, dice::Rules rules, Result<Formulas> formulas, double now);

    const Result<Formulas>& formulas() const { return formulas_; }
    /// The last whole formulas that the text was, since it was empty.
    const std::optional<Formulas>& last_whole() const { return last_whole_; }

    /// Takes the result of an attempt to use the text. A refusal is shown at once.
    void set_status(const Status& status);
    /// Null while the text is right, or may be only half typed.
    const Error* mistake(double now) const;
    /// When a mistake that is being held back will be shown, if the text stays as it is.
    std::optional<double> mistake_due() const { return due_; }

private:
    std::string text_;
    dice::Rules rules_ = dice::Rules::standard;
    Result<Formulas> formulas_ = Error{};
    std::optional<Formulas> last_whole_;
    std::optional<Error> refusal_;
    std::optional<double> due_;
};

} // namespace diecast::ui
