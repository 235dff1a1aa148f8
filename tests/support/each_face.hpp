#pragma once

#include "diecast/dice/pack.hpp"

namespace diecast::testing {

/// A roll of a pack's die in which each face comes up once, in order.
inline dice::Outcome each_face(const std::vector<dice::PackFace>& faces) {
    dice::Group group{.kind =
                          dice::kind_of(std::make_shared<const dice::PackDie>(dice::PackDie{"test", faces}))};
    for (const dice::PackFace& face : faces)
        group.dice.push_back({.face = std::ssize(group.dice) + 1, .value = face.value});
    return {.groups = {group}};
}

} // namespace diecast::testing
