// What may follow dice or a set: kh1, !i, >=8 and the rest.
#pragma once

#include "dice/notation/parser.hpp"

namespace diecast::dice {

/// All that was written after dice or a set.
struct Suffix {
    Modifiers modifiers;
    std::string label;
    std::optional<Condition> margin; ///< Foundry's `ms`.
};

/// Leaves the steps in the order in which they apply.
Suffix read_suffix(Parser& parser);

/// Gives a node its label, and turns a margin into the subtraction that it is.
NodeId finish_suffix(Parser& parser, NodeId node, Suffix& suffix);

// Each of these reads one modifier, or reads nothing and returns false.
bool read_trigger(Parser& parser, Modifiers& modifiers);
bool read_count(Parser& parser, Suffix& suffix);

/// A comparison and its target.
std::optional<Condition> read_condition(Parser& parser);
/// The same, or a face alone.
std::optional<Condition> read_face_or_condition(Parser& parser);

} // namespace diecast::dice
