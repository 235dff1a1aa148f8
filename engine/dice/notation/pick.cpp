// A roll on notes: `3d[[Loot^gems]]|Item`, `[](Loot.md#^gems)`, `#npc|link`. It is always the whole formula.
#include "dice/notation/parser.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

/// The position after any `3d`, where a tag would open.
std::size_t after_count(const Cursor& in) {
    const std::size_t letter = in.after_spaces(in.position() + in.run(is_digit).size());
    return in.at(letter) == 'd' ? letter + 1 : in.position();
}

/// `3dv(list from #npc)`
bool sees_dataview(const Cursor& in) {
    std::size_t at = in.position() + in.run(is_digit).size();
    at += in.at(at) == 'd' && in.at(at + 1) == 'd' ? 1U : 0U;
    return in.at(at) == 'd' && in.at(at + 1) == 'v' && in.at(at + 2) == '(';
}

bool opens_link(const Cursor& in, std::size_t at) {
    if (in.at(at) != '[')
        return false;
    if (in.at(at + 1) == '[')
        return true;
    do
        ++at;
    while (at < in.end() && in.at(at) != ']' && in.at(at) != '[');
    return in.at(at) == ']' && in.at(at + 1) == '(';
}

/// Where the first link opens, unless it follows something that could not end a count, such as a `+`.
std::optional<std::size_t> find_link(const Cursor& in) {
    char last = '0';
    for (std::size_t at = in.position(); at < in.end() && in.at(at) != '|' && in.at(at) != '#'; ++at) {
        if (opens_link(in, at)) {
            const bool ends_count =
                is_name_part(last) || last == ')' || last == ']' || last == '%' || last == '!';
            return ends_count ? std::optional{at} : std::nullopt;
        }
        last = in.at(at) == ' ' ? last : in.at(at);
    }
    return std::nullopt;
}

/// Reads up to `end`. As in Dice Roller, a `d` just before the link or the tag is no die.
void read_count(Cursor& in, std::size_t end, Pick& pick) {
    const std::size_t begin = in.position();
    const auto before_spaces = [&](std::size_t at) {
        while (at > begin && in.at(at - 1) == ' ')
            --at;
        return at;
    };
    std::size_t last = before_spaces(end);
    if (last > begin && in.at(last - 1) == 'd' && (last == begin + 1 || !is_letter(in.at(last - 2))))
        last = before_spaces(last - 1);
    const Span place = in.here();
    if (last > begin + in.run(is_digit).size())
        pick.count_formula = in.typed(begin, last);
    else if (last > begin)
        pick.count = read_number(in).numerator;
    if (pick.count < 1 || pick.count > limits::draws)
        in.fail(place, fmt::format("A roll on notes makes from 1 to 10,000 draws, not {}.", pick.count));
    in.seek(end);
}

bool is_tag_part(char c) {
    return is_name_part(c) || c == '-' || c == '/';
}

std::string read_tag(Cursor& in) {
    in.advance();
    const std::size_t begin = in.position();
    in.advance(in.run(is_tag_part).size());
    return in.typed(begin, in.position());
}

std::string read_link(Cursor& in) {
    const std::size_t begin = in.position();
    while (!in.at_end() && !in.sees("]]"))
        in.advance();
    std::string target = in.typed(begin + 2, in.position());
    if (!in.accept("]]"))
        in.fail(in.span(begin, in.end()), "The link is not closed. Add ']]' after it.");
    else if (target.empty())
        in.fail(in.since(begin), "The link is empty. Name a note in it, as in [[Encounters]].");
    return target;
}

/// Reads the address of a Markdown link, such as `[text](Folder/Note%20(old).md#^id)`.
std::string read_address(Cursor& in) {
    const std::size_t begin = in.position();
    while (!in.at_end() && !in.accept("]("))
        in.advance();
    const std::size_t opened = in.position();
    for (int depth = 0; !in.at_end() && (depth > 0 || in.peek() != ')'); in.advance())
        depth += static_cast<int>(in.peek() == '(') - static_cast<int>(in.peek() == ')');
    std::string address = in.typed(opened, in.position());
    if (!in.accept(")"))
        in.fail(in.span(begin, in.end()), "The link is not closed. Add ')' after it.");
    else if (address.empty())
        in.fail(in.since(begin), "The link is empty. Name a note in it, as in [](Encounters.md).");
    return address;
}

Pick read_count_and_target(Cursor& in) {
    Pick pick{.tag = sees_tag(in)};
    read_count(in, pick.tag ? after_count(in) : find_link(in).value_or(in.position()), pick);
    pick.is_address = !pick.tag && !in.sees("[[");
    if (pick.is_address)
        pick.target = read_address(in);
    else
        pick.target = pick.tag ? read_tag(in) : read_link(in);
    return pick;
}

Result<std::shared_ptr<const Picker>> ask(const Notes& notes, const Pick& pick) {
    if (notes)
        return notes(pick);
    return Error{fmt::format("A {} rolls on notes, and none can be read from here. Only the game master can "
                             "roll on them, with their folder open.",
                             pick.tag ? "#tag" : "[[link]]")};
}

} // namespace

bool sees_tag(const Cursor& in) {
    const std::size_t mark = after_count(in);
    return in.at(mark) == '#' && is_name_part(in.at(mark + 1));
}

bool sees_pick(const Cursor& in) {
    return sees_tag(in) || sees_dataview(in) || find_link(in);
}

void read_pick(Parser& parser, const Notes& notes) {
    Cursor& in = parser.in;
    Tree& tree = parser.tree;
    tree.shown = in.span(in.position(), in.end());
    if (sees_dataview(in)) {
        in.fail(tree.shown, "Dataview queries cannot be rolled. Give those notes a tag, and roll the #tag.");
        return;
    }
    Pick pick = read_count_and_target(in);
    in.skip_spaces();
    if (!in.at_end() && in.peek() != '|' && in.peek() != '#' && !in.sees("\\|"))
        fail_mixed_pick(parser);
    pick.flags = read_pick_flags(parser);
    pick.secret = tree.secret;
    if (pick.count * tree.repeats > limits::draws)
        in.fail(tree.shown, std::string{limits::too_many_draws});
    if (in.error())
        return;
    auto picker = in.take(ask(notes, pick), tree.shown);
    if (!picker)
        return;
    tree.warnings = picker->warnings();
    tree.picking = std::make_shared<Picking>(Picking{std::move(pick), std::move(picker)});
}

} // namespace diecast::dice
