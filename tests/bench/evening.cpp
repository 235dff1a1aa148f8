// An evening's use of the real window, at high speed: rolls from the keyboard and from six players' phones,
// with rerolls, skips, resizes and changes of theme. It fails if anything piles up, or the history is not
// exact.
#include "gui/harness/stored.hpp"
#include "server/access.hpp"
#include "server/client.hpp"
#include "server/socket.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <list>
#include <span>

using namespace diecast;
using namespace diecast::testing;

namespace {

constexpr std::size_t rolls_in_a_turn = 100;
/// Readings are taken after each turn, and compared by tenths of the evening. These are the warm-up.
constexpr std::size_t warm_tenths = 3;
/// SQLite's cache of pages may still be filling. It stops at 2 MB.
constexpr double most_megabytes_gained = 3;

constexpr std::array formulas{"1d20+5", "2d20kh1+7",  "8d6[fire]", "4d6dl1",  "d100",        "4dF",
                              "3d4!",   "d8+d10+d12", "coc(60)",   "pbta(1)", "vampire(5,2)"};
/// Each name, and its style.
constexpr std::array<std::array<const char*, 2>, 6> party{{{"Ann", "Andromeda"},
                                                           {"Bo", "Stardust"},
                                                           {"Cai", "Emerald"},
                                                           {"Dev", "Ruby"},
                                                           {"Eli", "Mermaid"},
                                                           {"Fen", "Aurora"}}};
/// Of the players' requests, one in this many rerolls a die of their last roll.
constexpr std::size_t reroll_period = 5;
constexpr std::array themes{"Marble", "Metal", "Iron", "Wood", "Glass", "High contrast", "Resin"};
constexpr std::array<std::array<int, 2>, 4> sizes{{{720, 420}, {420, 640}, {800, 500}, {640, 400}}};

using Totals = std::map<long, double>; ///< By the id of the roll.

/// Takes a roll, or an event that holds one, and gives its id.
long note_total(Totals& totals, const nlohmann::json& message) {
    const long id = message.at("id");
    REQUIRE(totals.emplace(id, message.value("roll", message).at("total")).second);
    return id;
}

/// A player's page: it joins, and listens to the events.
struct Phone {
    Phone(const server::RunningTable& table, const char* name, const char* style) : events(table.port) {
        const auto joined =
            server::post(table, "/api/join", nlohmann::json{{"name", name}, {"style", style}}.dump());
        REQUIRE(joined);
        key = nlohmann::json::parse(joined->body).at("key");
        events.upgrade("/events?token=" + table.token);
        REQUIRE(eventually([&] { return events.read(), events.take_answer().has_value(); }));
    }

    void listen() {
        events.read();
        while (const auto frame = events.take_frame()) {
            const std::string type = value_in(frame->bytes, "type");
            if (frame->kind == Socket::Frame::ping)
                events.say(Socket::Frame::pong, frame->bytes);
            begun += type == "throw" ? 1U : 0U;
            thrown += type == "throw" && has(frame->bytes, "\"flight\":") ? 1U : 0U;
            if (type == "result")
                note_total(seen, nlohmann::json::parse(frame->bytes));
        }
    }

    Socket events;
    std::string key;
    std::optional<long> to_amend; ///< Its last roll to land.
    std::size_t begun = 0;
    std::size_t thrown = 0;
    Totals seen;
};

/// All that reaches the table over the network: the phones, and a connection for each of their rolls.
class Party {
public:
    /// `table` has the play token.
    explicit Party(server::RunningTable table) : table_(std::move(table)) {
        for (const auto& [name, style] : party)
            phones.emplace_back(table_, name, style);
    }

    /// The next player rolls.
    void roll() {
        Phone& phone = phones.at(sent % phones.size());
        const std::optional<long> parent = std::exchange(phone.to_amend, std::nullopt);
        const bool amends = parent && sent % reroll_period == 0;
        const std::string what = amends ? fmt::format("amend?reroll=0&id={}", *parent)
                                        : fmt::format("roll?formula={}", formulas.at(sent % formulas.size()));
        requests_.emplace_back(table_.port, phone)
            .socket.get(fmt::format("/api/{}&token={}&key={}", what, table_.token, phone.key));
        ++sent;
        amended += amends ? 1U : 0U;
    }

