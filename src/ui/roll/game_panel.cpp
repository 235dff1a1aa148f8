#include "ui/roll/game_panel.hpp"

#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

// In logical pixels.
constexpr float input_title_height = 22;
constexpr float input_height = 32;
constexpr float stepper_width = 30;
constexpr float narrowest_input = 104;

/// The first is for no game.
std::vector<std::string> game_options(const game::GameChoice& games) {
    std::vector<std::string> titles{"No game"};
    std::ranges::transform(games.all(), std::back_inserter(titles), &dice::Game::title);
    return titles;
}

std::size_t chosen_game_option(const game::GameChoice& games) {
    if (!games.chosen())
        return 0;
    const auto found = std::ranges::find(games.all(), games.chosen()->name, &dice::Game::name);
    return static_cast<std::size_t>(found - games.all().begin()) + 1;
}

void take_game_option(std::optional<std::size_t> picked, game::Game& game, FormulaBox& box) {
    if (picked)
        choose_game(game, box, *picked == 0 ? "" : game.games.all().at(*picked - 1).name);
}

void draw_input_title(const UiContext& ui, Box place, const dice::RollInput& input) {
    place.cut_top(ui.px(3));
    draw_text(ui, place, input.title, {Font::caption, palette::faint});
}

} // namespace

void draw_game_list(UiContext& ui, const Box& place, game::Game& game, FormulaBox& box) {
    take_game_option(
        dropdown(ui, place, "played-game", game_options(game.games), chosen_game_option(game.games)), game,
        box);
}

void draw_game_button(UiContext& ui, const Box& place, std::string_view words, game::Game& game,
                      FormulaBox& box) {
    constexpr const char* id = "choose-game";
    const NamedRow named{words};
    const bool pressed = words.empty() ? icon_button(ui, place, id, "Choose a game", Icon::d20)
                                       : button(ui, place, id, words, ButtonKind::quiet, Icon::chevron_down);
    if (pressed)
        ImGui::OpenPopup(id);
    take_game_option(dropdown_list(ui, place, id, game_options(game.games), chosen_game_option(game.games)),
                     game, box);
}

void draw_game_question(UiContext& ui, game::Game& game, FormulaBox& box, bool roomy) {
    constexpr std::string_view question = "What do you play?";
    space(ui, roomy ? gap : 2);
    Box row = next_row(ui, 30);
    row.max.x += ui.px(6);
    const Box skip = row.cut_right(ui.px(48));
    if (!roomy)
        draw_game_button(ui, row.cut_right(ui.px(80)), "Choose", game, box);
    dump_text(ui, row, "game-question", question, "");
    draw_text(ui, row, question, {Font::strong, palette::bright_gold});
    if (button(ui, skip, "skip-game", "Skip", ButtonKind::quiet))
        game.games.choose("");
    if (!roomy)
        return;
    const std::vector<std::string> options = game_options(game.games);
    if (const auto picked = flowing_chips(ui, "first-game", std::span{options}.subspan(1), std::nullopt))
        take_game_option(*picked + 1, game, box);
}

void GamePanel::draw(UiContext& ui) {
    if (!game_.games.chosen())
        return;
    Box row = next_row(ui, input_height);
    const Box roll = game_.games.chosen()->rolls.empty() ? Box{} : row.cut_right(ui.px(86));
    draw_game_list(ui, row, game_, box_);
    const bool read_afresh = form_.follow_box();
    replaced_ = std::exchange(concealed_, box_.concealed()) != box_.concealed() || read_afresh;
    if (replaced_)
        edited_.clear();
    if (form_.roll() != nullptr) {
        draw_rolls(ui, *game_.games.chosen());
        draw_inputs(ui);
        // It is the last that Tab reaches. A game that had no roll until now has no room for it in this
        // frame.
        if (roll.width() > 0 &&
            button(ui, Box{roll}.cut_right(ui.px(80)), "roll-form", "Roll", ButtonKind::plain, Icon::d20))
            form_.submit();
    }
    space(ui);
    fill(ui, next_row(ui, 1), palette::line, 0);
    space(ui, 2);
}

void GamePanel::draw_rolls(UiContext& ui, const dice::Game& game) {
    if (game.rolls.size() == 1)
        return;
    std::vector<std::string> titles;
    std::optional<std::size_t> chosen;
    for (const auto& roll : game.rolls) {
        if (roll.get() == form_.roll() && !box_.concealed())
            chosen = titles.size();
        titles.push_back(roll->title);
    }
    space(ui, 4);
    if (const auto picked = flowing_chips(ui, "game-roll", titles, chosen))
        form_.choose_roll(game.rolls.at(*picked));
}

