#include "ui/history/history_page.hpp"

#include "diecast/dice/pack.hpp"
#include "diecast/text/text.hpp"
#include "platform/system.hpp"
#include "store/history_export.hpp"
#include "store/store.hpp"
#include "store/user_files.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace diecast::ui {
namespace {

constexpr float plot_height = 122;

std::string summary_of(const store::Tally& tally) {
    std::string thrown = fmt::format("{} thrown", tally.throws());
    if (tally.kind.pack_die)
        return thrown;
    return fmt::format("{} · mean {}, fair {}", thrown, rounded(tally.mean()), rounded(tally.fair_mean()));
}

std::string words_for(const store::Tally& tally, const store::FaceCount& face, double expected) {
    const std::string name = dice::face_text(tally.kind, face.face);
    return fmt::format("{}: came up {}, expected {:.1f}", name, face.count, expected);
}

/// Labels every face if there is room, and otherwise every fifth, tenth or twentieth.
void draw_faces(const UiContext& ui, const Box& box, const std::vector<store::FaceCount>& faces) {
    const float pitch = box.width() / static_cast<float>(faces.size());
    const float widest = text_width(ui, Font::small, std::to_string(faces.back().face)) + ui.px(5);
    const auto fives = static_cast<std::size_t>(std::ceil(1.5f * widest / pitch / 5));
    const std::size_t stride = pitch >= widest ? 1 : 5 * std::bit_ceil(fives);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (i != 0 && (i + 1) % stride != 0)
            continue;
        const std::string label = std::to_string(faces[i].face);
        const float width = text_width(ui, Font::small, label);
        const float left = std::clamp(box.min.x + (static_cast<float>(i) + 0.5f) * pitch - width / 2,
                                      box.min.x, std::max(box.min.x, box.max.x - width));
        draw_text(ui, Box::at({std::round(left), box.min.y}, {width + 1, box.height()}), label,
                  {Font::small, palette::faint});
    }
}

void draw_bars(UiContext& ui, Box box, const store::Tally& tally, bool hovered) {
    const auto throws = static_cast<double>(tally.throws());
    double tallest = 0;
    for (const store::FaceCount& face : tally.faces)
        tallest = std::max({tallest, static_cast<double>(face.count), 1.25 * face.chance * throws});
    const auto level = [&](double count) {
        return box.max.y - std::round(box.height() * static_cast<float>(count / tallest));
    };
    const float pitch = box.width() / static_cast<float>(tally.faces.size());
    const float between = std::floor(std::min(pitch / 8, ui.px(3)));
    for (const store::FaceCount& face : tally.faces) {
        const Box column = box.cut_left(pitch);
        const float left = std::round(column.min.x);
        const float right = std::round(column.max.x);
        const bool pointed = hovered && ImGui::IsMouseHoveringRect(column.min, column.max);
        const float top = std::min(level(static_cast<double>(face.count)), column.max.y - 1);
        fill(ui, {{left + between, top}, {right - between, column.max.y}},
             pointed ? palette::muted : palette::with_alpha(palette::faint, 140), 0);
        const float fair = level(face.chance * throws);
        fill(ui, {{left, fair - ui.px(1)}, {right, fair + ui.px(1)}}, palette::gold, 0);
        if (pointed)
            tooltip(ui, words_for(tally, face, face.chance * throws));
    }
}

void draw_plot(UiContext& ui, const store::Tally& tally) {
    Box box = next_row(ui, plot_height).inset(0, ui.px(4));
    const std::string name =
        tally.kind.family == dice::Family::narrative ? capitalised(tally.name()) : tally.name();
    const std::string summary = summary_of(tally);
    const Interaction state = interact(ui, box, "tally", name, summary);
    show_focus(ui, box.inset(-ui.px(6), -ui.px(2)), state);

    Box title = box.cut_top(ui.px(24));
    draw_text(ui, title.cut_left(std::min(text_width(ui, Font::strong, name), title.width() * 0.4f)), name,
              {Font::strong});
    title.cut_left(ui.px(gap));
    draw_text(ui, title, summary, {Font::small, palette::muted, Align::right});
    box.cut_top(ui.px(4));
    draw_faces(ui, box.cut_bottom(ui.px(20)), tally.faces);
    draw_bars(ui, box, tally, state.hovered);
}

