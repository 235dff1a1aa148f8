#include "packs/styling.hpp"

#include "diecast/dice/pack.hpp"
#include "diecast/text/text.hpp"
#include "themes/style_json.hpp"

#include <algorithm>

namespace diecast::packs {
namespace {

using SharedStyle = std::shared_ptr<const scene::Style>;

/// The whole label, and then each of its words, so that "Fire damage" is fire.
std::vector<std::string> keys_in_label(const std::string& label) {
    constexpr std::string_view separators = " ,.:;/+-_()&!?";
    std::vector keys{label};
    for (std::size_t begin = label.find_first_not_of(separators); begin != std::string::npos;) {
        const std::size_t end = label.find_first_of(separators, begin);
        keys.push_back(label.substr(begin, end - begin));
        begin = label.find_first_not_of(separators, end);
    }
    return keys;
}

SharedStyle style_called(const Packs& packs, std::string_view name) {
    return name.empty() ? nullptr : packs.style(name);
}

/// Null if the label is to have no look. Nothing if no one has said what look it has.
std::optional<SharedStyle> style_named_by(const std::string& label, const Packs& packs,
                                          const StyleChoices& choices) {
    const std::vector<std::string> keys = keys_in_label(label);
    for (const std::string& key : keys) {
        const auto chosen = choices.labels.find(key);
        if (chosen == choices.labels.end())
            continue;
        if (SharedStyle style = style_called(packs, chosen->second); style || chosen->second.empty())
            return style;
    }
    const std::vector<std::string_view> damage = themes::damage_types();
    for (const std::string& key : keys) {
        if (key != label && std::ranges::find(damage, key) == damage.end())
            continue;
        if (SharedStyle style = style_called(packs, key))
            return style;
    }
    return std::nullopt;
}

/// Null unless a game gives the dice a style. One that was chosen for their label takes its place.
SharedStyle style_in_game(const dice::Group& group, const Packs& packs, const StyleChoices& choices) {
    const auto chosen = choices.labels.find(label_key(group.label));
    const bool is_chosen = !group.style.empty() && chosen != choices.labels.end();
    const SharedStyle style = is_chosen ? style_called(packs, chosen->second) : nullptr;
    return style ? style : style_called(packs, group.style);
}

SharedStyle in_colour(SharedStyle style, std::optional<scene::Colour> colour) {
    if (!style || !colour)
        return style;
    scene::Style recoloured = *style;
    recoloured.colour = *colour;
    return std::make_shared<const scene::Style>(std::move(recoloured));
}

SharedStyle style_without_label(const dice::DieKind& kind, const Packs& packs, const StyleChoices& choices,
                                std::optional<scene::Colour> colour) {
    if (SharedStyle own = kind.pack_die ? style_called(packs, kind.pack_die->style) : nullptr)
        return own;
    if (SharedStyle preset = style_called(packs, choices.preset))
        return preset;
    if (SharedStyle player = style_called(packs, choices.player))
        return in_colour(std::move(player), choices.player_is_shared ? colour : std::nullopt);
    const auto chosen = choices.kinds.find(kind_key(kind));
    return chosen == choices.kinds.end() ? nullptr : in_colour(style_called(packs, chosen->second), colour);
}

void add_face_pictures(scene::Styling& styling, const dice::PackDie& die, const Packs& packs) {
    for (const dice::PackFace& face : die.faces) {
        if (scene::SharedArtwork picture = face.picture.empty() ? nullptr : packs.picture(face.picture))
            styling.pictures.emplace(face.picture, std::move(picture));
    }
}

} // namespace

std::string label_key(std::string_view label) {
    return text::folded(text::tidied(label));
}

std::string kind_key(const dice::DieKind& kind) {
    if (kind.family == dice::Family::fate)
        return "dF";
    const bool is_usual = kind.family == dice::Family::numbered && kind.low == 1 && !kind.pack_die;
    return is_usual ? 'd' + std::to_string(kind.high) : "";
}

scene::Styling styling_of(const dice::Outcome& outcome, const Packs& packs, const StyleChoices& choices,
                          std::optional<scene::Colour> colour) {
    scene::Styling styling;
    std::map<std::string, SharedStyle> of_label{{"", nullptr}};
    std::size_t generated = 0;
    for (const dice::Group& group : outcome.groups) {
        const std::string label = label_key(group.label);
        if (!of_label.contains(label)) {
            const std::optional<SharedStyle> named = style_named_by(label, packs, choices);
            of_label[label] =
                named ? *named
                      : std::make_shared<const scene::Style>(themes::style_for_label(label, generated++));
        }
        const SharedStyle in_game = style_in_game(group, packs, choices);
        const SharedStyle& labelled = in_game ? in_game : of_label.at(label);
        styling.styles.push_back(labelled ? labelled
                                          : style_without_label(group.kind, packs, choices, colour));
        if (group.kind.pack_die)
            add_face_pictures(styling, *group.kind.pack_die, packs);
    }
    return styling;
}

StyleChoices narrowed(const StyleChoices& choices, const dice::Outcome& outcome, const Packs& packs,
                      bool has_owner) {
    StyleChoices kept{
        .preset = choices.preset, .player = choices.player, .player_is_shared = choices.player_is_shared};
    const std::string first = outcome.groups.empty() ? "" : label_key(outcome.groups.front().label);
    bool has_one_label = !first.empty();
    for (const dice::Group& group : outcome.groups) {
        const std::string label = label_key(group.label);
        has_one_label = has_one_label && label == first;
        for (const std::string& key : keys_in_label(label)) {
            if (const auto chosen = choices.labels.find(key); chosen != choices.labels.end())
                kept.labels.insert(*chosen);
        }
        if (const auto chosen = choices.kinds.find(kind_key(group.kind)); chosen != choices.kinds.end())
            kept.kinds.insert(*chosen);
    }
    if (has_owner && has_one_label && !style_named_by(first, packs, choices))
        kept.labels[first] = "";
    return kept;
}

} // namespace diecast::packs
