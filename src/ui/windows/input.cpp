#include "ui/windows/input.hpp"

#include "compat/glfw.hpp"

#include <algorithm>
#include <string_view>

namespace diecast::ui {
namespace {

bool is_digit_key(int key) {
    return key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
}

/// Shift is left out. Some desktops report AltGr, which types, as Ctrl with Alt, so Ctrl counts only alone.
int command_modifiers(const Key& key) {
    return key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
}

/// Only the signs that shortcuts use have a key.
std::optional<int> key_of_sign(std::string_view sign) {
    if (sign.size() != 1)
        return std::nullopt;
    const char letter = sign.front();
    if (letter >= 'a' && letter <= 'z')
        return GLFW_KEY_A + letter - 'a';
    if (letter >= '0' && letter <= '9')
        return GLFW_KEY_0 + letter - '0';
    if (letter == '+' || letter == '=')
        return GLFW_KEY_EQUAL;
    return letter == '-' ? std::optional{GLFW_KEY_MINUS} : std::nullopt;
}

std::optional<Command> command_with_control(int key, bool shift) {
    switch (key) {
    case GLFW_KEY_ENTER: return Command::roll;
    case GLFW_KEY_R: return Command::roll_again;
    case GLFW_KEY_UP: return Command::raise_modifier;
    case GLFW_KEY_DOWN: return Command::lower_modifier;
    case GLFW_KEY_L: return Command::clear_table;
    case GLFW_KEY_M: return Command::compact;
    case GLFW_KEY_EQUAL:
    case GLFW_KEY_KP_ADD: return Command::larger_text;
    case GLFW_KEY_MINUS:
    case GLFW_KEY_KP_SUBTRACT: return Command::smaller_text;
    case GLFW_KEY_0:
    case GLFW_KEY_KP_0: return Command::usual_text;
    case GLFW_KEY_TAB: return shift ? Command::previous_page : Command::next_page;
    default: return std::nullopt;
    }
}

} // namespace

Key key_in_layout(const KeyLayout& layout, int place, bool down, int modifiers) {
    const auto sign = layout.find(place);
    const std::optional<int> own = sign == layout.end() ? std::nullopt : key_of_sign(sign->second);
    const bool stands_in =
        std::ranges::none_of(layout, [&](const auto& each) { return key_of_sign(each.second) == place; });
    Key key{own.value_or(stands_in ? place : GLFW_KEY_UNKNOWN), down, modifiers};
    // Where digits are typed with Shift, users press them with it or without.
    if (stands_in && is_digit_key(place))
        key.digit = place - GLFW_KEY_0;
    else if (is_digit_key(key.key) && (modifiers & GLFW_MOD_SHIFT) == 0)
        key.digit = key.key - GLFW_KEY_0;
    return key;
}

bool is_with_control(const Key& key, int letter) {
    return command_modifiers(key) == GLFW_MOD_CONTROL && key.key == letter;
}

std::optional<Command> command_of(const Key& key) {
    const int held = command_modifiers(key);
    if (held == GLFW_MOD_CONTROL)
        return command_with_control(key.key, (key.modifiers & GLFW_MOD_SHIFT) != 0);
    if (held == 0 && key.key == GLFW_KEY_F1)
        return Command::help;
    if (held == 0 && key.key == GLFW_KEY_F11)
        return Command::fullscreen;
    return std::nullopt;
}

bool is_paste(const Input& input) {
    const auto* key = std::get_if<Key>(&input);
    return key != nullptr && key->down &&
           (key->key == GLFW_KEY_INSERT ? (key->modifiers & GLFW_MOD_SHIFT) != 0
                                        : key->key == GLFW_KEY_V && (key->modifiers & GLFW_MOD_CONTROL) != 0);
}

bool is_peek(const Key& key) {
    return key.key == GLFW_KEY_F12;
}

} // namespace diecast::ui
