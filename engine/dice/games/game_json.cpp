#include "dice/games/game_json.hpp"

#include "dice/games/roll_json.hpp"
#include "dice/notation/parser.hpp"
#include "dice/packs/field_reader.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/variation.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace diecast::dice::games {
namespace {

class GameReader : public FieldReader {
public:
    using FieldReader::FieldReader;

    Done read(const Json& json, Pack& pack) {
        const auto dice = std::make_shared<const Pack>(Pack{.dice = pack.dice});
        each(json, "rolls", limits::pack_rolls, [&](const Json& item, std::size_t i) {
            const auto roll = read_roll(item, i + 1, dice, warnings_);
            if (!roll)
                error_ = roll.error();
            else if (std::ranges::find(pack.rolls, (*roll)->name, &GameRoll::name) != pack.rolls.end())
                fail(fmt::format("an earlier roll is also called '{}'.", (*roll)->name));
            else
                pack.rolls.push_back(*roll);
        });
        if (const Json& about = field(json, "game"); !about.is_null()) {
            pack.games = {game(about, pack)};
        } else {
            for (const auto& roll : pack.rolls)
                pack.games.push_back({roll->name, roll->title, {roll}});
        }
        return {};
    }

private:
    Game game(const Json& json, const Pack& pack) {
        place_ = R"("game": )";
        has_fields(json, {"title", "name", "presets"});
        Game game{.title = required(json, "title"), .rolls = pack.rolls};
        game.name = pack_key(text_of(json, "name", game.title));
        each(json, "presets", limits::pack_rolls, [&](const Json& item, std::size_t) {
            has_fields(item, {"name", "formula"});
            game.presets.push_back(
                {required(item, "name"), long_text(R"("formula")", field(item, "formula"))});
            warn_unless_it_parses(game.presets.back(), pack);
        });
        return game;
    }

    /// It is no error, since it may call on another pack. The built-in packs ask for no warnings, and could
    /// not be given any: parsing needs them.
    void warn_unless_it_parses(const StarterPreset& preset, const Pack& pack) const {
        if (warnings_ == nullptr || error_)
            return;
        const Context context{.names = [](std::string_view) { return std::optional{1.0}; },
                              .notes = any_notes(),
                              .packs = {std::make_shared<const Pack>(pack)}};
        for (const std::string_view part : separate_rolls(preset.formula)) {
            if (const Result<Formula> formula = parse(part, context); !formula)
                warnings_->push_back(
                    fmt::format("The preset '{}' may not roll. {}", preset.name, formula.error().message));
        }
    }
};

} // namespace

Status read_rolls(const Json& json, Pack& pack, std::vector<std::string>* warnings) {
    GameReader reader{warnings};
    return reader.result(reader.read(json, pack));
}

} // namespace diecast::dice::games
