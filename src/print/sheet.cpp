// What is on a character's sheet and in what order, and its output as a PDF or to a printer.
#include "print/sheet.hpp"

#include "diecast/characters/advancement.hpp"
#include "diecast/characters/attacks.hpp"
#include "diecast/characters/equipment.hpp"
#include "diecast/characters/names.hpp"
#include "diecast/text/text.hpp"
#include "platform/printing.hpp"
#include "print/composer.hpp"
#include "store/user_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::print {
namespace {

using namespace characters;

void append(std::string& whole, std::string_view between, std::string_view part) {
    if (part = text::trimmed(part); !part.empty())
        whole.append(whole.empty() ? "" : between).append(part);
}

std::string_view title_of(const Class& of) {
    return text::trimmed(of.name).empty() ? name_of(of.kind).title : text::trimmed(of.name);
}

/// "Elf · Fighter 3 / Thief 2 · Chaotic Good"
std::string summary_of(const Character& character) {
    std::string classes;
    for (const Class* each : active_classes(character))
        append(classes, " / ", fmt::format("{} {}", title_of(*each), each->level));
    std::string summary;
    for (const std::string_view part :
         std::array<std::string_view, 3>{race_title(character.heritage), classes, character.basics.alignment})
        append(summary, "  ·  ", part);
    return summary;
}

template <typename Part>
std::vector<Field> fields_of(const Part& part, std::span<const TextField<Part>> fields) {
    std::vector<Field> all;
    for (const TextField<Part>& field : fields)
        all.push_back({field.name.title, part.*field.member});
    return all;
}

template <typename Key>
std::vector<Field> fields_of(const Each<Key>& values) {
    std::vector<Field> all;
    for (const Key key : every<Key>())
        all.push_back({name_of(key).title, values.of(key)});
    return all;
}

std::vector<Field> filled(std::vector<Field> fields) {
    std::erase_if(fields, [](const Field& field) { return text::trimmed(field.value).empty(); });
    return fields;
}

void list(std::string_view title, const Lines& lines, Composer& sheet) {
    if (!lines.empty())
        sheet.subheading(title);
    for (const std::string& line : lines)
        sheet.entry(without_mark(line));
}

void scores(const Character& character, Composer& sheet) {
    sheet.section("Ability scores");
    for (const Ability ability : every<Ability>()) {
        const Score& score = character.scores.of(ability);
        sheet.score(name_of(ability).title, score.value, score.adjustments);
    }
}

void basics(const Basics& basics, bool name_is_shown, Composer& sheet) {
    sheet.section("Basics");
    sheet.fields(fields_of(basics, basics_fields().subspan(name_is_shown ? 1 : 0)));
}

void race(const Heritage& heritage, Composer& sheet) {
    sheet.section("Race");
    std::string name(race_title(heritage));
    if (heritage.race != Race::other && !same_name(name, name_of(heritage.race).title))
        name += fmt::format(" ({})", name_of(heritage.race).title);
    std::string languages;
    for (const std::string& language : heritage.languages)
        append(languages, ", ", language);
    sheet.fields({{"Race", name}, {"Languages", languages}});
    list("Race abilities", heritage.abilities, sheet);
    list("Secondary skills", heritage.secondary_skills, sheet);
}

void saves(const Character& character, const Rulebook& rulebook, Composer& sheet) {
    std::vector<Field> boxes;
    int race_bonus = 0;
    for (const SavingThrow& save : saving_throws_of(character, rulebook)) {
        const bool adjusted = save.needed && save.race_bonus != 0;
        boxes.push_back(
            {save.title, adjusted ? std::to_string(*save.needed) : character.combat.saves.of(save.save)});
        race_bonus = adjusted ? save.race_bonus : race_bonus;
    }
    sheet.subheading(race_bonus == 0
                         ? "Saving throws"
                         : fmt::format("Saving throws, with the race’s {:+} counted", race_bonus));
    sheet.boxes(boxes, boxes.size() > 5 ? 3 : 5);
}

void to_hit(const std::vector<ToHit>& table, Composer& sheet) {
    if (table.empty())
        return;
    sheet.subheading("To hit");
    constexpr std::size_t across = 7;
    for (std::size_t first = 0; first < table.size(); first += across) {
        std::array<std::string, across> classes;
        std::array<std::string, across> needed;
        std::vector<Cell> titles{{"Armour class", 0.3, styles::label}};
        std::vector<Cell> figures{{"d20 and bonus", 0.3, styles::label}};
        for (std::size_t i = 0; i < across && first + i < table.size(); ++i) {
            classes.at(i) = std::to_string(table[first + i].armour_class);
            needed.at(i) = std::to_string(table[first + i].needed);
            titles.push_back({classes.at(i), 0.1, styles::label, Align::centre});
            figures.push_back({needed.at(i), 0.1, styles::strong, Align::centre});
        }
        sheet.column_titles(titles);
        // Figures that have more below are set as titles, which keeps the table in one column.
        if (first + across < table.size())
            sheet.column_titles(figures);
        else
            sheet.row(figures);
    }
}

void attacks(const std::vector<Weapon>& weapons, Composer& sheet) {
    if (weapons.empty())
        return;
    sheet.subheading("Attacks");
    const auto cells = [](const std::array<std::string, 5>& texts, const Style& style) {
        return std::vector<Cell>{{texts[0], 0.33, style},
                                 {texts[1], 0.14, style},
                                 {texts[2], 0.15, style},
                                 {texts[3], 0.22, style},
                                 {texts[4], 0.16, style}};
    };
    sheet.column_titles(cells({"Weapon", "Melee", "Missile", "Small, medium", "Large"}, styles::label));
    for (const Weapon& weapon : weapons) {
        const auto bonus = [&](Attack attack) {
            const std::optional<int>& to_hit = weapon.to_hit.of(attack);
            return to_hit ? fmt::format("{:+}", *to_hit) : "";
        };
        const auto damage = [&](TargetSize size) {
            return weapon.damage ? weapon.damage->of(size).text() : "";
        };
        sheet.row(
            cells({weapon.name + (weapon.proficient ? "" : " (not proficient)"), bonus(Attack::melee),
                   bonus(Attack::missile), damage(TargetSize::small_or_medium), damage(TargetSize::large)},
                  styles::body));
    }
}

void combat(const Character& character, const Rulebook& rulebook, Composer& sheet) {
    const Combat& combat = character.combat;
    sheet.section("Combat");
    sheet.boxes(fields_of(combat, combat_fields()), 5);
    saves(character, rulebook, sheet);
    to_hit(to_hit_table(character, rulebook), sheet);
    attacks(weapons_of(character, rulebook), sheet);
    list("Weapon proficiencies", combat.weapon_proficiencies, sheet);
    list("Combat adjustments", combat.adjustments, sheet);
}

void equipment(const std::vector<Item>& items, Composer& sheet) {
    if (!items.empty())
        sheet.section("Equipment");
    for_each_item(items, [&](const Item& item, const ItemPath& path) {
        sheet.entry(item.name, item.description, path.size() - 1,
                    item.contents.empty() ? styles::body : styles::strong);
        return true;
    });
}

void spellbook(const std::vector<Spell>& spells, Composer& sheet) {
    if (spells.empty())
        return;
    sheet.subheading("Spellbook");
    for (const Spell& spell : spells) {
        std::string detail =
            fmt::format("Level {}, {}{}", spell.level, spell.in_book ? "in book" : "not in book",
                        spell.memorised ? ", memorised" : "");
        append(detail, "\n", spell.description);
        sheet.row({{spell.name, 0.38, spell.memorised ? styles::strong : styles::body},
                   {detail, 0.62, styles::detail}});
    }
}

void titled_boxes(std::string_view title, const std::vector<Field>& fields, std::size_t across,
                  Composer& sheet) {
    if (fields.empty())
        return;
    sheet.subheading(title);
    sheet.boxes(fields, across);
}

std::vector<Field> skills_of(const Class& of) {
    std::vector<Field> skills = filled(fields_of(of.skills));
    for (Field& skill : skills) {
        if (skill.value.find_first_not_of("-0123456789.,") == std::string::npos)
            skill.value += '%';
    }
    return skills;
}

/// "1,250,000"
std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3)
        digits.insert(digits.begin() + at, ',');
    return digits;
}

