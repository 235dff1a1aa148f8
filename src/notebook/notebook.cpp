#include "notebook/notebook.hpp"

#include "diecast/notes/context.hpp"
#include "diecast/text/text.hpp"
#include "game/game.hpp"
#include "notebook/game_log.hpp"
#include "notebook/open_note.hpp"
#include "notebook/vault_indexer.hpp"
#include "store/store.hpp"
#include "store/user_files.hpp"

#include <fmt/core.h>

namespace diecast::notebook {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folder_key = "notes.folder";
constexpr std::string_view note_key = "notes.note";
constexpr const char* still_reading = "The notes are still being read. Try again in a moment.";
constexpr std::size_t most_steps_back = 100;

} // namespace

struct Notebook::State {
    State(game::Game& owner, std::optional<std::uint64_t> seed)
        : game(owner), log(owner.store), open(owner, seed) {}

    void use_folder(const fs::path& path) {
        indexer.reset();
        if (!path.empty()) {
            for (const std::string& sentence : store::recover_files(path))
                game.report(sentence);
            indexer.emplace(path, game.wake);
        }
        log.open(path);
        open.go_to({});
        back_stack.clear();
        changed();
    }

    void go_to(OpenNote::Place place) {
        store::save_setting(game.store, note_key, place.path);
        open.go_to(std::move(place));
        open.advance(vault());
    }

    void go_on_to(OpenNote::Place place) {
        if (!open.path().empty() && open.path() != place.path)
            back_stack.push_back(open.path());
        if (back_stack.size() > most_steps_back)
            back_stack.pop_front();
        go_to(std::move(place));
    }

    void add_to_log(const game::Event& event) {
        if (const auto* announced = std::get_if<game::Announced>(&event);
            announced != nullptr && announced->roll)
            report(log.add(*announced->roll));
    }

    void changed() const { game.events.publish(game::Changed{game::Topic::notes}); }

    void report(const Status& status) const {
        if (!status)
            game.report(status.error().message);
    }

    const notes::Vault::Shared& vault() const {
        static const notes::Vault::Shared none;
        return indexer ? indexer->vault() : none;
    }

    game::Game& game;
    GameLog log;
    OpenNote open;
    std::optional<VaultIndexer> indexer;
    std::deque<std::string> back_stack; ///< The notes that `back` returns to.
    std::size_t indexed = 0;            ///< The progress that was last published.
    game::Subscription subscription = game.events.subscribe(
        game::Audience::everyone, [this](const game::Event& event) { add_to_log(event); });
};

Notebook::Notebook(game::Game& game, std::optional<std::uint64_t> seed)
    : state_(std::make_unique<State>(game, seed)) {
    if (const std::string last = store::setting(game.store, folder_key).value_or(""); !last.empty())
        state_->use_folder(last);
}

Notebook::~Notebook() = default;

Status Notebook::open_folder(const fs::path& folder) {
    const Result<fs::path> real = real_path(folder);
    if (!real)
        return real.error();
    if (std::error_code ignored; !fs::is_directory(*real, ignored))
        return Error{fmt::format("'{}' is not a folder.", text::printable(folder.string()))};
    if (*real == this->folder() && problem().empty())
        return Done{};
    state_->use_folder(*real);
    store::save_setting(state_->game.store, folder_key, real->string());
    store::save_setting(state_->game.store, note_key, "");
    return Done{};
}

Status Notebook::open_path(const fs::path& path) {
    const Result<fs::path> real = real_path(path);
    if (std::error_code ignored; !real || fs::is_directory(*real, ignored))
        return open_folder(path);
    const fs::path home = path_within(folder(), *real) ? folder() : folder_around(*real);
    const std::optional<std::string> inner = path_within(home, *real);
    if (!is_note_name(*real) || !inner) {
        return Error{
            fmt::format("'{}' is not a note. A note's name ends in .md, and does not start with a dot.",
                        text::printable(path.string()))};
    }
    Status opened = open_folder(home);
    if (opened)
        open_note(*inner);
    return opened;
}

Status Notebook::open_sample() {
    if (state_->game.data_folder.empty())
        return Error{"There is no data folder to keep the sample campaign in. Give one with --data-dir."};
    const fs::path sample = state_->game.data_folder / "Sample campaign";
    Status status = copy_sample(sample);
    if (status)
        status = open_folder(sample);
    if (status)
        open_note(std::string{first_sample_note});
    return status;
}

void Notebook::close() {
    state_->use_folder({});
    store::save_setting(state_->game.store, folder_key, "");
    store::save_setting(state_->game.store, note_key, "");
}

const fs::path& Notebook::folder() const {
    static const fs::path none;
    return state_->indexer ? state_->indexer->folder() : none;
}

const std::string& Notebook::problem() const {
    static const std::string none;
    return state_->indexer ? state_->indexer->problem() : none;
}

