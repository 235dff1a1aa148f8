#pragma once

#include "physics/contact.hpp"
#include "physics/tuning.hpp"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <deque>

namespace diecast::physics {

/// Whether the point meets the other surface within this step, fast enough to bounce.
inline bool is_hit(const ContactPoint& point) {
    return point.closing > tuning::least_hit_speed && point.gap_after_step() < 0;
}

/// Gathers one step's contacts, and has Bullet resolve them and move the bodies.
class Solver {
public:
    Solver();

    /// `other` is null for whatever does not yield.
    void add(const Contact& contact, Body& die, Body* other, tuning::Surface surface);
    /// Moves the bodies through one step, and forgets the contacts.
    void advance(std::span<Body* const> bodies);

private:
    btSequentialImpulseConstraintSolver solver_;
    btContactSolverInfo settings_;
    btCollisionObject ground_;
    std::deque<btPersistentManifold> pool_;
    std::vector<btPersistentManifold*> manifolds_;
    std::vector<btCollisionObject*> objects_;
};

} // namespace diecast::physics
