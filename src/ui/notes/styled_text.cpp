#include "ui/notes/styled_text.hpp"

#include "diecast/notes/check.hpp"
#include "ui/widgets/verdict.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

using notebook::Chip;
using notes::Inline;

/// A chip of more bytes than this may be broken across lines.
constexpr std::size_t longest_unbroken = 26;
constexpr float small_size = 0.87f;
constexpr std::string_view highlight_sign = "==";
// In ems.
constexpr float chip_padding = 0.42f;
constexpr float icon_room = 1.05f;

dice::Critical critical_of(const Chip& chip) {
    return chip.outcomes.size() == 1 ? chip.outcomes.front().critical : dice::Critical::none;
}

bool is_one_line(const notes::Document& result) {
    return result.blocks.size() == 1 && result.blocks.front().kind == notes::Block::Kind::paragraph;
}

/// What lies between the signs of `==a highlight==`, which cling to it.
std::optional<Span> first_highlight(std::string_view text) {
    const auto is_loose = [&](std::size_t at) { return text[at] == ' ' || text[at] == '='; };
    for (std::size_t sign = text.find(highlight_sign); sign != std::string_view::npos;) {
        const std::size_t begin = sign + highlight_sign.size();
        sign = text.find(highlight_sign, begin);
        if (sign != std::string_view::npos && !is_loose(begin) && !is_loose(sign - 1))
            return Span{begin, sign};
    }
    return std::nullopt;
}

class StyledTextBuilder {
public:
    StyledTextBuilder(StyledText& styled, const NoteContext& context, const BaseStyle& style)
        : styled_(styled), context_(context), style_(style) {}

    void write(std::span<const Inline> inlines) {
        for (const Inline& piece : inlines)
            write(piece);
    }

private:
    void write(const Inline& piece) {
        typeset::Run run{.text = piece.text,
                         .bold = piece.style.bold || style_.bold,
                         .italic = piece.style.italic,
                         .struck = piece.style.struck};
        switch (piece.kind) {
        case Inline::Kind::text: write_text(std::move(run)); break;
        case Inline::Kind::line_break: styled_.add({"\n"}, style_.colour); break;
        case Inline::Kind::code: write_code(std::move(run)); break;
        case Inline::Kind::note_link:
            write_link(std::move(run), context_.document->links.at(piece.index));
            break;
        case Inline::Kind::link:
            write_spot(std::move(run),
                       {.kind = Hotspot::Kind::web_link, .value = piece.target, .colour = palette::muted});
            break;
        case Inline::Kind::tag:
            write_spot(std::move(run),
                       {.kind = Hotspot::Kind::tag, .value = piece.target, .colour = palette::muted});
            break;
        case Inline::Kind::roll:
            // A roll that is still in a result was not rolled.
            if (context_.document == context_.note->document.get() &&
                piece.index < context_.note->chips.size())
                write_chip(piece.index);
            else
                write_code(std::move(run));
            break;
        }
    }

    void write_text(typeset::Run run) {
        const std::string text = std::exchange(run.text, {});
        std::string_view rest = text;
        const auto add = [&](std::string_view words, Colour colour) {
            run.text = words;
            styled_.add(run, colour);
        };
        while (const std::optional<Span> lit = first_highlight(rest)) {
            add(rest.substr(0, lit->begin - highlight_sign.size()), style_.colour);
            add(rest.substr(lit->begin, lit->end - lit->begin), palette::bright_gold);
            rest.remove_prefix(lit->end + highlight_sign.size());
        }
        add(rest, style_.colour);
    }

    void pad(float ems) { styled_.add({.blank = ems * style_.size}, style_.colour); }
    void write_icon(Icon icon, Colour colour) {
        styled_.add({.blank = icon_room * style_.size}, colour, icon);
    }

    void end(Hotspot spot, std::size_t first_run) {
        spot.runs = {first_run, styled_.runs.size()};
        styled_.spots.push_back(std::move(spot));
    }

    void write_spot(typeset::Run run, Hotspot spot) {
        spot.label = run.text;
        styled_.add(std::move(run), spot.colour);
        end(std::move(spot), styled_.runs.size() - 1);
    }

    void write_code(typeset::Run run) {
        const std::size_t first = styled_.runs.size();
        run.monospaced = true;
        run.size = small_size;
        pad(0.28f);
        styled_.add(std::move(run), style_.colour);
        pad(0.28f);
        end({}, first);
    }

    void write_link(typeset::Run run, const notes::NoteLink& link) {
        Hotspot spot{.kind = Hotspot::Kind::note_link, .link = link.link};
        if (context_.vault && !link.link.note.empty()) {
            if (const auto path = context_.vault->resolve(link.link.note, context_.note->path); !path) {
                if (notes::names_attachment(link.link)) {
                    run.italic = true;
                    styled_.add(std::move(run), palette::muted);
                    return;
                }
                spot.value = path.error().message;
                spot.colour = palette::faint;
            }
        }
        write_spot(std::move(run), std::move(spot));
    }

