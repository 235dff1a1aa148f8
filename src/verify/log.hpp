// A verified game's log, written and read. The format can never change.
#pragma once

#include "diecast/dice/amend.hpp"

#include <map>
#include <variant>

namespace diecast::verify {

inline constexpr std::string_view log_title = "diecast verified game ";
inline constexpr std::string_view log_version = "1";
inline constexpr std::string_view hash_title = "hash ";

/// A game takes no more rolls once its log has this many bytes, which is well within `text::largest_file`.
inline constexpr std::size_t largest_log = std::size_t{7} << 20U;

struct Phrase {
    std::int64_t number = 0;
    std::string player;
    std::string text;
};

/// One random number, from 1 to `sides`.
struct Draw {
    std::int64_t sides = 0;
    std::int64_t result = 0;

    bool operator==(const Draw&) const = default;
};

/// What a roll did to an earlier roll of the same log.
struct Amends {
    enum class Change : std::uint8_t { reroll, add, half, twice, action };

    std::int64_t roll = 0;
    std::size_t part = 0; ///< Which of that roll's totals, from 0.
    Change change = Change::reroll;
    std::vector<std::size_t> dice; ///< That were rerolled.
    std::string action;            ///< The name of a follow-up, such as "push".
};

struct Roll {
    std::int64_t number = 0;
    std::string player;
    std::string label;
    std::string formula; ///< Of an amendment, what it added, or empty.
    dice::Rules rules = dice::Rules::standard;
    int edition = dice::current_edition; ///< Of the notation. A line that names none is of the first.
    dice::NamedNumbers names;
    bool notes = false;               ///< The formula cannot be read without the host's notes.
    std::optional<std::size_t> limit; ///< The player's limit on draws, if that is what stopped the roll.
    std::vector<Draw> draws;
    std::vector<double> totals;      ///< Six for `6#4d6`, and none if the roll failed.
    std::vector<std::string> picked; ///< For each total of a roll on notes, the start of what it gave.
    std::optional<Amends> amends;
    std::string pack;         ///< As in `dice::SavedFormula`.
    std::int64_t pack_of = 0; ///< Unless 0, the earlier roll whose `pack` this one has.
};

/// Lets a log spell out each pack once, however many rolls use it.
class LoggedPacks {
public:
    /// To be called for each roll that is in the log.
    void note(const Roll& roll);
    /// Puts `pack_of` in place of a `pack` that the log has already.
    void shorten(Roll& roll) const;

private:
    std::map<std::string, std::int64_t>
        first_rolls_; ///< By pack, with its fields in the order of their names.
};

struct End {
    std::int64_t phrases = 0;
    std::int64_t rolls = 0;
    std::string secret;
};

using Record = std::variant<Phrase, Roll, End>;

/// The two lines that open a log.
std::string heading_of(std::string_view hash);

/// In ASCII, with its tag, and without a line break.
std::string line_of(const Record& record, std::string_view secret);
/// Nothing if it is no such line.
std::optional<Record> record_in(std::string_view line);
/// Whether a line still fits its tag.
bool is_intact(std::string_view line, std::string_view secret);

/// A JSON string in ASCII, quotes included.
std::string json_text(std::string_view text);

struct Line {
    std::size_t place = 0; ///< In the file, from 1.
    std::string_view text;
    std::optional<Record> record;

    template <typename Kind>
    const Kind* as() const {
        return record ? std::get_if<Kind>(&*record) : nullptr;
    }
};

/// It refers to the text that it was read from.
struct Log {
    std::string_view hash;
    std::vector<Line> lines; ///< After the heading.
};

/// A log that was copied from a page or a mail may have no-break spaces, which are never its own.
std::string with_plain_spaces(std::string_view text);

/// Takes any kind of line break, and passes over empty lines and the spaces around a line.
Result<Log> read_log(std::string_view text);

} // namespace diecast::verify
