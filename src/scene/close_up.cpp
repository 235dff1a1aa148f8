#include "scene/close_up.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace diecast::scene {
namespace {

constexpr std::size_t most_in_rank = 3;

// In lengths of the floor.
constexpr float rank_gap = 0.04f;
constexpr float rank_tag_height = 0.58f;
constexpr glm::vec2 rank_margin{0.17f, 0.06f};
constexpr float shot_margin = 0.55f; // For badges and marks.

// In pixels to a length of the floor. A d20's numeral is about 0.4 of one.
constexpr float small_dice = 44;
constexpr float legible_dice = 52;
/// To be legible, a rank may outgrow a view by this much. That cuts off only the tip of a long die.
constexpr float most_overflow = 1.17f;
/// A large screen is seen from farther off, so dice are also small below this share of its height.
constexpr float small_dice_share = 0.075f;
/// The zoom stops when dice are this many times the size that counts as small.
constexpr float closest = 1.5f;
/// A slighter zoom is not worth the loss of the rim, unless the view is small.
constexpr float least_zoom = 1.35f;
constexpr float least_zoom_if_small = 1.1f;
/// In pixels. Any larger view keeps every roll in sight, and where it landed.
constexpr glm::vec2 small_view{480, 315};

/// The rectangle round some points of the tray, in the tray's box.
class ShotBounds {
public:
    explicit ShotBounds(const UnitCamera& camera) : to_box_(camera.to_box) {}

