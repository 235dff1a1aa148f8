#include "physics/world.hpp"

#include "physics/contact.hpp"

#include <LinearMath/btTransformUtil.h>

#include <algorithm>
#include <map>
#include <utility>

namespace diecast::physics {
namespace {

enum class State : std::uint8_t { in_hand, moving, asleep, fixed, on_track };

/// A ball that holds a die throughout the coming step. These lie together, as every pair is compared.
struct Bounds {
    glm::vec3 centre{};
    float radius = 0;
    State state = State::in_hand;
    bool is_propped = false; ///< It touches a wall or another die in this step.
    float shifted = 0;       ///< How far it has been moved out of things in this step.
    int last_search = 0;     ///< The latest in which its contacts with all other dice were found.
};

bool may_touch(const Bounds& own, const Bounds& theirs) {
    const glm::vec3 apart = own.centre - theirs.centre;
    const float reach = own.radius + theirs.radius;
    return glm::dot(apart, apart) < reach * reach && theirs.state != State::in_hand;
}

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
    Dynamics(const WaveRequest& request, const Entry& entry)
        : entry_(entry), walls_(walls_of(request.tray)), in_flight_(request.in_flight) {
        for (const solids::Solid* solid : request.dice)
            add(*solid, {}, State::in_hand);
        for (const Landed& die : request.landed)
            add(*die.solid, die.pose, State::fixed);
        // Outside its world class, Bullet's solver sees a body's velocity only if the body has a mass.
        constexpr float immovable = 1e5f;
        for (const InFlight& die : in_flight_) {
            add(*die.solid, {}, State::in_hand);
            bodies.back()->rigid.setMassProps(immovable, to_bullet(die.solid->inertia * immovable));
        }
        follow_tracks();
    }

    void set_state(std::size_t die, State state) {
        bounds_[die].state = state;
        bound(die);
        if (state == State::moving)
            moving.push_back(die);
        else
            std::erase(moving, die);
    }

    const Bounds& bounds(std::size_t die) const { return bounds_[die]; }

    void step() {
        hits.clear();
        solve_all();
        std::size_t answered = 0;
        for (int round = 0; round < tuning::follow_up_rounds && answered < hits.size(); ++round)
            solve_after(std::exchange(answered, hits.size()));
        for (const std::size_t die : moving)
            bodies[die]->advance();
        ++step_;
        follow_tracks();
        separate();
    }

    std::vector<std::unique_ptr<Body>> bodies;
    std::vector<std::size_t> moving;
    std::vector<Hit> hits;
    std::vector<bool> is_inside;
    float deepest_overlap = 0;

private:
    void add(const solids::Solid& solid, const Pose& pose, State state) {
        bodies.push_back(std::make_unique<Body>(shapes_.try_emplace(&solid, solid).first->second, pose));
        bounds_.push_back({.state = state});
        is_inside.push_back(false);
        bound(bodies.size() - 1);
    }

    /// Puts each earlier roll's die where its track has it, with the velocity that takes it to the next pose.
    void follow_tracks() {
        std::size_t die = bodies.size() - in_flight_.size();
        for (const InFlight& earlier : in_flight_) {
            const Track& track = earlier.track;
            if (step_ >= track.first_step && bounds_[die].state != State::fixed) {
                Body& body = *bodies[die];
                body.set_pose(track.at(step_ + 1));
                const btTransform next = body.transform();
                body.set_pose(track.at(step_));
                btVector3 velocity;
                btVector3 spin;
                btTransformUtil::calculateVelocity(body.transform(), next, step_seconds, velocity, spin);
                const bool rests = step_ >= track.last_step();
                body.rigid.setLinearVelocity(velocity);
                body.rigid.setAngularVelocity(rests ? btVector3(0, 0, 0) : spin);
                bounds_[die].state = rests ? State::fixed : State::on_track;
                bound(die);
            }
            ++die;
        }
    }

    void solve_all() {
        ++search_;
        for (const std::size_t die : moving)
            bound(die);
        falling_.clear();
        // The list grows as dice are woken.
        while (falling_.size() < moving.size()) {
            const std::size_t die = moving[falling_.size()];
            falling_.push_back(&bodies[die]->rigid);
            find_contacts(die);
        }
        solver_.solve(falling_);
    }

