#include "ui/handling/handling_panel.hpp"

#include "compat/glfw.hpp"
#include "compat/imgui.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace diecast::ui {
namespace {

constexpr std::string_view choosing_keys =
    "Left, Right: a die.   Space: choose it.   Up, Down: another roll.   Enter: ";

/// Marks round a die. Each has a shape of its own and a dark edge, so that none depends on its colour or on
/// the floor's. They lie behind all the panels.
class RingPainter {
public:
    RingPainter(const UiContext& ui, const Target& die)
        : ui_(ui), centre_{die.box.centre().x, die.box.centre().y}, radius_(reach_of(ui, die) - ui.px(3)) {}

    /// How far from its middle a ringed die takes the screen.
    static float reach_of(const UiContext& ui, const Target& die) { return 1.08f * die.radius() + ui.px(6); }

    void solid(Colour colour, float thickness) const {
        edged(colour, thickness,
              [&](ImU32 ink, float width) { list().AddCircle(centre_, radius_, ink, 64, width); });
    }

    void dashed(Colour colour) const {
        constexpr int dashes = 12;
        constexpr float turn = 2 * std::numbers::pi_v<float> / dashes;
        edged(colour, 1.5f, [&](ImU32 ink, float width) {
            for (int dash = 0; dash < dashes; ++dash) {
                const float start = static_cast<float>(dash) * turn;
                list().PathArcTo(centre_, radius_, start, start + turn / 2, 4);
                compat::stroke_path(list(), ink, width);
            }
        });
    }

