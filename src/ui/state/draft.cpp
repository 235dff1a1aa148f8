#include "ui/state/draft.hpp"

namespace diecast::ui {
namespace {

/// How long typing must pause before a mistake is pointed out.
constexpr double pause_seconds = 1;

/// More typing may yet mend a mistake at the end of the text, or one that comes of an open bracket.
bool may_be_half_typed(const std::string& text, const Error& error) {
    if (!error.place)
        return true;
    const bool at_end = text.find_first_not_of(' ', error.place->end) == std::string::npos;
    return at_end || text.find_first_of("([{", error.place->begin) == error.place->begin;
}

} // namespace

bool Draft::read(const std::string& text, dice::Rules rules, double now,
                 const host::Numbers::Values& numbers) {
    if (text == text_ && rules == rules_ && numbers == numbers_)
        return false;
    text_ = text;
    rules_ = rules;
    numbers_ = numbers;
    parsed_ = dice::parse(text, {rules, host::names_of(numbers)});
    refusal_.reset();
    due_.reset();
    if (parsed_)
        last_whole_ = *parsed_;
    else if (text.empty())
        last_whole_.reset();
    else if (!may_be_half_typed(text, parsed_.error()))
        due_ = now + pause_seconds;
    return true;
}

void Draft::judge(const Status& status) {
    refusal_ = status ? std::nullopt : std::optional{status.error()};
}

const Error* Draft::mistake(double now) const {
    if (refusal_)
        return &*refusal_;
    return due_ && now >= *due_ ? &parsed_.error() : nullptr;
}

} // namespace diecast::ui