    /// A hit sends dice off in ways that the search for contacts could not foresee, so theirs is done again.
    void solve_after(std::size_t first_hit) {
        ++search_;
        struck_.clear();
        for (const Hit& hit : std::span(hits).subspan(first_hit))
            add_struck(hit);
        for (const std::size_t die : struck_)
            bound(die);
        for (const std::size_t die : struck_) {
            if (bounds_[die].last_search != search_)
                find_contacts(die);
        }
        solver_.solve({});
    }

    /// Only a die that was hit can have gone far into something. One that is moved may then be in the next.
    void separate() {
        struck_.clear();
        for (const Hit& hit : hits)
            add_struck(hit);
        for (int round = 0; round < tuning::separating_rounds; ++round) {
            std::ranges::sort(struck_);
            const auto repeats = std::ranges::unique(struck_);
            separating_.assign(struck_.begin(), repeats.begin());
            struck_.clear();
            for (const std::size_t die : separating_) {
                separate_from_dice(die);
                separate_from_tray(die);
            }
        }
    }

    void separate_from_dice(std::size_t die) {
        const Body& body = *bodies[die];
        const Bounds own = bounds_[die];
        for (std::size_t other = 0; other < bounds_.size(); ++other) {
            if (other == die || !may_touch(own, bounds_[other]))
                continue;
            const btVector3 way = way_out_of(body, *bodies[other]);
            if (way.length() < tuning::least_separation)
                continue;
            const bool yields = bounds_[other].state == State::moving;
            shift(die, yields ? way / 2 : way);
            if (yields)
                shift(other, -way / 2);
        }
    }

    void separate_from_tray(std::size_t die) {
        const auto separate_from = [&](const Plane& plane) {
            if (plane.normal.dot(bodies[die]->centre()) - plane.offset > bodies[die]->radius())
                return;
            if (const btVector3 way = way_out_of(*bodies[die], plane);
                way.length() >= tuning::least_separation)
                shift(die, way);
        };
        for (const Plane& wall : walls_) {
            if (is_stopped_by(die, wall))
                separate_from(wall);
        }
        separate_from({.normal = {0, 0, 1}, .offset = 0});
    }

    void shift(std::size_t die, const btVector3& by) {
        bodies[die]->rigid.translate(by);
        Bounds& own = bounds_[die];
        own.radius += by.length();
        own.shifted += by.length();
        if (own.shifted > tuning::most_separation)
            deepest_overlap = std::max(deepest_overlap, own.shifted);
        struck_.push_back(die);
    }

    void add_struck(const Hit& hit) {
        struck_.push_back(hit.die);
        if (hit.struck == Struck::die && bounds_[hit.other].state == State::moving)
            struck_.push_back(hit.other);
    }

    /// A die comes in over one wall, which stops it only once it is inside.
    bool is_stopped_by(std::size_t die, const Plane& wall) const {
        return is_inside[die] || glm::vec2(to_glm(wall.normal)) != entry_.inward;
    }

    void find_contacts(std::size_t die) {
        bounds_[die].last_search = search_;
        collide_with_dice(die);
        collide_with_tray(die);
    }

    void bound(std::size_t die) {
        const Body& body = *bodies[die];
        const glm::vec3 half_travel = to_glm(body.rigid.getLinearVelocity()) * (step_seconds / 2);
        bounds_[die].centre = to_glm(body.centre()) + half_travel;
        bounds_[die].radius = body.radius() + glm::length(half_travel) + 2 * tuning::skin;
        bounds_[die].is_propped = false;
        bounds_[die].shifted = 0;
    }

    void collide_with_dice(std::size_t die) {
        const Bounds own = bounds_[die];
        const std::size_t count = bounds_.size();
        for (std::size_t other = 0; other < count; ++other) {
            if (may_touch(own, bounds_[other]) && bounds_[other].last_search != search_)
                collide_with_die(die, other);
        }
    }

