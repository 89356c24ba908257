// The pauses that all games share, in milliseconds. A game's own are in games/NAME/table/pacing.js.
// Python reads these files too (room/games/pacing.py), so what follows the export must be JSON.
//
// move      before a bot's ordinary move, in a lesson and at a Coiffeur table
// deal      how long the hands of a finished deal stay up, if nobody touches them
// terminal  after a bot's move in `beiz play`

export default { "move": 800, "deal": 6000, "terminal": 500 };
