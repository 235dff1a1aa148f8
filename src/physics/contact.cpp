#include "physics/contact.hpp"

#include "physics/tuning.hpp"

#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>
#include <LinearMath/btTransformUtil.h>

#include <algorithm>
#include <cassert>
#include <limits>

namespace diecast::physics {
namespace {

/// Bullet would take a hull's inertia from its bounding box, which is up to 3.3 times too large.
btRigidBody::btRigidBodyConstructionInfo mass_of(Shape& shape) {
    // Dice differ less in mass than in volume, so that a d30 does not send a coin flying.
    const float mass = 1 + shape.solid->volume / 2;
    return {mass, nullptr, &shape.hull, to_bullet(shape.solid->inertia * mass)};
}

/// Lengths by which a gap may close in a step beyond what present speeds foretell.
constexpr float slack = 0.04f;

/// The points that might matter, of which a Bullet manifold holds only four.
class Candidates {
public:
    void add(const ContactPoint& point) {
        assert(count_ < points_.size());
        points_[count_++] = point;
    }

    /// Keeps the point that will be deepest, and three that span the widest patch with it.
    Contact best_four(const btVector3& normal) const {
        Contact contact{.normal = normal, .count = std::min<std::size_t>(count_, 4)};
        const auto all = std::span(points_).first(count_);
        if (count_ <= 4) {
            std::ranges::copy(all, contact.points.begin());
            return contact;
        }
        const ContactPoint deepest = std::ranges::min(all, {}, &ContactPoint::gap_after_step);
        const ContactPoint farthest = std::ranges::max(
            all, {}, [&](const ContactPoint& point) { return point.position.distance2(deepest.position); });
        const btVector3 across = normal.cross(farthest.position - deepest.position);
        const auto [left, right] = std::ranges::minmax(
            all, {}, [&](const ContactPoint& point) { return across.dot(point.position); });
        contact.points = {deepest, farthest, left, right};
        return contact;
    }

private:
    std::array<ContactPoint, 100> points_;
    std::size_t count_ = 0;
};

/// How a die's corners move along a normal. It works in the die's frame, where a corner costs two products.
class Approach {
public:
    Approach(const Body& die, const btVector3& normal)
        : normal_(normal * die.transform().getBasis()),
          turning_(normal.cross(die.rigid.getAngularVelocity()) * die.transform().getBasis()),
          height_(normal.dot(die.centre())),
          rise_(normal.dot(die.rigid.getLinearVelocity())) {}

    float height(const btVector3& corner) const { return height_ + normal_.dot(corner); }
    float rise(const btVector3& corner) const { return rise_ + turning_.dot(corner); }

