// Throws set up by hand, against answers worked out on paper.
#include "compat/catch.hpp"
#include "physics/landing.hpp"
#include "physics/simulate.hpp"
#include "physics/tuning.hpp"
#include "physics_support/inspect.hpp"
#include "physics_support/scenario.hpp"
#include "solids/catalogue.hpp"

#include <algorithm>

namespace diecast::physics {
namespace {

const solids::Solid& cube() {
    return *solids::solid_for(6);
}

Wave simulated(const WaveRequest& request, const std::vector<Launch>& launches) {
    Random random(0);
    const std::optional<Wave> wave = simulate(request, choose_entry(request, random), launches);
    REQUIRE(wave);
    return *wave;
}

Launch level_cube(float x, float above_floor, glm::vec3 velocity = {}) {
    return {.pose = {.position = {x, 0, cube().rest_height + above_floor}}, .velocity = velocity};
}

TEST_CASE("A dropped cube falls by half g t squared, hits at root 2 g h, and bounces e squared as high") {
    constexpr float height = 6;
    const Wave wave = simulated(testing::first_wave({&cube()}, 0), {level_cube(0, height)});
    const std::vector<Pose>& poses = wave.tracks[0].poses;
    for (const std::size_t step : {10U, 20U, 30U}) {
        const float seconds = static_cast<float>(step) * step_seconds;
        const float fallen = poses[0].position.z - poses[step].position.z;
        // Stepping velocity before position is ahead by half a step.
        CHECK(std::abs(fallen - tuning::gravity * seconds * (seconds + step_seconds) / 2) < 1e-3f);
    }
    const Impact& first = wave.impacts.at(0);
    CHECK(first.struck == Struck::floor);
    CHECK(std::abs(first.seconds - std::sqrt(2 * height / tuning::gravity)) < 2 * step_seconds);
    CHECK(std::abs(first.speed / std::sqrt(2 * tuning::gravity * height) - 1) < 0.05f);

    const auto after =
        std::span(poses).subspan(static_cast<std::size_t>(first.seconds * steps_per_second) + 1);
    const float peak =
        std::ranges::max(after, {}, [](const Pose& pose) { return pose.position.z; }).position.z;
    const float share = (peak - cube().rest_height) / height;
    CHECK(std::abs(share - tuning::floor.restitution * tuning::floor.restitution) < 0.06f);
}

TEST_CASE("Each bounce is one impact, though four corners hit, and resting is silent") {
    const Wave wave = simulated(testing::first_wave({&cube()}, 0), {level_cube(0, 6)});
    const std::vector<Pose>& poses = wave.tracks[0].poses;
    std::vector<long> bounces;
    for (std::size_t i = 1; i + 1 < poses.size(); ++i) {
        if (poses[i].position.z < std::min(poses[i - 1].position.z, poses[i + 1].position.z))
            bounces.push_back(static_cast<long>(i));
    }
    // Later the cube starts to rock, and its corners do hit one by one.
    for (std::size_t i = 0; i < 2; ++i)
        CHECK(std::lround(wave.impacts.at(i).seconds * steps_per_second) == bounces.at(i));
    CHECK(simulated(testing::first_wave({&cube()}, 0), {level_cube(0, 0)}).impacts.empty());
}

TEST_CASE("Cubes that meet head on part at e times their speed, with one impact") {
    for (const float speed : {15.f, 30.f}) {
        const Wave wave = simulated(testing::first_wave({&cube(), &cube()}, 0),
                                    {level_cube(-3, 8, {speed, 0, 0}), level_cube(3, 8, {-speed, 0, 0})});
        const Impact& hit = wave.impacts.at(0);
        CHECK(hit.struck == Struck::die);
        CHECK(std::abs(hit.speed - 2 * speed) < 0.1f);
        CHECK(wave.impacts.at(1).struck != Struck::die);
        const auto step = static_cast<std::size_t>(std::lround(hit.seconds * steps_per_second));
        const std::vector<Pose>& left = wave.tracks[0].poses;
        const float rebound = (left[step + 1].position.x - left[step + 2].position.x) / step_seconds;
        CHECK(std::abs(rebound / speed - tuning::die.restitution) < 0.06f);
    }
}

TEST_CASE("A die that moves its own width in a step does not pass through another") {
    const WaveRequest request = testing::first_wave({&cube(), &cube()}, 0);
    const Wave wave = simulated(request, {level_cube(-3, 8, {150, 0, 0}), level_cube(3, 8)});
    CHECK(wave.impacts.at(0).struck == Struck::die);
    CHECK(testing::inspect(request, wave).into_die < 0.3f);
}

TEST_CASE("A die that stops on top of a landed one is pushed off it") {
    WaveRequest request = testing::first_wave({&cube()}, 0);
    request.landed = {{&cube(), level_cube(0, 0).pose}};
    const Wave wave = simulated(request, {level_cube(0, 2 * cube().rest_height + 0.1f)});
    CHECK(wave.effort.pushes >= 1);
    const testing::Inspection worst = testing::inspect(request, wave);
    CHECK(worst.off_floor < 1e-3f);
    CHECK(worst.touching == 0);
}

TEST_CASE("A coin stood on its rim falls over by itself") {
    const solids::Solid& coin = *solids::solid_for(2);
    const auto rim = std::ranges::max(coin.faces, {}, &solids::Face::distance);
    const Pose standing{.position = {0, 0, rim.distance},
                        .orientation = glm::quat(rim.normal, glm::vec3(0, 0, -1))};
    const WaveRequest request = testing::first_wave({&coin}, 0);
    const Wave wave = simulated(request, {{.pose = standing}});
    CHECK(wave.effort.pushes == 0);
    CHECK(testing::inspect(request, wave).tilt < 1e-4f);
}

TEST_CASE("A coin turns over before it first hits anything") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Wave wave = plan_wave(testing::first_wave({solids::solid_for(2)}, seed));
        const auto steps = static_cast<std::size_t>(wave.impacts.at(0).seconds * steps_per_second);
        const auto flight = std::span(wave.tracks[0].poses).first(steps);
        const auto facing = [](const Pose& pose) { return (pose.orientation * glm::vec3(0, 0, 1)).z; };
        CHECK(facing(std::ranges::max(flight, {}, facing)) > 0.2f);
        CHECK(facing(std::ranges::min(flight, {}, facing)) < -0.2f);
    }
}

TEST_CASE("Impacts are of all three kinds, in order of time, and where their die then is") {
    const WaveRequest request = testing::first_wave(testing::common_mix(20), 1);
    const Wave wave = plan_wave(request);
    CHECK(std::ranges::is_sorted(wave.impacts, {}, &Impact::seconds));
    for (const Struck struck : {Struck::floor, Struck::wall, Struck::die})
        CHECK(std::ranges::count(wave.impacts, struck, &Impact::struck) > 0);
    for (const Impact& impact : wave.impacts) {
        const Track& track = wave.tracks.at(impact.die);
        const auto step = std::lround(impact.seconds * steps_per_second) - track.first_step;
        const Pose& pose = track.poses.at(static_cast<std::size_t>(step));
        CHECK(glm::distance(impact.position, pose.position) < request.dice[impact.die]->radius + 0.5f);
    }
}

} // namespace
} // namespace diecast::physics
