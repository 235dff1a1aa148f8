#include "dice/notation/common.hpp"

#include "dice/notation/cursor.hpp"
#include "dice/tree/blank.hpp"

namespace diecast::dice {
namespace {

struct Common {
    std::int64_t count = 0;
    std::int64_t sides = 0;
    std::optional<Action> selection;
    std::int64_t selected = 0;
    std::size_t dice_end = 0;
    std::optional<std::size_t> sign; ///< Its place.
    std::int64_t bonus = 0;
};

/// It relies on the zero that ends a string.
class Scanner {
public:
    explicit Scanner(const std::string& text) : text_(text) {}

    bool scan(Common& common) {
        common.count = is_digit(text_[0]) ? number() : 1;
        if (!accept('d'))
            return false;
        common.sides = number();
        common.selection = selection();
        common.selected = common.selection ? number() : 0;
        common.dice_end = position_;
        const bool spaced = accept(' ');
        if (accept('+') || accept('-')) {
            common.sign = position_ - 1;
            accept(' ');
            common.bonus = number();
        }
        return position_ == text_.size() && (common.sign || !spaced) && numbers_found_;
    }

private:
    bool accept(char c) {
        const bool seen = text_[position_] == c;
        position_ += seen ? 1 : 0;
        return seen;
    }

    /// Five digits are within every limit. A sixth is left over, which ends the short cut.
    std::int64_t number() {
        numbers_found_ = numbers_found_ && is_digit(text_[position_]);
        std::int64_t value = 0;
        for (int digits = 0; digits < 5 && is_digit(text_[position_]); ++digits)
            value = value * 10 + (text_[position_++] - '0');
        return value;
    }

    std::optional<Action> selection() {
        const bool keeps = text_[position_] == 'k';
        if (!keeps && text_[position_] != 'd')
            return std::nullopt;
        const char end = text_[position_ + 1];
        if (end != 'h' && end != 'l')
            return std::nullopt;
        position_ += 2;
        if (keeps)
            return end == 'h' ? Action::keep_highest : Action::keep_lowest;
        return end == 'h' ? Action::drop_highest : Action::drop_lowest;
    }

    const std::string& text_;
    std::size_t position_ = 0;
    bool numbers_found_ = true;
};

void build(Tree& tree, const Common& common) {
    tree.terms.reserve(1);
    Term& term = tree.terms.emplace_back(Blank<Term>{});
    term.count = common.count;
    term.kind.high = common.sides;
    term.place = {0, common.dice_end};
    if (common.selection)
        term.modifiers.steps.push_back({*common.selection, common.selected});
    tree.shown = {0, tree.text.size()};
    tree.nodes.reserve(common.sign ? 3 : 1);
    Node& dice = tree.nodes.emplace_back(Blank<Node>{});
    dice.op = Op::dice;
    dice.place = term.place;
    if (!common.sign)
        return;
    tree.nodes.emplace_back(Blank<Node>{}).value = {common.bonus};
    Node& sum = tree.nodes.emplace_back(Blank<Node>{});
    sum.op = tree.text[*common.sign] == '+' ? Op::add : Op::subtract;
    sum.right = 1;
    sum.place = {*common.sign, *common.sign + 1};
    tree.root = 2;
}

} // namespace

bool read_common(Tree& tree, const Names& names) {
    Common common;
    if (!Scanner{tree.text}.scan(common) || common.sides == 0)
        return false;
    const bool may_drop_all = common.selection && (common.selected == 0 || common.selected >= common.count);
    if (may_drop_all || (names && names(std::string_view{tree.text}.substr(0, common.dice_end))))
        return false;
    build(tree, common);
    return true;
}

} // namespace diecast::dice
