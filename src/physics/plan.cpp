#include "physics/plan.hpp"

#include "physics/lob.hpp"
#include "physics/simulate.hpp"
#include "physics/tuning.hpp"

#include <algorithm>
#include <ctime>

namespace diecast::physics {
namespace {

double processor_ms() {
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
#else
    return static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC;
#endif
}

Wave throw_until_clean(const WaveRequest& request) {
    Random random(request.seed);
    const Entry entry = choose_entry(request, random);
    const int tries =
        std::max(tuning::least_tries, tuning::retry_budget / static_cast<int>(request.dice.size()));
    for (int retries = 0; retries < tries; ++retries) {
        if (std::optional<Wave> wave = simulate(request, entry, aim(request, entry, random))) {
            wave->effort.retries = retries;
            return std::move(*wave);
        }
    }
    Wave wave = lob(request, entry, random);
    wave.effort.retries = tries;
    return wave;
}

} // namespace

Wave plan_wave(const WaveRequest& request) {
    if (request.dice.empty())
        return {};
    const double start = processor_ms();
    Wave wave = throw_until_clean(request);
    wave.plan_ms = processor_ms() - start;
    return wave;
}

} // namespace diecast::physics
