#include "server/amend_fields.hpp"

#include "base/numbers.hpp"
#include "diecast/text/text.hpp"

#include <sstream>

namespace diecast::server {
namespace {

/// Each value is one place, or several with commas between them. A query may bracket them as JSON does.
Result<dice::Amendment> reroll_in(const std::vector<std::string>& values) {
    dice::Reroll reroll;
    for (const std::string& value : values) {
        const bool is_bracketed = value.starts_with('[') && value.ends_with(']');
        std::istringstream parts{is_bracketed ? value.substr(1, value.size() - 2) : value};
        for (std::string part; std::getline(parts, part, ',');) {
            const auto place = base::parse_number<std::int64_t>(text::tidied(part));
            if (!place || *place < 0)
                return Error{"'reroll' lists dice by their places in the roll, from 0, as in reroll=0,2."};
            reroll.dice.push_back(static_cast<std::size_t>(*place));
        }
    }
    return dice::Amendment{std::move(reroll)};
}

Result<dice::Amendment> scale_in(const std::string& typed) {
    const std::string word = text::folded(text::tidied(typed));
    if (word != "half" && word != "double")
        return Error{"'scale' must be half or double."};
    return dice::Amendment{word == "half" ? dice::Scale::half : dice::Scale::twice};
}

} // namespace

Result<dice::Amendment> amendment_in(const ApiCall& call, const notebook::Notebook& notebook) {
    const std::optional<std::vector<std::string>> reroll = call.fields.list("reroll");
    const std::optional<std::string> scale = call.fields.text("scale");
    const std::optional<std::string> action = call.fields.text("action");
    const std::array given{reroll.has_value(), scale.has_value(), action.has_value(),
                           call.fields.text("add").has_value()};
    if (std::ranges::count(given, true) != 1)
        return Error{"Give just one of 'reroll', 'add', 'scale' and 'action', as in reroll=0,2 or add=1d4 or "
                     "scale=half or action=push."};
    if (action)
        return dice::Amendment{dice::FollowUp{text::tidied(*action)}};
    if (reroll)
        return reroll_in(*reroll);
    if (scale)
        return scale_in(*scale);
    const Result<dice::Formula> formula = formula_of(call, notebook, "add");
    if (!formula)
        return formula.error();
    return dice::Amendment{dice::Addition{*formula}};
}

} // namespace diecast::server
