#include "ui/notes/note_reader.hpp"

#include "compat/imgui.hpp"
#include "scene/card_words.hpp"
#include "ui/roll/table_panel.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr float chip_radius = 6;
constexpr float widest_details = 380;
constexpr std::size_t most_detail_lines = 14;

Box offset_by(const Box& box, ImVec2 by) {
    return Box::at({box.min.x + by.x, box.min.y + by.y}, {box.width(), box.height()});
}

/// A hotspot has a box for each line that it is on.
std::vector<Box> boxes_of(const UiContext& ui, const Paragraph& words, const Hotspot& spot, ImVec2 corner) {
    std::vector<Box> boxes;
    for (const typeset::RichTextLayout::Fragment& fragment : words.block.layout().fragments()) {
        if (fragment.run < spot.runs.begin || fragment.run >= spot.runs.end)
            continue;
        const Box box = words.block.box_of(fragment, corner).inset(0, ui.px(2));
        if (!boxes.empty() && boxes.back().min.y == box.min.y)
            boxes.back().max.x = box.max.x;
        else
            boxes.push_back(box);
    }
    return boxes;
}

const char* hotspot_id(Hotspot::Kind kind) {
    if (kind == Hotspot::Kind::chip)
        return "chip";
    if (kind == Hotspot::Kind::tag)
        return "tag";
    return kind == Hotspot::Kind::note_link ? "note-link" : "web-link";
}

/// The keyboard stops only at the first of its boxes.
Interaction interact_with_all(UiContext& ui, const Hotspot& spot, const std::vector<Box>& boxes) {
    Interaction interaction = interact(ui, boxes.front(), hotspot_id(spot.kind), spot.label, spot.value);
    for (std::size_t i = 1; i < boxes.size(); ++i) {
        const ScopedCursor cursor{boxes[i]};
        const std::string id = std::to_string(i);
        const ImVec2 size{std::max(boxes[i].width(), 1.f), boxes[i].height()};
        interaction.pressed = compat::pointer_only_button(id.c_str(), size) || interaction.pressed;
        interaction.hovered = interaction.hovered || (!ui.tabbing && ImGui::IsItemHovered());
    }
    return interaction;
}

std::vector<std::string> chip_details(const notebook::Chip& chip, bool masking) {
    if (chip.secret && masking)
        return {"A secret roll. Hold F12 to see it."};
    if (chip.state != notebook::Chip::State::result)
        return {chip.formula};
    std::vector<std::string> lines;
    for (const dice::Outcome& outcome : chip.outcomes) {
        lines.push_back(outcome.text);
        std::ranges::move(describe_dice(outcome), std::back_inserter(lines));
        if (const std::string_view natural = scene::natural_words(outcome); !natural.empty())
            lines.emplace_back(natural);
        std::ranges::copy(outcome.warnings, std::back_inserter(lines));
    }
    if (lines.empty())
        lines.push_back(chip.detail.empty() ? chip.formula : chip.detail);
    if (lines.size() > most_detail_lines) {
        lines.resize(most_detail_lines);
        lines.emplace_back("…");
    }
    return lines;
}

/// The popover keeps within the note's pane, so that it hides no dice.
void show_popover(UiContext& ui, const Box& chip, const std::vector<std::string>& lines,
                  std::string_view invitation) {
    float width = text_width(ui, Font::small, invitation);
    for (const std::string& line : lines)
        width = std::max(width, text_width(ui, Font::strong, line));
    const Box pane = Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    const Wrapping wrapping{std::min({width + 1, ui.px(widest_details), pane.width() - ui.px(40)}), 4};
    const float left = std::min(chip.min.x, pane.max.x - wrapping.width - ui.px(32));
    const bool above = chip.min.y > pane.centre().y;
    const Popover popover{
        ui, {left, above ? chip.min.y - ui.px(5) : chip.max.y + ui.px(5)}, {0, above ? 1.f : 0.f}};
    for (const std::string& line : lines)
        paragraph(ui, "chip-dice", line, {&line == lines.data() ? Font::strong : Font::body}, wrapping);
    paragraph(ui, "chip-hint", invitation, {Font::small, palette::faint}, wrapping);
}