    void await(const std::function<bool()>& condition) {
        REQUIRE(eventually([&] {
            listen();
            return condition();
        }));
    }

    std::deque<Phone> phones;
    std::size_t sent = 0;
    std::size_t amended = 0;
    Totals replied;

private:
    struct Request {
        Request(std::uint16_t port, Phone& sender) : socket(port), phone(sender) {}

        Socket socket;
        Phone& phone;
    };

    void listen() {
        std::ranges::for_each(phones, &Phone::listen);
        requests_.remove_if([&](Request& request) {
            request.socket.read();
            const auto answer = request.socket.take_answer();
            if (answer) {
                INFO(answer->body);
                REQUIRE(answer->code == 200);
                request.phone.to_amend = note_total(replied, nlohmann::json::parse(answer->body));
            }
            return answer.has_value();
        });
    }

    server::RunningTable table_;
    std::list<Request> requests_;
};

struct Reading {
    double resident = 0; ///< In megabytes, as is the next.
    double own = 0; ///< Without the pages of libraries, which the system takes back and so could hide a leak.
    long threads = 0;
    long files = 0;
};

Reading reading_of(const std::filesystem::path& process) {
    const auto count = [&](const char* folder) {
        return std::distance(std::filesystem::directory_iterator{process / folder}, {});
    };
    double resident = 0;
    double shared = 0;
    std::ifstream{process / "statm"} >> resident >> resident >> shared;
    const double megabytes = getpagesize() / 1e6;
    return {resident * megabytes, (resident - shared) * megabytes, count("task"), count("fd")};
}

/// What is in use for a moment comes and goes, but a leak raises even the least.
Reading least_of(std::span<const Reading> readings) {
    const auto least = [&](auto member) { return std::ranges::min(readings, {}, member).*member; };
    return {least(&Reading::resident), least(&Reading::own), least(&Reading::threads),
            least(&Reading::files)};
}

server::RunningTable table_of(const GuiTest& test) {
    store::Store store{test.data.path()};
    return {server::find_running_table(store).port, server::Tokens{store}.of(server::Role::play)};
}

class Evening {
public:
    Evening()
        : app_((
              save_settings(test_, {{"window", R"({"x":0,"y":0,"width":640,"height":400,"maximised":false})"},
                                    {"speed", "2"}}),
              test_.open({"--serve", "--port", "0"}))),
          party_(table_of(test_)),
          process_("/proc/" +
                   std::to_string(std::stoi(test_.screen.xdotool({"getwindowfocus", "getwindowpid"})))) {
        // Their chips move all that is below them.
        app_.find({"player", party.back().front()});
    }

    /// Each ends with the window as it began, so that the readings can be compared.
    Reading play_turn(std::size_t turn) {
        const std::size_t end = made_ + rolls_in_a_turn;
        type_formula(formulas.at(turn % formulas.size()));
        crowd();
        // Input is taken in order, so after this no sweep is left over to catch a later roll.
        choose_theme(themes.at(turn % themes.size()));
        for (const auto& [width, height] : sizes) {
            begin(true);
            app_.resize(width, height);
            skip();
            for (int pair = 0; pair < 4; ++pair) {
                for (const bool by_key : {false, true}) {
                    begin(by_key);
                    skip();
                }
            }
        }
        while (made_ < end) { // These land in their own time.
            begin(false);
            await_results();
        }
        app_.frame_where([](const Frame& frame) { return !frame.busy; });
        return reading_of(process_);
    }

