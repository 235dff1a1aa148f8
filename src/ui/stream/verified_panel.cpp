#include "ui/stream/verified_panel.hpp"

#include "store/user_files.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

using Phase = game::VerifiedGame::Phase;

void draw_explanation(UiContext& ui, const char* id, std::string_view text, Colour colour = palette::muted) {
    paragraph(ui, id, text, {Font::small, colour});
    space(ui);
}

std::string shown_name(const std::string& player) {
    return player.empty() ? "Game master" : player;
}

std::string summary_of(const game::VerifiedGame& game) {
    const std::string rolls = counted(game.rolls(), "roll");
    if (game.phase() == Phase::open)
        return "Share the hash now. Each player may then add a phrase, until the first public roll.";
    if (game.phase() == Phase::rolling)
        return rolls + " so far. They can be checked when the game ends.";
    return "Ended after " + rolls +
           ". Share the seal and the log, which anyone can check with diecast verify.";
}

} // namespace

void VerifiedPanel::draw(UiContext& ui, game::VerifiedGame& game, const game::Players& roster) {
    heading(ui, "Verified game");
    if (game.phase() == Phase::none) {
        draw_explanation(
            ui, "verified-state",
            "Lets everyone check afterwards that no public roll was changed, left out or rolled again.");
    } else {
        draw_explanation(ui, "verified-state", summary_of(game));
        draw_hash(ui, "verified-hash", "Hash", game.hash());
    }
    if (game.phase() == Phase::ended) {
        draw_hash(ui, "verified-seal", "Seal", game.seal());
        draw_saving(ui, game);
    }
    if (game.running())
        draw_running(ui, game, roster);
    else
        draw_begin(ui, game);
    if (!refusal_.empty()) {
        space(ui);
        draw_explanation(ui, "verified-refusal", refusal_, palette::bad);
    }
    // The result of a press may lie below the window's edge.
    if (std::exchange(answered_, false) && ImGui::GetCursorScreenPos().y > ImGui::GetIO().DisplaySize.y)
        ImGui::SetScrollHereY(1);
}

void VerifiedPanel::draw_begin(UiContext& ui, game::VerifiedGame& game) {
    const bool first = game.phase() == Phase::none;
    if (button(ui, next_row(ui), "verified-begin", first ? "Begin a verified game" : "Begin another"))
        show_status(game.begin());
}

void VerifiedPanel::draw_running(UiContext& ui, game::VerifiedGame& game, const game::Players& roster) {
    draw_phrases(ui, game, roster);
    Box row = next_row(ui);
    if (confirming_end_) {
        confirming_end_ = !button(ui, row.cut_right(ui.px(84)), "verified-go-on", "Go on");
        row.cut_right(ui.px(gap));
    }
    const char* label = confirming_end_ ? "Reveal the secret" : "End the game";
    if (!button(ui, row, "verified-end", label, confirming_end_ ? ButtonKind::primary : ButtonKind::plain))
        return;
    if (std::exchange(confirming_end_, true))
        show_status(game.end());
}

void VerifiedPanel::draw_phrases(UiContext& ui, game::VerifiedGame& game, const game::Players& roster) {
    for (const verify::Phrase& phrase : game.phrases()) {
        Box row = next_row(ui, 22);
        const std::string name = shown_name(phrase.player);
        dump_text(ui, row, "verified-phrase", name, phrase.text);
        draw_text(ui, row.cut_left(row.width() * 0.36f), name, {Font::small});
        row.cut_left(ui.px(gap));
        draw_text(ui, row, phrase.text, {Font::small, palette::muted});
    }
    if (!game.phrases().empty())
        space(ui);
    if (game.phase() != Phase::open)
        return;

    std::vector<std::string> players{""};
    std::vector<std::string> labels;
    std::ranges::transform(roster.all(), std::back_inserter(players), &game::Player::name);
    std::ranges::transform(players, std::back_inserter(labels), shown_name);
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(players, player_) - players.begin()) % players.size();
    player_ = players[dropdown(ui, next_row(ui, 30), "verified-player", labels, chosen).value_or(chosen)];
    space(ui, 4);
    phrase_.draw(ui, "verified-new-phrase", "Type their phrase", [&](const std::string& text) {
        return game.add_phrase(roster.name_in_game(player_, game.hash()), text);
    });
    space(ui);
}

void VerifiedPanel::draw_saving(UiContext& ui, const game::VerifiedGame& game) {
    if (button(ui, next_row(ui), "verified-save", "Save the log…", ButtonKind::primary))
        picker_.open({FilePicker::Kind::save, "Save the game’s log", {".txt"}, "verified-game.txt"});
    const std::optional<std::filesystem::path> file = picker_.draw(ui, "verified-file");
    if (file) {
        show_status(store::write_text_file(*file, [&](const platform::Sink& write) { write(game.log()); }));
        saved_ = refusal_.empty() ? "Wrote " + file->string() : "";
        answered_ = true;
    }
    space(ui);
    if (!saved_.empty())
        draw_explanation(ui, "verified-answer", saved_);
}

/// A hash is set in two lines of four groups, to be read aloud.
void VerifiedPanel::draw_hash(UiContext& ui, const std::string& id, std::string_view title,
                              const std::string& hash) {
    Box top = next_row(ui, 28);
    if (button(ui, top.cut_right(ui.px(72)), (id + "-copy").c_str(), copied_ == hash ? "Copied" : "Copy")) {
        ui.clipboard.copied = hash;
        copied_ = hash;
    }
    draw_text(ui, top, title);
    space(ui, 4);
    const Box well = next_row(ui, 48);
    fill(ui, well, palette::well);
    dump_text(ui, well, id.c_str(), title, hash);
    Box lines = well.inset(ui.px(4), ui.px(5));
    const float height = lines.height() / 2;
    const float width = std::floor(lines.width() / 4);
    for (std::size_t at = 0; at < hash.size();) {
        Box line = lines.cut_top(height);
        for (int group = 0; group < 4; ++group, at += 8)
            draw_text(ui, line.cut_left(width), hash.substr(at, 8),
                      {Font::small, palette::gold, Align::centre});
    }
    space(ui);
}

void VerifiedPanel::show_status(const Status& status) {
    refusal_ = status ? "" : status.error().message;
    confirming_end_ = false;
    saved_.clear();
}

} // namespace diecast::ui