std::optional<Notebook::Progress> Notebook::progress() const {
    const std::optional<VaultIndexer>& indexer = state_->indexer;
    return indexer && indexer->opening() ? std::optional{Progress{indexer->done(), indexer->total()}}
                                         : std::nullopt;
}

const notes::Vault::Shared& Notebook::vault() const {
    return state_->vault();
}

bool Notebook::busy() const {
    return state_->open.busy() || (state_->indexer && state_->indexer->busy());
}

void Notebook::wait() {
    for (advance(); busy(); advance()) {
        state_->open.wait();
        if (std::optional<VaultIndexer>& indexer = state_->indexer)
            indexer->wait();
    }
}

void Notebook::advance() {
    const notes::Vault::Shared before = vault();
    const bool was_opening = progress().has_value();
    if (std::optional<VaultIndexer>& indexer = state_->indexer; indexer && indexer->advance()) {
        state_->open.refresh(false);
        if (was_opening || vault() != before)
            state_->changed();
    }
    if (const auto now = progress(); now && std::exchange(state_->indexed, now->done) != now->done)
        state_->changed();
    state_->open.advance(vault());
}

void Notebook::reopen_note() {
    const std::string last = store::setting(state_->game.store, note_key).value_or("");
    if (std::error_code ignored; state_->open.path().empty() && fs::is_regular_file(folder() / last, ignored))
        open_note(last);
}

void Notebook::open_note(std::string path) {
    if (state_->indexer)
        state_->go_on_to({std::move(path)});
}

Status Notebook::follow(const notes::Link& link) {
    if (!vault() || !note())
        return Error{"No note is open."};
    const Result<std::string> path =
        link.note.empty() ? note()->path : vault()->resolve(link.note, note()->path);
    if (!path)
        return path.error();
    state_->go_on_to({*path, link});
    return Done{};
}

bool Notebook::can_go_back() const {
    return !state_->back_stack.empty();
}

void Notebook::back() {
    if (!can_go_back())
        return;
    state_->go_to({state_->back_stack.back()});
    state_->back_stack.pop_back();
}

const NoteView* Notebook::note() const {
    return state_->open.note();
}

void Notebook::click(std::size_t chip, game::RollOptions options) {
    state_->open.click(vault(), chip, std::move(options));
}

Status Notebook::save_source(std::string_view before, std::string_view text) {
    if (!vault() || !note())
        return Error{"No note is open."};
    const Result<fs::path> file = vault()->file(note()->path);
    if (!file)
        return file.error();
    const Status saved =
        store::edit_text_file(*file, [&](const std::string& now) -> Result<store::TextEdits> {
            if (now != before)
                return Error{"it has changed since you began to edit it"};
            return store::TextEdits{store::edit_between(before, text)};
        });
    state_->open.refresh(static_cast<bool>(saved));
    state_->open.advance(vault());
    if (saved)
        return Done{};
    return Error{fmt::format("Cannot save '{}': {}.", text::printable(note()->path), saved.error().message)};
}

Status Notebook::set_log_note(std::string path) {
    Status chosen = state_->log.choose(std::move(path));
    if (chosen)
        state_->report(state_->log.write_held());
    state_->changed();
    return chosen;
}

const std::string& Notebook::log_note() const {
    return state_->log.note();
}

std::string Notebook::path_in_scope() const {
    const std::string& path = state_->open.path();
    return progress() || (vault() && vault()->contains(path)) ? path : "";
}

dice::Context Notebook::public_context(dice::Rules rules) const {
    return state_->game.public_context(rules);
}

Result<dice::Context> Notebook::context(dice::Rules rules, const std::string& from) const {
    dice::Context base = state_->game.context(rules);
    if (const notes::Vault::Shared& index = vault()) {
        const Result<std::string> path = from.empty() || index->contains(from) ? from : index->resolve(from);
        if (!path)
            return Error{path.error().message};
        return notes::context_for(index, *path, std::move(base));
    }
    Error refusal{problem().empty()
                      ? "No folder of notes is open. Open one in the Notes page, or with --notes."
                      : problem()};
    if (progress())
        refusal.message = still_reading;
    else if (!from.empty())
        return refusal;
    if (!from.empty())
        base.names = {}; // The note's fields would win over these.
    base.notes = [refusal](const dice::Pick&) { return refusal; };
    return base;
}

Result<dice::Formula> Notebook::parse(std::string_view text, dice::Rules rules,
                                      const std::string& from) const {
    Result<dice::Context> known = context(rules, from);
    if (!known)
        return known.error();
    Result<dice::Formula> formula = dice::parse(text, *known);
    if (formula || from.empty() || !progress())
        return formula;
    // An unknown name may yet turn out to be a field.
    known->names = [](std::string_view) { return 2.0; };
    return dice::parse(text, *known) ? Error{still_reading} : formula.error();
}

} // namespace diecast::notebook
