#include "cli/character_files.hpp"
#include "cli/character_text.hpp"
#include "diecast/characters/generate.hpp"
#include "diecast/characters/names.hpp"
#include "diecast/text/text.hpp"
#include "store/characters.hpp"

#include <fmt/core.h>

namespace diecast::cli {
namespace {

using namespace characters;

template <typename Key>
Result<Key> chosen(std::string_view what, std::string_view name) {
    if (const std::optional<Key> key = named<Key>(name))
        return *key;
    std::string keys;
    for (const Name& known : names_for(Key{}))
        keys.append(keys.empty() ? "" : ", ").append(known.key);
    return Error{fmt::format("There is no {} '{}'. Choose from {}.", what, text::printable(name), keys)};
}

Result<Wishes> wishes_of(const CharacterOptions& options) {
    Wishes wishes{.alignment = options.alignment.value_or(""),
                  .gender = options.gender.value_or(""),
                  .name = options.name.value_or(""),
                  .height = options.height.value_or(""),
                  .weight = options.weight.value_or(""),
                  .age = options.age.value_or(""),
                  .gold = options.gold.value_or(""),
                  .kit = options.kit.value_or("")};
    for (const Ability ability : every<Ability>())
        wishes.scores.of(ability) = options.scores.of(ability).value_or("");
    if (options.race) {
        const Result<Race> race = chosen<Race>("race", *options.race);
        if (!race)
            return race.error();
        wishes.race = *race;
    }
    for (std::size_t begin = 0; options.class_name && begin <= options.class_name->size();) {
        const std::string name =
            options.class_name->substr(begin, options.class_name->find_first_of("/,", begin) - begin);
        const Result<ClassKind> kind = chosen<ClassKind>("class", name);
        if (!kind)
            return kind.error();
        wishes.classes.push_back(*kind);
        begin += name.size() + 1;
    }
    return wishes;
}

Status check_out(const CharacterOptions& options, std::int64_t times) {
    if (options.out && times > 1)
        return Error{"A file holds one character, so --out cannot go with --times. Use --json for many."};
    return options.out ? check_free(*options.out, options) : Done{};
}

Exit keep(const Character& character, const CharacterOptions& options) {
    const Exit saved = save(*options.out, character, store::format_for(*options.out));
    if (saved == Exit::done && options.roll.json)
        show(character, options);
    else if (saved == Exit::done)
        print(fmt::format("{}. Saved as {}\n", headline(character), text::printable(*options.out)));
    return saved;
}

} // namespace

Exit new_character(const CharacterOptions& options) {
    const Result<std::int64_t> times = times_of(options.roll);
    const Status free = times ? check_out(options, *times) : times.error();
    const Result<Wishes> wishes = free ? wishes_of(options) : free.error();
    Result<dice::Random> chance = wishes ? random_of(options.roll) : wishes.error();
    if (!chance)
        return refuse(chance.error());

    const Generator generator{rulebook_of(options)};
    warn_of(generator.problems());
    for (std::int64_t time = 0; time < *times; ++time) {
        const Result<Generated> generated = generator.generate(*wishes, *chance);
        if (!generated)
            return refuse(generated.error());
        if (time == 0)
            warn_of(generated->remarks);
        if (options.out)
            return keep(generated->character, options);
        if (!print(time > 0 && !options.roll.json ? "\n" : "") || !show(generated->character, options))
            return Exit::failed;
    }
    return Exit::done;
}

} // namespace diecast::cli
