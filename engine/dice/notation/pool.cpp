// Pools of narrative dice: 2g1y2p.
#include "dice/notation/parser.hpp"
#include "dice/packs/terms.hpp"
#include "dice/tree/meaning.hpp"
#include "diecast/dice/narrative.hpp"

#include <array>

namespace diecast::dice {
namespace {

std::optional<Narrative> die_lettered(char letter, bool p_is_proficiency) {
    switch (letter) {
    case 'b': return Narrative::boost;
    case 's':
    case 'k': return Narrative::setback;
    case 'g':
    case 'a': return Narrative::ability;
    case 'P':
    case 'd': return Narrative::difficulty;
    case 'p': return p_is_proficiency ? Narrative::proficiency : Narrative::difficulty;
    case 'y': return Narrative::proficiency;
    case 'r':
    case 'c': return Narrative::challenge;
    case 'w':
    case 'f': return Narrative::force;
    default: return std::nullopt;
    }
}

/// Moves past the letter of a die, or past Dice Roller's word for one, and gives the letter. 'P' is a p that
/// is a difficulty die in any pool. Nothing is read if no die is here.
char read_letter(Parser& parser) {
    constexpr std::array<std::pair<std::string_view, char>, 5> words{
        {{"pro", 'y'}, {"diff", 'P'}, {"boo", 'b'}, {"blk", 's'}, {"sb", 's'}}};
    Cursor& in = parser.in;
    for (const auto& [word, letter] : words)
        if (parser.revised() && !in.sees("sboo") && !in.sees("sblk") && in.accept(word))
            return letter;
    const char letter = die_lettered(in.peek(), false) ? in.peek() : '\0';
    in.advance(letter == '\0' ? 0 : 1);
    return letter;
}

/// Moves past a count, if there is one.
void skip_count(Cursor& in) {
    in.advance(in.run(is_digit).size());
    in.skip_spaces();
}

bool opens_like_dice(const Cursor& in) {
    const std::size_t next = in.after_spaces(in.position() + 1);
    if (in.peek() == 'w')
        return is_digit(in.at(next));
    return in.peek() == 'd' && (next >= in.end() || is_digit(in.at(next)) || in.at(next) == 'f' ||
                                (in.at(next) == 's' && in.is_capital(next)));
}

/// The letters of the formula if it is a pool, else none. Moves the cursor.
std::string pool_letters(Parser& parser) {
    Cursor& in = parser.in;
    const std::size_t begin = in.position();
    skip_count(in);
    if (opens_like_dice(in) || (parser.follows(Rules::foundry) && in.sees("dc")))
        return {};
    in.seek(begin);
    const std::string_view word = in.run(is_name_part);
    skip_count(in);
    std::string letters;
    for (char letter = read_letter(parser); letter != '\0'; letter = read_letter(parser)) {
        letters += letter;
        in.skip_spaces();
        if (in.at_end())
            return (parser.names && parser.names(word)) || (parser.formulas && parser.formulas(word))
                       ? ""
                       : letters;
        skip_count(in);
    }
    return {};
}

} // namespace

bool read_pool(Parser& parser) {
    Cursor& in = parser.in;
    Tree& tree = parser.tree;
    const std::size_t begin = in.position();
    const std::string letters = pool_letters(parser);
    in.seek(begin);
    if (letters.empty())
        return false;

    const bool p_is_proficiency = letters.find_first_of("acd") != std::string::npos;
    for (const char letter : letters) {
        const Span place = in.here();
        const std::int64_t count = is_digit(in.peek()) ? in.take(as_count(read_number(in)), place) : 1;
        in.skip_spaces();
        read_letter(parser);
        in.skip_spaces();
        const Narrative die = *die_lettered(letter, p_is_proficiency);
        if (!tree.terms.empty() && tree.terms.back().kind.narrative == die) {
            tree.terms.back().count += count;
            continue;
        }
        const NodeId dice =
            parser.add(Term{.count = count, .kind = valued_kind(kind_of(die)), .place = place});
        tree.root = tree.terms.size() == 1 ? dice : parser.add(Op::add, tree.root, dice, place);
    }
    tree.pool = true;
    tree.least.reset(); // Net successes are signed under any rules.
    return true;
}

} // namespace diecast::dice
