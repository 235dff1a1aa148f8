#include "physics/solver.hpp"

namespace diecast::physics {
namespace {

btManifoldPoint to_bullet(const ContactPoint& point, const btVector3& normal, tuning::Surface surface) {
    // Bullet takes an open gap out of the bounce, so a hit is treated as touching already.
    const bool bounces = is_hit(point);
    const btVector3 unused(0, 0, 0);
    btManifoldPoint result(unused, unused, normal, bounces ? std::min(point.gap, 0.f) : point.gap);
    result.m_positionWorldOnA = point.position;
    result.m_positionWorldOnB = point.position;
    result.m_combinedFriction = surface.friction;
    result.m_combinedRestitution = bounces ? surface.restitution : 0;
    return result;
}

} // namespace

Solver::Solver() {
    settings_.m_timeStep = step_seconds;
    settings_.m_numIterations = tuning::solver_iterations;
    settings_.m_solverMode = SOLVER_SIMD;
    settings_.m_erp2 = 0.4f;
    settings_.m_splitImpulse = 0;
}

void Solver::add(const Contact& contact, Body& die, Body* other, tuning::Surface surface) {
    if (manifolds_.size() == pool_.size())
        pool_.emplace_back(nullptr, nullptr, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT);
    btPersistentManifold& manifold = pool_[manifolds_.size()];
    manifolds_.push_back(&manifold);
    manifold.setBodies(&die.rigid, other ? &other->rigid : &ground_);
    manifold.setNumContacts(static_cast<int>(contact.count));
    int index = 0;
    for (const ContactPoint& point : contact.used())
        manifold.getContactPoint(index++) = to_bullet(point, contact.normal, surface);
}

void Solver::solve(std::span<btCollisionObject*> falling) {
    for (btCollisionObject* object : falling)
        btRigidBody::upcast(object)->applyGravity();
    solver_.solveGroup(falling.data(), static_cast<int>(falling.size()), manifolds_.data(),
                       static_cast<int>(manifolds_.size()), nullptr, 0, settings_, nullptr, nullptr);
    for (btCollisionObject* object : falling)
        btRigidBody::upcast(object)->clearForces();
    manifolds_.clear();
}

} // namespace diecast::physics
