#include "scene/badges.hpp"
#include "scene/piece.hpp"
#include "support/each_face.hpp"
#include "support/rolled.hpp"

#include <set>

using namespace diecast;
using namespace diecast::scene;
using testing::rolled;
using Texts = std::vector<std::string>;

namespace {

std::vector<Piece> pieces(std::string_view formula, std::vector<std::int64_t> faces) {
    return pieces_of(rolled(formula, std::move(faces)), 400);
}

/// "solid:label" for each piece.
Texts shown(std::string_view formula, std::vector<std::int64_t> faces) {
    Texts texts;
    for (const Piece& piece : pieces(formula, std::move(faces))) {
        REQUIRE(piece.faces->labels.at(piece.side) == piece.label);
        texts.push_back(piece.solid().name + ":" + piece.label);
    }
    return texts;
}

/// For each piece, its badge of worth, or else its label.
Texts counted(const dice::Outcome& outcome) {
    Texts texts;
    for (const Piece& piece : pieces_of(outcome, 400)) {
        texts.push_back(piece.label);
        for (const Badge& badge : badges_of({.piece = piece, .marked = 1})) {
            if (badge.glyphs.starts_with('='))
                texts.back() = badge.glyphs;
        }
    }
    return texts;
}

} // namespace

TEST_CASE("each kind of die becomes the pieces that a player expects") {
    CHECK(shown("d2", {2}) == Texts{"d2:2"});
    CHECK(shown("d3+d5+d7", {3, 5, 7}) == Texts{"d6:3", "d10:5", "d14:7"});
    CHECK(shown("d10", {10}) == Texts{"d10:10"});
    CHECK(shown("3dF", {-1, 0, 1}) == Texts{"d6:-", "d6:", "d6:+"});
    CHECK(shown("d66%", {3, 5}) == Texts{"d6:30", "d6:5"});
    CHECK(shown("d1000", {407}) == Texts{"d10:400", "d10:00", "d10:7"});
    CHECK(shown("d1000", {1000}) == Texts{"d10:000", "d10:00", "d10:0"});
    CHECK(shown("d[-2,5]", {-1}) == Texts{"d8:-1"});
    CHECK(shown("d[1,1,2,8]", {8}) == Texts{"d4:8"});
    CHECK(shown("d37+d17+d66", {37, 4, 60}) == Texts{"disc:37", "disc:4", "disc:60"});
    CHECK(shown("1y1c1b", {12, 8, 1}) == Texts{"d12:X", "d12:FT", "d6:"});
    CHECK(shown("d6min3", {1}) == Texts{"d6:1"});
}

TEST_CASE("percentile zeros read as they do on a real table") {
    CHECK(shown("d%", {60}) == Texts{"d10:60", "d10:0"});
    CHECK(shown("d%", {2}) == Texts{"d10:00", "d10:2"});
    CHECK(shown("d100", {100}) == Texts{"d10:00", "d10:0"});
    CHECK(shown("coc(50, 1)", {0, 70, 0}) == Texts{"d10:00", "d10:70", "d10:0"});
}

TEST_CASE("an odd die has each of its values on two sides") {
    for (const Piece& piece : pieces("5d5", {1, 2, 3, 4, 5}))
        CHECK(sides_showing(piece) == std::vector{piece.number, piece.number + 5});
}

TEST_CASE("a pack's die lands on its own face, though others have the same text") {
    const dice::Outcome outcome = testing::each_face(
        {{"Hit", 1}, {"Hit", 2}, {"Hit", 1, {{"fire", 1}}}, {"Hit", 1, {}, "abc"}, {}, {"", 3}});
    const Styling styling{.pictures = {{"abc", std::make_shared<const Artwork>(Artwork{"abc"})}}};
    for (const Piece& piece : pieces_of(outcome, 400, styling))
        CHECK(sides_showing(piece) == std::vector{piece.number});
    // None has a badge of worth.
    CHECK(counted(outcome) == Texts{"Hit", "Hit", "Hit", "Hit", "", ""});
}

