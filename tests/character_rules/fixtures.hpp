#pragma once

#include "compat/catch.hpp"
#include "diecast/characters/advancement.hpp"
#include "diecast/characters/names.hpp"

#include <algorithm>

namespace diecast::characters::fixtures {

inline const Rulebook& book() {
    return Rulebook::built_in();
}

/// Every die shows its top face.
class TopFaces final : public dice::Chance {
public:
    Result<std::int64_t> face(std::int64_t /*low*/, std::int64_t high) override { return high; }
    Result<std::int64_t> face_among(std::span<const std::int64_t> faces) override { return faces.back(); }
};

/// A human with 13 in every score, and a placeholder for each class.
inline Character character_of(std::initializer_list<ClassKind> kinds) {
    Character character;
    for (Score& score : character.scores)
        score.value = "13";
    for (const ClassKind kind : kinds)
        character.classes.of(base_of(kind)) = new_class(base_of(kind), name_of(kind).key);
    return character;
}

inline Class& class_in(Character& character, ClassKind kind) {
    return *character.classes.of(base_of(kind));
}

inline Remarks raise(Character& character, ClassKind kind, int level, const Rulebook& rulebook = book()) {
    TopFaces faces;
    const Result<Remarks> done = set_level(character, base_of(kind), level, rulebook, faces);
    REQUIRE(done);
    return *done;
}

inline Character at_level(ClassKind kind, int level, const Rulebook& rulebook = book()) {
    Character character = character_of({kind});
    raise(character, kind, level, rulebook);
    return character;
}

inline Lines lines_with(const Lines& lines, std::string_view words) {
    Lines found = lines;
    std::erase_if(found, [&](const std::string& line) { return line.find(words) == std::string::npos; });
    return found;
}

inline bool mentions(const Lines& lines, std::string_view words) {
    return !lines_with(lines, words).empty();
}

inline Lines saves_of(const Character& character) {
    return {character.combat.saves.begin(), character.combat.saves.end()};
}

} // namespace diecast::characters::fixtures
