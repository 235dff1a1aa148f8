// The routes under /api/, other than those for rolling and joining. docs/http.md describes them.
#pragma once

#include "base/job_queue.hpp"
#include "notebook/notebook.hpp"
#include "server/http.hpp"
#include "server/settings.hpp"

namespace diecast::pages {
class StylePreviews;
} // namespace diecast::pages

namespace diecast::server {

/// A request whose token has been accepted.
struct ApiCall {
    Role role = Role::watch;
    std::optional<game::Player> player; ///< If it came with a player's key.
    std::optional<Bridge> bridge;       ///< If it came with the bridge token. That bridge is on.
    std::string client;                 ///< Whose rate limit and share of the queues it uses.
    Fields fields;
    double now = 0;
    Reply reply;

    bool from_game_master() const { return role == Role::control; }
};

/// Runs the slow part of calls off the game's thread. The game master has a queue apart, so as never to wait
/// behind a player, and so has each other client while there are queues to spare.
class SlowCalls {
public:
    explicit SlowCalls(const std::function<void()>& wake);

    /// False if too many are waiting, from this client or from all.
    bool post(const ApiCall& call, base::JobQueue::Job job);
    /// Finishes the calls whose jobs are done.
    void complete();

private:
    base::JobQueue& queue_for(const ApiCall& call);

    base::JobQueue game_master_;
    std::deque<base::JobQueue> audience_;
};

/// For a player who came without a key.
Response not_joined();

/// Reads `rules`.
Result<dice::Rules> rules_of(const ApiCall& call, dice::Rules otherwise = dice::Rules::standard);
/// Reads `field`, `rules` and `from`. Only the game master's may use named numbers, the character and
/// notes.
Result<dice::Formula> formula_of(const ApiCall& call, const notebook::Notebook& notebook,
                                 std::string_view field = "formula");
/// The same, for a `formula` in which `;` may separate rolls. They come as `varied_as_asked` gives them.
Result<std::vector<dice::Formula>> formulas_of(const ApiCall& call, const notebook::Notebook& notebook);
/// With the call's `advantage` and `critical`.
Result<std::vector<dice::Formula>> varied_as_asked(const ApiCall& call,
                                                   std::span<const dice::Formula> formulas);

void answer_odds(const ApiCall& call, const notebook::Notebook& notebook, SlowCalls& slow);
Response check_formula(const ApiCall& call, const notebook::Notebook& notebook);
Response history_page(const ApiCall& call, const game::RollHistory& history, store::Store& store);
Response all_presets(game::Presets& presets);
Response all_colours();
/// The names of the styles, and the dice of the user's packs.
Response pack_contents(const game::PackLibrary& packs);
/// Reads `style`, and gives its name as its pack spells it. Empty if none is given.
Result<std::string> style_of(const ApiCall& call, const game::PackLibrary& packs);
/// Of `style`, or else of the theme's dice, in `colour` if that is given.
Response style_preview(const ApiCall& call, const game::Game& game, pages::StylePreviews& previews);

/// The state of the verified game, unless the change that was just asked of it has failed.
Response verified_state(const game::VerifiedGame& verified, const Status& change = Done{});
Response verified_log(const game::VerifiedGame& verified);
Response add_phrase(const ApiCall& call, game::VerifiedGame& verified, const game::Players& players);

} // namespace diecast::server
