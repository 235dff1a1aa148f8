// The built-in packs, and how a name is matched.
#include "diecast/dice/pack.hpp"

#include "dice/packs/embedded.hpp"
#include "diecast/dice/typed.hpp"
#include "diecast/dice/utf8.hpp"

#include <array>

namespace diecast::dice {
namespace {

/// Every `step`th letter from `first` to `last` is a capital, whose small letter lies as far on as `small`
/// does from `first`.
struct Capitals {
    char32_t first;
    char32_t last;
    char32_t small;
    char32_t step = 1;
};

/// Those that `cleaned` leaves. The notation's own folding must never change, since stored formulas rest on
/// it.
constexpr auto further_capitals = std::to_array<Capitals>({
    {U'İ', U'İ', U'i'},    {U'ı', U'ı', U'i'},    {U'Ā', U'Ķ', U'ā', 2}, {U'Ĺ', U'Ň', U'ĺ', 2},
    {U'Ŋ', U'Ŷ', U'ŋ', 2}, {U'Ÿ', U'Ÿ', U'ÿ'},    {U'Ź', U'Ž', U'ź', 2}, {U'Ə', U'Ə', U'ə'},
    {U'Ơ', U'Ơ', U'ơ'},    {U'Ư', U'Ư', U'ư'},    {U'Ǎ', U'Ǜ', U'ǎ', 2}, {U'Ǹ', U'Ȟ', U'ǹ', 2},
    {U'Ά', U'Ά', U'ά'},    {U'Έ', U'Ί', U'έ'},    {U'Ό', U'Ό', U'ό'},    {U'Ύ', U'Ώ', U'ύ'},
    {U'Ϊ', U'Ϋ', U'ϊ'},    {U'ς', U'ς', U'σ'},    {U'Ѡ', U'Ҁ', U'ѡ', 2}, {U'Ҋ', U'Ҿ', U'ҋ', 2},
    {U'Ӂ', U'Ӎ', U'ӂ', 2}, {U'Ӑ', U'Ԯ', U'ӑ', 2}, {U'Ա', U'Ֆ', U'ա'},    {U'Ა', U'Ჺ', U'ა'},
    {U'Ḁ', U'Ẕ', U'ḁ', 2}, {U'ẞ', U'ẞ', U'ß'},    {U'Ạ', U'Ỿ', U'ạ', 2}, {U'’', U'’', U'\''},
});

char32_t folded_letter(char32_t code) {
    for (const auto& [first, last, small, step] : further_capitals)
        if (code >= first && code <= last && (code - first) % step == 0)
            return small + (code - first);
    return code;
}

/// For a character of up to three bytes.
void append_letter(std::string& out, char32_t code) {
    const unsigned later_bytes = (code >= 0x80 ? 1U : 0U) + (code >= 0x800 ? 1U : 0U);
    constexpr std::array<char32_t, 3> marks{0, 0xC0, 0xE0};
    out += static_cast<char>(marks.at(later_bytes) | code >> (6 * later_bytes));
    for (unsigned left = later_bytes; left-- > 0;)
        out += static_cast<char>(0x80U | (code >> (6 * left) & 0x3FU));
}

} // namespace

const Pack& built_in_pack() {
    static const Pack all = [] {
        Pack joined;
        for (const embedded::File& file : embedded::all()) {
            const Pack pack = *pack_from_json(file.bytes);
            joined.dice.insert(joined.dice.end(), pack.dice.begin(), pack.dice.end());
            joined.rolls.insert(joined.rolls.end(), pack.rolls.begin(), pack.rolls.end());
            joined.games.insert(joined.games.end(), pack.games.begin(), pack.games.end());
        }
        return joined;
    }();
    return all;
}

std::shared_ptr<const Pack> any_pack() {
    return std::make_shared<const Pack>(Pack{.takes_any_name = true});
}

std::string pack_key(std::string_view name) {
    const std::string clean = cleaned(name);
    std::string key;
    for (std::string_view rest = clean; !rest.empty();) {
        const auto [code, size] = first_character(rest);
        if (const char32_t small = folded_letter(code); small == U'ß')
            key += "ss";
        else if (small != code)
            append_letter(key, small);
        else if (code != ' ' || (!key.empty() && !key.ends_with(' ')))
            key += rest.substr(0, size);
        rest.remove_prefix(size);
    }
    if (key.ends_with(' '))
        key.pop_back();
    return key;
}

DieKind kind_of(std::shared_ptr<const PackDie> die) {
    return {.family = Family::pack, .high = std::ssize(die->faces), .pack_die = std::move(die)};
}

} // namespace diecast::dice
