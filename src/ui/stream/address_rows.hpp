// Rows of the Stream page that hand over an address or a file of the server's.
#pragma once

#include "server/server_controller.hpp"
#include "ui/widgets/buttons.hpp"

namespace diecast::ui {

inline constexpr const char* not_in_full_screen = "Not in full screen, where others can see it";

/// It turns the server on, and then copies. One button does both, so that it keeps the focus between them.
class CopyButton {
public:
    CopyButton(const char* id, const char* label, ButtonKind kind) : id_(id), label_(label), kind_(kind) {}

    void draw(UiContext& ui, const Box& box, server::ServerController& server, const std::string& text);

private:
    const char* id_;
    const char* label_;
    ButtonKind kind_;
    std::string copied_;
};

/// An address, with a button to copy it. Its token is hidden until it is asked for.
class AddressRows {
public:
    AddressRows() : AddressRows(ButtonKind::primary) {}
    explicit AddressRows(ButtonKind kind) : copy_("address-action", "Copy the address", kind) {}

    /// While `masking`, it cannot be shown.
    void draw(UiContext& ui, server::ServerController& server, const std::string& address, bool masking);

private:
    CopyButton copy_;
    bool shown_ = false;
};

/// The path of a local file for OBS, with a button to copy it.
class ObsFileRows {
public:
    void draw(UiContext& ui, server::ServerController& server, server::ObsSource source);

private:
    CopyButton copy_{"file-action", "Copy the file's path", ButtonKind::primary};
};

} // namespace diecast::ui
