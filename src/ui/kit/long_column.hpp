#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace diecast::ui {

/// Any number of parts down a scrolling region, whose heights are only learnt as they near the view.
/// What is in view stays where it is while they are.
class LongColumn {
public:
    struct Place {
        std::size_t part = 0;
        float below = 0; ///< How far the top of the view is below the top of the part.
    };
    struct Range {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// Parts that are new are guessed to be `height` high.
    void resize(std::size_t count, float height);
    void go_to(Place place) { wanted_ = place; }
    /// By so many times the height of the view.
    void turn(float views) { turned_ += views; }
    const Place& place() const { return place_; }

    /// Call it once, within the region. Gives the parts to draw.
    Range arrange(const std::function<float(std::size_t)>& height_of);
    /// On the screen, after `arrange`.
    float top_of(std::size_t part) const { return origin_ + tops_[part]; }
    std::size_t part_at(float y) const { return place_at(y - origin_).part; }

private:
    Place place_at(float scroll) const;
    void add_up();

    std::vector<float> heights_;
    std::vector<float> tops_{0};
    Place place_;
    std::optional<Place> wanted_;
    float turned_ = 0;
    float origin_ = 0;
};

} // namespace diecast::ui
