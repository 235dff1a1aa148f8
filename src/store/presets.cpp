#include "store/presets.hpp"

#include "diecast/dice/chance.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/picks.hpp"
#include "diecast/dice/variation.hpp"
#include "diecast/text/counted.hpp"
#include "diecast/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace diecast::store {
namespace {

constexpr std::size_t longest_owner = 120; // Bytes, as for any roll's player.

Preset read_preset(const Row& row) {
    return {.id = row.integer(0),
            .name = std::string{row.text(1)},
            .formula = std::string{row.text(2)},
            .rules = dice::rules_named(row.text(3)).value_or(dice::Rules::standard),
            .group = std::string{row.text(4)},
            .position = row.integer(5),
            .key = std::string{row.text(6)},
            .player = std::string{row.text(7)},
            .style = std::string{row.text(8)}};
}

Statement replace_preset(const Preset& preset) {
    return {"REPLACE INTO presets (id, name, formula, rules, group_name, position, key) VALUES (?, ?, ?, ?, "
            "?, ?, ?)",
            {preset.id, preset.name, preset.formula, dice::name_of(preset.rules), preset.group,
             preset.position, preset.key}};
}

Statement replace_owner(std::int64_t preset, std::string_view player) {
    if (player.empty())
        return {"DELETE FROM owners WHERE preset = ?", {preset}};
    return {"REPLACE INTO owners VALUES (?, ?)", {preset, player}};
}

Statement replace_style(std::int64_t preset, std::string_view style) {
    if (style.empty())
        return {"DELETE FROM preset_styles WHERE preset = ?", {preset}};
    return {"REPLACE INTO preset_styles VALUES (?, ?)", {preset, style}};
}

/// Each group comes where its first member does.
void gather_groups(PresetList& list) {
    std::map<std::string, std::size_t> ranks{{"", 0}};
    for (const Preset& preset : list)
        ranks.try_emplace(preset.group, ranks.size());
    std::ranges::stable_sort(list, {}, [&](const Preset& preset) { return ranks.at(preset.group); });
}

/// Reuses the positions that are taken, so that few presets have to be written.
void assign_positions(PresetList& list) {
    std::vector<std::int64_t> used;
    for (const Preset& preset : list) {
        if (preset.position != 0)
            used.push_back(preset.position);
    }
    std::ranges::sort(used);
    used.resize(list.size());
    // Ids are random, so that copies which cannot see each other's work never pick the same.
    dice::Random random = dice::Random::from_system();
    std::int64_t last = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        list[i].position = last = std::max(used[i], last + 1);
        if (list[i].id == 0)
            list[i].id = static_cast<std::int64_t>(random.bits() >> 2U) + 1;
    }
}

/// The text that the parser stopped at.
std::string_view offending_text(std::string_view text, const Error& error) {
    const Span place = error.place.value_or(Span{});
    return text.substr(place.begin, place.end - place.begin);
}

/// Each name is given a value as it is met. Any word would then pass, so a bare name counts only beside dice.
/// One that is marked, as in `@{str}` or `@abilities.str.mod`, can be nothing else.
Result<dice::Formula> read_with_any_names(std::string_view text, dice::Rules rules, int edition) {
    std::set<std::string, std::less<>> names;
    std::set<std::string, std::less<>> asked;
    const auto value_of = [&](std::string_view name) {
        asked.emplace(name);
        return names.contains(name) ? std::optional{2.0} : std::nullopt;
    };
    const dice::Context context{.rules = rules,
                                .names = value_of,
                                .notes = dice::any_notes(),
                                .edition = edition,
                                .packs = {dice::any_pack()}};
    Status without_bare_names = Done{};
    Result<dice::Formula> formula = dice::parse(text, context);
    for (; !formula; formula = dice::parse(text, context)) {
        const std::size_t known = names.size();
        const std::string_view offending = offending_text(text, formula.error());
        if (offending.starts_with('@')) {
            names.merge(asked);
        } else if (const auto name = dice::name_key(offending); name && asked.contains(*name)) {
            names.insert(*name);
            without_bare_names = without_bare_names ? Status{formula.error()} : without_bare_names;
        }
        if (names.size() == known)
            return formula.error();
    }
    const auto dice = formula->starting_dice();
    return dice && dice->empty() && !without_bare_names ? without_bare_names.error() : formula;
}