    void corners(Colour colour) const {
        const float reach = radius_ + ui_.px(4);
        edged(colour, 2.5f, [&](ImU32 ink, float width) {
            for (const ImVec2 corner : {ImVec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
                for (const ImVec2 share : {ImVec2{0.6f, 1}, {1, 1}, {1, 0.6f}}) {
                    list().PathLineTo(
                        {centre_.x + corner.x * share.x * reach, centre_.y + corner.y * share.y * reach});
                }
                compat::stroke_path(list(), ink, width);
            }
        });
    }

private:
    static ImDrawList& list() { return *ImGui::GetBackgroundDrawList(); }

    void edged(Colour colour, float thickness, const auto& stroke) const {
        stroke(ui_.rgba(palette::with_alpha(palette::hex(0), 165)), (thickness + 2.5f) * ui_.scale);
        stroke(ui_.rgba(colour), thickness * ui_.scale);
    }

    const UiContext& ui_;
    ImVec2 centre_;
    float radius_;
};

scene::Rect room_for_bar(const UiContext& ui, const scene::View& view) {
    const Box room = Box::of(room_beside_cards(view)).inset(ui.px(6), ui.px(6));
    return {room.min.x, room.min.y, room.max.x, room.max.y};
}

} // namespace

void HandlingPanel::follow(const scene::Scene& scene) {
    if (std::exchange(view_, scene.view) != scene.view)
        bar_corner_.reset();
    targets_ = targets_in(scene, choice_.offered());
}

void HandlingPanel::follow_choice(UiContext& ui) {
    choice_.follow_table();
    has_keyboard_ = has_keyboard_ && choosing();
    if (std::exchange(bar_roll_, choice_.roll()) == choice_.roll())
        return;
    bar_ = {};
    bar_corner_.reset();
    if (ui.wanted_focus == AmendBar::field_id)
        ui.wanted_focus.clear();
}

bool HandlingPanel::click(glm::vec2 point) {
    const Target* target = target_at(targets_, point);
    if (target == nullptr)
        return false;
    if (target->die)
        choice_.toggle_die(target->roll, *target->die);
    else
        choice_.toggle_roll(target->roll);
    return true;
}

bool HandlingPanel::handle(UiContext& ui, const Input& input) {
    follow_choice(ui);
    // Typing is always for a text field, so that no formula is ever taken for a run of commands.
    const auto* typed = std::get_if<Character>(&input);
    if ((typed != nullptr && typed->code_point != ' ') || std::holds_alternative<Button>(input) ||
        !ui.editing.empty())
        has_keyboard_ = false;
    const auto* key = std::get_if<Key>(&input);
    if (key == nullptr || !key->down || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        return false;
    return handle_shortcut(ui, *key) || (has_keyboard_ && handle_plain_key(ui, *key));
}

bool HandlingPanel::handle_shortcut(UiContext& ui, const Key& key) {
    if (is_with_control(key, GLFW_KEY_D) && choice_.choose_newest()) {
        has_keyboard_ = true;
        compat::stop_editing();
        compat::forget_focus();
        ui.wanted_focus.clear();
        ui.tabbing = false;
        return true;
    }
    if (!choosing())
        return false;
    if (key.key == GLFW_KEY_ESCAPE) {
        choice_.cancel();
    } else if (is_with_control(key, GLFW_KEY_B)) {
        has_keyboard_ = false;
        bar_.open_additions(ui);
    } else if (is_with_control(key, GLFW_KEY_H)) {
        choice_.scale(dice::Scale::half);
    } else if (is_with_control(key, GLFW_KEY_T)) {
        choice_.scale(dice::Scale::twice);
    } else {
        return false;
    }
    return true;
}

bool HandlingPanel::handle_plain_key(UiContext& ui, const Key& key) {
    if ((key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0)
        return false;
    switch (key.key) {
    case GLFW_KEY_LEFT: choice_.move_cursor(-1); break;
    case GLFW_KEY_RIGHT: choice_.move_cursor(1); break;
    // The list of recent rolls has the newest at the top.
    case GLFW_KEY_UP: choice_.move_to_roll(1); break;
    case GLFW_KEY_DOWN: choice_.move_to_roll(-1); break;
    case GLFW_KEY_SPACE: choice_.toggle_at_cursor(); break;
    case GLFW_KEY_ENTER: choice_.confirm(); break;
    case GLFW_KEY_TAB:
        has_keyboard_ = false;
        ui.tabbing = true;
        bar_.take_focus();
        break;
    default: return false;
    }
    return true;
}

void HandlingPanel::draw(UiContext& ui) {
    follow_choice(ui);
    draw_targets(ui);
    if (choosing())
        draw_bar(ui);
    else
        draw_offer(ui);
}

bool HandlingPanel::is_chosen(const Target& target) const {
    return target.roll == choice_.roll() && (!target.die || choice_.dice().contains(*target.die));
}

void HandlingPanel::draw_targets(UiContext& ui) const {
    const Target* pointed = pointer_ ? target_at(targets_, *pointer_) : nullptr;
    if (pointed != nullptr)
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const std::optional<DiceChoice::Action> action = choosing() ? std::nullopt : choice_.offered_action();
    for (const Target& target : targets_) {
        const bool of_the_roll = target.roll == choice_.roll();
        const bool chosen = is_chosen(target);
        const bool offered = action && action->roll == target.roll && target.die &&
                             std::ranges::count(action->offer.dice, *target.die) > 0;
        dump_text(ui, Box::of(target.box), target.die ? "table-die" : "table-tag", target.label,
                  chosen || offered ? "chosen" : "");
        if (!target.die)
            continue;
        const RingPainter ring{ui, target};
        if (chosen)
            ring.solid(palette::bright_gold, 4);
        else if (offered)
            ring.solid(palette::bright_gold, 2);
        else if (of_the_roll || (pointed != nullptr && pointed->roll == target.roll &&
                                 (!pointed->die || pointed->die == target.die)))
            ring.dashed(palette::text);
        if (has_keyboard_ && of_the_roll && target.die == choice_.cursor()) {
            ring.corners(palette::text);
            dump_text(ui, Box::of(target.box), "die-cursor", target.label, "");
        }
    }
}

/// A bar that has a place moves only to uncover the chosen roll. Other rolls' dice would move it from under
/// the pointer as they land.
std::vector<Obstacle> HandlingPanel::obstacles_to_bar(const UiContext& ui) const {
    // The chosen dice come first, then the rest of their roll, their rings, and all else.
    constexpr float chosen = 10'000;
    constexpr float held = 100;
    constexpr float ring = 10;
    std::vector<Obstacle> obstacles;
    if (!bar_corner_)
        obstacles.push_back({scene::list_area(view_), 0.1f});
    for (const Target& target : targets_) {
        if (target.roll == choice_.roll() && target.die) {
            const glm::vec2 low = target.box.centre() - RingPainter::reach_of(ui, target);
            const glm::vec2 high = target.box.centre() + RingPainter::reach_of(ui, target);
            obstacles.push_back({target.box, is_chosen(target) ? chosen : held});
            obstacles.push_back({{low.x, low.y, high.x, high.y}, ring});
        } else if (!bar_corner_) {
            obstacles.push_back({target.box});
        }
    }
    return obstacles;
}

void HandlingPanel::draw_bar(UiContext& ui) {
    const scene::Rect room = room_for_bar(ui, view_);
    const glm::vec2 size = bar_.size(ui, room.width());
    const glm::vec2 usual{scene::tray_area(view_).centre().x - size.x / 2, room.top};
    const scene::Rect place = clearest_place(size, room, obstacles_to_bar(ui), bar_corner_.value_or(usual));
    bar_corner_ = {place.left, place.top};
    const dice::Offer* action = choice_.chosen_action();
    const std::string keys = std::string{choosing_keys} + (action ? action->title : "reroll") + '.';
    bar_.draw(ui, Box::of(place), choice_, has_keyboard_ ? keys : "");
}

void HandlingPanel::draw_offer(UiContext& ui) {
    const std::optional<std::int64_t> roll = choice_.offered_without_dice();
    const std::optional<std::int64_t> unthrown = choice_.too_large_to_throw();
    const ImVec2 size{ui.px(160), ui.px(control_height)};
    const Box box = Box::at(
        {std::round(scene::tray_area(view_).centre().x - size.x / 2), room_for_bar(ui, view_).top}, size);
    if (unthrown) {
        if (button(ui, box, "throw-anyway", "Throw them all", ButtonKind::primary, Icon::d20))
            choice_.throw_anyway(*unthrown);
    } else if (const std::optional<DiceChoice::Action> action = choice_.offered_action()) {
        const Interaction state =
            draw_button(ui, box, "follow-up", action->offer.title, ButtonKind::primary, Icon::redo);
        hint(ui, box, state, "Rerolls the ringed dice (Ctrl+D, then Enter)");
        if (state.pressed)
            choice_.take(*action);
    } else if (roll && button(ui, box, "change-roll", "Change this roll")) {
        choice_.toggle_roll(*roll);
    }
}

} // namespace diecast::ui