void explain_hotspot(UiContext& ui, const Hotspot& spot, const Box& box, const Interaction& interaction,
                     const NoteContext& context) {
    if ((!interaction.hovered && !interaction.focused) || !ImGui::IsRectVisible(box.min, box.max))
        return;
    if (spot.kind == Hotspot::Kind::chip) {
        const notebook::Chip& chip = context.note->chips.at(spot.chip);
        if (chip.state != notebook::Chip::State::rolling)
            show_popover(ui, box, chip_details(chip, context.masking),
                         spot.outlined ? "Kept in the note. Press to roll a new one" : "Press to roll");
    } else if (spot.kind == Hotspot::Kind::web_link) {
        show_popover(ui, box, {spot.value}, "Press to copy the address");
    } else if (spot.kind == Hotspot::Kind::note_link && !spot.value.empty()) {
        hint(ui, box, interaction, spot.value);
    }
}

void draw_hotspot(const UiContext& ui, const Hotspot& spot, Box box, const Interaction& interaction) {
    if (spot.kind == Hotspot::Kind::chip) {
        fill(ui, box, palette::with_alpha(spot.colour, interaction.hovered && !interaction.held ? 58 : 30),
             chip_radius);
        if (spot.outlined || ui.high_contrast)
            outline(ui, box, palette::with_alpha(spot.colour, 160), chip_radius);
        show_focus(ui, box.inset(-ui.px(1), -ui.px(1)), interaction, chip_radius + 1);
        return;
    }
    show_focus(ui, box.inset(-ui.px(3), 0), interaction, 4);
    box.max.y -= ui.px(1);
    if (spot.kind != Hotspot::Kind::tag || interaction.hovered)
        fill(ui, box.cut_bottom(ui.px(1)), palette::with_alpha(spot.colour, interaction.hovered ? 255 : 100),
             0);
}

bool show_spot(UiContext& ui, const Hotspot& spot, const std::vector<Box>& boxes,
               const NoteContext& context) {
    if (boxes.empty())
        return false;
    if (spot.kind == Hotspot::Kind::code) {
        for (const Box& box : boxes)
            fill(ui, box, palette::raised, 4);
        return false;
    }
    const Interaction interaction = interact_with_all(ui, spot, boxes);
    if (interaction.hovered)
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    for (const Box& box : boxes)
        draw_hotspot(ui, spot, box, interaction);
    explain_hotspot(ui, spot, {boxes.front().min, boxes.back().max}, interaction, context);
    return interaction.pressed;
}

void show_words(UiContext& ui, const Paragraph& words, ImVec2 corner) {
    const Box whole = Box::at(corner, {words.block.layout().width(), words.block.height()});
    std::string text;
    for (const typeset::Run& run : words.styled.runs)
        text += run.text;
    dump_text(ui, whole, "note-text", text, "");
    words.block.draw(ui, corner, words.styled.colours);
    for (const typeset::RichTextLayout::Fragment& fragment : words.block.layout().fragments())
        draw_icon(ui, words.styled.icons[fragment.run], words.block.box_of(fragment, corner).centre(),
                  words.styled.colours[fragment.run], 0.95f * words.size / ui.scale);
}

void draw_checkbox(const UiContext& ui, const Box& box, bool done) {
    if (!done) {
        outline(ui, box, palette::faint, 4);
        return;
    }
    fill(ui, box, palette::gold, 4);
    draw_icon(ui, Icon::tick, box.centre(), palette::on_gold, 13);
}

// In logical pixels.
constexpr float widest_measure = 600; ///< About 80 letters.
constexpr float side_margin = 8;
constexpr float guessed_height = 22;

/// Draws a block, whose chips and links answer the mouse and the keyboard. Gives the one that was pressed.
std::optional<Hotspot> draw_block(UiContext& ui, const BlockLayout& layout, ImVec2 corner,
                                  const NoteContext& context) {
    for (const Fill& area : layout.fills) {
        const Box box = offset_by(area.box, corner);
        ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, ui.rgba(area.colour), ui.px(chip_radius),
                                                  area.corners);
    }
    for (const Checkbox& tick : layout.checkboxes)
        draw_checkbox(ui, offset_by(tick.box, corner), tick.done);
    std::optional<Hotspot> pressed;
    int others = 0;
    for (const Paragraph& words : layout.paragraphs) {
        const ImVec2 at{corner.x + words.corner.x, corner.y + words.corner.y};
        for (const Hotspot& spot : words.styled.spots) {
            // A chip keeps the focus, however many links its next result has.
            ImGui::PushID(spot.kind == Hotspot::Kind::chip ? static_cast<int>(spot.chip) : --others);
            if (show_spot(ui, spot, boxes_of(ui, words, spot, at), context))
                pressed = spot;
            ImGui::PopID();
        }
        show_words(ui, words, at);
    }
    return pressed;
}

} // namespace