    void add(glm::vec3 middle, glm::vec2 half) {
        for (const glm::vec2 corner : {half, -half, glm::vec2(half.x, -half.y), glm::vec2(-half.x, half.y)}) {
            const glm::vec4 clip = to_box_ * glm::vec4(middle + glm::vec3(corner, 0), 1);
            const glm::vec2 point = glm::vec2(clip.x, -clip.y) / clip.w / 2.f;
            low_ = glm::min(low_, point);
            high_ = glm::max(high_, point);
        }
    }
    void add_roll(const RestingRoll& roll, physics::Tray tray) {
        for (const DieInFrame& die : roll.dice)
            add(die.pose.position, glm::vec2((die.piece.solid().radius + shot_margin) * die.scale));
        if (roll.tag)
            add({*roll.tag, 0}, tag_size(tray) / 2.f);
    }
    Rect rect() const { return {low_.x, low_.y, high_.x, high_.y}; }

private:
    glm::mat4 to_box_;
    glm::vec2 low_{std::numeric_limits<float>::max()};
    glm::vec2 high_{std::numeric_limits<float>::lowest()};
};

/// A die as it is seen from above. It may be much narrower than its radius suggests.
struct Footprint {
    std::int64_t roll = 0;
    const DieInFrame* die = nullptr;
    FloorBox box;
};

Footprint footprint_of(std::int64_t roll, const DieInFrame& die) {
    glm::vec2 low{0};
    glm::vec2 high{0};
    for (const glm::vec3 vertex : die.piece.solid().vertices) {
        const glm::vec2 corner{die.pose.orientation * vertex * die.scale};
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    return {roll, &die, {glm::vec2(die.pose.position) + (low + high) / 2.f, (high - low) / 2.f}};
}

/// Sets the dice side by side, in the order in which they lie, so that no two paths cross.
void close_ranks(CloseUp& close_up, std::vector<Footprint> dice, physics::Tray tray, ShotBounds& bounds) {
    std::ranges::sort(dice, {}, [](const Footprint& each) { return each.box.centre.x; });
    glm::vec2 middle{};
    glm::vec2 half{-rank_gap / 2, 0};
    for (const Footprint& each : dice) {
        middle += each.box.centre / static_cast<float>(dice.size());
        half = {half.x + each.box.half.x + rank_gap / 2, std::max(half.y, each.box.half.y)};
    }
    const glm::vec2 reach = glm::max(half_size(tray) - half, 0.f);
    middle = glm::clamp(middle, -reach, reach);
    const float tag_y = middle.y - half.y - rank_tag_height / 2;
    const bool is_one_roll =
        std::cmp_equal(std::ranges::count(dice, dice.front().roll, &Footprint::roll), dice.size());

    float left = middle.x - half.x;
    for (const auto& [roll, die, box] : dice) {
        const glm::vec2 place{left + box.half.x, middle.y};
        left += 2 * box.half.x + rank_gap;
        close_up.slides.push_back({roll, die->piece.number, place - box.centre});
        for (const glm::vec3 vertex : die->piece.solid().vertices) {
            const glm::vec3 corner = die->pose.position + die->pose.orientation * vertex * die->scale;
            bounds.add(corner + glm::vec3(place - box.centre, 0), rank_margin);
        }
        if (std::ranges::count(close_up.tags, roll, &CloseUp::TagPlace::roll) > 0)
            continue;
        close_up.tags.push_back({roll, {is_one_roll ? middle.x : place.x, tag_y}});
        bounds.add({close_up.tags.back().place, 0}, {1.1f, rank_tag_height / 2});
    }
}

/// A d100 counts once, but a die of more pieces is too wide for that.
std::size_t whole_dice_in(const RestingRoll& roll) {
    const auto is_tens = [](const DieInFrame& die) { return die.piece.pieces_to_come == 1; };
    return roll.dice.size() - static_cast<std::size_t>(std::ranges::count_if(roll.dice, is_tens));
}

struct Framing {
    Crop crop;
    bool is_tight = false;
};

std::optional<Framing> framing_for(const CloseUp& close_up, glm::vec2 area) {
    const glm::vec2 box = glm::vec2(close_up.aspect, 1) * std::min(area.y, area.x / close_up.aspect);
    const float pixels = close_up.unit * box.y;
    const float small = std::max(small_dice, small_dice_share * area.y);
    const auto zoom_for = [&](const Rect& shot) {
        return std::min(
            {closest * small / pixels, area.x / (shot.width() * box.x), area.y / (shot.height() * box.y)});
    };
    const bool is_small = area.x < small_view.x || area.y < small_view.y;
    const bool is_tight = is_small && zoom_for(close_up.all) * pixels < legible_dice &&
                          zoom_for(close_up.tight) > zoom_for(close_up.all);
    const Rect& shot = is_tight ? close_up.tight : close_up.all;
    const float overflow = is_tight && !close_up.slides.empty() ? most_overflow : 1;
    const float zoom = std::clamp(legible_dice / pixels, zoom_for(shot), overflow * zoom_for(shot));
    if (pixels >= small || zoom < (is_small ? least_zoom_if_small : least_zoom))
        return std::nullopt;
    // The view looks past the rim only as far as the shot needs.
    const glm::vec2 centred = -shot.centre() * box * zoom;
    const glm::vec2 overhang = glm::max(box * zoom - area, 0.f) / 2.f;
    const glm::vec2 slack = glm::max(area - glm::vec2(shot.width(), shot.height()) * box * zoom, 0.f) / 2.f;
    const glm::vec2 shift =
        glm::clamp(glm::clamp(centred, -overhang, overhang), centred - slack, centred + slack);
    return Framing{{zoom, shift}, is_tight};
}

void tighten(Scene& scene, const CloseUp& close_up, float share) {
    const auto is_left_out = [&](std::int64_t roll) {
        return std::ranges::count(close_up.left_out, roll) > 0;
    };
    const float remains = 1 - 3 * share;
    std::erase_if(scene.frame.dice,
                  [&](const DieInFrame& die) { return remains <= 0 && is_left_out(die.roll); });
    std::erase_if(scene.tags, [&](const Tag& tag) { return is_left_out(tag.roll); });

    // Dice part sideways before they line up, or one would pass through another.
    const glm::vec2 along{1 - std::pow(1 - share, 3.f), share * share};
    for (DieInFrame& die : scene.frame.dice) {
        if (is_left_out(die.roll)) {
            die.scale *= remains;
            die.pose.position.z *= remains;
        }
        for (const CloseUp::Slide& slide : close_up.slides) {
            if (slide.roll == die.roll && slide.piece == die.piece.number)
                die.pose.position += glm::vec3(slide.by * along, 0);
        }
    }
    for (Tag& tag : scene.tags) {
        const auto moved = std::ranges::find(close_up.tags, tag.roll, &CloseUp::TagPlace::roll);
        if (moved == close_up.tags.end())
            continue;
        tag.place = glm::mix(tag.place, moved->place, along);
        tag.leader.reset();
    }
}

} // namespace

std::optional<CloseUp> close_up_of(std::span<const RestingRoll> rolls, physics::Tray tray) {
    std::size_t count = 0;
    for (const RestingRoll& roll : rolls)
        count += whole_dice_in(roll);
    if (count == 0)
        return std::nullopt;

    const UnitCamera camera = unit_camera_for(tray);
    CloseUp close_up{.aspect = camera.aspect};
    ShotBounds length{camera};
    length.add({}, {0.5f, 0});
    close_up.unit = length.rect().width() * camera.aspect;

    ShotBounds all{camera};
    ShotBounds recent{camera};
    std::vector<Footprint> recent_dice;
    std::size_t recent_count = 0;
    for (const RestingRoll& roll : rolls) {
        all.add_roll(roll, tray);
        if (!roll.is_recent && count > most_in_rank) {
            close_up.left_out.push_back(roll.id);
            continue;
        }
        recent.add_roll(roll, tray);
        recent_count += whole_dice_in(roll);
        for (const DieInFrame& die : roll.dice)
            recent_dice.push_back(footprint_of(roll.id, die));
    }
    close_up.all = all.rect();
    if (recent_dice.empty()) {
        close_up.tight = close_up.all;
        close_up.left_out.clear();
    } else if (recent_count <= most_in_rank) {
        ShotBounds rank{camera};
        close_ranks(close_up, std::move(recent_dice), tray, rank);
        close_up.tight = rank.rect();
    } else {
        close_up.tight = recent.rect();
    }
    return close_up;
}

Scene with_close_up(Scene scene, const CloseUp& close_up, float progress) {
    const Rect area = tray_area(scene.view);
    const std::optional<Framing> framing = framing_for(close_up, {area.width(), area.height()});
    if (!framing || progress <= 0)
        return scene;
    const float share = glm::smoothstep(0.f, 1.f, progress);
    scene.view.crop = {std::lerp(1.f, framing->crop.zoom, share), framing->crop.shift * share, share};
    if (framing->is_tight)
        tighten(scene, close_up, share);
    return scene;
}

} // namespace diecast::scene
