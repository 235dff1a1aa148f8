// What the worker tells the table, and the popup tells the user, about the game's page.

/** A tab in the background may run its timers only once a minute. */
const silenceMilliseconds = 90_000;

/**
 * An empty string if all is well.
 * @param {Roll20State} state
 */
export const problemOf = ({ game }) =>
    game && Date.now() - game.time < silenceMilliseconds ? game.problem : "No Roll20 game is open. Open one, or reload its tab.";
