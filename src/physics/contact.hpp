// Collision detection between dice and with the tray, and its handover to Bullet's solver.
//
// The contacts are speculative: they are found before the surfaces meet, and the solver is given the gap that
// is left, so that a fast die cannot sink into another within a step. Against a plane, every corner is
// tested. Between two dice, a separating-axis test along the line of centres dismisses most pairs. For the
// rest, GJK (with EPA if they overlap) gives the closest points and a normal, and the corners of each die
// that are about to reach the other are added, so that a whole face is supported at once. Two edges that
// swing into each other have no such corner, so GJK is run again on the poses after the step. The points are
// then reduced to the four that a Bullet manifold holds, and its sequential impulse solver resolves them.
// Nothing is cached between steps.
//
// A chain of hard hits can still leave a die inside another after a step. Such dice are then moved apart,
// with no change of velocity (position projection, as in Box2D's position solver).
#pragma once

#include "physics/tuning.hpp"
#include "physics/wave.hpp"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <array>
#include <deque>
#include <span>

namespace diecast::physics {

inline btVector3 to_bullet(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

inline glm::vec3 to_glm(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

/// A solid's hull, with the skin that keeps dice apart.
struct Shape {
    explicit Shape(const solids::Solid& of);

    std::span<const btVector3> corners() const { return {hull.getUnscaledPoints(), solid->vertices.size()}; }

    const solids::Solid* solid;
    btConvexHullShape hull;
};

struct Body {
    Body(Shape& of, const Pose& pose);

    Pose pose() const;
    void set_pose(const Pose& pose);
    /// Where the present velocity takes it.
    btTransform transform_after_step() const;
    void advance() { rigid.proceedToTransform(transform_after_step()); }
    const btTransform& transform() const { return rigid.getWorldTransform(); }
    const btVector3& centre() const { return transform().getOrigin(); }
    float radius() const { return shape->solid->radius; }
    btVector3 velocity_at(const btVector3& point) const {
        return rigid.getVelocityInLocalPoint(point - centre());
    }
    /// No corner moves faster than this about the centre.
    float spin_speed() const { return rigid.getAngularVelocity().length() * radius(); }

    float speed() const { return rigid.getLinearVelocity().length() + spin_speed(); }

    const Shape* shape;
    btRigidBody rigid;
};

struct ContactPoint {
    btVector3 position; ///< On the die.
    float gap = 0;      ///< Negative where the two overlap.
    float closing = 0;  ///< Lengths a second.

    float gap_after_step() const { return gap - closing * step_seconds; }
};

/// Whether the point meets the other surface within this step, fast enough to bounce.
bool is_hit(const ContactPoint& point);

struct Contact {
    btVector3 normal; ///< Toward the die.
    std::array<ContactPoint, 4> points;
    std::size_t count = 0; ///< Zero if nothing is near.

    std::span<const ContactPoint> used() const { return std::span(points).first(count); }
};

/// All points p for which dot(normal, p) >= offset are free.
struct Plane {
    btVector3 normal;
    float offset = 0;
};

/// Tests every corner, so that a die which lands flat is held at once by its whole face.
Contact contact_with(const Body& die, const Plane& plane);

Contact contact_with(const Body& die, const Body& other);

/// The shortest move that takes `die` out of something, as it lies now. Zero if it is not in it.
btVector3 way_out_of(const Body& die, const Plane& plane);
btVector3 way_out_of(const Body& die, const Body& other);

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
