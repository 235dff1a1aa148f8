#include "gui/harness/app.hpp"

#include "compat/catch.hpp"

namespace diecast::testing {
namespace {

Widget read_widget(const std::string& line) {
    std::istringstream fields{line};
    Widget widget;
    for (std::string* text : {&widget.id, &widget.label, &widget.value})
        std::getline(fields, *text, '\t');
    fields >> widget.focused >> widget.left >> widget.top >> widget.right >> widget.bottom;
    return widget;
}

Words lines_of(const std::string& text) {
    Words lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line) && !stream.eof();)
        lines.push_back(line);
    return lines;
}

} // namespace

Words joined(Words first, const Words& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

std::vector<Widget> Frame::all(const Wanted& wanted) const {
    std::vector<Widget> found;
    for (const Widget& widget : widgets) {
        if (widget.id == wanted.id && widget.label == wanted.label.value_or(widget.label) &&
            widget.value == wanted.value.value_or(widget.value) && (widget.focused || !wanted.focused))
            found.push_back(widget);
    }
    return found;
}

App::App(const Screen& screen, const std::filesystem::path& data_folder, const Words& arguments)
    : screen_(screen),
      process_(joined({DIECAST_PROGRAM, "--data-dir", data_folder}, arguments),
               joined(screen.environment(), {"DIECAST_WIDGETS=" + (folder_ / "widgets").string()})) {
    first_frame_ = frame_where([](const Frame& frame) {
        return frame.has({.id = "formula", .focused = true}) || frame.has({"show-panel"});
    });
    window_ = lines_of(screen.xdotool({"search", "--sync", "--onlyvisible", "--name", "^Diecast$"})).at(0);
    screen.xdotool({"windowfocus", window_});
}

Frame App::frame() const {
    const Words lines = lines_of(read_file(folder_ / "widgets"));
    if (lines.empty())
        return {};
    Frame frame{std::stol(lines.front()), lines.front().ends_with("busy"), {}};
    for (std::size_t i = 1; i < lines.size(); ++i)
        frame.widgets.push_back(read_widget(lines[i]));
    return frame;
}

Frame App::frame_where(const std::function<bool(const Frame&)>& condition) {
    Frame latest;
    eventually([&] { return condition(latest = frame()) || !process_.running(); });
    INFO("The last frame:\n" << read_file(folder_ / "widgets") << "Errors:\n" << process_.errors());
    REQUIRE(condition(latest));
    return latest;
}

Widget App::find(const Wanted& wanted) {
    INFO("Wanted: " << wanted.id << ' ' << wanted.label.value_or("*") << ' ' << wanted.value.value_or("*"));
    return frame_where([&](const Frame& frame) { return frame.has(wanted); }).all(wanted).front();
}

Words App::rolls(std::size_t count) {
    Words lines;
    frame_where([&](const Frame&) { return (lines = lines_of(process_.output())).size() >= count; });
    return lines;
}

void App::type(const std::string& text) const {
    presses_ += text.size();
    screen_.xdotool({"type", "--delay", key_delay, "--", text});
}

void App::press(const Words& keys) const {
    presses_ += keys.size();
    screen_.xdotool(joined({"key", "--delay", key_delay}, keys));
}

void App::change_by(const Words& command) {
    const std::vector<Widget> before = frame().widgets;
    screen_.xdotool(command);
    frame_where([&](const Frame& frame) { return frame.widgets != before; });
}

void App::tab_to(const Wanted& wanted, const std::string& key) {
    Wanted focused = wanted;
    focused.focused = true;
    const auto focus_of = [](Frame frame) {
        std::erase_if(frame.widgets, [](const Widget& widget) { return !widget.focused; });
        return frame.widgets;
    };
    for (int presses = 0; presses < 200; ++presses) {
        const Frame before = frame_where([&](const Frame& frame) { return !focus_of(frame).empty(); });
        if (before.has(focused))
            return;
        press({key});
        // A widget that scrolls or changes its value keeps the focus, so only its twins are told apart by
        // more.
        const Widget last = focus_of(before).front();
        const bool has_twins = before.all({last.id, last.label}).size() > 1;
        frame_where([&](const Frame& frame) {
            return has_twins ? focus_of(frame) != focus_of(before)
                             : !frame.has({.id = last.id, .label = last.label, .focused = true});
        });
    }
    FAIL("Tab never reaches " << wanted.id);
}

Words App::moving_to(const Widget& widget) const {
    return {"mousemove", "--window", window_, std::to_string((widget.left + widget.right) / 2),
            std::to_string((widget.top + widget.bottom) / 2)};
}

void App::point_at(const Wanted& wanted) {
    screen_.xdotool(moving_to(find(wanted)));
}

void App::click(const Wanted& wanted) {
    click_on(find(wanted));
}

void App::click_on(const Widget& widget) {
    ++presses_;
    screen_.xdotool(joined(moving_to(widget), {"mousedown", "1", "mouseup", "1"}));
}

void App::click(const Wanted& wanted, const std::string& keys) {
    ++presses_;
    screen_.xdotool(
        joined(moving_to(find(wanted)), {"keydown", keys, "mousedown", "1", "mouseup", "1", "keyup", keys}));
}

void App::right_click(const Wanted& wanted) {
    ++presses_;
    screen_.xdotool(joined(moving_to(find(wanted)), {"mousedown", "3", "mouseup", "3"}));
}

void App::drag(const Wanted& wanted, int right, int down) {
    ++presses_;
    screen_.xdotool(
        joined(moving_to(find(wanted)), {"mousedown", "1", "mousemove_relative", "--", std::to_string(right),
                                         std::to_string(down), "mouseup", "1"}));
}

void App::scroll_down(const Wanted& over, const Wanted& until) {
    point_at(over);
    // Each turn moves the widgets, so the next waits for a frame.
    for (int turns = 0; turns < 100 && !frame().has(until); ++turns) {
        const long before = frame().number;
        screen_.xdotool({"click", "--delay", "0", "--repeat", "20", "5"});
        frame_where([&](const Frame& frame) { return frame.number > before; });
    }
    find(until);
}

void App::scroll_to(const Wanted& over, const Wanted& until) {
    point_at(over);
    while (!frame().has(until))
        change_by({"click", "--delay", "0", "5"});
}

void App::resize(int width, int height) const {
    screen_.xdotool({"windowsize", window_, std::to_string(width), std::to_string(height)});
}

} // namespace diecast::testing