    void write_chip(std::size_t index) {
        const bool rolling = context_.note->chips[index].state == Chip::State::rolling;
        const bool stale = rolling && context_.pressed != nullptr && context_.pressed->contains(index);
        const Chip& chip = stale ? context_.pressed->at(index) : context_.note->chips[index];
        const bool kept = context_.document->rolls[index].kind == notes::RollSpan::Kind::kept;
        const std::size_t first = styled_.runs.size();
        Hotspot spot{.kind = Hotspot::Kind::chip, .label = chip.formula, .chip = index, .outlined = kept};
        pad(chip_padding);
        if (chip.state == Chip::State::error && !(chip.secret && context_.masking)) {
            write_error(chip, spot);
        } else {
            if (!chip.display.no_dice || kept) {
                write_icon(kept ? Icon::pin : Icon::d20, palette::gold);
                pad(0.25f);
            }
            write_roll(chip, spot);
        }
        pad(chip_padding);
        keep_together(first);
        if (stale) {
            std::ranges::fill(std::span{styled_.colours}.subspan(first), palette::disabled);
            spot.colour = palette::gold;
            spot.value = "…";
        }
        end(std::move(spot), first);
    }

    void keep_together(std::size_t first_run) {
        const std::span runs = std::span{styled_.runs}.subspan(first_run);
        std::size_t bytes = 0;
        for (const typeset::Run& run : runs)
            bytes += run.text.size();
        for (typeset::Run& run : runs)
            run.unbroken = bytes <= longest_unbroken;
    }

    void write_formula(const Chip& chip) {
        styled_.add({.text = chip.formula, .size = small_size}, palette::muted);
        pad(0.45f);
    }

    void write_error(const Chip& chip, Hotspot& spot) {
        spot.colour = palette::bad;
        spot.value = chip.problem;
        write_icon(Icon::warning, palette::bad);
        pad(0.25f);
        write_formula(chip);
        styled_.add({.text = chip.problem, .size = small_size}, palette::bad);
    }

    void write_roll(const Chip& chip, Hotspot& spot) {
        const bool landed = chip.state == Chip::State::result;
        const bool hidden = chip.secret && context_.masking;
        const bool masked = landed && hidden;
        const bool formula_follows = chip.display.parentheses.value_or(false);
        if (!hidden &&
            chip.display.formula.value_or(!chip.on_notes && !chip.display.text && !formula_follows))
            write_formula(chip);
        if (chip.display.text) {
            spot.value = *chip.display.text;
            styled_.add({.text = spot.value, .bold = true}, landed ? palette::bright_gold : palette::gold);
        } else if (landed && !masked) {
            write_result(chip, spot);
        } else {
            spot.value = chip.state == Chip::State::rolling ? "…" : "Roll";
            spot.value = masked ? "Secret" : spot.value;
            styled_.add({.text = spot.value, .bold = true}, palette::gold);
        }
        if (formula_follows && !hidden) {
            pad(0.3f);
            styled_.add({.text = '(' + chip.formula + ')', .size = small_size}, palette::muted);
        }
        if (!chip.problem.empty() && !hidden) {
            pad(0.45f);
            styled_.add({.text = chip.problem, .size = small_size}, palette::bad);
        }
    }

    void write_result(const Chip& chip, Hotspot& spot) {
        spot.value = chip.brief;
        if (!chip.picked.empty() && chip.display.render.value_or(true)) {
            write_picks(chip);
            return;
        }
        if (chip.outcomes.size() == 1 && chip.outcomes.front().verdict) {
            spot.colour = colour_of(chip.outcomes.front().verdict->tone);
            styled_.add({.text = chip.brief, .bold = true}, spot.colour);
            return;
        }
        const dice::Critical critical = critical_of(chip);
        if (critical == dice::Critical::none) {
            styled_.add({.text = chip.brief, .bold = chip.picked.empty()}, palette::text);
            return;
        }
        const bool success = critical == dice::Critical::success;
        spot.colour = success ? palette::good : palette::bad;
        styled_.add({.text = chip.brief, .bold = true}, spot.colour);
        pad(0.2f);
        write_icon(success ? Icon::star : Icon::cross, spot.colour);
    }

    void write_picks(const Chip& chip) {
        std::vector<notes::Document> results;
        results.reserve(chip.picked.size());
        for (const std::string& markdown : chip.picked)
            results.push_back(notes::parse_fragment(markdown));
        if (!std::ranges::all_of(results, is_one_line)) {
            styled_.add({.text = "Roll again", .size = small_size, .bold = true}, palette::gold);
            std::ranges::move(results, std::back_inserter(styled_.long_results));
            return;
        }
        for (const notes::Document& result : results) {
            if (&result != results.data())
                styled_.add({" · "}, palette::gold);
            NoteContext context = context_;
            context.document = &result;
            StyledTextBuilder{styled_, context, {style_.size}}.write(result.blocks.front().inlines);
        }
    }

    StyledText& styled_;
    NoteContext context_;
    BaseStyle style_;
};

} // namespace

void StyledText::add(typeset::Run run, Colour colour, Icon icon) {
    runs.push_back(std::move(run));
    colours.push_back(colour);
    icons.push_back(icon);
}

StyledText styled_text_of(std::span<const Inline> inlines, const NoteContext& context,
                          const BaseStyle& style) {
    StyledText styled;
    StyledTextBuilder{styled, context, style}.write(inlines);
    return styled;
}

} // namespace diecast::ui
