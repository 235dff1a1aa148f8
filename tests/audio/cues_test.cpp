#include "audio/cues.hpp"
#include "audio/sound_file.hpp"
#include "audio/soundtrack.hpp"
#include "audio/speaker.hpp"
#include "scene/cue.hpp"
#include "scene/sound.hpp"
#include "support/rolled.hpp"
#include "support/temporary_folder.hpp"

#include <fstream>
#include <set>

using namespace diecast;

namespace {

float loudest_in(std::span<const float> samples) {
    float loudest = 0;
    for (const float sample : samples)
        loudest = std::max(loudest, std::abs(sample));
    return loudest;
}

} // namespace

TEST_CASE("each effect has a sound of its own, which neither clips nor ends in a click") {
    std::set<std::vector<float>> sounds;
    for (const auto& [critical, effects] : {std::pair{dice::Critical::success, scene::critical_effects},
                                            {dice::Critical::failure, scene::fumble_effects}}) {
        for (const scene::Effect effect : std::span(effects).first(effects.size() - 1)) {
            const std::vector<float> sound = scene::synthesise(effect, critical);
            CHECK(loudest_in(sound) > 0.5f);
            CHECK(loudest_in(sound) < 1);
            CHECK(loudest_in(std::span(sound).last(100)) < 0.005f);
            sounds.insert(sound);
        }
    }
    CHECK(sounds.size() == 6);
}

TEST_CASE("the user's own sound is played, and a bad one is named and gives way to the effect's") {
    const testing::TemporaryFolder folder;
    const std::filesystem::path path = folder.path() / "my звук 音.wav";
    const auto chosen = [&] {
        return audio::Cues{{.critical_sound = path.string(), .fumble_sound = "none"}};
    };
    const auto check_refused = [&](const char* cause) {
        const audio::Cues cues = chosen();
        REQUIRE(cues.problems().size() == 1);
        CHECK_THAT(cues.problems().front(), ContainsSubstring("my звук 音.wav") && ContainsSubstring(cause));
        CHECK((cues.of(dice::Critical::success) == audio::Cues{}.of(dice::Critical::success)));
    };
    check_refused("no such file");
    std::ofstream{path} << "This is a note, and not a sound.";
    check_refused("not a WAV");
    REQUIRE(audio::write_sound({}, path));
    check_refused("no sound");
    REQUIRE(audio::write_sound(std::vector<float>(std::size_t{22} * scene::samples_per_second), path));
    check_refused("longer than 10 seconds");

    REQUIRE(audio::write_sound(std::array{0.5f, 0.f, -1.f, 0.f}, path));
    CHECK(chosen().of(dice::Critical::success) == std::vector{0.25f, -0.5f});
    CHECK(chosen().of(dice::Critical::failure).empty());
}

TEST_CASE("the speaker does not rest until a cue has ended") {
    audio::Speaker speaker = audio::Speaker::loopback();
    speaker.play(dice::Critical::success, audio::Cues{}.of(dice::Critical::success));
    CHECK_FALSE(speaker.rest());
    std::vector<float> samples(std::size_t{4} * scene::samples_per_second);
    speaker.render(samples);
    CHECK(loudest_in(samples) > 0.2f);
    CHECK(speaker.rest());
}

TEST_CASE("a soundtrack has each die's own material, and a critical's cue when the dice rest") {
    const auto recorded = [](int face, scene::Material own, scene::Material themes) {
        const scene::Styling styling{
            .styles = {std::make_shared<const scene::Style>(scene::Style{.material = own})}};
        const scene::Throw thrown =
            scene::plan_throw(testing::rolled("d20", {face}), physics::tray_for(1, 1.8f), 1, styling);
        scene::Scene scene;
        scene.theme.dice.material = themes;
        std::vector<float> sound = audio::soundtrack(thrown, scene, thrown.seconds + 0.5f);
        const float at_the_end = loudest_in(std::span(sound).last(scene::samples_per_second / 2));
        return std::pair{sound, at_the_end};
    };
    using enum scene::Material;
    const auto [plain_roll, quiet] = recorded(7, bone, resin);
    CHECK(loudest_in(plain_roll) > 0.1f);
    CHECK(quiet < 0.001f);
    CHECK((plain_roll == recorded(7, bone, metal).first));
    CHECK((plain_roll != recorded(7, gemstone, resin).first));
    CHECK(recorded(20, bone, resin).second > 0.05f);
}
