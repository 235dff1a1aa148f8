#include "audio/speaker.hpp"
#include "gui/harness/process.hpp"
#include "scene/sound.hpp"
#include "support/rolled.hpp"
#include "table/table.hpp"

#include <SDL.h>

#include <csignal>
#include <set>

using namespace diecast;
using namespace diecast::audio;

namespace {

/// Left and right in turn.
using Recording = std::vector<float>;

void record(Speaker& speaker, Recording& recording, float seconds) {
    Recording more(2 * static_cast<std::size_t>(std::lround(seconds * scene::samples_per_second)));
    speaker.render(more);
    recording.insert(recording.end(), more.begin(), more.end());
}

float energy(const Recording& recording, float from, float to, std::optional<std::size_t> channel = {}) {
    const auto index = [&](float seconds) {
        return std::min(2 * static_cast<std::size_t>(seconds * scene::samples_per_second), recording.size());
    };
    float sum = 0;
    for (std::size_t i = index(from); i < index(to); ++i)
        sum += i % 2 == channel.value_or(i % 2) ? recording[i] * recording[i] : 0;
    return sum;
}

Recording one_hit(float speed, float pan, float volume) {
    Speaker speaker = Speaker::loopback();
    speaker.set_volume(volume);
    speaker.play({.speed = speed}, pan, 0, {});
    Recording recording;
    record(speaker, recording, 0.3f);
    return recording;
}

struct Heard {
    Recording recording;
    std::vector<physics::Impact> impacts;
    float start = 0; ///< The time in the plan at which the recording begins.
};

/// A real throw, at 30 frames a second.
Heard listen_to(std::string_view formula, std::uint64_t seed) {
    table::Table table{seed, {}};
    table.add({.to_everyone = {{.outcome = testing::rolled_by_seed(formula, seed)}}});
    while (table.frame({}).dice.empty())
        table.advance(0);
    Speaker speaker = Speaker::loopback();
    Heard heard;
    for (int frame = 1; table.busy(); ++frame) {
        record(speaker, heard.recording, 1.f / 30);
        for (const table::Event& event : table.advance(frame / 30.0)) {
            if (const auto* hit = std::get_if<table::Hit>(&event)) {
                speaker.play(hit->impact, hit->pan, hit->age, {});
                if (heard.impacts.empty())
                    heard.start = hit->impact.seconds + hit->age - static_cast<float>(frame) / 30;
                heard.impacts.push_back(hit->impact);
            }
        }
    }
    return heard;
}

} // namespace

TEST_CASE("the rendered sound of a throw has each impact when the plan does, and silence between") {
    const Heard heard = listen_to("d20", GENERATE(1U, 2U, 3U));
    int lone_impacts = 0;
    float previous = -1;
    for (const physics::Impact& impact : heard.impacts) {
        const float due = impact.seconds - heard.start + delay;
        CHECK(energy(heard.recording, due, due + 0.004f) > 1e-4f);
        if (due - previous > 0.08f) {
            ++lone_impacts;
            CHECK(energy(heard.recording, due - 0.006f, due - 0.002f) <
                  0.02f * energy(heard.recording, due, due + 0.004f));
        }
        previous = due;
    }
    CHECK(lone_impacts >= 3);
}

TEST_CASE("a hit is louder when it is harder, comes from its side, and obeys the volume") {
    const auto total = [](const Recording& recording) { return energy(recording, 0, 1); };
    CHECK(total(one_hit(25, 0, 1)) > 10 * total(one_hit(5, 0, 1)));
    CHECK(total(one_hit(25, 0, 1)) > 4 * total(one_hit(25, 0, 0.5f)));
    CHECK(total(one_hit(25, 0, 0)) == 0);
    const Recording left = one_hit(25, -1, 1);
    CHECK(energy(left, 0, 1, 0) > 2 * energy(left, 0, 1, 1));
}

TEST_CASE("each material has a sound of its own, which dies away") {
    std::set<std::vector<float>> sounds;
    for (std::size_t material = 0; material < scene::material_names.size(); ++material) {
        for (const auto struck : {physics::Struck::floor, physics::Struck::wall, physics::Struck::die}) {
            const std::vector<float> sound =
                scene::synthesise({.die = static_cast<scene::Material>(material), .struck = struck});
            CHECK(std::abs(sound.back()) < 0.01f);
            sounds.insert(sound);
        }
    }
    CHECK(sounds.size() == 3 * scene::material_names.size());
}

TEST_CASE("many hits at once do not clip") {
    Speaker speaker = Speaker::loopback();
    for (int i = 0; i < 100; ++i)
        speaker.play({.speed = 40}, 0, 0, {});
    Recording recording;
    record(speaker, recording, 0.1f);
    CHECK(std::ranges::max(recording) <= 1);
    CHECK(std::ranges::min(recording) >= -1);
    CHECK(energy(recording, 0, 1) > 10);
}

TEST_CASE("the device is open only while there is sound, and takes no signal") {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const auto handler = std::signal(SIGINT, SIG_DFL);
    Speaker speaker = Speaker::open();
    const std::vector<float> cue(scene::samples_per_second / 5, 0.5f);
    for (int round = 0; round < 2; ++round) {
        speaker.wake();
        CHECK(testing::eventually([] { return SDL_WasInit(SDL_INIT_AUDIO) != 0; }));
        CHECK(std::signal(SIGINT, SIG_DFL) == SIG_DFL);
        speaker.play(dice::Critical::success, cue);
        CHECK(testing::eventually([&] { return speaker.rest(); }));
        CHECK(testing::eventually([] { return SDL_WasInit(SDL_INIT_AUDIO) == 0; }));
    }
    CHECK(std::signal(SIGINT, handler) == SIG_DFL);
}

TEST_CASE("with no device, a cue does not keep the speaker from resting") {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    Speaker speaker = Speaker::open();
    speaker.play(dice::Critical::success, std::vector<float>(1000, 0.5f));
    speaker.play({.speed = 20}, 0, 0, {});
    CHECK(testing::eventually([&] { return speaker.rest(); }));
}
