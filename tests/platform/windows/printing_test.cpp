#include "platform/printing.hpp"

#include "compat/catch.hpp"
#include "platform/portable.hpp"
#include "platform/windows/win32.hpp"

#include <winspool.h>

using namespace diecast;
using namespace diecast::platform;
using namespace diecast::portable;

namespace {

constexpr const char* description = R"ppd(*PPD-Adobe: "4.3"
*ColorDevice: True
*DefaultResolution: 300dpi
*DefaultPageSize: Letter
*PageSize Letter/Letter: "(on Letter)"
*PageSize A4/A4: "(on A4)"
*ImageableArea Letter/Letter: "18 36 594 756"
*ImageableArea A4/A4: "18 36 577 806"
*PaperDimension Letter/Letter: "612 792"
*PaperDimension A4/A4: "595 842"
*DefaultFont: Courier
*Font Courier: Standard "(001.004)" Standard ROM
)ppd";

/// A printer that writes PostScript to a file, through Wine's driver.
class Printer {
public:
    explicit Printer(const std::string& name) : name_(widened(name)) {
        std::wstring library = L"wineps.drv";
        std::wstring data = fs::temp_directory_path() / "diecast.ppd";
        std::wstring raw = L"RAW";
        std::wstring processor = L"WinPrint";
        save(data, description);
        DRIVER_INFO_3W driver{.cVersion = 3,
                              .pName = name_.data(),
                              .pDriverPath = library.data(),
                              .pDataFile = data.data(),
                              .pConfigFile = library.data(),
                              .pDefaultDataType = raw.data()};
        REQUIRE(AddPrinterDriverExW(nullptr, 3, reinterpret_cast<BYTE*>(&driver),
                                    APD_COPY_ALL_FILES | APD_COPY_FROM_DIRECTORY));
        PRINTER_INFO_2W about{.pPrinterName = name_.data(),
                              .pPortName = port_.data(),
                              .pDriverName = name_.data(),
                              .pPrintProcessor = processor.data(),
                              .pDatatype = raw.data()};
        handle_ = AddPrinterW(nullptr, 2, reinterpret_cast<BYTE*>(&about));
        REQUIRE(handle_);
    }
    Printer(const Printer&) = delete;
    Printer& operator=(const Printer&) = delete;
    ~Printer() {
        DeletePrinter(handle_);
        ClosePrinter(handle_);
        DeleteFileW(port_.c_str());
    }

    std::string printed() const { return bytes_of(port_); }

private:
    std::wstring name_;
    std::wstring port_ = fs::temp_directory_path() / unique_name("port");
    HANDLE handle_ = nullptr;
};

/// On each page, a right triangle with sides of an inch, an inch from the paper's corner.
Printout triangles(int pages) {
    return {.title = "Wren",
            .paper = "A4",
            .width = 595,
            .height = 842,
            .draw = [pages](cairo_t* cairo, const ShowPage& show_page) {
                for (int page = 0; page < pages; ++page) {
                    cairo_move_to(cairo, 72, 72);
                    cairo_line_to(cairo, 144, 72);
                    cairo_line_to(cairo, 72, 144);
                    cairo_fill(cairo);
                    show_page();
                }
            }};
}

} // namespace

TEST_CASE("The printers are listed, the default first") {
    const Printer attic{"Attic"};
    const Printer study{"Zoë's study"};
    REQUIRE(SetDefaultPrinterW(L"Zoë's study"));
    CHECK(*printer_names() == std::vector<std::string>{"Zoë's study", "Attic"});
}

TEST_CASE("Each page is printed at its true size, on the paper that was chosen") {
    const Printer printer{"Zoë's study"};
    const Status sent = submit("Zoë's study", triangles(2));
    INFO((sent ? "" : sent.error().message));
    REQUIRE(sent);
    const std::string printed = printer.printed();
    // The printer has 300 dots to the inch, and counts from 75 across and 150 down.
    for (const char* part :
         {"%%Title: Wren", "(on A4)", "%%Pages: 2", "225 150 moveto", "525 150 lineto", "225 450 lineto"})
        CHECK_THAT(printed, ContainsSubstring(part));
}

TEST_CASE("A printer that is gone, and pages that cannot be drawn, are each named") {
    const Printer printer{"Attic"};
    CHECK_THAT(submit("Gone", triangles(1)).error().message, ContainsSubstring("The print system says"));
    const Printout broken{.draw = [](cairo_t* cairo, const ShowPage&) { cairo_restore(cairo); }};
    CHECK_THAT(submit("Attic", broken).error().message, ContainsSubstring("could not be drawn"));
}
