#include "diecast/dice/picks.hpp"

#include "dice/tree/tree.hpp"

namespace diecast::dice {
namespace {

class Unopened final : public Picker {
public:
    Status pick(Outcome& /*outcome*/, Chance& /*chance*/) const override {
        return Error{"This rolls on notes, and no folder of notes is open."};
    }
    std::string reading() const override { return "pick from notes"; }
};

} // namespace

const Pick* pick_in(const Formula& formula) {
    return formula.picks() ? &formula.tree().picking->pick : nullptr;
}

Notes any_notes() {
    return
        [](const Pick&) -> Result<std::shared_ptr<const Picker>> { return {std::make_shared<Unopened>()}; };
}

} // namespace diecast::dice
