#include "physics/plan.hpp"

#include "compat/catch.hpp"
#include "physics/landing.hpp"
#include "physics/random.hpp"
#include "physics_support/inspect.hpp"
#include "physics_support/scenario.hpp"
#include "solids/catalogue.hpp"

#include <algorithm>
#include <array>
#include <thread>

namespace diecast::physics {
namespace {

using namespace testing;

void require_clean(const WaveRequest& request, const Wave& wave) {
    const std::string found = faults(request, wave);
    INFO(request.dice.size() << " dice, seed " << request.seed << ":\n" << found);
    REQUIRE(found.empty());
    REQUIRE_FALSE(wave.effort.last_resort);
}

bool are_the_same(const Wave& a, const Wave& b) {
    return a.tracks == b.tracks && a.impacts == b.impacts && a.seconds == b.seconds && a.effort == b.effort;
}

TEST_CASE("Throws land cleanly across counts, solids, views, directions and later waves") {
    for (std::uint64_t seed = 0; seed < 300; ++seed)
        play_roll(1 + seed % 20, seed, require_clean);
}

TEST_CASE("A handful of any one solid lands cleanly") {
    for (const solids::Solid* solid : every_solid()) {
        INFO(solid->name);
        const WaveRequest request = first_wave(Handful(20, solid), 1);
        require_clean(request, plan_wave(request));
    }
}

TEST_CASE("Two hundred coins, d4s or d26s land cleanly, in the widest and the tallest view") {
    for (const auto& [sides, aspect] :
         {std::pair(2, 16.f / 9), std::pair(4, 32.f / 9), std::pair(26, 9.f / 16)}) {
        const WaveRequest request{.tray = tray_for(200, aspect),
                                  .dice = Handful(200, solids::solid_for(sides))};
        require_clean(request, plan_wave(request));
    }
}

TEST_CASE("Three hundred dice land too") {
    const WaveRequest request = first_wave(common_mix(300), 1);
    require_clean(request, plan_wave(request));
}

TEST_CASE("Later waves fill a tray to its capacity, and go round the dice that have landed") {
    for (const solids::Solid* solid : {solids::solid_for(4), solids::solid_for(28), &solids::disc()}) {
        WaveRequest request = first_wave(Handful(4, solid), 0);
        std::ptrdiff_t hits_on_landed = 0;
        while (request.landed.size() < capacity(request.tray)) {
            const Wave wave = plan_wave(request);
            require_clean(request, wave);
            if (request.dice.size() == 1)
                hits_on_landed += std::ranges::count(wave.impacts, Struck::die, &Impact::struck);
            std::ranges::copy(landed_dice(request, wave), std::back_inserter(request.landed));
            request.dice = {solid};
            ++request.seed;
        }
        CHECK(hits_on_landed > 0);
    }
}

TEST_CASE("Twenty dice typically rest within two seconds, spread over the tray, and are seldom pushed") {
    constexpr int throws = 60;
    int quick = 0;
    int pushes = 0;
    std::array<int, 3> in_third{};
    for (std::uint64_t seed = 0; seed < throws; ++seed) {
        WaveRequest request = first_wave(common_mix(20), seed);
        request.direction = {1, 0};
        const Wave wave = plan_wave(request);
        quick += wave.seconds < 2 ? 1 : 0;
        pushes += wave.effort.pushes;
        for (const Track& track : wave.tracks)
            ++in_third.at(static_cast<std::size_t>(
                1.5f * (1 + track.poses.back().position.x / request.tray.half_width)));
    }
    CHECK(quick > throws / 2);
    CHECK(pushes < throws * 20 / 50);
    CHECK(std::ranges::min(in_third) > throws * 20 / 5);
}

TEST_CASE("One or two dice mostly end well away from the walls") {
    int in_the_open = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const WaveRequest request = first_wave(common_mix(1 + seed % 2), seed);
        const auto is_in_the_open = [&](const Track& track) {
            const glm::vec3 at = glm::abs(track.poses.back().position);
            return at.x < request.tray.half_width - 2 && at.y < request.tray.half_depth - 2;
        };
        in_the_open += std::ranges::all_of(plan_wave(request).tracks, is_in_the_open) ? 1 : 0;
    }
    CHECK(in_the_open >= 85);
}

TEST_CASE("Dice travel in the direction asked for") {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        WaveRequest request = first_wave(common_mix(6), seed);
        const glm::vec2 heading = random.heading();
        request.direction = heading * 300.f;
        glm::vec2 travel{};
        for (const Track& track : plan_wave(request).tracks)
            travel += glm::normalize(glm::vec2(track.poses[1].position - track.poses[0].position));
        CHECK(glm::dot(glm::normalize(travel), heading) > std::cos(glm::radians(30.f)));
    }
}

TEST_CASE("With no usable direction, dice are thrown along the tray") {
    for (const float aspect : {9.f / 16, 16.f / 9}) {
        WaveRequest request{.tray = tray_for(1, aspect), .dice = common_mix(1)};
        const Wave chosen = plan_wave(request);
        const glm::vec3 start = glm::abs(chosen.tracks[0].poses[0].position);
        CHECK((aspect > 1 ? start.x > request.tray.half_width : start.y > request.tray.half_depth));
        for (const glm::vec2 direction : {glm::vec2(0), glm::vec2(std::nanf(""), 1)}) {
            request.direction = direction;
            CHECK(are_the_same(plan_wave(request), chosen));
        }
    }
}

TEST_CASE("A request gives the same wave every time and on every thread, and another seed does not") {
    const WaveRequest request = first_wave(every_solid(), 7);
    const Wave first = plan_wave(request);
    CHECK_FALSE(plan_wave(first_wave(every_solid(), 8)).tracks == first.tracks);
    std::array<Wave, 4> waves;
    std::vector<std::thread> threads;
    threads.reserve(waves.size());
    for (Wave& wave : waves)
        threads.emplace_back([&request, &wave] { wave = plan_wave(request); });
    for (std::thread& thread : threads)
        thread.join();
    for (const Wave& wave : waves)
        CHECK(are_the_same(wave, first));
    CHECK(first.plan_ms > 0);
}

TEST_CASE("No dice make an empty wave") {
    CHECK(are_the_same(plan_wave({.tray = tray_for(0, 1)}), {}));
}

} // namespace
} // namespace diecast::physics
