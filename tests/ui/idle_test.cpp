#include "ui/state/idle.hpp"

#include "compat/catch.hpp"

using namespace diecast::ui;

TEST_CASE("Idle controls fade, ask for no frames once gone, and return at a touch") {
    Idle idle;
    CHECK_FALSE(idle.advance(100, {.may_hide = true}));
    const double due = 100 + Idle::patience_seconds;
    CHECK(idle.next_change() == due);
    CHECK_FALSE(idle.advance(due - 0.01, {.may_hide = true}));

    CHECK(idle.advance(due + Idle::fade_seconds / 2, {.may_hide = true}));
    CHECK(idle.opacity() == Approx(0.5));
    CHECK(idle.advance(due + 1, {.may_hide = true}));
    CHECK(idle.hidden());
    CHECK_FALSE(idle.next_change());

    idle.touch();
    idle.advance(due + 2, {.may_hide = true});
    CHECK(idle.opacity() == 1);
    CHECK(idle.next_change() == due + 2 + Idle::patience_seconds);
}

TEST_CASE("With reduced motion idle controls go at once, and in a window they never go") {
    Idle idle;
    idle.advance(0, {.may_hide = true, .still = true});
    idle.advance(Idle::patience_seconds, {.may_hide = true, .still = true});
    CHECK(idle.hidden());

    CHECK(idle.advance(1000, {}));
    CHECK(idle.opacity() == 1);
    CHECK_FALSE(idle.next_change());
}
