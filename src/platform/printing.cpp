#include "platform/printing.hpp"

#include <cairo-pdf.h>

#include <memory>

namespace diecast::platform {
namespace {

cairo_status_t collect(void* bytes, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(bytes)->append(data, std::next(data, size));
    return CAIRO_STATUS_SUCCESS;
}

} // namespace

Status draw_pages(const Printout& printout, cairo_surface_t* surface,
                  const std::function<void(cairo_t*)>& show_page, cairo_matrix_t points_to_dots) {
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> owner{surface,
                                                                                   cairo_surface_destroy};
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo{cairo_create(surface), cairo_destroy};
    cairo_set_matrix(cairo.get(), &points_to_dots);
    printout.draw(cairo.get(), [&] { show_page(cairo.get()); });
    cairo_surface_finish(surface);
    for (const cairo_status_t status : {cairo_status(cairo.get()), cairo_surface_status(surface)}) {
        if (status != CAIRO_STATUS_SUCCESS)
            return Error{std::string{"The pages could not be drawn: "} + cairo_status_to_string(status) +
                         '.'};
    }
    return Done{};
}

Result<std::string> to_pdf(const Printout& printout) {
    std::string bytes;
    cairo_surface_t* surface =
        cairo_pdf_surface_create_for_stream(collect, &bytes, printout.width, printout.height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printout.title.c_str());
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Diecast");
    if (const Status drawn = draw_pages(printout, surface, cairo_show_page, {.xx = 1, .yy = 1}); !drawn)
        return drawn.error();
    return bytes;
}

} // namespace diecast::platform
