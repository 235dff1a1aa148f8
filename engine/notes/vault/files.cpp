// Lists and reads the notes on disk, and caches those that were parsed.
#include "diecast/text/files.hpp"
#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"
#include "notes/vault/index.hpp"

#include <algorithm>

namespace diecast::notes {
namespace {

namespace fs = std::filesystem;

class Lister {
public:
    explicit Lister(const fs::path& folder) : folder_(folder) {}

    std::optional<Listing> run(const std::function<bool(std::size_t)>& proceed) && {
        while (!waiting_.empty()) {
            const std::string prefix = std::move(waiting_.back());
            waiting_.pop_back();
            std::error_code error;
            for (fs::directory_iterator entry{folder_ / prefix, error};
                 !error && entry != fs::directory_iterator{}; entry.increment(error)) {
                if (!proceed(listing_.files.size()))
                    return std::nullopt;
                if (!text::has_text_form(entry->path()))
                    listing_.problems.push_back(
                        {prefix, 0, "A name in the folder is not valid text, so it is left out."});
                else if (const std::string name = entry->path().filename().string(); !name.starts_with('.'))
                    add(*entry, prefix + name);
            }
            if (error)
                listing_.problems.push_back(
                    {prefix, 0, "The folder cannot be read: " + error.message() + "."});
        }
        std::ranges::sort(listing_.files, {}, &NoteFile::path);
        std::ranges::sort(listing_.problems, {}, &FileProblem::path);
        return std::move(listing_);
    }

private:
    void add(const fs::directory_entry& entry, std::string path) {
        std::error_code error;
        const bool is_link = entry.is_symlink(error);
        const bool is_folder = entry.is_directory(error);
        if (!is_folder && !has_note_ending(path))
            return;
        if (is_link && !stays_inside(entry, path))
            return;
        // A linked folder is listed under its own name, so links cannot make a loop.
        if (is_folder && !is_link)
            waiting_.push_back(path + '/');
        else if (entry.is_regular_file(error))
            listing_.files.push_back({std::move(path), entry.last_write_time(error), entry.file_size(error)});
    }

    bool stays_inside(const fs::directory_entry& link, const std::string& path) {
        std::error_code error;
        const fs::path target = fs::canonical(link, error);
        if (!error && is_inside(target, folder_))
            return true;
        listing_.problems.push_back(
            {path, 0,
             error ? "This symbolic link leads nowhere."
                   : "This symbolic link leads outside the folder, so it is left out."});
        return false;
    }

    const fs::path& folder_;
    std::vector<std::string> waiting_{""};
    Listing listing_;
};

namespace fs = std::filesystem;

/// A small note is always read again. A large one may hold thousands of picks from itself, so its size and
/// time are trusted, once it is too old for another write to bear the same time.
std::optional<NoteFile> stamp_of(const fs::path& file) {
    constexpr std::uintmax_t large = 256U << 10U;
    constexpr std::chrono::seconds settling{2};
    std::error_code no_time;
    std::error_code no_size;
    const NoteFile stamp{{}, fs::last_write_time(file, no_time), fs::file_size(file, no_size)};
    const bool trusted = !no_time && !no_size && stamp.size >= large &&
                         stamp.written + settling < fs::file_time_type::clock::now();
    return trusted ? std::optional{stamp} : std::nullopt;
}

} // namespace

std::optional<Listing> list_notes(const fs::path& folder, const std::function<bool(std::size_t)>& proceed) {
    return Lister{folder}.run(proceed);
}

bool is_inside(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool has_note_ending(std::string_view path) {
    return path.size() > 3 && text::folded(path.substr(path.size() - 3)) == ".md";
}

Result<std::string> read_note(const fs::path& file) {
    // Opening a pipe would wait for ever.
    std::error_code error;
    if (!fs::is_regular_file(file, error))
        return Error{error ? error.message() : "it is not an ordinary file"};
    const Result<std::string> bytes = text::read_bytes(file);
    return bytes ? text::decoded(*bytes) : bytes;
}

Result<std::shared_ptr<const Document>> DocumentCache::read(const std::string& path, const fs::path& file) {
    const std::optional<NoteFile> stamp = stamp_of(file);
    auto [document, known_stamp] = find(path);
    if (stamp && stamp == known_stamp)
        return document;
    Result<std::string> text = read_note(file);
    if (!text)
        return text.error();
    if (!document || document->text != *text)
        document = std::make_shared<const Document>(parse(*std::move(text)));
    store(path, {document, stamp});
    return document;
}

DocumentCache::Entry DocumentCache::find(const std::string& path) {
    const std::scoped_lock lock{mutex_};
    const auto found = documents_.find(path);
    return found == documents_.end() ? Entry{} : found->second;
}

void DocumentCache::store(const std::string& path, Entry entry) {
    constexpr std::size_t most_bytes = std::size_t{4} << 20U;
    const std::scoped_lock lock{mutex_};
    if (const auto found = documents_.find(path);
        found == documents_.end() || found->second.document != entry.document) {
        if (bytes_ > most_bytes) {
            documents_.clear();
            bytes_ = 0;
        }
        // Even the largest note leaves room for those that it links to.
        bytes_ += std::min(entry.document->text.size(), most_bytes * 3 / 4);
    }
    documents_[path] = std::move(entry);
}

} // namespace diecast::notes
