// Pictures of dice in the panel, drawn by the table's own renderer.
#pragma once

#include "render/thumbnail.hpp"
#include "scene/showcase.hpp"
#include "ui/widgets/buttons.hpp"

#include <set>

namespace diecast::ui {

/// A picture is asked for while a frame is laid out, and made once that frame is drawn. Until then, its box
/// has the last that was made under its name. Only those in view are made.
class Portraits {
public:
    /// Call it before a frame is laid out. `paused`: the table's dice need the renderer's time.
    void begin_frame(bool reduced_motion, bool paused);

    /// The showcase is given the size of the box.
    void draw(const UiContext& ui, const Box& box, const std::string& name, scene::Showcase showcase);
    /// The same, with its dice turning, unless motion is reduced or the user has been away for a while.
    void draw_turning(const UiContext& ui, const Box& box, const std::string& name, scene::Showcase showcase);

    /// Tells it of input.
    void wake(double now) { turns_until_ = now + seconds_of_turning; }
    /// Makes as many pictures as a frame has time for. It needs OpenGL, and not the service's lock.
    /// Gives true if there is something new to show.
    bool make();
    /// Whether a picture in view has yet to appear.
    bool loading() const { return loading_; }
    /// Why a picture could not be made, the first time that one could not.
    std::optional<std::string> take_problem() { return std::exchange(problem_, std::nullopt); }

private:
    static constexpr double seconds_of_turning = 30;

    struct Slot {
        scene::Showcase wanted;
        std::optional<scene::Showcase> made;
        std::optional<render::Thumbnail> picture;
        std::uint64_t last_asked = 0;
    };

    void make(Slot& slot);
    void forget_old();
    void drop_renderer();

    std::map<std::string, Slot> slots_;
    std::optional<render::Renderer>
        renderer_;                   ///< Only while pictures are being made, since its caches are large.
    std::set<std::string> variants_; ///< Of the dice's shader, that it has compiled.
    std::uint64_t frame_ = 0;
    bool reduced_motion_ = false;
    bool paused_ = false;
    bool previewing_ = false;
    bool loading_ = false;
    float angle_ = 0;
    double last_turn_ = 0;
    double turns_until_ = 0;
    bool has_failed_ = false;
    std::optional<std::string> problem_;
};

/// Takes rows of the page, and gives the box of each of `count` tiles in turn.
class TileGrid {
public:
    /// A tile's picture is about `width` by `height` logical pixels. Its caption is below.
    TileGrid(const UiContext& ui, float width, float height);

    Box next();

private:
    const UiContext& ui_;
    float height_;
    int columns_;
    int left_in_row_ = 0;
    Box row_;
};

/// A picture to press, above its caption.
bool tile(UiContext& ui, const Box& box, const char* id, const std::string& caption, bool chosen,
          scene::Showcase showcase);

} // namespace diecast::ui
