#include "ui/panels/help_panel.hpp"

#include "assets/assets.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/choices.hpp"

namespace diecast::ui {
namespace {

constexpr float least_height = 160;

void draw_passage(Kit& kit, State& state, const Passage& passage, dice::Rules rules) {
    if (!passage.term.empty()) {
        const Box row = next_row(kit, 24);
        if (passage.is_formula && list_row(kit, row, "example", passage.term).pressed) {
            state.set_formula(passage.term, rules);
            state.roll();
        }
        draw_text(kit, row, passage.term, {Font::strong, passage.is_formula ? palette::gold : palette::text});
    }
    paragraph(kit, "help-text", passage.text, {Font::small, palette::muted}, {.most_lines = 20});
    space(kit);
}

} // namespace

void HelpPanel::draw(Kit& kit, State& state) {
    if (topics_.empty())
        topics_ = read_manual(assets::file("docs/notation.md"));
    std::vector<std::string> titles;
    titles.reserve(topics_.size());
    for (const Topic& topic : topics_)
        titles.push_back(topic.title);

    heading(kit, "Help: press an example to roll it");
    topic_ = dropdown(kit, next_row(kit), "topic", titles, topic_).value_or(topic_);
    space(kit);
    const Topic& topic = topics_.at(topic_);
    ImGui::PushID(static_cast<int>(topic_)); // Each topic scrolls by itself.
    {
        const Scrolling page{kit, "help", take_rest_of_page(kit, least_height)};
        for (const Passage& passage : topic.passages) {
            ImGui::PushID(&passage);
            draw_passage(kit, state, passage, topic.rules);
            ImGui::PopID();
        }
    }
    ImGui::PopID();
}

} // namespace diecast::ui
