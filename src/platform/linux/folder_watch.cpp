// inotify watches one folder at a time, so each folder of the tree gets a monitor of its own.
#include "platform/files.hpp"
#include "platform/linux/gio.hpp"

#include <map>
#include <vector>

namespace diecast::platform {
namespace {

namespace fs = std::filesystem;

/// Long enough for an editor to finish the several steps of one save.
constexpr guint debounce_milliseconds = 100;
constexpr guint polling_milliseconds = 4000;

struct Unwatch {
    void operator()(GFileMonitor* monitor) const {
        g_file_monitor_cancel(monitor);
        g_object_unref(monitor);
    }
    void operator()(GSource* source) const {
        g_source_destroy(source);
        g_source_unref(source);
    }
};
using Monitor = std::unique_ptr<GFileMonitor, Unwatch>;
using Timer = std::unique_ptr<GSource, Unwatch>;

/// The shallowest first. It stops once there are too many to watch.
std::vector<fs::path> folders_under(const fs::path& root, const std::stop_token& stop) {
    std::vector folders{root};
    for (std::size_t i = 0; i < folders.size() && folders.size() <= FolderWatch::most_watches; ++i) {
        std::error_code error;
        for (fs::directory_iterator entry{folders[i], error};
             !error && entry != fs::directory_iterator{} && !stop.stop_requested(); entry.increment(error)) {
            std::error_code ignored;
            if (!entry->is_symlink(ignored) && entry->is_directory(ignored) && !is_hidden(entry->path()))
                folders.push_back(entry->path());
        }
    }
    return folders;
}

class Tree {
public:
    Tree(fs::path root, std::function<void()> changed, Watched watched, std::stop_token stop)
        : root_(std::move(root)), changed_(std::move(changed)), watched_(watched), stop_(std::move(stop)) {
        report();
    }

private:
    void watch_folders() {
        std::vector<fs::path> folders = folders_under(root_, stop_);
        complete_ = folders.size() <= FolderWatch::most_watches;
        folders.resize(std::min(folders.size(), FolderWatch::most_watches));
        std::map<fs::path, Monitor> wanted;
        for (const fs::path& folder : folders) {
            auto known = monitors_.extract(folder);
            wanted[folder] = known && known.mapped() ? std::move(known.mapped()) : monitor_of(folder);
            complete_ = complete_ && wanted[folder] != nullptr;
        }
        monitors_ = std::move(wanted);
    }

    Monitor monitor_of(const fs::path& folder) {
        const Owned<GFile> file{g_vfs_get_file_for_path(g_vfs_get_local(), folder.c_str())};
        Monitor monitor{g_file_monitor_directory(file.get(), G_FILE_MONITOR_NONE, nullptr, nullptr)};
        if (monitor) {
            g_signal_connect_data(monitor.get(), "changed", reinterpret_cast<GCallback>(on_event), this,
                                  nullptr, G_CONNECT_SWAPPED);
        }
        return monitor;
    }

    static void on_event(Tree* tree, GFile* file) {
        if (const Owned<char> path{g_file_get_path(file)}; path)
            tree->note_change(path.get());
    }

    void note_change(const fs::path& path) {
        if (is_hidden(path) && path != root_)
            return;
        std::error_code ignored;
        const bool is_folder = monitors_.contains(path) || fs::is_directory(path, ignored);
        if (is_folder) {
            // A watch follows its folder through a rename, and would miss a new one of the old name.
            stale_.push_back(path);
        }
        if ((is_folder || watched_ == Watched::all_files || is_note(path)) && !debouncing_) {
            debouncing_ = true;
            report_after(debounce_milliseconds);
        }
    }

    void report_after(guint milliseconds) {
        timer_.reset(g_timeout_source_new(milliseconds));
        const GSourceFunc due = [](void* tree) -> gboolean {
            static_cast<Tree*>(tree)->report();
            return G_SOURCE_REMOVE;
        };
        g_source_set_callback(timer_.get(), due, this, nullptr);
        g_source_attach(timer_.get(), g_main_context_get_thread_default());
    }

    void report() {
        debouncing_ = false;
        for (const fs::path& folder : stale_) {
            std::erase_if(monitors_, [inside = (folder / "").native(), &folder](const auto& watched) {
                return watched.first == folder || watched.first.native().starts_with(inside);
            });
        }
        if (!stale_.empty() || monitors_.empty())
            watch_folders();
        stale_.clear();
        changed_();
        if (!complete_)
            report_after(polling_milliseconds);
    }

    fs::path root_;
    std::function<void()> changed_;
    Watched watched_;
    std::stop_token stop_;
    std::map<fs::path, Monitor> monitors_;
    std::vector<fs::path> stale_; ///< Folders that have come, gone or changed.
    Timer timer_;
    bool complete_ = true;
    bool debouncing_ = false;
};

} // namespace

void watch_folder(const std::stop_token& stop, const fs::path& root, const std::function<void()>& changed,
                  Watched watched) {
    const EventLoop loop{stop};
    Tree tree{root, changed, watched, stop}; // NOLINT(misc-const-correctness): its callbacks change it.
    loop.serve();
}

} // namespace diecast::platform