TEST_CASE("a pack's die that fits no solid is a disc that bears its face") {
    std::vector<dice::PackFace> faces(GENERATE(as<std::size_t>{}, 17, 100));
    faces.back().text = "Last";
    const std::vector<Piece> discs = pieces_of(testing::each_face(faces), 400);
    REQUIRE(discs.size() == faces.size());
    CHECK(discs.back().solid().name == "disc");
    CHECK(discs.back().faces->markings == std::vector<Marking>(2, {.text = "Last"}));
    CHECK(discs.back().faces->name != discs.front().faces->name);
}

TEST_CASE("pairs that their styles tell apart keep those styles' colours") {
    const auto red = std::make_shared<const Style>(Style{.colour = rgb(0xff0000)});
    const auto blue = std::make_shared<const Style>(Style{.colour = rgb(0x0000ff)});
    const dice::Outcome outcome = rolled("d100 + d100", {12, 34});
    CHECK_FALSE(pieces_of(outcome, 400, {{red, blue}}).at(2).colour);
    CHECK(pieces_of(outcome, 400, {{red, red}}).at(2).colour);
}

TEST_CASE("the pairs of 3d100 can be told apart, with colour or without") {
    const std::vector<Piece> six = pieces("3d100", {12, 34, 56});
    std::set<std::string> colours;
    std::set<std::string> letters;
    for (std::size_t i = 0; i < 6; i += 2) {
        const auto letter = [](const Piece& piece) {
            return badges_of({.piece = piece, .marked = 1}).at(0).glyphs;
        };
        CHECK(six[i].colour == six[i + 1].colour);
        CHECK(letter(six[i]) == letter(six[i + 1]));
        colours.insert(six[i].colour ? to_hex(*six[i].colour) : "the theme's");
        letters.insert(letter(six[i]));
    }
    CHECK(colours.size() == 3);
    CHECK(letters.size() == 3);
}

TEST_CASE("each piece has the place of its die in the roll, counted across groups") {
    const auto places = [](const dice::Outcome& outcome, std::size_t most) {
        std::vector<std::size_t> found;
        for (const Piece& piece : pieces_of(outcome, most))
            found.push_back(piece.die);
        return found;
    };
    CHECK(places(rolled("2d6 + d% + d4", {1, 2, 34, 4}), 400) == std::vector<std::size_t>{0, 1, 2, 2, 3});
    // The dice of waves that are left out still count.
    CHECK(places(rolled("1d6!i + 1d8", {6, 6, 6, 2, 5}), 3) == std::vector<std::size_t>{0, 1, 4});
}

TEST_CASE("a badge keeps away from a die of another roll that has the same number") {
    const DieInFrame marked{.piece = pieces("2d6kh1", {1, 6})[0], .marked = 1, .roll = 1};
    const glm::vec3 usual = badges_of(marked).at(0).centre;
    const std::array both{marked, DieInFrame{.piece = marked.piece, .pose = {usual * 1.5f}, .roll = 2}};
    CHECK(glm::distance(badges_of(marked, both).at(0).centre, both[1].pose.position) > glm::length(usual));
}

TEST_CASE("the stunt die and narrative dice have colours of their own") {
    const std::vector<Piece> stunt = pieces("1dS", {1, 2, 3});
    CHECK_FALSE(stunt[1].colour);
    CHECK(stunt[2].colour);
    std::set<std::string> colours;
    for (const Piece& piece : pieces("1b1s1g1d1y1r1w", {1, 1, 1, 1, 1, 1, 1}))
        colours.insert(to_hex(piece.colour.value()));
    CHECK(colours.size() == 7);
}

TEST_CASE("only the d20 that is kept glows") {
    const std::vector<Piece> two = pieces("2d20kl1", {20, 1});
    CHECK(two[0].critical == dice::Critical::none);
    CHECK(two[1].critical == dice::Critical::failure);
    CHECK(pieces("2d20", {20, 20})[0].critical == dice::Critical::none);
}

