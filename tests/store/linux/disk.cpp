#include "store/linux/disk.hpp"

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <mutex>

namespace diecast::testing {
namespace {

struct Disk {
    std::mutex mutex;
    std::map<ino_t, std::uintmax_t> flushed;
    ino_t fatal_file = 0;
};

Disk& disk() {
    static Disk one;
    return one;
}

ino_t inode_of(const std::filesystem::path& file) {
    struct stat about{};
    stat(file.c_str(), &about);
    return about.st_ino;
}

} // namespace

std::uintmax_t flushed_size(const std::filesystem::path& file) {
    const std::scoped_lock lock{disk().mutex};
    return disk().flushed[inode_of(file)];
}

void die_while_writing(const std::filesystem::path& file) {
    disk().fatal_file = inode_of(file);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" int fsync(int descriptor) {
    struct stat about{};
    fstat(descriptor, &about);
    const std::scoped_lock lock{disk().mutex};
    disk().flushed[about.st_ino] = static_cast<std::uintmax_t>(about.st_size);
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int fdatasync(int descriptor) {
    return fsync(descriptor);
}

extern "C" ssize_t pwrite(int descriptor, const void* bytes, size_t count, off_t offset) {
    struct stat about{};
    const bool fatal = fstat(descriptor, &about) == 0 && about.st_ino == disk().fatal_file;
    const ssize_t written = syscall(SYS_pwrite64, descriptor, bytes, fatal ? count / 2 : count, offset);
    if (fatal)
        std::raise(SIGKILL);
    return written;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

} // namespace diecast::testing
