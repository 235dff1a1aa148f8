// A row in which a picture's file is chosen.
#pragma once

#include "ui/widgets/file_picker.hpp"

namespace diecast::ui {

/// A label, a button that opens the file picker, and a cross that takes the picture away.
class PictureRow {
public:
    /// `shown` says what is chosen now, and is empty if nothing is. Gives a file once it is picked, or an
    /// empty path when the cross is pressed.
    std::optional<std::filesystem::path> draw(UiContext& ui, const char* id, std::string_view label,
                                              std::string_view shown);

private:
    FilePicker picker_;
};

} // namespace diecast::ui
