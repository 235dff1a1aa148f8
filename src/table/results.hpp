// The latest results as one audience knows them: the card of the newest, and the list.
#pragma once

#include "table/series.hpp"

#include <deque>

namespace diecast::table {

/// Seconds for which a result stays on view, by its dice or in the list.
inline constexpr double reading_seconds = 5;

/// A series is known by the id of its last roll.
class Results {
public:
    /// Its totals are held back until it lands.
    void add(std::span<const Appearance> series, double now);
    void add_remark(std::int64_t id, std::string_view remark);
    /// Does nothing for a series that was not added.
    void land(std::int64_t id, double now);
    /// Takes the card away.
    void sweep();

    struct Newest {
        std::int64_t id = 0;
        bool landed = false;
    };
    /// The series that was last to be thrown or to land.
    std::optional<Newest> newest() const;
    std::optional<scene::Card> card() const;
    /// The latest that have landed, and at least all that had not had their reading time when the last did.
    const std::vector<scene::ListSection>& list() const { return list_; }

private:
    struct Row {
        scene::Summary summary;
        std::pair<int, double> rank;   ///< By a game's tone, and then by total. The better, the larger.
        std::vector<std::int64_t> ids; ///< Of its roll, and then of each amendment.
    };
    struct Entry {
        std::int64_t id = 0;
        std::string player;
        std::string label;
        scene::Card in_flight;
        scene::Card at_rest;
        std::vector<Row> rows;
        std::string title; ///< Of a series of several, or with a label.
        double thrown_at = 0;
        std::optional<double> landed_at;
        bool is_ranked = false; ///< Its rows are listed best first.
        bool swept = false;
        std::int64_t parent = 0;
    };
    using Group = std::vector<const Entry*>;

    std::deque<Entry>::iterator find(std::int64_t id);
    void replace_earlier(double now);
    static bool belongs(const Entry& entry, const Group& group);
    static scene::ListSection section_of(const Group& group);
    void make_list(double now);

    std::deque<Entry> entries_; ///< Oldest first.
    std::vector<scene::ListSection> list_;
};

} // namespace diecast::table
