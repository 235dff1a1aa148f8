// What the tests that also run on Windows use in place of the harness, which needs POSIX.
#pragma once

#include "platform/files.hpp"
#include "platform/system.hpp"

#include <cstdlib>
#include <fstream>
#include <functional>
#include <set>
#include <sstream>
#include <thread>

namespace diecast::portable {

namespace fs = std::filesystem;

/// No one code page has all of these letters.
inline constexpr const char* exotic = "Zoë 竜 🎲";

/// An empty folder with an exotic name, removed with all that it holds.
struct Scratch {
    Scratch() { fs::create_directory(folder); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    }

    std::set<std::string> names() const {
        std::set<std::string> found;
        for (const fs::directory_entry& entry : fs::directory_iterator{folder})
            found.insert(entry.path().filename().string());
        return found;
    }

    fs::path folder = fs::temp_directory_path() / (exotic + platform::unique_name("test"));
    fs::path note = folder / u8"Höhle 竜.md";
};

inline std::string bytes_of(const fs::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    return bytes.str();
}

inline void save(const fs::path& path, std::string_view bytes) {
    std::ofstream{path, std::ios::binary} << bytes;
}

/// Gives false after a time that only a real failure takes.
inline bool soon(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{45};
    while (std::chrono::steady_clock::now() < deadline) {
        if (condition())
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return false;
}

/// An environment variable, for as long as this lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) { set(value); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): the text came from the system, and so converts back.
    ~Variable() { set(before_); }

    void set(const std::string& value) const {
#ifdef _WIN32
        _wputenv_s(fs::path{name_}.c_str(), fs::path{value}.c_str());
#else
        setenv(name_, value.c_str(), 1);
#endif
    }

private:
    const char* name_;
    std::string before_ = platform::environment(name_).value_or("");
};

} // namespace diecast::portable