void GamePanel::draw_inputs(UiContext& ui) {
    // The inputs' titles would tell which of a game's rolls a secret is.
    if (box_.concealed() && game_.games.chosen()->rolls.size() > 1) {
        draw_text(ui, next_row(ui), "Hold F12 to see the form.", {Font::small, palette::faint});
        return;
    }
    const auto in_row = std::max<std::size_t>(
        static_cast<std::size_t>((rest_of_page().width() + ui.px(gap)) / ui.px(narrowest_input + gap)), 1);
    for (std::span<const dice::RollInput> rest = form_.roll()->inputs; !rest.empty();) {
        const auto first_choice =
            std::ranges::find_if(rest, [](const dice::RollInput& input) { return !input.choices.empty(); });
        const std::size_t fields = std::min(static_cast<std::size_t>(first_choice - rest.begin()), in_row);
        if (fields == 0)
            draw_choices(ui, rest.front());
        else
            draw_fields(ui, rest.first(fields));
        rest = rest.subspan(std::max<std::size_t>(fields, 1));
    }
}

/// A second press clears an input that may be left out.
void GamePanel::draw_choices(UiContext& ui, const dice::RollInput& input) {
    draw_input_title(ui, next_row(ui, input_title_height), input);
    const std::optional<std::int64_t> value = whole_number(form_.text_of(input));
    std::vector<std::string> labels;
    std::optional<std::size_t> chosen;
    for (const dice::RollInput::Choice& choice : input.choices) {
        if (choice.value == value && !box_.concealed())
            chosen = labels.size();
        labels.push_back(choice.text);
    }
    if (const auto picked = flowing_chips(ui, ("input-" + input.name).c_str(), labels, chosen))
        form_.set(input,
                  picked == chosen && input.optional ? "" : std::to_string(input.choices.at(*picked).value));
}

void GamePanel::draw_fields(UiContext& ui, std::span<const dice::RollInput> inputs) {
    if (inputs.size() == 1) {
        space(ui, 6);
        Box row = next_row(ui, input_height);
        draw_field(ui, row.cut_right(std::round(row.width() * 0.6f)), inputs.front());
        draw_text(ui, row, inputs.front().title, {.colour = palette::muted});
        return;
    }
    Box row = next_row(ui, input_title_height + input_height);
    row.max.x += ui.px(gap);
    std::size_t left = inputs.size();
    for (const dice::RollInput& input : inputs) {
        Box cell = row.cut_left(std::round(row.width() / static_cast<float>(left--)));
        cell.cut_right(ui.px(gap));
        draw_input_title(ui, cell.cut_top(ui.px(input_title_height)), input);
        draw_field(ui, cell, input);
    }
}

void GamePanel::draw_field(UiContext& ui, Box place, const dice::RollInput& input) {
    const float step_width = input.is_formula ? 0 : ui.px(stepper_width);
    fill(ui, place, palette::raised);
    const Box less = place.cut_left(step_width);
    const Box more = place.cut_right(step_width);
    if (!input.is_formula)
        draw_stepper(ui, less, input, -1);

    const std::string id = "input-" + input.name;
    const bool concealed = box_.concealed();
    const std::string shown = form_.text_of(input);
    // While it is concealed, even the length of the text is kept from view, until the user types.
    std::string text = concealed && edited_ != input.name ? "" : shown;
    const std::string before = text;
    const std::string unset = input.optional ? "–" : "";
    const std::string usual = input.usual ? std::to_string(*input.usual) : unset;
    const std::string blank = concealed ? "?" : usual;
    const FieldState typing = text_field(ui, place, id.c_str(), text,
                                         {.hint = blank.c_str(),
                                          .wrong = edited_ == input.name && box_.mistake() != nullptr,
                                          .replaced = replaced_,
                                          .masked = concealed});
    if (text != before) {
        edited_ = input.name;
        form_.set(input, std::move(text));
    }
    if (typing.entered && !form_.submit())
        ui.wanted_focus = id;
    else if (concealed && !typing.editing && edited_ == input.name)
        edited_.clear();

    if (!input.is_formula)
        draw_stepper(ui, more, input, 1);
}

void GamePanel::draw_stepper(UiContext& ui, const Box& place, const dice::RollInput& input, int by) {
    const std::optional<std::string> next = form_.stepped(input, by);
    const bool usable = next || box_.concealed();
    const NamedRow named{input.name};
    if (stepper(ui, place, by > 0 ? "raise-input" : "lower-input", input.title, by, usable).pressed && next)
        form_.set(input, *next);
}

} // namespace diecast::ui