    void collide_with_die(std::size_t die, std::size_t other) {
        const Contact contact = contact_with(*bodies[die], *bodies[other]);
        if (contact.count == 0)
            return;
        if (note_hit(contact, die, Struck::die, other) && bounds_[other].state == State::asleep)
            set_state(other, State::moving);
        bounds_[die].is_propped = bounds_[other].is_propped = true;
        const bool moves = bounds_[other].state == State::moving || bounds_[other].state == State::on_track;
        solver_.add(contact, *bodies[die], moves ? bodies[other].get() : nullptr, tuning::die);
    }

    void collide_with_tray(std::size_t die) {
        const Body& body = *bodies[die];
        if (entry_.depth_of(to_glm(body.centre())) > body.radius() + tuning::skin)
            is_inside[die] = true;
        for (std::size_t i = 0; i < walls_.size(); ++i) {
            if (is_stopped_by(die, walls_[i]))
                collide_with_plane(die, walls_[i], Struck::wall, i);
        }
        collide_with_plane(die, {.normal = {0, 0, 1}, .offset = 0}, Struck::floor, 0);
    }

    void collide_with_plane(std::size_t die, const Plane& plane, Struck struck, std::size_t which) {
        if (plane.normal.dot(to_bullet(bounds_[die].centre)) - plane.offset > bounds_[die].radius)
            return;
        const Contact contact = contact_with(*bodies[die], plane);
        if (contact.count == 0)
            return;
        note_hit(contact, die, struck, which);
        if (struck == Struck::wall)
            bounds_[die].is_propped = true;
        solver_.add(contact, *bodies[die], nullptr, struck == Struck::wall ? tuning::wall : floor_under(die));
    }

    tuning::Surface floor_under(std::size_t die) const {
        const Body& body = *bodies[die];
        const float raised = body.centre().z() - body.shape->solid->rest_height;
        tuning::Surface surface = tuning::floor;
        if (body.speed() >= tuning::slip_speed)
            surface.friction = raised < 0.03f ? tuning::face_friction : surface.friction;
        else if (bounds_[die].is_propped && raised > tuning::rest_gap / 4)
            surface.friction = 0; // Only the floor's grip can hold a die leaning.
        return surface;
    }

    bool note_hit(const Contact& contact, std::size_t die, Struck struck, std::size_t other) {
        const float skins =
            (struck == Struck::floor ? 0 : tuning::skin) + (struck == Struck::die ? tuning::skin : 0);
        for (const ContactPoint& each : contact.used())
            deepest_overlap = std::max(deepest_overlap, -each.gap - skins);
        const ContactPoint* const point = hardest_hit(contact);
        if (point)
            hits.push_back({die, struck, other, point->closing, to_glm(point->position)});
        return point != nullptr;
    }

    Entry entry_;
    std::array<Plane, 4> walls_;
    std::span<const InFlight> in_flight_;
    std::map<const solids::Solid*, Shape> shapes_;
    std::vector<Bounds> bounds_;
    std::vector<btCollisionObject*> falling_;
    std::vector<std::size_t> struck_;
    std::vector<std::size_t> separating_;
    int search_ = 0;
    int step_ = 0;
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

float World::deepest_overlap() const {
    return dynamics_->deepest_overlap;
}

bool World::is_inside(std::size_t die) const {
    return dynamics_->is_inside[die];
}

bool World::is_propped(std::size_t die) const {
    return dynamics_->bounds(die).is_propped;
}

bool World::is_asleep(std::size_t die) const {
    return dynamics_->bounds(die).state == State::asleep;
}

Pose World::pose(std::size_t die) const {
    return dynamics_->bodies[die]->pose();
}

float World::speed(std::size_t die) const {
    return dynamics_->bodies[die]->speed();
}

void World::set_velocity(std::size_t die, glm::vec3 velocity, glm::vec3 spin) {
    btRigidBody& rigid = dynamics_->bodies[die]->rigid;
    rigid.setLinearVelocity(to_bullet(velocity));
    rigid.setAngularVelocity(to_bullet(spin));
}

void World::add_spin(std::size_t die, glm::vec3 spin) {
    btRigidBody& rigid = dynamics_->bodies[die]->rigid;
    rigid.setAngularVelocity(rigid.getAngularVelocity() + to_bullet(spin));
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
