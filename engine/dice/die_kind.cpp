#include "diecast/dice/die_kind.hpp"

#include "diecast/dice/pack.hpp"

namespace diecast::dice {

bool DieKind::operator==(const DieKind& other) const {
    return family == other.family && low == other.low && high == other.high && list == other.list &&
           narrative == other.narrative &&
           (pack_die == other.pack_die || (pack_die && other.pack_die && *pack_die == *other.pack_die));
}

} // namespace diecast::dice