/// The error is that of the current edition.
Status check_formula(const Preset& preset, Notation notation) {
    const auto formulas = dice::parse_rolls(preset.formula, [&](std::string_view part) {
        return read_with_any_names(part, preset.rules, dice::current_edition);
    });
    Status status = formulas ? Status{Done{}} : formulas.error();
    for (int edition = 1; !status && notation == Notation::any_edition && edition < dice::current_edition;
         ++edition) {
        if (read_with_any_names(preset.formula, preset.rules, edition))
            return Done{};
    }
    return status;
}

Result<std::string> spelt_key(std::string_view typed) {
    std::string wanted = text::folded(text::tidied(typed));
    std::erase(wanted, ' ');
    std::ranges::replace(wanted, '-', '+');
    if (wanted.empty())
        return wanted;
    for (const std::string& key : preset_keys()) {
        if (text::folded(key) == wanted)
            return key;
    }
    return Error{fmt::format("'{}' cannot roll a preset. Use F1 to F10, Ctrl+1 to Ctrl+9, or Alt+0 to Alt+9.",
                             text::printable(typed))};
}

std::string identity_of(const Preset& preset) {
    return text::folded(preset.player) + '\n' + text::folded(preset.group) + '\n' + text::folded(preset.name);
}

std::string numbered(const std::string& name, int number) {
    return number == 1 ? name : fmt::format("{} ({})", name, number);
}

} // namespace

PresetList presets(Store& store) {
    PresetList list =
        store.query("SELECT id, name, formula, rules, group_name, position, key, player, style "
                    "FROM presets LEFT JOIN owners ON owners.preset = id "
                    "LEFT JOIN preset_styles ON preset_styles.preset = id ORDER BY position, id",
                    {}, read_preset);
    gather_groups(list);
    return list;
}

PresetList save_presets(Store& store, const PresetList& before, PresetList after) {
    gather_groups(after);
    assign_positions(after);
    std::map<std::int64_t, const Preset*> earlier;
    for (const Preset& preset : before)
        earlier[preset.id] = &preset;

    Change change;
    for (const Preset& preset : after) {
        const auto old = earlier.extract(preset.id);
        if (!old || *old.mapped() != preset)
            change.insert(change.end(), {replace_preset(preset), replace_owner(preset.id, preset.player),
                                         replace_style(preset.id, preset.style)});
    }
    for (const auto& [id, removed] : earlier)
        change.insert(change.end(), {Statement{"DELETE FROM presets WHERE id = ?", {id}},
                                     replace_owner(id, {}), replace_style(id, {})});
    if (!change.empty())
        store.apply_durably(change);
    return after;
}

std::vector<std::string> preset_keys() {
    std::vector<std::string> keys;
    for (int number = 1; number <= 10; ++number)
        keys.push_back(fmt::format("F{}", number));
    for (int digit = 1; digit <= 9; ++digit)
        keys.push_back(fmt::format("Ctrl+{}", digit));
    for (int digit = 1; digit <= 10; ++digit)
        keys.push_back(fmt::format("Alt+{}", digit % 10));
    return keys;
}

Result<Preset> checked(Preset preset, Notation notation) {
    for (std::string* text : {&preset.name, &preset.formula, &preset.group, &preset.player, &preset.style})
        *text = text::tidied(*text);
    if (preset.name.empty())
        return Error{"A preset needs a name."};
    if (preset.formula.empty())
        return Error{"A preset needs a formula."};
    if (preset.player.size() > longest_owner)
        return Error{
            fmt::format("The name of a preset's owner may be {} bytes long at most.", longest_owner)};
    if (const Status status = check_formula(preset, notation); !status)
        return status.error();
    const Result<std::string> key = spelt_key(preset.key);
    if (!key)
        return key.error();
    preset.key = *key;
    return preset;
}

