#include "diecast/notes/context.hpp"

#include "diecast/text/text.hpp"
#include "notes/rolling/target.hpp"

#include <algorithm>

namespace diecast::notes {
namespace {

/// Parts that were apart stay so on one line: by their own punctuation, or else by a semicolon.
void append_part(std::string& line, std::string_view part) {
    part = text::trimmed(part);
    if (!line.empty() && !part.empty())
        line += std::string_view{".!?:;,"}.find(line.back()) == std::string_view::npos ? "; " : " ";
    line += part;
}

void append_block(std::string& line, const Block& block) {
    if (block.children.empty() || block.kind == Block::Kind::row) {
        append_part(line, plain_text(block));
        return;
    }
    for (const Block& child : block.children)
        append_block(line, child);
}

class NotePicker final : public dice::Picker {
public:
    NotePicker(std::shared_ptr<const Environment> environment, Target target)
        : environment_(std::move(environment)), target_(std::move(target)) {}

    Status pick(dice::Outcome& outcome, dice::Chance& chance) const override {
        if (Status picked = draw(*environment_, target_, outcome, chance); !picked)
            return picked;
        for (const std::string& markdown : outcome.headed.empty() ? outcome.picked : outcome.headed) {
            const std::string plain = plain_text(markdown);
            append_part(outcome.brief, plain.empty() ? "(blank)" : plain);
        }
        return Done{};
    }

    std::string reading() const override { return text::printable(reading_of(target_)); }

    std::vector<std::string> warnings() const override { return target_.warnings; }

private:
    std::shared_ptr<const Environment> environment_;
    Target target_;
};

} // namespace

dice::Context context_in(const std::shared_ptr<const Environment>& environment, const std::string& from,
                         dice::Context base) {
    if (!from.empty())
        if (const auto document = environment->document(from))
            base = with_fields(*document, std::move(base));
    base.notes = [environment, from,
                  fields =
                      dice::Context{.names = base.names, .formulas = base.formulas, .packs = base.packs}](
                     const dice::Pick& pick) -> Result<std::shared_ptr<const dice::Picker>> {
        auto target = target_of(*environment, pick, from, fields);
        if (!target)
            return target.error();
        if (const Status ends = check_terminates(*environment, *target); !ends)
            return ends.error();
        return {std::make_shared<NotePicker>(environment, *std::move(target))};
    };
    return base;
}

dice::Context context_for(std::shared_ptr<const Vault> vault, std::string_view from, dice::Context base) {
    if (!vault)
        return base;
    const auto environment = std::make_shared<const Environment>(std::move(vault), base);
    return context_in(environment, std::string{from}, std::move(base));
}

std::string plain_text(std::string_view markdown) {
    std::string line;
    for (const Block& block : parse_fragment(std::string{markdown}).blocks)
        append_block(line, block);
    std::ranges::replace(line, '\n', ' ');
    return text::printable(line);
}

} // namespace diecast::notes