void one_class(const Class& of, Composer& sheet) {
    if (!sheet.section(title_of(of), fmt::format("Level {}", of.level)))
        sheet.fields({{"Class", of.name}});
    sheet.fields({{"Experience", grouped(of.xp)}, {"XP bonus", fmt::format("{}%", of.xp_bonus)}});
    sheet.fields(
        filled({{"Holy symbol", of.holy_symbol}, {"Backstab", of.backstab}, {"Fall skill", of.fall_skill}}));
    list("Class abilities", of.abilities, sheet);
    titled_boxes("Skills", skills_of(of), 4, sheet);
    if (const std::vector<Field> turning = fields_of(of.turning); !filled(turning).empty())
        titled_boxes("Turning undead", turning, 7, sheet);
    list("Spells", of.spells, sheet);
    spellbook(of.spellbook, sheet);
    list("Special abilities", of.special_abilities, sheet);
}

void wealth(const std::vector<Treasure>& treasures, Composer& sheet) {
    if (treasures.empty())
        return;
    sheet.section("Wealth");
    sheet.column_titles({{"Amount", 0.18, styles::label},
                         {"Type", 0.18, styles::label},
                         {"Location", 0.28, styles::label},
                         {"Description", 0.36, styles::label}});
    for (const Treasure& each : treasures) {
        sheet.row({{each.amount, 0.18, styles::strong},
                   {name_of(each.kind).title, 0.18},
                   {each.location, 0.28},
                   {each.description, 0.36, styles::detail}});
    }
}

