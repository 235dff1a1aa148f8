#include "game/roll_styles.hpp"

#include "base/json.hpp"
#include "store/disclosure.hpp"
#include "store/pictures.hpp"

#include <set>

namespace diecast::game {
namespace {

constexpr std::string_view styles_key = "styles";

std::set<std::string> digests_on_dice(const dice::Outcome& outcome) {
    std::set<std::string> digests;
    for (const dice::Group& group : outcome.groups) {
        if (!group.kind.pack_die)
            continue;
        for (const dice::PackFace& face : group.kind.pack_die->faces) {
            if (!face.picture.empty())
                digests.insert(face.picture);
        }
    }
    return digests;
}

} // namespace

std::string stored_text(const packs::StyleChoices& choices) {
    if (choices == packs::StyleChoices{})
        return {};
    return base::json_text({{"preset", choices.preset},
                            {"player", choices.player},
                            {"shared", choices.player_is_shared},
                            {"labels", choices.labels},
                            {"kinds", choices.kinds}});
}

packs::StyleChoices style_choices_from(std::string_view stored) {
    if (stored.empty())
        return {};
    const base::Json json = base::parse_json(stored);
    return {.preset = base::member<std::string>(json, "preset"),
            .player = base::member<std::string>(json, "player"),
            .labels = base::member<RollStyles::Names>(json, "labels"),
            .kinds = base::member<RollStyles::Names>(json, "kinds"),
            .player_is_shared = base::member(json, "shared", false)};
}

void reduce_for_everyone(Roll& roll) {
    store::reduce(roll.outcome, roll.info);
    if (!store::is_reduced(roll.info))
        return;
    roll.styles.preset.clear();
    roll.styles.labels.clear();
    if (roll.outcome.groups.empty())
        roll.styles = {};
}

RollStyles::RollStyles(store::Store& store, const PackLibrary& library, const Players& players,
                       const Preferences& preferences)
    : store_(store), library_(library), players_(players), preferences_(preferences) {
    reload();
}

void RollStyles::set_for_label(std::string_view label, const std::string& style) {
    change(shared_.labels, packs::label_key(label), style);
}

void RollStyles::set_for_kind(const std::string& kind, const std::string& style) {
    change(shared_.kinds, kind, style);
}

void RollStyles::change(Names& names, const std::string& key, const std::string& style) {
    const platform::FolderLock lock = store_.lock();
    reload();
    if (style.empty())
        names.erase(key);
    else
        names[key] = style;
    store::save_setting(store_, styles_key, stored_text(shared_));
}

void RollStyles::reload() {
    shared_ = style_choices_from(store::setting(store_, styles_key).value_or(""));
}

packs::StyleChoices RollStyles::choices_for(const dice::Outcome& outcome, const std::string& player,
                                            const std::string& preset_style) const {
    packs::StyleChoices choices = shared_;
    choices.preset = preset_style;
    if (player.empty()) {
        choices.player = preferences_.style;
    } else if (const Player* listed = players_.named(player); listed != nullptr && !listed->style.empty()) {
        choices.player = listed->style;
        choices.player_is_shared = listed->shares_style || same_name(listed->style, preferences_.style);
    }
    const bool has_owner = !player.empty() || !choices.player.empty() || !preset_style.empty();
    return packs::narrowed(choices, outcome, library_.all(), has_owner);
}

packs::StyleChoices RollStyles::choices_for(const dice::Outcome& outcome, const Roll& parent) const {
    const packs::StyleChoices for_old = packs::narrowed(shared_, parent.outcome, library_.all(), false);
    const packs::StyleChoices for_all = packs::narrowed(shared_, outcome, library_.all(), false);
    packs::StyleChoices choices = parent.styles;
    for (const auto names : {&packs::StyleChoices::labels, &packs::StyleChoices::kinds}) {
        for (const auto& chosen : for_all.*names) {
            if (!(for_old.*names).contains(chosen.first))
                (choices.*names).insert(chosen);
        }
    }
    return choices;
}

void RollStyles::keep_pictures(const dice::Outcome& outcome) {
    for (const std::string& digest : digests_on_dice(outcome)) {
        if (const scene::SharedArtwork picture = library_.all().picture(digest))
            store::keep_picture(store_, digest, picture->bytes);
    }
}

scene::Styling RollStyles::styling_of(const Roll& roll, std::optional<scene::Colour> colour) const {
    scene::Styling styling = packs::styling_of(roll.outcome, library_.all(), roll.styles, colour);
    for (const std::string& digest : digests_on_dice(roll.outcome)) {
        if (styling.pictures.contains(digest))
            continue;
        if (std::optional<std::string> bytes = store::kept_picture(store_, digest))
            styling.pictures[digest] =
                std::make_shared<const scene::Artwork>(scene::Artwork{digest, *std::move(bytes)});
    }
    return styling;
}

} // namespace diecast::game
