// The dice in a lookup table's header: `d20`, `dice: 2d6`, `Roll (d8)`, `1d6 + wis`.
#include "dice/notation/cursor.hpp"
#include "diecast/text/text.hpp"
#include "notes/rolling/lookup.hpp"

namespace diecast::notes {
namespace {

bool sees_dice(const dice::Cursor& in) {
    const std::size_t letter = in.run(dice::is_digit).size();
    const char sides = in.peek(letter + 1);
    const bool is_fate = sides == 'f' && !dice::is_name_part(in.peek(letter + 2));
    if (in.peek(letter) == 'w')
        return dice::is_digit(sides);
    return in.peek(letter) == 'd' && (dice::is_digit(sides) || sides == '%' || sides == '[' || is_fate);
}

/// From the first word that is dice to the end, or to the end of the brackets that it is in.
std::string from_first_dice(std::string_view header) {
    dice::Cursor in{header};
    while (!in.at_end() && !sees_dice(in))
        in.advance(std::max<std::size_t>(1, in.run(dice::is_name_part).size()));
    const std::size_t begin = in.position();
    for (int depth = 0; !in.at_end() && in.peek() != ':' && (depth > 0 || in.peek() != ')'); in.advance())
        depth += static_cast<int>(in.peek() == '(') - static_cast<int>(in.peek() == ')');
    return in.typed(begin, in.position());
}

/// Words may follow the dice, as in `d20 roll`, but no term of a sum is dropped.
Result<dice::Formula> without_last_words(std::string_view words, const dice::Context& context) {
    Result<dice::Formula> whole = dice::parse(words, context);
    for (std::size_t end = words.rfind(' '); !whole && end != std::string_view::npos;
         end = words.rfind(' ', end - 1)) {
        const dice::Cursor rest{text::trimmed(words.substr(end))};
        if (std::string_view{"+-*/"}.find(rest.peek()) != std::string_view::npos)
            break;
        if (auto shorter = dice::parse(words.substr(0, end), context))
            return shorter;
    }
    return whole;
}

} // namespace

std::optional<Result<dice::Formula>> header_dice(const Document& document, const Block& cell,
                                                 const dice::Names& names) {
    const dice::Context context{.names = names};
    for (const Inline& run : cell.inlines)
        if (run.kind == Inline::Kind::roll)
            return dice::parse(document.rolls.at(run.index).formula, context);
    const std::string header = plain_text(cell);
    const std::string words = from_first_dice(header);
    if (words.empty())
        return std::nullopt;
    if (auto whole = dice::parse(header, context)) // It may open with something else, as in `2 + 1d6`.
        return whole;
    return without_last_words(words, context);
}

} // namespace diecast::notes