void pets(const std::vector<Pet>& all, Composer& sheet) {
    if (!all.empty())
        sheet.section("Pets");
    for (const Pet& pet : all) {
        sheet.subheading(text::trimmed(pet.name).empty() ? "Unnamed" : pet.name);
        sheet.fields(fields_of(pet, pet_fields().subspan(1)));
    }
}

void compose(const Character& character, const Rulebook& rulebook, Composer& sheet) {
    const bool named = !text::trimmed(character.basics.name).empty();
    const bool whole =
        sheet.masthead(named ? character.basics.name : "Character sheet", summary_of(character));
    scores(character, sheet);
    basics(character.basics, named && whole, sheet);
    race(character.heritage, sheet);
    combat(character, rulebook, sheet);
    equipment(character.equipment, sheet);
    for (const Class* each : active_classes(character))
        one_class(*each, sheet);
    wealth(character.wealth, sheet);
    pets(character.pets, sheet);
}

/// For a viewer's title bar, and a printer's queue.
std::string title_of(const Character& character) {
    const std::string name = text::tidied(std::string_view(character.basics.name).substr(0, 200));
    return name.empty() ? "Character sheet" : name;
}

platform::Printout printout_of(const Character& character, const Page& page, const Rulebook& rulebook) {
    return {.title = title_of(character),
            .paper = std::string(page.paper.title),
            .width = page.paper.width,
            .height = page.paper.height,
            .draw = [character, page, rulebook](cairo_t* cairo, const platform::ShowPage& show_page) {
                const Typesetter typesetter;
                Paginator paginator(cairo, show_page, typesetter, page, character.basics.name);
                Composer composer(typesetter, paginator);
                compose(character, rulebook, composer);
                paginator.finish();
            }};
}

} // namespace

Result<std::string> to_pdf(const Character& character, const Page& page, const Rulebook& rulebook) {
    if (const Status possible = check(page); !possible)
        return possible.error();
    return platform::to_pdf(printout_of(character, page, rulebook));
}

Status write_pdf(const Character& character, const Page& page, const std::filesystem::path& path,
                 const Rulebook& rulebook) {
    const Result<std::string> pdf = to_pdf(character, page, rulebook);
    if (!pdf)
        return pdf.error();
    return store::write_text_file(path, [&](const platform::Sink& sink) { sink(*pdf); });
}

Result<std::vector<std::string>> printers(const std::stop_token& stop) {
    return platform::printer_names(stop);
}

Status send_to_printer(const Character& character, const Page& page, const std::string& printer,
                       const Rulebook& rulebook) {
    if (Status possible = check(page); !possible)
        return possible;
    const Status sent = platform::submit(printer, printout_of(character, page, rulebook));
    if (!sent)
        return Error{text::printable(sent.error().message)};
    return Done{};
}

} // namespace diecast::print
