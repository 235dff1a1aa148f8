#include "platform/printing.hpp"

#include "platform/windows/win32.hpp"

#include <cairo-win32.h>
#include <winspool.h>

#include <algorithm>
#include <array>
#include <future>
#include <span>
#include <thread>

namespace diecast::platform {
namespace {

/// It is long because some drivers ask the user a question first.
constexpr std::chrono::minutes patience{2};

constexpr std::array<std::pair<std::string_view, short>, 6> papers{{
    {"Letter", DMPAPER_LETTER},
    {"Legal", DMPAPER_LEGAL},
    {"Tabloid", DMPAPER_TABLOID},
    {"A3", DMPAPER_A3},
    {"A4", DMPAPER_A4},
    {"A5", DMPAPER_A5},
}};

Error refusal() {
    if (GetLastError() == ERROR_CANCELLED)
        return {"Printing was cancelled."};
    return {"The print system says: " + describe(GetLastError()) + '.'};
}

std::string default_printer() {
    std::array<wchar_t, 1024> name{};
    DWORD size = name.size();
    GetDefaultPrinterW(name.data(), &size);
    return narrowed(name.data());
}

/// The printer's own settings, but upright and on this paper. The driver's private part follows the first.
std::vector<DEVMODEW> settings_of(std::wstring name, std::string_view paper) {
    HANDLE printer = nullptr;
    if (OpenPrinterW(name.data(), &printer, nullptr) == FALSE)
        return {};
    const LONG size = DocumentPropertiesW(nullptr, printer, name.data(), nullptr, nullptr, 0);
    std::vector<DEVMODEW> room(size > 0 ? static_cast<std::size_t>(size) / sizeof(DEVMODEW) + 1 : 0);
    if (size > 0 &&
        DocumentPropertiesW(nullptr, printer, name.data(), room.data(), nullptr, DM_OUT_BUFFER) == IDOK) {
        DEVMODEW& settings = room.front();
        settings.dmOrientation = DMORIENT_PORTRAIT;
        settings.dmFields |= DM_ORIENTATION;
        if (const auto* known = std::ranges::find(papers, paper, &decltype(papers)::value_type::first);
            known != papers.end()) {
            settings.dmPaperSize = known->second;
            settings.dmFields =
                (settings.dmFields | DM_PAPERSIZE) & ~DWORD{DM_PAPERLENGTH | DM_PAPERWIDTH | DM_FORMNAME};
        }
        DocumentPropertiesW(nullptr, printer, name.data(), &settings, &settings,
                            DM_IN_BUFFER | DM_OUT_BUFFER);
    } else {
        room.clear();
    }
    ClosePrinter(printer);
    return room;
}

/// The sheet has its own margins, so it is placed from the paper's corner, at its true size.
cairo_matrix_t points_to_dots(HDC device) {
    const auto measure = [&](int what) { return static_cast<double>(GetDeviceCaps(device, what)); };
    return {.xx = measure(LOGPIXELSX) / 72,
            .yy = measure(LOGPIXELSY) / 72,
            .x0 = -measure(PHYSICALOFFSETX),
            .y0 = -measure(PHYSICALOFFSETY)};
}

Status print_pages(HDC device, const Printout& printout, const std::stop_token& stop) {
    Status sent = Done{};
    // Cairo records a page, and draws on the device only when that is shown.
    const auto show_page = [&](cairo_t* cairo) {
        if (StartPage(device) <= 0 && sent)
            sent = refusal();
        cairo_show_page(cairo);
        if (EndPage(device) <= 0 && sent)
            sent = refusal();
    };
    const Status drawn =
        draw_pages(printout, cairo_win32_printing_surface_create(device), show_page, points_to_dots(device));
    if (stop.stop_requested())
        return Error{"The job was given up."};
    return sent ? drawn : sent;
}

Status print(const std::stop_token& stop, const std::wstring& printer, const Printout& printout) {
    const std::vector<DEVMODEW> settings = settings_of(printer, printout.paper);
    if (settings.empty())
        return refusal();
    const std::unique_ptr<HDC__, decltype(&DeleteDC)> device{
        CreateDCW(nullptr, printer.c_str(), nullptr, settings.data()), DeleteDC};
    const std::wstring title = widened(printout.title);
    const DOCINFOW about{.cbSize = sizeof about, .lpszDocName = title.c_str()};
    if (!device || StartDocW(device.get(), &about) <= 0)
        return refusal();
    Status status = print_pages(device.get(), printout, stop);
    if (!status)
        AbortDoc(device.get());
    else if (EndDoc(device.get()) <= 0)
        return refusal();
    return status;
}

} // namespace

/// At level 4 the list comes from this machine alone, so it never waits for a printer.
Result<std::vector<std::string>> printer_names(const std::stop_token& /*stop*/) {
    std::vector<PRINTER_INFO_4W> room;
    DWORD size = 0;
    DWORD count = 0;
    while (EnumPrintersW(PRINTER_ENUM_LOCAL | PRINTER_ENUM_CONNECTIONS, nullptr, 4,
                         reinterpret_cast<BYTE*>(room.data()), size, &size, &count) == FALSE) {
        if (GetLastError() != ERROR_INSUFFICIENT_BUFFER)
            return refusal();
        room.resize(size / sizeof(PRINTER_INFO_4W) + 1);
    }
    std::vector<std::string> names;
    for (const PRINTER_INFO_4W& printer : std::span{room}.first(count))
        names.push_back(narrowed(printer.pPrinterName));
    std::ranges::stable_partition(
        names, [usual = default_printer()](const std::string& name) { return name == usual; });
    return names;
}

/// A driver cannot be interrupted. So it gets a thread and a copy of the job, and may be left behind.
Status submit(const std::string& printer, const Printout& printout, const std::stop_token& stop) {
    std::packaged_task task{print};
    std::future<Status> outcome = task.get_future();
    std::jthread thread{std::move(task), widened(printer), printout};
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (outcome.wait_for(std::chrono::milliseconds{50}) != std::future_status::ready) {
        if (stop.stop_requested() || std::chrono::steady_clock::now() > deadline) {
            thread.request_stop();
            thread.detach();
            return Error{"The printer did not answer. See that it is switched on, or save a PDF."};
        }
    }
    return outcome.get();
}

} // namespace diecast::platform
