// Makes the disk behave as it does in a crash or a power cut. disk.cpp stands in for the C library's calls.
#pragma once

#include <cstdint>
#include <filesystem>

namespace diecast::testing {

/// How much of a file that only grows would outlive a power cut now.
std::uintmax_t flushed_size(const std::filesystem::path& file);

/// For a forked child: the process is killed half way through its next write into this file.
void die_while_writing(const std::filesystem::path& file);

} // namespace diecast::testing
