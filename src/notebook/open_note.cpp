#include "notebook/open_note.hpp"

#include "diecast/notes/context.hpp"
#include "notebook/chips.hpp"
#include "notebook/written_results.hpp"

#include <algorithm>

namespace diecast::notebook {
namespace {

int line_of(const notes::Document& document, const notes::Link& link) {
    if (!link.block.empty()) {
        const notes::Block* block = notes::find_block(document, link.block);
        return block ? block->line : 0;
    }
    const auto heading = link.heading.empty() ? std::nullopt : notes::find_heading(document, link.heading);
    return heading ? document.blocks[*heading].line : 0;
}

/// A chip whose own result has just been written knows its dice, which the note does not.
bool outranks_note(const Chip& chip, const notes::RollSpan& span) {
    return chip.state == Chip::State::rolling ||
           (!chip.outcomes.empty() && span.stored == stored_form(chip.outcomes));
}

} // namespace

OpenNote::OpenNote(game::Game& game, std::optional<std::uint64_t> seed)
    : game_(game), seed_(seed), jobs_(game.wake) {}

void OpenNote::go_to(Place place) {
    place_ = std::move(place);
    ++visit_;
    changed();
    if (place_.path.empty())
        note_.reset();
    refresh(true);
}

void OpenNote::refresh(bool writes) {
    stale_ = true;
    writes_ = writes_ || writes;
}

void OpenNote::advance(const notes::Vault::Shared& vault) {
    jobs_.complete();
    if (packs_ != game_.packs.notation()) {
        packs_ = game_.packs.notation();
        stale_ = true;
    }
    if (stale_ && vault && !place_.path.empty() && jobs_.idle())
        read(vault);
}

/// Notes are written for Dice Tray or for Dice Roller, whatever game the formula box is set to.
dice::Rules OpenNote::rules() const {
    return game_.preferences.rules == dice::Rules::roller ? dice::Rules::roller : dice::Rules::standard;
}

void OpenNote::read(const notes::Vault::Shared& vault) {
    stale_ = false;
    folder_ = vault->folder();
    const bool is_opening = std::exchange(writes_, false);
    // With Secret on, a roll that would be written waits for a click, which makes it a secret one.
    LoadRequest request{
        vault, place_.path, rules(), game_.numbers.all(), seed_, is_opening && !game_.preferences.secret};
    request.packs = packs_;
    if (seed_ && is_opening)
        ++*seed_;
    if (note_ && note_->path == place_.path) {
        request.earlier = note_->document;
        for (const Chip& chip : note_->chips)
            request.earlier_states.push_back(chip.state);
    }
    jobs_.post([this, request = std::move(request),
                visit = visit_.load()](const std::atomic<bool>&) -> base::JobQueue::Completion {
        const auto cancelled = [this, visit] { return visit != visit_; };
        return [this, cancelled, loaded = std::make_shared<LoadedNote>(load_note(request, cancelled))] {
            if (!cancelled())
                take(*loaded);
        };
    });
}

void OpenNote::take(LoadedNote& loaded) {
    if (!note_)
        note_.emplace();
    NoteView& note = *note_;
    bool differs = note.document != loaded.document || note.visit != visit_;
    std::vector<Chip> chips;
    for (std::size_t i = 0; i < loaded.rolls.size(); ++i) {
        auto& [earlier, fresh] = loaded.rolls[i];
        if (earlier && (!fresh || outranks_note(note.chips[*earlier], loaded.document->rolls[i]))) {
            chips.push_back(std::move(note.chips[*earlier]));
        } else {
            chips.push_back(std::move(fresh).value_or(Chip{}));
            differs = true;
        }
    }
    const bool arrives = note.visit != visit_;
    const int line = arrives ? line_of(*loaded.document, place_.link) : note.line;
    note = {place_.path, loaded.document, std::move(chips), loaded.problem, visit_, line};
    if (differs)
        changed();
}

void OpenNote::click(const notes::Vault::Shared& vault, std::size_t chip, game::RollOptions options) {
    if (!note_ || !vault || chip >= note_->chips.size())
        return;
    changed();
    Chip& clicked = note_->chips[chip];
    std::erase_if(in_the_air_, [&](const Click& earlier) { return chip_of(earlier) == &clicked; });
    const notes::RollSpan& span = note_->document->rolls[chip];
    const Result<dice::Formula> formula =
        dice::parse(vault->formula_of(span), notes::context_for(vault, note_->path, game_.context(rules())));
    const auto on_landed = [this, number = ++clicks_](const std::vector<game::Roll>& rolls) {
        landed(number, rolls);
    };
    const auto rolls =
        formula ? game_.rolls.submit({*formula, std::move(options)}, on_landed) : formula.error();
    clicked = unrolled_chip(span, formula);
    if (!rolls) {
        clicked.problem = rolls.error().message;
        clicked.state = span.stored ? Chip::State::result : Chip::State::error;
        return;
    }
    clicked = {.state = Chip::State::rolling,
               .formula = clicked.formula,
               .display = clicked.display,
               .on_notes = clicked.on_notes,
               .secret = store::is_hidden(rolls->front().info)};
    in_the_air_.push_back({vault, note_->path, note_->document, {chip, {}, clicked.display}, clicks_});
}

void OpenNote::landed(std::int64_t click_number, const std::vector<game::Roll>& rolls) {
    const auto found = std::ranges::find(in_the_air_, click_number, &Click::number);
    if (found == in_the_air_.end())
        return;
    const bool secret = store::is_hidden(rolls.front().info);
    std::ranges::transform(rolls, std::back_inserter(found->result.outcomes), &game::Roll::outcome);
    Click click = std::move(*found);
    in_the_air_.erase(found);
    changed();
    const bool stays = click.document->rolls[click.result.roll].kind != notes::RollSpan::Kind::plain;
    if (Chip* chip = chip_of(click)) {
        show_result(*chip, click.result.outcomes);
        chip->secret = secret;
        if (stays && chip->secret)
            chip->problem = "A secret roll is not written to the note.";
    }
    if (stays && !secret)
        write(std::move(click));
}

Chip* OpenNote::chip_of(const Click& click) {
    if (!note_ || note_->path != click.path || click.vault->folder() != folder_)
        return nullptr;
    if (note_->document == click.document)
        return &note_->chips[click.result.roll];
    const auto place = matching_rolls(*click.document, *note_->document)[click.result.roll];
    return place ? &note_->chips[*place] : nullptr;
}

void OpenNote::write(Click click) {
    jobs_.post([this, click = std::move(click)](const std::atomic<bool>&) -> base::JobQueue::Completion {
        const auto written = write_results(*click.vault, click.path, *click.document, {click.result});
        if (written)
            return [this] { refresh(false); };
        return [this, click, problem = written.error().message] {
            changed();
            if (Chip* chip = chip_of(click))
                chip->problem = problem;
            else
                game_.report(problem);
        };
    });
}

} // namespace diecast::notebook
