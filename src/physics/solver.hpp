#pragma once

#include "physics/contact.hpp"
#include "physics/tuning.hpp"

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

#include <deque>

namespace diecast::physics {

/// Gathers contacts, and has Bullet resolve them.
class Solver {
public:
    Solver();

    /// `other` is null for whatever does not yield.
    void add(const Contact& contact, Body& die, Body* other, tuning::Surface surface);
    /// Changes the velocities of the bodies in contact, and forgets the contacts. Gravity acts on `falling`.
    void solve(std::span<btCollisionObject*> falling);

private:
    btSequentialImpulseConstraintSolver solver_;
    btContactSolverInfo settings_;
    btCollisionObject ground_;
    std::deque<btPersistentManifold> pool_;
    std::vector<btPersistentManifold*> manifolds_;
};

} // namespace diecast::physics