    void check_history() {
        Totals stored;
        Totals from_phones;
        const auto history = nlohmann::json::parse(ask(test_, {"history", "--json"}));
        for (const nlohmann::json& roll : history) {
            stored.emplace(roll.at("id"), roll.at("total"));
            if (const nlohmann::json& player = roll.at("player");
                player.is_string() && !player.get<std::string>().empty())
                from_phones.emplace(roll.at("id"), roll.at("total"));
        }
        fmt::print("\n| Measure | Count |\n|---|---|\n| Rolls made, by key and by phone | {}, {} |\n"
                   "| Of those, rerolls | {} |\n| Thrown in 3D | {} |\n| Seen by each phone | {} |\n| In the "
                   "history | {} |\n\n",
                   made_ - party_.sent, party_.sent, party_.amended, viewer().thrown, viewer().seen.size(),
                   history.size());
        CHECK(history.size() == made_);
        CHECK(app_.rolls(made_).size() == made_);
        // In brackets, so that a failure does not print thousands of rolls.
        for (const Phone& phone : party_.phones)
            CHECK((stored == phone.seen));
        CHECK((from_phones == party_.replied));
        CHECK(3 * viewer().thrown > made_);
        CHECK(app_.process().errors().empty());
    }

    void take_picture() const {
        CHECK(Process{{"xwd", "-root", "-silent", "-out", "evening.xwd"}, test_.screen.environment()}
                  .finish() == 0);
    }

private:
    const Phone& viewer() const { return party_.phones.front(); }

    void choose_theme(const std::string& name) {
        app_.click({"settings"});
        app_.click({"settings-section", "Theme"});
        app_.click({"theme", name});
        app_.find({"theme", name, "chosen"});
        app_.click({"roll-page"});
        app_.find({"clear-table"});
        app_.click({"formula"});
        app_.find({.id = "formula", .focused = true});
    }

    void type_formula(const std::string& formula) {
        retype(app_, "formula", formula);
        app_.find({.id = "formula", .value = formula, .focused = true});
    }

    void roll(bool by_key, std::size_t count = 1) {
        made_ += count;
        if (by_key)
            app_.press(Words(count, "Return"));
        while (!by_key && count-- > 0)
            party_.roll();
    }

    /// Rolls, and waits until the dice are in the air.
    void begin(bool by_key) {
        const std::size_t before = viewer().begun;
        roll(by_key);
        party_.await([&] { return viewer().begun > before; });
    }

    void skip() {
        app_.press({"Escape"});
        await_results();
    }

    /// Both sides roll without waiting, so that the tray overflows, and the table is swept until all have
    /// landed.
    void crowd() {
        for (int burst = 0; burst < 7; ++burst)
            roll(burst % 2 == 1, 9);
        party_.await([&] {
            if (!has_all_results())
                app_.press({"ctrl+l"});
            return has_all_results();
        });
    }

    bool has_all_results() const {
        const auto has_all = [&](const Phone& phone) { return phone.seen.size() >= made_; };
        return std::ranges::all_of(party_.phones, has_all) && party_.replied.size() >= party_.sent;
    }
    void await_results() {
        party_.await([&] { return has_all_results(); });
    }

    GuiTest test_;
    App app_;
    Party party_;
    std::filesystem::path process_;
    std::size_t made_ = 0;
};

} // namespace

TEST_CASE("An evening leaves memory flat and the history complete") {
    const char* asked = std::getenv("DIECAST_EVENING_ROLLS");
    const std::size_t turns =
        std::max<std::size_t>(1, std::stoul(asked ? asked : "5000") / rolls_in_a_turn / 10);
    Evening evening;
    std::vector<Reading> tenths;
    fmt::print(
        "| Rolls | Resident memory | Of which its own | Threads | Open files |\n|---|---|---|---|---|\n");
    for (std::size_t turn = 0; tenths.size() < 10;) {
        std::vector<Reading> readings;
        while (readings.size() < turns)
            readings.push_back(evening.play_turn(turn++));
        const Reading& least = tenths.emplace_back(least_of(readings));
        fmt::print("| {} | {:.1f} MB | {:.1f} MB | {} | {} |\n", turn * rolls_in_a_turn, least.resident,
                   least.own, least.threads, least.files);
        std::ignore = std::fflush(stdout);
    }
    evening.take_picture();
    evening.check_history();

    const Reading warm = least_of(std::span{tenths}.subspan(warm_tenths, 2));
    const Reading late = least_of(std::span{tenths}.last(2));
    CHECK(late.own <= warm.own + most_megabytes_gained);
    CHECK(late.threads <= warm.threads);
    CHECK(late.files <= warm.files);
}
