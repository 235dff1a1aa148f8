// Pages that are drawn with Cairo, as a PDF or on one of the system's printers.
#pragma once

#include "diecast/dice/result.hpp"

#include <cairo.h>

#include <functional>
#include <stop_token>
#include <vector>

namespace diecast::platform {

/// Called after each page has been drawn, in place of cairo_show_page.
using ShowPage = std::function<void()>;

struct Printout {
    std::string title;
    std::string paper; ///< "Letter", "A4".
    double width = 0;  ///< Of the paper, in points.
    double height = 0;
    /// Draws in points, from the paper's top left corner. It owns all that it uses, since a printer that
    /// hangs is left behind with a copy of it.
    std::function<void(cairo_t*, const ShowPage&)> draw;
};

Result<std::string> to_pdf(const Printout& printout);

// Both of these wait for the system, for a limited time, or until they are told to stop.

/// The default printer comes first.
Result<std::vector<std::string>> printer_names(const std::stop_token& stop = {});

/// Done once the system has taken the job.
Status submit(const std::string& printer, const Printout& printout, const std::stop_token& stop = {});

// The rest is for src/platform alone.

/// Draws every page, and finishes and frees the surface. `show_page` calls cairo_show_page.
Status draw_pages(const Printout& printout, cairo_surface_t* surface,
                  const std::function<void(cairo_t*)>& show_page, cairo_matrix_t points_to_dots);

} // namespace diecast::platform
