#include "ui/roll/game_form.hpp"

#include "diecast/text/text.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

dice::InputTexts example_inputs(const dice::GameRoll& roll) {
    dice::InputTexts inputs;
    for (const dice::RollInput& input : roll.inputs)
        inputs[input.name] = input.example;
    return inputs;
}

/// Of the comma or the bracket that ends the input at the start of the text, or else the text's size.
std::size_t end_of_input(std::string_view text) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (depth == 0 && (text[i] == ',' || text[i] == ')'))
            return i;
        if (std::string_view{"([{"}.find(text[i]) != std::string_view::npos)
            ++depth;
        else if (std::string_view{")]}"}.find(text[i]) != std::string_view::npos)
            --depth;
    }
    return text.size();
}

/// Takes the inputs, and the bracket after them, off the text. The parser would give a name's number
/// in place of the name, and nothing while an input is wrong.
std::optional<dice::InputTexts> cut_inputs(std::string_view& text, const dice::GameRoll& roll) {
    dice::InputTexts inputs;
    bool closed = false;
    for (std::size_t place = 0; !closed && !text.empty(); ++place) {
        const std::size_t end = end_of_input(text);
        std::string_view typed = text::trimmed(text.substr(0, end));
        closed = text.substr(end).starts_with(')');
        text.remove_prefix(std::min(end + 1, text.size()));
        if (typed.empty())
            continue;
        const std::size_t equals = typed.find('=');
        std::string name = text::folded(text::trimmed(typed.substr(0, equals)));
        if (equals != std::string_view::npos &&
            std::ranges::count(roll.inputs, name, &dice::RollInput::name) > 0)
            typed = text::trimmed(typed.substr(equals + 1));
        else if (place < roll.inputs.size())
            name = roll.inputs[place].name;
        else
            return std::nullopt;
        inputs[name] = typed;
    }
    for (const dice::RollInput& input : roll.inputs) {
        if (input.usual)
            inputs.try_emplace(input.name, std::to_string(*input.usual));
    }
    return inputs;
}

/// The call has nothing of the formula that it replaces, which Up brings back.
void start_call(FormulaBox& box, const std::string& call) {
    box.replace("");
    box.apply(call);
}

} // namespace

std::string example_of(const dice::GameRoll& roll) {
    return dice::call_text(roll, example_inputs(roll));
}

void choose_game(game::Game& game, FormulaBox& box, const std::string& name) {
    game.games.choose(name);
    const std::optional<dice::Game>& chosen = game.games.chosen();
    if (!chosen || (chosen->rolls.empty() && chosen->presets.empty()))
        return;
    const std::shared_ptr<const dice::GameRoll> held = box.game_roll();
    if (held ? std::ranges::count(chosen->rolls, held) == 0 : box.text().empty() || box.rolled())
        start_call(box, chosen->rolls.empty() ? chosen->presets.front().formula
                                              : example_of(*chosen->rolls.front()));
}

std::optional<GameForm::CallText> GameForm::call_in(std::string_view text, const dice::Game& game) {
    // A command such as "/gmroll " or a count such as "6#" may come first.
    const std::size_t command = text::trimmed(text).starts_with('/') ? text.find(' ', text.find('/')) : 0;
    const std::size_t begin = text.find_first_not_of("0123456789# ", command);
    const std::size_t open = text.find('(', begin);
    if (open == std::string_view::npos)
        return std::nullopt;
    const std::string name = text::folded(text::trimmed(text.substr(begin, open - begin)));
    const auto roll = std::ranges::find(game.rolls, name, &dice::GameRoll::name);
    std::string_view rest = text.substr(open + 1);
    std::optional<dice::InputTexts> inputs =
        roll == game.rolls.end() ? std::nullopt : cut_inputs(rest, **roll);
    if (!inputs)
        return std::nullopt;
    return CallText{std::string{text.substr(0, begin)}, *roll, *std::move(inputs), std::string{rest}};
}

GameForm::CallText GameForm::last_call_of(std::shared_ptr<const dice::GameRoll> roll) const {
    const auto last = last_inputs_.find(roll->name);
    dice::InputTexts inputs = last == last_inputs_.end() ? example_inputs(*roll) : last->second;
    return {.roll = std::move(roll), .inputs = std::move(inputs)};
}

bool GameForm::follow_box() {
    if (!game_changed_.take() && followed_ == box_.text())
        return false;
    followed_ = box_.text();
    const std::optional<dice::Game>& game = game_.games.chosen();
    const std::optional<CallText> found = game ? call_in(followed_, *game) : std::nullopt;
    in_box_ = found.has_value();
    if (found) {
        call_ = *found;
        remember();
    } else if (game && !game->rolls.empty()) {
        const auto last = std::ranges::find(game->rolls, last_roll_, &dice::GameRoll::name);
        call_ = last_call_of(last == game->rolls.end() ? game->rolls.front() : *last);
    } else {
        call_ = {};
    }
    return true;
}

std::string GameForm::text_of(const dice::RollInput& input) const {
    const auto found = call_.inputs.find(input.name);
    return found == call_.inputs.end() ? "" : found->second;
}

void GameForm::choose_roll(std::shared_ptr<const dice::GameRoll> roll) {
    if (roll != call_.roll) {
        call_ = last_call_of(std::move(roll));
        in_box_ = false;
    }
    write();
}

void GameForm::set(const dice::RollInput& input, std::string text) {
    call_.inputs[input.name] = std::move(text);
    write();
}

std::optional<std::string> GameForm::stepped(const dice::RollInput& input, int by) const {
    const std::string text = text_of(input);
    if (text::trimmed(text).empty())
        return input.example.empty() ? std::to_string(std::clamp<std::int64_t>(0, input.low, input.high))
                                     : input.example;
    const std::optional<std::int64_t> number = whole_number(text);
    if (!number)
        return FormulaBuilder{text, game_.context(dice::Rules::standard)}.with_modifier_changed(by);
    const std::int64_t next = std::clamp(*number + by, input.low, input.high);
    return next == *number ? std::nullopt : std::optional{std::to_string(next)};
}

bool GameForm::submit() {
    if (!in_box_)
        write();
    return box_.roll();
}

void GameForm::write() {
    followed_ = call_.before + dice::call_text(*call_.roll, call_.inputs) + call_.after;
    if (std::exchange(in_box_, true))
        box_.apply(followed_);
    else
        start_call(box_, followed_);
    remember();
}

void GameForm::remember() {
    if (box_.rolls_in_secret() || game_.preferences.disclosure != store::Disclosure::everything ||
        !box_.parsed().formulas())
        return;
    last_roll_ = call_.roll->name;
    last_inputs_[last_roll_] = call_.inputs;
}

} // namespace diecast::ui