    /// The least height of any corner, that many seconds from now.
    float lowest(std::span<const btVector3> corners, float seconds) const {
        const btVector3 normal = normal_ + turning_ * seconds;
        float lowest = std::numeric_limits<float>::max();
        for (const btVector3& corner : corners)
            lowest = std::min(lowest, normal.dot(corner));
        return height_ + rise_ * seconds + lowest;
    }

private:
    btVector3 normal_;
    btVector3 turning_;
    float height_;
    float rise_;
};

/// The gap along `normal`, which points toward `die`, that many seconds from now. The true gap is no less.
float gap_along(const Body& die, const Body& other, const btVector3& normal, float seconds) {
    return Approach(die, normal).lowest(die.shape->corners(), seconds) +
           Approach(other, -normal).lowest(other.shape->corners(), seconds);
}

/// The same between their skins.
float gap_after_step(const Body& die, const Body& other, const btVector3& normal) {
    return gap_along(die, other, normal, step_seconds) - 2 * tuning::skin;
}

btPointCollector closest_points(const Body& die, const Body& other,
                                const btGjkPairDetector::ClosestPointInput& poses) {
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver penetration;
    btGjkPairDetector detector(&die.shape->hull, &other.shape->hull, &simplex, &penetration);
    btPointCollector closest;
    detector.getClosestPoints(poses, closest, nullptr);
    return closest;
}

btGjkPairDetector::ClosestPointInput placed(const btTransform& die, const btTransform& other) {
    btGjkPairDetector::ClosestPointInput poses;
    poses.m_transformA = die;
    poses.m_transformB = other;
    return poses;
}

/// Where the two would overlap after the step. It finds edges that swing into each other, which neither the
/// closest points nor the corners foretell.
Contact contact_ahead(const Body& die, const Body& other) {
    const btTransform next = die.transform_after_step();
    const btPointCollector ahead = closest_points(die, other, placed(next, other.transform_after_step()));
    if (!ahead.m_hasResult || ahead.m_distance > 0)
        return {};
    const btVector3& normal = ahead.m_normalOnBInWorld;
    const btVector3 position =
        die.transform()(next.invXform(ahead.m_pointInWorld + normal * ahead.m_distance));
    const float closing = normal.dot(other.velocity_at(position) - die.velocity_at(position));
    const float gap = std::max(0.f, ahead.m_distance + closing * step_seconds);
    return {
        .normal = normal, .points = {{{.position = position, .gap = gap, .closing = closing}}}, .count = 1};
}

bool is_near(const Body& body, const btVector3& point) {
    const glm::vec3 local = to_glm(body.transform().invXform(point));
    return std::ranges::all_of(body.shape->solid->faces, [&](const solids::Face& face) {
        return glm::dot(face.normal, local) < face.distance + 2 * tuning::skin + slack;
    });
}

/// Adds the corners of `mover` that are about to reach `target`, which lies wholly behind `surface`.
void add_corners(const Body& mover, const Body& target, const Plane& surface, Candidates& candidates) {
    const Approach approach(mover, surface.normal);
    for (const btVector3& corner : mover.shape->corners()) {
        const float gap = approach.height(corner) - surface.offset - tuning::skin;
        if (gap > 0.6f)
            continue;
        const btVector3 position = mover.transform()(corner);
        const btVector3 travel = mover.velocity_at(position) - target.velocity_at(position);
        if (is_near(target, position + travel * step_seconds))
            candidates.add({.position = position, .gap = gap, .closing = -surface.normal.dot(travel)});
    }
}

btManifoldPoint manifold_point(const ContactPoint& point, const btVector3& normal, tuning::Surface surface) {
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

bool is_hit(const ContactPoint& point) {
    return point.closing > tuning::least_hit_speed && point.gap_after_step() < 0;
}

Contact contact_with(const Body& die, const Plane& plane) {
    const Approach approach(die, plane.normal);
    const float lowest = approach.lowest(die.shape->corners(), step_seconds) - plane.offset;
    if (lowest > slack)
        return {};
    // A hit on one corner swings the others down, about as fast as it is stopped.
    const float speed = std::abs(plane.normal.dot(die.rigid.getLinearVelocity())) + die.spin_speed();
    const float reach = slack + speed * step_seconds;
    Candidates candidates;
    for (const btVector3& corner : die.shape->corners()) {
        ContactPoint point{.gap = approach.height(corner) - plane.offset, .closing = -approach.rise(corner)};
        if (point.gap_after_step() < reach) {
            point.position = die.transform()(corner);
            candidates.add(point);
        }
    }
    return candidates.best_four(plane.normal);
}

Contact contact_with(const Body& die, const Body& other) {
    if (gap_after_step(die, other, (die.centre() - other.centre()).safeNormalize()) > slack)
        return {};
    const btPointCollector closest = closest_points(die, other, placed(die.transform(), other.transform()));
    if (!closest.m_hasResult)
        return {};
    const btVector3& normal = closest.m_normalOnBInWorld;
    const float least_gap = gap_after_step(die, other, normal);
    if (closest.m_distance > 0 && least_gap > slack)
        return {};

    const btVector3& on_other = closest.m_pointInWorld;
    const btVector3 on_die = on_other + normal * closest.m_distance;
    Candidates candidates;
    candidates.add({.position = on_die,
                    .gap = closest.m_distance,
                    .closing = normal.dot(other.velocity_at(on_other) - die.velocity_at(on_die))});
    add_corners(die, other, {.normal = normal, .offset = normal.dot(on_other)}, candidates);
    add_corners(other, die, {.normal = -normal, .offset = -normal.dot(on_die)}, candidates);
    const Contact contact = candidates.best_four(normal);
    if (least_gap > -2 * tuning::skin - slack || std::ranges::any_of(contact.used(), is_hit))
        return contact;
    const Contact ahead = contact_ahead(die, other);
    return std::ranges::any_of(ahead.used(), is_hit) ? ahead : contact;
}

btVector3 way_out_of(const Body& die, const Plane& plane) {
    return plane.normal *
           std::max(0.f, plane.offset - Approach(die, plane.normal).lowest(die.shape->corners(), 0));
}

btVector3 way_out_of(const Body& die, const Body& other) {
    if (gap_along(die, other, (die.centre() - other.centre()).safeNormalize(), 0) > 0)
        return {0, 0, 0};
    const btPointCollector closest = closest_points(die, other, placed(die.transform(), other.transform()));
    if (!closest.m_hasResult)
        return {0, 0, 0};
    return closest.m_normalOnBInWorld * std::max(0.f, -gap_along(die, other, closest.m_normalOnBInWorld, 0));
}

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
        manifold.getContactPoint(index++) = manifold_point(point, contact.normal, surface);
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