std::optional<Hotspot> NoteReader::draw(UiContext& ui, const Box& box, const notebook::Notebook& notebook,
                                        bool masking) {
    const notebook::NoteView& note = *notebook.note();
    const Format format{std::min(box.width() - 2 * ui.px(side_margin), ui.px(widest_measure)), ui.scale,
                        masking};
    if (note.document != document_)
        read(ui, note);
    if (std::exchange(format_, format) != format) {
        tables_.clear();
        layouts_.clear();
    }
    if (changed_.take())
        layouts_.clear();
    if (const std::optional<int> line = std::exchange(wanted_line_, std::nullopt)) {
        const auto flat =
            std::ranges::find_if(blocks_, [&](const FlatBlock& each) { return each.line >= *line; });
        column_.go_to({static_cast<std::size_t>(flat - blocks_.begin()), -ui.px(8)});
    }

    const NoteContext context{document_.get(), &note, notebook.vault().get(), masking, &pressed_};
    const auto layout_of = [&](std::size_t flat) -> const BlockLayout& {
        if (!layouts_.contains(flat))
            layouts_.emplace(flat, lay_out_block(ui, blocks_[flat], context, format.width, tables_));
        return layouts_.at(flat);
    };
    const ScrollRegion region{ui, "note", box};
    const std::vector<std::size_t> shown =
        with_nearest_controls(column_.arrange([&](std::size_t flat) { return layout_of(flat).height; }));
    std::erase_if(layouts_, [&](const auto& each) { return !std::ranges::binary_search(shown, each.first); });

    const float left = std::round(box.centre().x - format.width / 2);
    std::optional<Hotspot> pressed;
    ImGui::PushID(static_cast<int>(note.visit));
    for (const std::size_t flat : shown) {
        const BlockLayout& layout = layout_of(flat);
        // A block above the view has only a guessed height, and must not reach into it.
        const float top = std::min(column_.top_of(flat), column_.top_of(flat + 1) - layout.height);
        ImGui::PushID(static_cast<int>(flat));
        if (std::optional<Hotspot> spot =
                draw_block(ui, layout, {left, flat == shown.front() ? top : column_.top_of(flat)}, context))
            pressed = std::move(spot);
        ImGui::PopID();
    }
    ImGui::PopID();
    if (pressed && pressed->kind == Hotspot::Kind::chip &&
        note.chips[pressed->chip].state != notebook::Chip::State::rolling)
        pressed_.insert_or_assign(pressed->chip, note.chips[pressed->chip]);
    return pressed;
}

int NoteReader::line() const {
    return column_.place().part < blocks_.size() ? blocks_[column_.place().part].line : 0;
}

void NoteReader::read(const UiContext& ui, const notebook::NoteView& note) {
    document_ = note.document;
    blocks_ = flatten(*document_);
    blocks_.insert(blocks_.begin(), {.height = 14});
    blocks_.push_back({.line = blocks_.back().line, .height = 32});
    with_controls_.clear();
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        if (blocks_[i].has_controls())
            with_controls_.push_back(i);
    }
    layouts_.clear();
    pressed_.clear();
    tables_.clear();
    column_.resize(blocks_.size(), ui.px(guessed_height));
}

/// Adds the nearest blocks with controls, so that Tab has somewhere to go, however far away the next chip is.
std::vector<std::size_t> NoteReader::with_nearest_controls(LongColumn::Range range) const {
    std::vector<std::size_t> flat_blocks;
    if (const auto first = std::ranges::lower_bound(with_controls_, range.begin);
        first != with_controls_.begin())
        flat_blocks.push_back(*(first - 1));
    for (std::size_t flat = range.begin; flat < range.end; ++flat)
        flat_blocks.push_back(flat);
    if (const auto next = std::ranges::lower_bound(with_controls_, range.end); next != with_controls_.end())
        flat_blocks.push_back(*next);
    return flat_blocks;
}

} // namespace diecast::ui
