#include "physics/world.hpp"

#include "physics/solver.hpp"

#include <algorithm>
#include <map>

namespace diecast::physics {
namespace {

enum class State : std::uint8_t { in_hand, moving, asleep, fixed };

/// A ball that holds a die throughout the coming step. These lie together, as every pair is compared.
struct Bounds {
    glm::vec3 centre{};
    float radius = 0;
    State state = State::in_hand;
    bool is_searched = false; ///< Its contacts with all other dice have been found in this step.
};

std::array<Plane, 4> walls_of(Tray tray) {
    const float x = tuning::skin - tray.half_width;
    const float y = tuning::skin - tray.half_depth;
    return {{{{1, 0, 0}, x}, {{-1, 0, 0}, x}, {{0, 1, 0}, y}, {{0, -1, 0}, y}}};
}

const ContactPoint* hardest_hit(const Contact& contact) {
    const ContactPoint* hardest = nullptr;
    for (const ContactPoint& point : contact.used()) {
        if (is_hit(point) && (!hardest || point.closing > hardest->closing))
            hardest = &point;
    }
    return hardest;
}

} // namespace

/// Bullet's own world is left out: its broad phase, islands and pools cost more than all the rest.
class World::Dynamics {
public:
    Dynamics(const WaveRequest& request, const Entry& entry) : entry_(entry), walls_(walls_of(request.tray)) {
        for (const solids::Solid* solid : request.dice)
            add(*solid, {}, State::in_hand);
        for (const Landed& die : request.landed)
            add(*die.solid, die.pose, State::fixed);
    }

    void set_state(std::size_t die, State state) {
        bounds_[die].state = state;
        bound(die);
        if (state == State::moving)
            moving.push_back(die);
        else
            std::erase(moving, die);
    }

    void step() {
        hits.clear();
        for (const std::size_t die : moving)
            bound(die);
        stepped_.clear();
        // The list grows as dice are woken.
        while (stepped_.size() < moving.size()) {
            const std::size_t die = moving[stepped_.size()];
            stepped_.push_back(bodies[die].get());
            meet_dice(die);
            meet_tray(die);
        }
        solver_.advance(stepped_);
    }

    std::vector<std::unique_ptr<Body>> bodies;
    std::vector<std::size_t> moving;
    std::vector<Hit> hits;

private:
    void add(const solids::Solid& solid, const Pose& pose, State state) {
        bodies.push_back(std::make_unique<Body>(shapes_.try_emplace(&solid, solid).first->second, pose));
        bounds_.push_back({.state = state});
        is_inside_.push_back(false);
        bound(bodies.size() - 1);
    }

    void bound(std::size_t die) {
        const Body& body = *bodies[die];
        const glm::vec3 half_travel = to_glm(body.rigid.getLinearVelocity()) * (step_seconds / 2);
        bounds_[die].centre = to_glm(body.centre()) + half_travel;
        bounds_[die].radius = body.radius() + glm::length(half_travel) + 2 * tuning::skin;
        bounds_[die].is_searched = false;
    }

    void meet_dice(std::size_t die) {
        bounds_[die].is_searched = true;
        const Bounds own = bounds_[die];
        const std::size_t count = bounds_.size();
        for (std::size_t other = 0; other < count; ++other) {
            const Bounds& theirs = bounds_[other];
            const glm::vec3 apart = own.centre - theirs.centre;
            const float reach = own.radius + theirs.radius;
            if (glm::dot(apart, apart) < reach * reach && !theirs.is_searched &&
                theirs.state != State::in_hand)
                meet_die(die, other);
        }
    }

    void meet_die(std::size_t die, std::size_t other) {
        const Contact contact = contact_with(*bodies[die], *bodies[other]);
        if (contact.count == 0)
            return;
        if (note_hit(contact, die, Struck::die, other) && bounds_[other].state == State::asleep)
            set_state(other, State::moving);
        Body* const yielding = bounds_[other].state == State::moving ? bodies[other].get() : nullptr;
        solver_.add(contact, *bodies[die], yielding, tuning::die);
    }

    void meet_tray(std::size_t die) {
        const Body& body = *bodies[die];
        if (entry_.depth_of(to_glm(body.centre())) > body.radius() + tuning::skin)
            is_inside_[die] = true;
        meet_plane(die, {.normal = {0, 0, 1}, .offset = 0}, Struck::floor, 0);
        for (std::size_t i = 0; i < walls_.size(); ++i) {
            if (is_inside_[die] || glm::vec2(to_glm(walls_[i].normal)) != entry_.inward)
                meet_plane(die, walls_[i], Struck::wall, i);
        }
    }

    void meet_plane(std::size_t die, const Plane& plane, Struck struck, std::size_t which) {
        if (plane.normal.dot(to_bullet(bounds_[die].centre)) - plane.offset > bounds_[die].radius)
            return;
        const Contact contact = contact_with(*bodies[die], plane);
        if (contact.count == 0)
            return;
        note_hit(contact, die, struck, which);
        solver_.add(contact, *bodies[die], nullptr, struck == Struck::floor ? tuning::floor : tuning::wall);
    }

    bool note_hit(const Contact& contact, std::size_t die, Struck struck, std::size_t other) {
        const ContactPoint* const point = hardest_hit(contact);
        if (point)
            hits.push_back({die, struck, other, point->closing, to_glm(point->position)});
        return point != nullptr;
    }

    Entry entry_;
    std::array<Plane, 4> walls_;
    std::map<const solids::Solid*, Shape> shapes_;
    std::vector<Bounds> bounds_;
    std::vector<bool> is_inside_;
    std::vector<Body*> stepped_;
    Solver solver_;
};

World::World(const WaveRequest& request, const Entry& entry)
    : dynamics_(std::make_unique<Dynamics>(request, entry)) {}

World::~World() = default;

void World::release(std::size_t die, const Launch& launch) {
    dynamics_->bodies[die]->set_pose(launch.pose);
    set_velocity(die, launch.velocity, launch.spin);
    dynamics_->set_state(die, State::moving);
}

void World::step() {
    dynamics_->step();
}

std::span<const std::size_t> World::moving() const {
    return dynamics_->moving;
}

std::span<const Hit> World::hits() const {
    return dynamics_->hits;
}

Pose World::pose(std::size_t die) const {
    return dynamics_->bodies[die]->pose();
}

float World::speed(std::size_t die) const {
    const Body& body = *dynamics_->bodies[die];
    return body.rigid.getLinearVelocity().length() + body.spin_speed();
}

void World::set_velocity(std::size_t die, glm::vec3 velocity, glm::vec3 spin) {
    btRigidBody& rigid = dynamics_->bodies[die]->rigid;
    rigid.setLinearVelocity(to_bullet(velocity));
    rigid.setAngularVelocity(to_bullet(spin));
}

void World::slow(std::size_t die, float share) {
    btRigidBody& rigid = dynamics_->bodies[die]->rigid;
    rigid.setLinearVelocity(rigid.getLinearVelocity() * btVector3(1 - share, 1 - share, 1));
    rigid.setAngularVelocity(rigid.getAngularVelocity() * (1 - share));
}

void World::put_to_sleep(std::size_t die, const Pose& pose) {
    dynamics_->bodies[die]->set_pose(pose);
    set_velocity(die, {}, {});
    dynamics_->set_state(die, State::asleep);
}

} // namespace diecast::physics
