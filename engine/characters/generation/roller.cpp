#include "characters/generation/roller.hpp"

#include "diecast/characters/numbers.hpp"

#include <cassert>

namespace diecast::characters {

int Roller::total(std::string_view formula) {
    if (!status_)
        return 1;
    const Result<int> rolled = total_of(formula, *chance_);
    if (!rolled)
        status_ = rolled.error();
    return rolled ? *rolled : 1;
}

std::size_t Roller::below(std::size_t count) {
    assert(count > 0);
    return count == 1 ? 0 : static_cast<std::size_t>(total("1d" + std::to_string(count)) - 1);
}

} // namespace diecast::characters