TEST_CASE("the mark for exploded does not hide the mark for dropped") {
    const Piece both = pieces("2d6!kl1", {6, 2, 3})[0];
    const std::vector<Badge> badges = badges_of({.piece = both, .marked = 1});
    REQUIRE(badges.size() == 2);
    CHECK(badges[0].glyphs != badges[1].glyphs);
    CHECK(glm::distance(badges[0].centre, badges[1].centre) >= badges[0].radius + badges[1].radius);
}

TEST_CASE("a die that is not worth its face says what it is worth") {
    CHECK(counted(rolled("4d6min3", {1, 2, 3, 6})) == Texts{"=3", "=3", "3", "6"});
    CHECK(counted(rolled("3d6max4", {6, 4, 1})) == Texts{"=4", "4", "1"});
    CHECK(counted(rolled("2d6!pi", {6, 2, 6, 1})) == Texts{"6", "2", "=5", "=0"});
    CHECK(counted(rolled("2d%min50", {17, 83})) == Texts{"=50", "=0", "80", "3"});
    CHECK(counted(rolled("d%max95", {100})) == Texts{"=90", "=5"});
    CHECK(counted(rolled("d%min120", {4})) == Texts{"=120", "=0"});

    const dice::Outcome negative{
        .groups = {{.kind = {.high = 100}, .dice = {{.face = 37, .value = -37}}},
                   {.kind = {.high = 20}, .dice = {{.face = 7, .value = 7, .subtracted = true}}}}};
    CHECK(counted(negative) == Texts{"=-30", "=-7", "=-7"});
}

TEST_CASE("what the pieces and their badges show adds up to the total") {
    const char* formula = GENERATE("4d6min3", "3d6max4", "3d4!pi", "2d%min50", "3d4!!p", "3d4!!max5",
                                   "2d37min20", "2d1000min333", "2d66%max34");
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(formula, seed);
        const dice::Outcome outcome = testing::rolled_by_seed(formula, seed);
        double sum = 0;
        for (const std::string& text : counted(outcome))
            sum += std::stod(text.substr(text.starts_with('=') ? 1 : 0));
        CHECK(sum == outcome.total);
    }
}

TEST_CASE("a die's worth is clear of its other marks") {
    Piece piece = pieces("d6", {1})[0];
    piece.marks = {.dropped = true, .exploded = true, .success = true, .worth = -120};
    const std::vector<Badge> badges = badges_of({.piece = piece, .marked = 1});
    REQUIRE(badges.size() == 4);
    for (std::size_t i = 1; i < badges.size(); ++i)
        CHECK(std::abs(badges[i].centre.y - badges[0].centre.y) >= badges[i].radius + badges[0].radius);
}

TEST_CASE("where there are too many pieces, every starting die is still there") {
    const dice::Outcome outcome = rolled("1d6!i + 1d8", {6, 6, 6, 2, 5});
    CHECK(count_pieces(outcome).first_wave == 2);
    CHECK(count_pieces(outcome).all == 5);
    CHECK(pieces_of(outcome, 3).back().label == "5");
}

TEST_CASE("the dice that a verdict rests on glow in its tone, and only a critical's have an effect") {
    const std::vector<Piece> fear = pieces("duality(0, 10)", {3, 9});
    CHECK_FALSE(fear.at(0).glow);
    CHECK(fear.at(1).glow == dice::Tone::mixed);
    CHECK(fear.at(1).critical == dice::Critical::none);

    std::vector<bool> with_effect;
    for (const Piece& piece : pieces("vampire(3, hunger=1)", {10, 7, 10}))
        with_effect.push_back(piece.critical == dice::Critical::success);
    CHECK(with_effect == std::vector{false, false, true});

    // The second d20 is damage, and so no natural 20.
    CHECK(pieces("attack(0, 1d20)", {20, 20, 1}).at(1).critical == dice::Critical::none);
}
