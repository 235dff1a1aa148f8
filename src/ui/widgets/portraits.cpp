#include "ui/widgets/portraits.hpp"

#include "platform/clock.hpp"
#include "platform/memory.hpp"
#include "scene/shading.hpp"
#include "ui/widgets/page.hpp"

#include <algorithm>
#include <bit>

namespace diecast::ui {
namespace {

/// Of the pictures that are out of view. A hundred tiles of the usual size take about this.
constexpr std::size_t most_portrait_bytes = 4U << 20U;
/// On a software renderer each takes a few megabytes, and a gallery has dozens.
constexpr std::size_t most_variants = 2;
constexpr double portrait_seconds_a_frame = 0.008;
constexpr double radians_a_second = 0.7;
constexpr float tile_caption_height = 24;

} // namespace

void Portraits::begin_frame(bool reduced_motion, bool paused) {
    ++frame_;
    reduced_motion_ = reduced_motion;
    paused_ = paused;
    previewing_ = false;
    loading_ = false;
}

void Portraits::draw(const UiContext& ui, const Box& box, const std::string& name, scene::Showcase showcase) {
    const Box whole{{std::round(box.min.x), std::round(box.min.y)},
                    {std::round(box.max.x), std::round(box.max.y)}};
    if (!ImGui::IsRectVisible(whole.min, whole.max) || whole.width() < 1 || whole.height() < 1)
        return;
    Slot& slot = slots_[name];
    slot.wanted = std::move(showcase);
    slot.wanted.size = {whole.width(), whole.height()};
    slot.last_asked = frame_;
    loading_ = loading_ || !slot.made;
    if (!slot.picture) {
        fill(ui, whole, palette::raised);
        return;
    }
    ImGui::GetWindowDrawList()->AddImageRounded(
        std::bit_cast<ImTextureID>(std::uintptr_t{slot.picture->name()}), whole.min, whole.max, {0, 0},
        {1, 1}, IM_COL32_WHITE, ui.px(corner_radius));
}

void Portraits::draw_turning(const UiContext& ui, const Box& box, const std::string& name,
                             scene::Showcase showcase) {
    previewing_ = previewing_ || ImGui::IsRectVisible(box.min, box.max);
    showcase.angle = reduced_motion_ ? 0 : angle_;
    draw(ui, box, name, std::move(showcase));
}

bool Portraits::make() {
    const double start = platform::steady_seconds();
    const double since_last = start - std::exchange(last_turn_, start);
    const auto in_view = [this](const auto& entry) { return entry.second.last_asked == frame_; };
    if (!previewing_)
        angle_ = 0;
    if (paused_) {
        drop_renderer();
        return false;
    }

    // Empty boxes are filled first. A turning preview is always out of date, and would keep them waiting.
    std::vector<Slot*> due;
    for (auto& entry : slots_) {
        if (in_view(entry) && entry.second.made != entry.second.wanted)
            due.push_back(&entry.second);
    }
    std::ranges::stable_sort(due, {}, [](const Slot* slot) { return slot->made && slot->wanted.angle != 0; });
    for (Slot* slot : due) {
        make(*slot);
        if (platform::steady_seconds() > start + portrait_seconds_a_frame)
            break;
    }
    forget_old();
    if (due.empty() && !previewing_)
        drop_renderer();

    const bool turns = previewing_ && !reduced_motion_ && !loading_ && start < turns_until_;
    if (turns)
        angle_ += static_cast<float>(radians_a_second * std::min(since_last, 0.1));
    return turns || !due.empty();
}

void Portraits::make(Slot& slot) {
    slot.made = slot.wanted;
    scene::Scene shown = scene::scene_of(slot.wanted);
    // A theme's picture is decoded for this alone. One that is damaged is reported when the theme is chosen.
    if (!shown.theme.surface_file.empty()) {
        if (Result<scene::Image> image = scene::read_image(shown.theme.surface_file))
            shown.theme.surface_image = std::make_shared<const scene::Image>(*std::move(image));
    }
    const std::string variant = scene::variant_of(slot.wanted.style);
    if (!variants_.contains(variant) && variants_.size() == most_variants)
        drop_renderer();
    variants_.insert(variant);
    const auto drawn = [&]() -> Result<render::Thumbnail> {
        if (!renderer_) {
            Result<render::Renderer> created = render::Renderer::create();
            if (!created)
                return created.error();
            renderer_ = *std::move(created);
        }
        return render::Thumbnail::draw(*renderer_, shown);
    }();
    slot.picture = drawn ? std::optional{*drawn} : std::nullopt;
    if (!drawn && !std::exchange(has_failed_, true))
        problem_ = "A picture of dice could not be drawn. " + drawn.error().message;
}

void Portraits::drop_renderer() {
    variants_.clear();
    if (!renderer_)
        return;
    renderer_.reset();
    platform::release_free_memory();
}

void Portraits::forget_old() {
    const auto bytes_out_of_view = [this] {
        std::size_t bytes = 0;
        for (const auto& [name, slot] : slots_) {
            if (slot.last_asked != frame_)
                bytes += 4 * static_cast<std::size_t>(slot.wanted.size.x * slot.wanted.size.y);
        }
        return bytes;
    };
    while (bytes_out_of_view() > most_portrait_bytes)
        slots_.erase(
            std::ranges::min_element(slots_, {}, [](const auto& entry) { return entry.second.last_asked; }));
}

TileGrid::TileGrid(const UiContext& ui, float width, float height)
    : ui_(ui),
      height_(height + tile_caption_height + 4),
      columns_(std::max(1, static_cast<int>((rest_of_page().width() + ui.px(gap)) / ui.px(width + gap)))) {}

Box TileGrid::next() {
    if (left_in_row_ == 0) {
        row_ = next_row(ui_, height_).inset(0, ui_.px(2));
        left_in_row_ = columns_;
    }
    const float between = ui_.px(gap);
    const Box box =
        row_.cut_left(std::round((row_.width() + between) / static_cast<float>(left_in_row_--)) - between);
    row_.cut_left(between);
    return box;
}

bool tile(UiContext& ui, const Box& box, const char* id, const std::string& caption, bool chosen,
          scene::Showcase showcase) {
    const NamedRow named{caption};
    const Interaction state = interact(ui, box, id, caption, chosen ? "chosen" : "");
    Box picture = box;
    const Box words = picture.cut_bottom(ui.px(tile_caption_height)).inset(-ui.px(3), 0);
    ui.portraits->draw(ui, picture, id + ('/' + caption), std::move(showcase));
    if (chosen || state.hovered)
        outline(ui, picture, chosen ? palette::gold : palette::muted);
    if (chosen) {
        outline(ui, picture.inset(ui.px(1), ui.px(1)), palette::gold, corner_radius - 1);
        const Box mark = picture.inset(ui.px(4), ui.px(4)).cut_top(ui.px(16)).cut_right(ui.px(16));
        fill(ui, mark, palette::gold);
        draw_icon(ui, Icon::tick, mark.centre(), palette::on_gold, 11);
    }
    draw_text(ui, words, caption,
              {Font::small, chosen ? palette::bright_gold : palette::muted, Align::centre});
    if (text_width(ui, Font::small, caption) > words.width())
        hint(ui, box, state, caption);
    show_focus(ui, box.inset(-ui.px(3), -ui.px(2)), state);
    return state.pressed;
}

} // namespace diecast::ui
