#include "physics/body.hpp"

#include "physics/tuning.hpp"

#include <LinearMath/btTransformUtil.h>

namespace diecast::physics {
namespace {

/// Bullet would take a hull's inertia from its bounding box, which is up to 3.3 times too large.
btRigidBody::btRigidBodyConstructionInfo mass_of(Shape& shape) {
    // Dice differ less in mass than in volume, so that a d30 does not send a coin flying.
    const float mass = 1 + shape.solid->volume / 2;
    return {mass, nullptr, &shape.hull, to_bullet(shape.solid->inertia * mass)};
}

} // namespace

Shape::Shape(const solids::Solid& of) : solid(&of) {
    for (const glm::vec3 vertex : of.vertices)
        hull.addPoint(to_bullet(vertex), false);
    hull.setMargin(tuning::skin);
    hull.recalcLocalAabb();
}

Body::Body(Shape& of, const Pose& pose) : shape(&of), rigid(mass_of(of)) {
    set_pose(pose);
    rigid.setGravity({0, 0, -tuning::gravity});
    // The gyroscopic term is costly, and is zero for a solid whose moments are all alike.
    const glm::vec3 moments = of.solid->inertia;
    if (std::abs(moments.x - moments.z) < 0.01f * moments.z)
        rigid.setFlags(0);
}

Pose Body::pose() const {
    const btQuaternion turn = transform().getRotation();
    return {.position = to_glm(centre()), .orientation = {turn.w(), turn.x(), turn.y(), turn.z()}};
}

void Body::set_pose(const Pose& pose) {
    const glm::quat turn = pose.orientation;
    rigid.setCenterOfMassTransform(btTransform({turn.x, turn.y, turn.z, turn.w}, to_bullet(pose.position)));
}

btTransform Body::transform_after_step() const {
    btTransform next;
    btTransformUtil::integrateTransform(transform(), rigid.getLinearVelocity(), rigid.getAngularVelocity(),
                                        step_seconds, next);
    return next;
}

} // namespace diecast::physics
