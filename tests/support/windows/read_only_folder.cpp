#include "support/read_only_folder.hpp"

#include <windows.h>

#include <sddl.h>

#include <fstream>
#include <stdexcept>

namespace diecast::testing {
namespace {

/// Replaces the access list of a folder and its files with `rights`, in the security descriptor language.
void allow_only(const std::filesystem::path& folder, const wchar_t* rights) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ConvertStringSecurityDescriptorToSecurityDescriptorW(rights, SDDL_REVISION_1, &descriptor, nullptr);
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator{folder, ignored})
        SetFileSecurityW(file.path().c_str(), DACL_SECURITY_INFORMATION, descriptor);
    SetFileSecurityW(folder.c_str(), DACL_SECURITY_INFORMATION, descriptor);
    LocalFree(descriptor);
}

} // namespace

ReadOnlyFolder::ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    allow_only(folder_, L"D:P(A;;GRGX;;;WD)");
    if (std::ofstream{folder_ / "new"})
        throw std::runtime_error{"the folder can still be written, as it can by the superuser under Wine"};
}

// NOLINTNEXTLINE(bugprone-exception-escape): the folder was listed once already.
ReadOnlyFolder::~ReadOnlyFolder() {
    allow_only(folder_, L"D:P(A;;GA;;;WD)");
}

} // namespace diecast::testing
