#include "ui/roll/help_page.hpp"

#include "assets/assets.hpp"
#include "ui/roll/game_form.hpp"
#include "ui/roll/play_keys.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"
#include "ui/windows/input.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

namespace diecast::ui {
namespace {

std::vector<cmark_node*> children_of(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        children.push_back(child);
    return children;
}

/// The panel has one typeface, so a piece of code within a sentence is set off by quotes.
std::string text_of(cmark_node* node) {
    if (cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK)
        return " ";
    if (const char* literal = cmark_node_get_literal(node))
        return cmark_node_get_type(node) == CMARK_NODE_CODE ? "‘" + std::string(literal) + "’" : literal;
    std::string text;
    for (cmark_node* child : children_of(node))
        text += text_of(child);
    return text;
}

Passage passage_of_row(cmark_node* row) {
    cmark_node* first_cell = cmark_node_first_child(row);
    cmark_node* content = cmark_node_first_child(first_cell);
    const bool is_formula = cmark_node_get_type(content) == CMARK_NODE_CODE;
    return {is_formula ? cmark_node_get_literal(content) : text_of(first_cell), is_formula,
            text_of(cmark_node_last_child(row))};
}

void add_block(std::vector<HelpTopic>& topics, cmark_node* block) {
    if (cmark_node_get_type(block) == CMARK_NODE_HEADING) {
        const std::string title = text_of(block);
        topics.push_back(
            {title, dice::rules_named(title.substr(title.rfind(' ') + 1)).value_or(dice::Rules::standard)});
        return;
    }
    if (topics.empty())
        topics.emplace_back();
    if (std::string_view(cmark_node_get_type_string(block)) != "table") {
        topics.back().passages.push_back({.text = text_of(block)});
        return;
    }
    for (cmark_node* row : children_of(block)) {
        if (cmark_gfm_extensions_get_table_row_is_header(row) == 0)
            topics.back().passages.push_back(passage_of_row(row));
    }
}

constexpr float least_help_height = 160;

void draw_passage(UiContext& ui, FormulaBox& box, const Passage& passage, dice::Rules rules) {
    if (!passage.term.empty()) {
        const Box row = next_row(ui, 24);
        if (passage.is_formula && list_row(ui, row, "example", passage.term).pressed)
            box.submit({passage.term, rules});
        draw_text(ui, row, passage.term, {Font::strong, passage.is_formula ? palette::gold : palette::text});
    }
    paragraph(ui, "help-text", passage.text, {Font::small, palette::muted}, {.most_lines = 20});
    space(ui);
}

Passage passage_on(const dice::GameRoll& roll) {
    std::vector<std::string> inputs;
    inputs.reserve(roll.inputs.size());
    for (const dice::RollInput& input : roll.inputs)
        inputs.push_back(input.usual ? fmt::format("{}={}", input.name, *input.usual) : input.name);
    std::vector<std::string> verdicts;
    std::ranges::transform(roll.verdicts, std::back_inserter(verdicts), &dice::Verdict::text);
    return {example_of(roll), true,
            fmt::format("{}({}){}{}", roll.name, fmt::join(inputs, ", "), verdicts.empty() ? "" : ": ",
                        fmt::join(verdicts, " · "))};
}

void draw_game_help(UiContext& ui, FormulaBox& box, const dice::Game& game) {
    const NamedRow named{game.name};
    const Box title = next_row(ui, 20);
    dump_text(ui, title, "help-game", game.title, "");
    draw_text(ui, title, game.title, {Font::strong});
    for (const auto& roll : game.rolls) {
        const NamedRow named_roll{roll->name};
        draw_passage(ui, box, passage_on(*roll), dice::Rules::standard);
    }
    for (std::size_t i = 0; game.rolls.empty() && i < game.presets.size(); ++i) {
        const NamedRow named_preset{game.presets[i].name};
        draw_passage(ui, box, {game.presets[i].formula, true, game.presets[i].name}, dice::Rules::standard);
    }
    space(ui, 6);
}

void draw_shortcuts(UiContext& ui, std::span<const Shortcut> list) {
    for (const Shortcut& shortcut : list) {
        Box row = next_row(ui, 24);
        // Each row takes the focus, so that the keyboard can scroll the list.
        ImGui::PushID(&shortcut);
        list_row(ui, row, "shortcut", shortcut.keys, shortcut.meaning);
        ImGui::PopID();
        draw_text(ui, row.cut_left(ui.px(116)), shortcut.keys, {Font::caption});
        draw_text(ui, row, shortcut.meaning, {Font::small, palette::muted});
    }
}

std::vector<HelpTopic> read_manual(std::string_view markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(cmark_parser_finish(parser.get()),
                                                                      cmark_node_free);

    std::vector<HelpTopic> topics;
    for (cmark_node* block : children_of(document.get()))
        add_block(topics, block);
    return topics;
}

} // namespace

void HelpPage::draw(UiContext& ui, FormulaBox& box, std::span<const dice::Game> games) {
    const std::array<std::string, 3> parts{"Notation", "Games", "Keyboard"};
    part_ = chips(ui, "help-part", parts, part_, parts.size()).value_or(part_);
    if (part_ == 0) {
        draw_notation(ui, box);
    } else if (part_ == 1) {
        heading(ui, "Press an example to roll it");
        const ScrollRegion page{ui, "games", take_rest_of_page(ui, least_help_height)};
        for (const dice::Game& game : games)
            draw_game_help(ui, box, game);
    } else {
        space(ui);
        const ScrollRegion page{ui, "keys", take_rest_of_page(ui, least_help_height)};
        draw_shortcuts(ui, play_shortcuts);
        draw_shortcuts(ui, shortcuts);
    }
}

void HelpPage::draw_notation(UiContext& ui, FormulaBox& box) {
    if (topics_.empty())
        topics_ = read_manual(assets::file("docs/notation.md"));
    std::vector<std::string> titles;
    titles.reserve(topics_.size());
    for (const HelpTopic& topic : topics_)
        titles.push_back(topic.title);

    heading(ui, "Help: press an example to roll it");
    topic_ = dropdown(ui, next_row(ui), "topic", titles, topic_).value_or(topic_);
    space(ui);
    const HelpTopic& topic = topics_.at(topic_);
    ImGui::PushID(static_cast<int>(topic_)); // Each topic scrolls by itself.
    {
        const ScrollRegion page{ui, "help", take_rest_of_page(ui, least_help_height)};
        for (const Passage& passage : topic.passages) {
            ImGui::PushID(&passage);
            draw_passage(ui, box, passage, topic.rules);
            ImGui::PopID();
        }
    }
    ImGui::PopID();
}

} // namespace diecast::ui
