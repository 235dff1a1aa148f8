#pragma once

#include "ui/kit/kit.hpp"

#include <vector>

namespace diecast::ui {

class QrCode {
public:
    /// Takes a row of the page. The census is told that it is there, but not what it says.
    void draw(Kit& kit, const char* id, const std::string& text);

private:
    void encode(const std::string& text);

    std::string text_;
    std::vector<std::vector<bool>> rows_; ///< True is dark. Empty if the text is too long for any code.
};

} // namespace diecast::ui
