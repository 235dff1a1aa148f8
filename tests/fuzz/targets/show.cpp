#include "diecast/dice/json.hpp"
#include "diecast/text/text.hpp"
#include "fuzz/support.hpp"
#include "fuzz/targets.hpp"
#include "scene/card.hpp"
#include "scene/piece.hpp"
#include "scene/throw.hpp"
#include "server/chat.hpp"
#include "server/shown_roll.hpp"

namespace diecast::fuzz {
namespace {

void check_shown(const dice::Outcome& outcome) {
    expect(!outcome.source.empty(), "a shown roll has a source");
    const Result<dice::Outcome> again = dice::outcome_from_json(dice::to_json(outcome));
    expect(again && *again == outcome, "a shown roll survives being stored");
    std::size_t count = 0;
    for (const dice::Group& group : outcome.groups)
        count += group.dice.size();
    constexpr std::size_t few = 30;
    if (count <= few)
        expect(scene::pieces_of(outcome, scene::most_shown_pieces).size() >= count, "every die can be drawn");
    const scene::Card card = scene::card_at_rest(outcome);
    expect(card.total == outcome.brief, "the card has the total that was given");
    expect(text::printable(card.heading) == card.heading, "the heading is one printable line");
}

} // namespace

void show(std::string_view input) {
    server::Fields fields{""};
    const Status body = fields.add_body({.body = std::string{input}});
    if (const Result<dice::Outcome> outcome = body ? server::shown_outcome_in(fields) : body.error())
        check_shown(*outcome);
    else
        expect_cause(outcome.error());
    if (const auto formula = server::chat_formula(fields.text("formula").value_or(""), 6))
        expect(formula->label().empty() && formula->comment().empty() && !formula->secret(),
               "a formula from chat has no words");
}

} // namespace diecast::fuzz