constexpr std::string_view history_view_key = "history_view";

constexpr const char* game_name_id = "game-name";
/// In the order of store::HistoryFormat.
constexpr std::array<std::string_view, 3> history_extensions{".csv", ".json", ".md"};
/// Without it, Excel reads a CSV file in the system's old code page.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string title_with_date(const store::Game& game) {
    return game.title() + " · " + platform::local_time(game.began / 1000, "%d %b");
}

} // namespace

void StatisticsView::draw(UiContext& ui, const store::Selection& selection) {
    if (changed_.take() || selection != selection_) {
        selection_ = selection;

        tallies_ = store::tallies(store_, selection);
    }
    paragraph(ui, tallies_.empty() ? "no-statistics" : "statistics-key",
              tallies_.empty() ? "Each die’s faces will be plotted here. Staged rolls do not count."
                               : "Bars count each face. The line is what a fair die gives in the long run.",
              {Font::small, palette::faint});
    space(ui, 6);
    const ScrollRegion list{ui, "statistics", take_rest_of_page(ui, plot_height)};
    draw_rows_in_view(tallies_.size(), ui.px(plot_height), [&](std::size_t place) {
        ImGui::PushID(static_cast<int>(place));
        draw_plot(ui, tallies_[place]);
        ImGui::PopID();
    });
}

void HistoryPage::draw(UiContext& ui, game::Audience audience) {
    if (new_name_)
        draw_naming(ui);
    else
        draw_games(ui);
    space(ui, 3);
    const std::array<std::string, 3> views{"Rolls", "Statistics", "Export"};
    if (!view_) {
        const std::optional<std::string> stored = store::setting(game_.store, history_view_key);
        view_ = View::rolls;
        for (std::size_t i = 0; i < views.size(); ++i)
            view_ = stored == views.at(i) ? static_cast<View>(i) : view_;
    }
    if (const auto picked =
            chips(ui, "history-view", views, static_cast<std::size_t>(*view_), views.size())) {
        view_ = static_cast<View>(*picked);
        store::save_setting(game_.store, history_view_key, views.at(*picked));
    }
    space(ui, 4);
    draw_save_warning(ui, game_.store);

    const store::Selection selection = game_.history.selection(audience, game_in_view());
    switch (*view_) {
    case View::rolls: draw_rolls(ui, selection); break;
    case View::statistics: statistics_.draw(ui, selection); break;
    case View::exporting: draw_export(ui, selection); break;
    }
}

std::optional<std::int64_t> HistoryPage::game_in_view() const {
    return all_games_ ? std::nullopt : std::optional{other_game_.value_or(game_.history.game())};
}

void HistoryPage::draw_games(UiContext& ui) {

    Box rest = heading(ui, "Game");
    rest.max.x += ui.px(6);
    const Box begin = rest.cut_right(ui.px(100));
    const Box second = rest.cut_right(ui.px(68));
    if (other_game_ && button(ui, second, "resume-game", "Resume", ButtonKind::quiet)) {
        game_.table.reset();
        game_.history.resume_game(*std::exchange(other_game_, std::nullopt));
    } else if (!other_game_ && !all_games_ &&
               button(ui, second, "rename-game", "Rename", ButtonKind::quiet)) {
        const auto game = std::ranges::find(game_.history.games(), game_.history.game(), &store::Game::id);
        new_name_ = game == game_.history.games().end() ? "" : game->name;
        ui.wanted_focus = game_name_id;
    }
    if (button(ui, begin, "new-game", "New game", ButtonKind::quiet, Icon::plus)) {
        game_.table.reset();
        game_.history.begin_game();
        all_games_ = false;
        other_game_.reset();
    }
    draw_game_list(ui, next_row(ui));
}