const Preset* namesake(const PresetList& list, const Preset& preset) {
    const std::string identity = identity_of(preset);
    const auto found = std::ranges::find_if(
        list, [&](const Preset& other) { return other.id != preset.id && identity_of(other) == identity; });
    return found == list.end() ? nullptr : &*found;
}

std::string free_name(const PresetList& list, Preset preset) {
    std::set<std::string> taken;
    for (const Preset& other : list) {
        if (other.id != preset.id)
            taken.insert(identity_of(other));
    }
    const std::string name = preset.name;
    for (int number = 2; taken.contains(identity_of(preset)); ++number)
        preset.name = numbered(name, number);
    return preset.name;
}

void put(PresetList& list, const Preset& preset) {
    for (Preset& other : list) {
        if (other.key == preset.key)
            other.key.clear();
    }
    const auto found = std::ranges::find(list, preset.id, &Preset::id);
    if (found != list.end() && found->group == preset.group) {
        *found = preset;
        return;
    }
    if (found != list.end())
        list.erase(found);
    list.push_back(preset);
}

void move(PresetList& list, std::int64_t id, bool up) {
    if (up)
        std::ranges::reverse(list);
    const auto found = std::ranges::find(list, id, &Preset::id);
    if (found != list.end() && found + 1 != list.end()) {
        const auto next = found + 1;
        const auto outside = [&](const Preset& other) { return other.group != next->group; };
        if (next->group == found->group)
            std::iter_swap(found, next);
        else
            std::rotate(std::ranges::find(list, found->group, &Preset::group), next,
                        std::find_if(next, list.end(), outside));
    }
    if (up)
        std::ranges::reverse(list);
}

std::string Merged::summary() const {
    if (added + known == 0)
        return "The file has no presets to add.";
    const std::string news = "Added " + text::counted(added, "preset");
    return known == 0 ? news + '.'
                      : fmt::format("{}; {} {} there already.", news, known, known == 1 ? "was" : "were");
}

Merged merge(PresetList& list, const PresetList& incoming) {
    using Meaning = std::pair<std::string, dice::Rules>;
    /// "Axe", "Axe (2)" and so on, as far as they have been tried, so that none is tried twice.
    struct Series {
        int tried = 0;
        std::set<Meaning> meanings;
    };
    std::map<std::string, Series> series_by_name;
    std::map<std::string, Meaning> meanings;
    std::set<std::string> keys;
    for (const Preset& preset : list) {
        meanings.try_emplace(identity_of(preset), preset.formula, preset.rules);
        keys.insert(preset.key);
    }

    Merged merged;
    for (const Preset& offered : incoming) {
        Preset preset = offered;
        const Meaning meaning{preset.formula, preset.rules};
        Series& series = series_by_name[identity_of(offered)];
        bool is_new = false;
        while (!series.meanings.contains(meaning)) {
            preset.name = numbered(offered.name, ++series.tried);
            const auto [place, was_free] = meanings.try_emplace(identity_of(preset), meaning);
            series.meanings.insert(place->second);
            is_new = was_free;
        }
        if (!is_new) {
            ++merged.known;
            continue;
        }
        if (preset.name != offered.name)
            merged.notes.push_back(fmt::format("Another preset is called '{}', so this one is '{}'.",
                                               offered.name, preset.name));
        if (!preset.key.empty() && !keys.insert(preset.key).second)
            merged.notes.push_back(fmt::format("{} rolls another preset, so '{}' has no key.",
                                               std::exchange(preset.key, {}), preset.name));
        if (const Status sound = check_formula(preset, Notation::current); !sound)
            merged.notes.push_back(fmt::format("'{}' will not roll until it is edited. {}", preset.name,
                                               text::printable(sound.error().message)));
        list.push_back(std::move(preset));
        ++merged.added;
    }
    return merged;
}

} // namespace diecast::store
