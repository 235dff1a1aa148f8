// A die as Bullet sees it.
#pragma once

#include "physics/wave.hpp"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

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

} // namespace diecast::physics
