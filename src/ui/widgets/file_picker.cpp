#include "ui/widgets/file_picker.hpp"

#include "compat/imgui.hpp"
#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"
#include "platform/system.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

namespace diecast::ui {
namespace {

namespace fs = std::filesystem;

constexpr const char* picker_field_id = "picker-name";
constexpr float picker_row_height = 36;
/// The folder is read while rolls wait, so there is a limit. Any other file can still be typed.
constexpr std::size_t most_entries_read = 20'000;
constexpr std::size_t most_recent_folders = 3;

/// A name on disk need not be UTF-8.
std::string legible(const fs::path& path) {
    const std::unique_ptr<char, decltype(&g_free)> valid{g_utf8_make_valid(path.string().c_str(), -1),
                                                         g_free};
    return valid.get();
}

bool is_folder_on_disk(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// With no "..", and no separator at its end.
fs::path plain_path(const fs::path& path) {
    std::error_code ignored;
    const fs::path normal = fs::absolute(path, ignored).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

fs::path home_place() {
    return plain_path(platform::typed_path("~/"));
}

/// Home, the folders of the latest choices, and then the desktop's usual folders.
std::vector<fs::path> places_to_offer(const UiContext& ui) {
    std::vector<fs::path> places{home_place()};
    const auto add = [&](const fs::path& place) {
        if (std::ranges::count(places, place) == 0)
            places.push_back(place);
    };
    std::ranges::for_each(ui.recent_folders, add);
    for (const GUserDirectory usual : {G_USER_DIRECTORY_DOCUMENTS, G_USER_DIRECTORY_DOWNLOAD}) {
        if (const char* place = g_get_user_special_dir(usual))
            add(plain_path(platform::typed_path(place)));
    }
    return places;
}

void remember_folder(std::vector<fs::path>& recent, const fs::path& folder) {
    std::erase(recent, folder);
    recent.insert(recent.begin(), folder);
    recent.resize(std::min(recent.size(), most_recent_folders));
}

/// The end of a path says more than its start, so it is the start that is left out.
std::string end_of_path(const UiContext& ui, const fs::path& folder, float width) {
    std::string shown = legible(folder);
    const char separator = fs::path::preferred_separator;
    for (std::size_t cut = 0;
         text_width(ui, Font::strong, shown) > width &&
         (cut = shown.find(separator, std::string_view{"…/"}.size())) != std::string::npos;)
        shown.replace(0, cut, "…");
    return shown;
}

} // namespace

void FilePicker::open(Request request) {
    *this = {};
    request_ = std::move(request);
    opening_ = true;
}

std::optional<fs::path> FilePicker::draw(UiContext& ui, std::string_view id) {
    if (!request_)
        return std::nullopt;
    const std::string popup{id};
    if (std::exchange(opening_, false)) {
        begin(ui);
        compat::stop_editing();
        ui.tabbing = false;
        ImGui::OpenPopup(popup.c_str());
    }
    // The popup is the whole window, so that a stray touch beside the sheet presses nothing.
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(screen);
    if (!ImGui::BeginPopup(popup.c_str(), ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                                              ImGuiWindowFlags_NoScrollbar |
                                              ImGuiWindowFlags_NoScrollWithMouse)) {
        *this = {};
        return std::nullopt;
    }
    ImGui::PushClipRect({0, 0}, screen, false);
    fill(ui, {{0, 0}, screen}, palette::with_alpha(palette::hex(0x000000), 150), 0);
    ImGui::PopClipRect();
    draw_sheet(ui, Box{{0, 0}, screen}.inset(std::max(std::round((screen.x - ui.px(620)) / 2), ui.px(gap)),
                                             std::max(std::round((screen.y - ui.px(580)) / 2), ui.px(gap))));
    std::optional<fs::path> chosen = chosen_;
    if (chosen)
        remember_folder(ui.recent_folders, request_->kind == Kind::folder ? *chosen : chosen->parent_path());
    if (chosen || !request_) {
        ImGui::CloseCurrentPopup();
        ui.wanted_focus.clear();
        *this = {};
    }
    ImGui::EndPopup();
    return chosen;
}

void FilePicker::begin(const UiContext& ui) {
    fs::path start = request_->start;
    if (!is_folder_on_disk(start)) {
        if (request_->kind == Kind::save)
            set_typed(start.filename().string());
        start = start.parent_path();
    }
    if (start.empty())
        start = ui.recent_folders.empty() ? home_place() : ui.recent_folders.front();
    start = plain_path(start);
    while (start.has_relative_path() && !is_folder_on_disk(start))
        start = start.parent_path();
    enter(start);
}

void FilePicker::draw_sheet(UiContext& ui, Box sheet) {
    fill(ui, sheet, palette::panel, 12);
    outline(ui, sheet, palette::track, 12);
    sheet = sheet.inset(ui.px(16), ui.px(10));
    const Box title = sheet.cut_top(ui.px(control_height));
    dump_text(ui, title, "picker", request_->title, legible(folder_));
    draw_text(ui, title, request_->title, {Font::large});
    const bool escaped = compat::key_pressed(ImGuiKey_Escape);
    if (!existing_.empty()) {
        // Tab goes nowhere from the field or the row that had the focus, which is no longer there.
        if (!ui.tabbing)
            compat::forget_focus();
        draw_question(ui, sheet);
        return;
    }

    draw_places(ui, sheet.cut_top(ui.px(44)).inset(0, ui.px(4)));
    Box where = sheet.cut_top(ui.px(44)).inset(0, ui.px(4));
    if (button(ui, where.cut_left(ui.px(72)), "picker-up", "Up",
               folder_.has_relative_path() ? ButtonKind::plain : ButtonKind::disabled, Icon::chevron_up))
        enter(folder_.parent_path());
    where.cut_left(ui.px(12));
    draw_text(ui, where, end_of_path(ui, folder_, where.width()), {Font::strong});
    draw_field(ui, sheet.cut_top(ui.px(44)).inset(0, ui.px(4)));
    {
        const Box words = sheet.cut_top(ui.px(36));
        const ScopedCursor cursor{words};
        paragraph(ui, problem_.empty() ? "picker-summary" : "picker-problem",
                  problem_.empty() ? summary() : problem_,
                  {Font::small, problem_.empty() ? palette::faint : palette::bad}, {words.width(), 2});
    }
    Box buttons = sheet.cut_bottom(ui.px(48)).inset(0, ui.px(6));
    draw_entries(ui, sheet);

    constexpr std::array actions{"Open", "Save", "Choose this folder"};
    const Box action = buttons.cut_right(ui.px(170));
    buttons.cut_right(ui.px(gap));
    const bool cancelled = button(ui, buttons.cut_right(ui.px(96)), "picker-cancel", "Cancel");
    if (button(ui, action, "picker-choose", actions.at(static_cast<std::size_t>(request_->kind)),
               ButtonKind::primary))
        take_typed();
    if (!existing_.empty())
        ui.tabbing = false;
    if (cancelled || escaped) {
        chosen_.reset();
        request_.reset();
    }
}

void FilePicker::draw_places(UiContext& ui, Box row) {
    for (const fs::path& place : places_to_offer(ui)) {
        const std::string name =
            place == home_place() ? "Home" : legible(place.has_filename() ? place.filename() : place);
        const float width = std::min(text_width(ui, Font::strong, name) + ui.px(24), ui.px(140));
        if (width > row.width())
            return;
        const NamedRow named{place.string()};
        const Box box = row.cut_left(width);
        const Interaction state = draw_button(ui, box, "picker-place", name,
                                              place == folder_ ? ButtonKind::chosen : ButtonKind::plain);
        if (state.pressed)
            enter(place);
        row.cut_left(ui.px(6));
    }
}

void FilePicker::draw_field(UiContext& ui, const Box& box) {
    // A row that had the focus has gone with its folder.
    if (relisted_)
        ui.tabbing = false;
    // The field has the keyboard whenever nothing else wants it.
    if (!ui.tabbing && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() && !compat::focus_is_moving())
        ui.wanted_focus = picker_field_id;
    const std::string before = typed_;
    const Field field{.hint =
                          request_->kind == Kind::save ? "The file’s name" : "Type a name, or paste a path",
                      .wrong = !problem_.empty() && !typed_.empty(),
                      .replaced = std::exchange(replaced_, false)};
    const bool entered = text_field(ui, box, picker_field_id, typed_, field).entered;
    if (typed_ != before) {
        problem_.clear();
        filter();
    }
    if (entered) {
        ui.tabbing = false;
        take_typed();
    }
}

void FilePicker::draw_entries(UiContext& ui, Box box) {
    fill(ui, box.cut_top(ui.px(1)), palette::line, 0);
    fill(ui, box.cut_bottom(ui.px(1)), palette::line, 0);
    const ScrollRegion region{ui, "entries", box};
    if (std::exchange(relisted_, false))
        ImGui::SetScrollY(0);
    std::optional<Entry> pressed;
    draw_rows_in_view(listed_.size(), ui.px(picker_row_height), [&](std::size_t place) {
        const Entry& entry = entries_[listed_[place]];
        Box row = next_row(ui, picker_row_height);
        const bool usable = !entry.is_file || request_->kind != Kind::folder;
        ImGui::PushID(static_cast<int>(listed_[place]));
        if (!usable)
            dump_text(ui, row, "picker-file", entry.name, "disabled");
        else if (list_row(ui, row, entry.is_file ? "picker-file" : "picker-folder", entry.name).pressed)
            pressed = entry;
        ImGui::PopID();
        draw_icon(ui, entry.is_file ? Icon::list : Icon::folder, row.cut_left(ui.px(20)).centre(),
                  entry.is_file ? palette::muted : palette::gold);
        draw_text(ui, row.inset(ui.px(gap), 0), entry.name,
                  {.colour = usable ? palette::text : palette::faint});
    });
    if (pressed)
        press(*pressed);
}

/// Its buttons lie apart from Save and neither has the keyboard, so that a double press replaces nothing.
void FilePicker::draw_question(UiContext& ui, Box box) {
    box.cut_top(ui.px(gap));
    {
        const ScopedCursor cursor{box};
        paragraph(ui, "picker-question",
                  fmt::format("{} is already in {}. Replace it?", legible(existing_.filename()),
                              legible(existing_.parent_path())),
                  {}, {box.width(), 4});
    }
    box.cut_top(ui.px(84));
    Box row = box.cut_top(ui.px(control_height));
    const bool kept = button(ui, row.cut_left(ui.px(150)), "picker-keep", "Use another name");
    row.cut_left(ui.px(gap));
    if (button(ui, row.cut_left(ui.px(110)), "picker-replace", "Replace", ButtonKind::primary))
        chosen_ = existing_;
    if (kept) {
        existing_.clear();
        ui.tabbing = false;
    } else if (compat::key_pressed(ImGuiKey_Escape)) {
        request_.reset();
    }
}

std::string FilePicker::summary() const {
    if (cut_short_)
        return "This folder is too large to list whole. A name that is not listed can still be typed.";
    if (listed_.empty() && !entries_.empty())
        return "Nothing here has that in its name. Enter follows a path.";
    const auto files = static_cast<std::size_t>(
        std::ranges::count_if(listed_, [&](std::size_t place) { return entries_[place].is_file; }));
    std::string words = counted(listed_.size() - files, "folder") + " and " + counted(files, "file");
    for (const std::string& extension : request_->extensions)
        words += (&extension == &request_->extensions.front() ? " ending in " : " or ") + extension;
    return words;
}

void FilePicker::enter(const fs::path& folder) {
    folder_ = plain_path(folder);
    entries_.clear();
    std::error_code failure;
    fs::directory_iterator each{folder_, failure};
    for (std::size_t read = 0; each != fs::directory_iterator{} && read < most_entries_read;
         each.increment(failure), ++read) {
        if (!text::has_text_form(each->path()))
            continue;
        std::error_code ignored;
        const std::string name = legible(each->path().filename());
        const bool is_file = each->is_regular_file(ignored) && has_listed_extension(each->path());
        if ((is_file || each->is_directory(ignored)) && !platform::is_concealed(each->path()))
            entries_.push_back({is_file, text::folded(name), name, each->path()});
    }
    cut_short_ = each != fs::directory_iterator{};
    std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::tie(entry.is_file, entry.key); });
    // Nothing is above a drive's top folder, so the other drives are offered there.
    auto place = entries_.begin();
    for (const fs::path& drive : platform::drives()) {
        if (!folder_.has_relative_path() && drive != folder_)
            place = std::next(
                entries_.insert(place, {false, text::folded(legible(drive)), legible(drive), drive}));
    }
    problem_ = failure ? fmt::format("This folder cannot be read: {}.", failure.message()) : "";
    // The name for a new file comes along.
    set_typed(request_->kind == Kind::save ? typed_ : "");
}

void FilePicker::set_typed(std::string text) {
    typed_ = std::move(text);
    replaced_ = true;
    filter();
}

void FilePicker::filter() {
    const std::string wanted = request_->kind == Kind::save ? "" : text::folded(text::tidied(typed_));
    listed_.clear();
    for (std::size_t place = 0; place < entries_.size(); ++place) {
        if (entries_[place].key.find(wanted) != std::string::npos)
            listed_.push_back(place);
    }
    relisted_ = true;
}

void FilePicker::press(const Entry& entry) {
    if (entry.is_file)
        take_file(entry.path);
    else
        enter(entry.path);
}

void FilePicker::take_typed() {
    const fs::path typed = platform::typed_path(typed_);
    const fs::path path = plain_path(folder_ / typed);
    const Kind kind = request_->kind;
    std::error_code ignored;
    if (kind == Kind::folder && (typed.empty() || typed.is_absolute()) && is_folder_on_disk(path)) {
        chosen_ = path;
    } else if (typed.empty()) {
        problem_ = kind == Kind::save ? "Type a name for the file." : "Choose a file first.";
    } else if (is_folder_on_disk(path)) {
        typed_ = kind == Kind::save && !is_folder_on_disk(request_->start)
                     ? request_->start.filename().string()
                     : "";
        enter(path);
    } else if (kind != Kind::save && listed_.size() == 1 && !fs::exists(path, ignored) &&
               (kind == Kind::open || !entries_[listed_.front()].is_file)) {
        press(Entry{entries_[listed_.front()]});
    } else if (kind == Kind::folder || !typed.has_filename()) {
        problem_ = fmt::format("There is no folder {}.", legible(path));
    } else {
        take_file(path);
    }
}

void FilePicker::take_file(fs::path file) {
    const bool saving = request_->kind == Kind::save;
    if (saving && !has_listed_extension(file))
        file += request_->extensions.front();
    std::error_code failure;
    const fs::file_type type = fs::status(file, failure).type();
    if (type == fs::file_type::regular && saving)
        existing_ = file;
    else if (type == fs::file_type::regular ||
             (saving && type == fs::file_type::not_found && is_folder_on_disk(file.parent_path())))
        chosen_ = file;
    else if (type == fs::file_type::not_found)
        problem_ = saving ? fmt::format("There is no folder {}.", legible(file.parent_path()))
                          : fmt::format("There is no file {}.", legible(file));
    else if (failure)
        problem_ = fmt::format("That name cannot be used: {}.", failure.message());
    else
        problem_ = fmt::format("{} is not a file.", legible(file));
}

bool FilePicker::has_listed_extension(const fs::path& file) const {
    return request_->extensions.empty() ||
           std::ranges::count(request_->extensions, text::folded(legible(file.extension()))) > 0;
}

} // namespace diecast::ui
