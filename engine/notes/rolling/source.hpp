// What a link offers to be picked.
#pragma once

#include "diecast/dice/picks.hpp"
#include "diecast/notes/vault.hpp"
#include "notes/rolling/lookup.hpp"

namespace diecast::notes {

/// The flags of a pick.
struct Wishes {
    bool lines = false;
    bool lists = false;
    bool tables = false;
    bool link = false;
    bool one_note = false; ///< `-`
    std::string column;
    std::optional<dice::Formula> dice; ///< `lookup=`
};

/// `names` are for `lookup=`.
Result<Wishes> wishes_of(const dice::Pick& pick, const dice::Names& names);

/// One thing that may be picked: a block of the document, or else ready Markdown.
struct Option {
    const Block* block = nullptr;
    std::string markdown;
    int line = 0;
};

struct Source {
    std::string path;
    std::shared_ptr<const Document> document; ///< Owns every block that is pointed at.
    std::string_view noun;                    ///< What an option is: "section", "row".
    std::vector<Option> options;              ///< Never empty.
    std::optional<Lookup> lookup;             ///< Chooses in place of an even die.
    std::optional<std::size_t> column;
};

/// The blocks that a link's heading or id leaves, or all of them.
Result<std::vector<const Block*>> blocks_at(const Document& document, std::string_view path,
                                            const Link& link);

/// What is to be picked from the part of the note at `path` that `link` names.
Result<Source> source_of(const Vault& vault, const std::string& path, const Link& link, const Wishes& wishes,
                         const dice::Names& outer_names);

std::string markdown_of(const Source& source, const Option& option);

/// A note's fields, and behind them `outer`.
dice::Names names_in(std::shared_ptr<const Document> document, dice::Names outer);

/// "Tables.md, line 4: cause"
std::string placed(std::string_view path, int line, std::string_view cause);

} // namespace diecast::notes
