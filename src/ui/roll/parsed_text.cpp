#include "ui/roll/parsed_text.hpp"

namespace diecast::ui {
namespace {

/// How long typing must pause before a mistake is pointed out.
constexpr double pause_seconds = 1;

/// More typing may yet mend a mistake at the end of the text, or one that comes of an open bracket.
bool may_be_half_typed(const std::string& text, const Error& error) {
    if (!error.suggestions.empty())
        return false;
    if (!error.place)
        return true;
    const bool at_end = text.find_first_not_of(' ', error.place->end) == std::string::npos;
    return at_end || text.find_first_of("([{", error.place->begin) == error.place->begin;
}

} // namespace

void ParsedText::update(std::string text, dice::Rules rules, Result<Formulas> formulas, double now) {
    text_ = std::move(text);
    rules_ = rules;
    formulas_ = std::move(formulas);
    refusal_.reset();
    due_.reset();
    if (formulas_)
        last_whole_ = *formulas_;
    else if (text_.empty())
        last_whole_.reset();
    else if (!may_be_half_typed(text_, formulas_.error()))
        due_ = now + pause_seconds;
}

void ParsedText::set_status(const Status& status) {
    refusal_ = status ? std::nullopt : std::optional{status.error()};
}

const Error* ParsedText::mistake(double now) const {
    if (refusal_)
        return &*refusal_;
    return due_ && now >= *due_ ? &formulas_.error() : nullptr;
}

} // namespace diecast::ui