void HistoryPage::draw_game_list(UiContext& ui, const Box& box) {
    std::vector<std::string> titles{"All games"};
    std::size_t chosen = 0;
    for (const store::Game& game : game_.history.games()) {
        if (game.id == game_in_view())
            chosen = titles.size();
        titles.push_back(game.id == game_.history.game() ? game.title() + " · current"
                                                         : title_with_date(game));
    }
    const std::optional<std::size_t> picked = dropdown(ui, box, "game", titles, chosen);
    if (!picked)
        return;
    all_games_ = *picked == 0;
    other_game_.reset();
    if (!all_games_ && game_.history.games().at(*picked - 1).id != game_.history.game())
        other_game_ = game_.history.games().at(*picked - 1).id;
}

void HistoryPage::draw_naming(UiContext& ui) {
    heading(ui, "Game");
    const Naming naming = draw_naming_row(ui, {game_name_id, "save-game-name", "cancel-game-name"},
                                          "Name this game", *new_name_);
    if (naming == Naming::saved)
        game_.history.rename_game(game_.history.game(), *new_name_);
    if (naming != Naming::under_way)
        new_name_.reset();
}

void HistoryPage::draw_rolls(UiContext& ui, store::Selection selection) {
    text_field(ui, next_row(ui), "history-search", search_,
               {.hint = "Search names, players, formulas, verdicts"});
    space(ui, 6);
    selection.search = search_;
    list_.select(selection);

    const ScrollRegion list{ui, "all-history", take_rest_of_page(ui, 2 * HistoryRows::height)};
    if (rows_.draw(ui, list_.entries()))
        list_.load_more();
    if (list_.stopped_short()) {
        space(ui);
        if (button(ui, next_row(ui), "search-further", "Search earlier rolls too")) {
            list_.search_further();
            ui.wanted_focus = "history-search";
        }
    } else if (list_.entries().empty()) {
        paragraph(ui, "no-history", search_.empty() ? "No rolls yet." : "No roll matches.",
                  {Font::small, palette::faint});
    }
}

void HistoryPage::draw_export(UiContext& ui, const store::Selection& selection) {
    const std::array<std::string, 3> formats{"CSV", "JSON", "Markdown"};
    format_ = chips(ui, "history-format", formats, format_, formats.size()).value_or(format_);
    space(ui);
    const std::string action = all_games_ ? "Export all games" : "Export this game";
    if (button(ui, next_row(ui), "export-history", action + "…", ButtonKind::primary)) {
        // A name that is typed with another format's ending gets that format.
        std::vector<std::string> extensions{history_extensions.begin(), history_extensions.end()};
        std::swap(extensions.front(), extensions.at(format_));
        picker_.open({FilePicker::Kind::save, action, extensions, "diecast-history" + extensions.front()});
        exported_.reset();
    }
    if (const std::optional<std::filesystem::path> file = picker_.draw(ui, "history-file"))
        export_rolls(selection, *file);
    space(ui);
    if (exported_)
        advice(ui, "history-answer", *exported_ ? **exported_ : exported_->error().message,
               *exported_ ? palette::muted : palette::bad);
}

void HistoryPage::export_rolls(store::Selection selection, const std::filesystem::path& file) {
    selection.limit = std::numeric_limits<std::int64_t>::max();
    format_ = static_cast<std::size_t>(
        std::ranges::find(history_extensions, text::folded(file.extension().string())) -
        history_extensions.begin());
    const auto form = static_cast<store::HistoryFormat>(format_);
    std::int64_t count = 0;
    const Status status = store::write_text_file(file, [&](const platform::Sink& write) {
        if (form == store::HistoryFormat::csv)
            write(byte_order_mark);
        count = store::export_history(game_.store, selection, form, write);
    });
    if (!status) {
        exported_ = status.error();
        return;
    }
    exported_ = fmt::format(
        "Wrote {} to {}{}", counted(count, "roll"), file.string(),
        game_.store.uses_file() ? "" : ". Earlier rolls may be missing while the database cannot be used.");
}

} // namespace diecast::ui
