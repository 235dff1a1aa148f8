#pragma once

#include "base/job_queue.hpp"
#include "notebook/chips.hpp"
#include "notebook/notebook.hpp"

#include <atomic>

namespace diecast::notebook {

/// The open note: reading it, rolling its chips on the table, and writing the results that stay.
class OpenNote {
public:
    /// A note, and a heading or a block in it.
    struct Place {
        std::string path;
        notes::Link link;
    };

    OpenNote(game::Game& game, std::optional<std::uint64_t> seed);
    OpenNote(const OpenNote&) = delete;
    OpenNote& operator=(const OpenNote&) = delete;
    ~OpenNote() { ++visit_; }

    /// An empty path puts the note away.
    void go_to(Place place);
    /// Of the note that is open, or about to be.
    const std::string& path() const { return place_.path; }
    const NoteView* note() const { return note_ ? &*note_ : nullptr; }
    /// Has the note read again. See LoadRequest::writes.
    void refresh(bool writes);

    /// `vault` may be null.
    void advance(const notes::Vault::Shared& vault);
    bool busy() const { return !jobs_.idle(); }
    void wait() { jobs_.wait(); }

    void click(const notes::Vault::Shared& vault, std::size_t chip, game::RollOptions options);

private:
    struct Click {
        notes::Vault::Shared vault;
        std::string path;
        std::shared_ptr<const notes::Document> document;
        StoredResult result;
        std::int64_t number = 0; ///< Tells it from later clicks.
    };

    dice::Rules rules() const;
    void read(const notes::Vault::Shared& vault);
    void take(LoadedNote& loaded);
    void landed(std::int64_t click_number, const std::vector<game::Roll>& rolls);
    void changed() const { game_.events.publish(game::Changed{game::Topic::notes}); }
    Chip* chip_of(const Click& click);
    void write(Click click);

    game::Game& game_;
    std::optional<std::uint64_t> seed_;
    Place place_;
    std::optional<NoteView> note_;
    std::vector<Click> in_the_air_;
    std::filesystem::path folder_; ///< That `note_` was loaded from.
    std::int64_t clicks_ = 0;
    std::vector<std::shared_ptr<const dice::Pack>> packs_; ///< Those that the note was last read with.
    bool stale_ = false;
    bool writes_ = false;
    std::atomic<std::int64_t> visit_ = 0; ///< A load for an earlier visit gives up.
    base::JobQueue jobs_;                 ///< Last, so that its thread stops first.
};

} // namespace diecast::notebook
