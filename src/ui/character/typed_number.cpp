#include "ui/character/typed_number.hpp"

#include "diecast/text/text.hpp"

namespace diecast::ui {

std::optional<std::int64_t> typed_number(std::string_view typed) {
    typed = text::trimmed(typed);
    if (typed.ends_with('%'))
        typed = text::trimmed(typed.substr(0, typed.size() - 1));
    const bool negative = typed.starts_with('-') || typed.starts_with("−");
    if (negative || typed.starts_with('+'))
        typed.remove_prefix(typed.starts_with("−") ? std::string_view{"−"}.size() : 1);
    if (typed.empty())
        return std::nullopt;
    std::int64_t number = 0;
    for (std::size_t i = 0; i < typed.size(); ++i) {
        const bool parts_thousands =
            i > 0 && (typed.size() - i) % 4 == 0 && (typed[i] == ',' || typed[i] == ' ');
        if (parts_thousands)
            continue;
        if (typed[i] < '0' || typed[i] > '9' || number > largest_typed_number / 10)
            return std::nullopt;
        number = number * 10 + (typed[i] - '0');
    }
    return negative ? -number : number;
}

} // namespace diecast::ui
