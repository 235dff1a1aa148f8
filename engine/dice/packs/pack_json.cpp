#include "dice/packs/pack_json.hpp"

#include "dice/games/game_json.hpp"
#include "dice/games/rules.hpp"
#include "dice/packs/field_reader.hpp"
#include "dice/packs/terms.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace diecast::dice {
namespace {

constexpr std::int64_t most_of_a_symbol = 1'000'000;

bool is_digest(std::string_view text) {
    return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// After a mistake, it reads no picture and no further die.
class PackReader : public FieldReader {
public:
    PackReader(const PictureDigests& digests, std::vector<std::string>* warnings)
        : FieldReader(warnings), digests_(digests) {}

    Pack pack(const Json& json) {
        Pack pack;
        if (!expect(json.is_object(), "It", R"(an object, such as {"version": 1, "dice": []})", json))
            return pack;
        // A newer file may have anything in its other fields.
        for (const auto& [key, value] : json.items())
            if (pack_key(key) == "version")
                read_version(value);
        for (const auto& [key, value] : json.items()) {
            const std::string field = pack_key(key);
            if (field == "dice")
                read_dice(value, pack);
            else if (field != "version" && field != "styles" && field != "rolls" && field != "game" &&
                     field != "about")
                ignore(key, "version, dice, styles, rolls, game and about");
        }
        return pack;
    }

    PackDie die(const Json& json, std::size_t number) {
        PackDie die;
        place_ = fmt::format("Die {}: ", number);
        if (!expect(json.is_object(), "it", R"(an object with a "name" and "faces")", json))
            return die;
        for (const auto& [key, value] : json.items())
            if (pack_key(key) == "name")
                die.name = words(R"("name")", value);
        if (die.name.empty())
            fail(R"(it needs a "name".)");
        place_ = fmt::format("The die '{}': ", die.name);
        if (!is_die_key(pack_key(die.name)))
            fail("a name needs a letter, and may also have digits, spaces and _ - ' .");
        for (const auto& [key, value] : json.items()) {
            if (const std::string field = pack_key(key); field == "faces")
                read_faces(value, die);
            else if (field == "style")
                die.style = words(R"("style")", value);
            else if (field != "name")
                ignore(key, "name, faces and style");
        }
        if (die.faces.empty())
            fail(R"(it needs "faces", with one face at least.)");
        if (ascii_text(definition_of(die)).size() > limits::pack_die_bytes)
            fail("its faces take over 16 KiB. Give it fewer, or shorter texts.");
        return die;
    }

private:
    void read_version(const Json& value) {
        if (value.is_number() && value > 1)
            fail(fmt::format("It is from a newer version of Diecast: its \"version\" is {}.",
                             shown_json(value)));
        expect(value == 1, R"("version")", "1", value);
    }

    void read_dice(const Json& list, Pack& pack) {
        if (!expect(list.is_array(), R"("dice")", "a list", list))
            return;
        if (pack.dice.size() + list.size() > limits::pack_dice)
            fail(fmt::format("It has {} dice, and the limit is {}.", list.size(), limits::pack_dice));
        for (std::size_t i = 0; i < list.size() && !error_; ++i) {
            pack.dice.push_back(std::make_shared<const PackDie>(die(list[i], i + 1)));
            if (!keys_.insert(pack_key(pack.dice.back()->name)).second)
                fail("an earlier die has the same name.");
        }
        place_.clear();
    }

    void read_faces(const Json& list, PackDie& die) {
        if (!expect(list.is_array(), R"("faces")", "a list", list))
            return;
        if (die.faces.size() + list.size() > limits::pack_faces)
            fail(fmt::format("it has {} faces, and the limit is {}.", list.size(), limits::pack_faces));
        const std::string die_place = place_;
        for (std::size_t i = 0; i < list.size() && !error_; ++i) {
            place_ = fmt::format("The die '{}', face {}: ", die.name, i + 1);
            die.faces.push_back(face(list[i]));
        }
        place_ = die_place;
    }

    PackFace face(const Json& json) {
        PackFace face;
        if (!expect(json.is_object(), "it", R"(an object, such as {"text": "Sun", "value": 1})", json))
            return face;
        for (const auto& [key, value] : json.items()) {
            if (const std::string field = pack_key(key); field == "text")
                face.text = words(R"("text")", value, /*keeps_lines=*/true);
            else if (field == "value")
                face.value = whole(R"("value")", value, limits::sides);
            else if (field == "symbols")
                face.symbols = symbols(value);
            else if (field == "picture")
                face.picture = picture(value);
            else
                ignore(key, "text, value, symbols and picture");
        }
        return face;
    }

    Tallies symbols(const Json& json) {
        Tallies symbols;
        if (json.is_null() ||
            !expect(json.is_object(), R"("symbols")", R"(an object, such as {"rain": 2})", json))
            return symbols;
        if (json.size() > limits::pack_symbols)
            fail(fmt::format("it has {} kinds of symbol, and the limit is {}.", json.size(),
                             limits::pack_symbols));
        for (const auto& [key, value] : json.items()) {
            std::string name = words("a symbol's name", Json(key));
            if (name.empty())
                fail("a symbol needs a name.");
            const auto is_same = [&](const auto& other) { return pack_key(other.first) == pack_key(name); };
            if (std::ranges::any_of(symbols, is_same))
                fail(fmt::format("it has the symbol '{}' twice.", name));
            if (const std::int64_t count =
                    whole(fmt::format("the count of '{}'", name), value, most_of_a_symbol))
                symbols.emplace_back(std::move(name), count);
        }
        return symbols;
    }

    std::string picture(const Json& value) {
        if (value.is_null() || !expect(value.is_string(), R"("picture")", "the name of a file", value))
            return {};
        const auto& name = value.get_ref<const std::string&>();
        if (name.empty() || !digests_)
            return expect(name.empty() || is_digest(name), R"("picture")", "a SHA-256", value) ? name : "";
        Result<std::string> digest = digests_(name);
        if (!digest)
            fail(digest.error().message);
        return digest ? *std::move(digest) : "";
    }

    const PictureDigests& digests_;
    std::set<std::string> keys_;
};

} // namespace

Json tallies_json(const Tallies& tallies) {
    Json json = Json::object();
    for (const auto& [name, count] : tallies)
        json[name] = count;
    return json;
}

Json definition_of(const PackDie& die) {
    Json json;
    json["name"] = die.name;
    if (!die.style.empty())
        json["style"] = die.style;
    Json& faces = json["faces"] = Json::array();
    for (const PackFace& face : die.faces) {
        Json fields = Json::object();
        if (!face.text.empty())
            fields["text"] = face.text;
        if (face.value != 0)
            fields["value"] = face.value;
        if (!face.symbols.empty())
            fields["symbols"] = tallies_json(face.symbols);
        if (!face.picture.empty())
            fields["picture"] = face.picture;
        faces.push_back(std::move(fields));
    }
    return json;
}

Result<PackDie> die_defined_by(const Json& json) {
    const PictureDigests none;
    PackReader reader{none, nullptr};
    PackDie die = reader.die(json, 1);
    return reader.result(std::move(die));
}

std::string ascii_text(const Json& json) {
    return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

Result<Pack> pack_from_json(std::string_view json, const PictureDigests& digests,
                            std::vector<std::string>* warnings) {
    if (const Status sound = check_json(json); !sound)
        return sound.error();
    PackReader reader{digests, warnings};
    const Json fields = Json::parse(json, nullptr, true, /*ignore_comments=*/true);
    Result<Pack> pack = reader.result(reader.pack(fields));
    if (const Status read = pack ? games::read_rolls(fields, *pack, warnings) : Done{}; !read)
        return read.error();
    return pack;
}

std::string to_json(const Pack& pack) {
    Json json;
    json["version"] = 1;
    Json& dice = json["dice"] = Json::array();
    for (const auto& die : pack.dice)
        dice.push_back(definition_of(*die));
    for (const auto& roll : pack.rolls)
        json["rolls"].push_back(Json::parse(roll->rules->definition));
    return ascii_text(json);
}

} // namespace diecast::dice
