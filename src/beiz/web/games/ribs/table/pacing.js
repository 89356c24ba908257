// Ribs' pauses, in milliseconds. Python reads this file too, so the export must be JSON.
//
// shown     the least time for which the page shows each event
// bots      how long the server's bots wait at pace 1. After a deal, they wait for its last reveal too
// perSeat   is added to a reveal for each seat, because more pairs take longer to read

export default {
  "shown": { "dealt": 200, "called": 110, "laid": 200, "revealed": 2800, "cleared": 200, "perSeat": 120 },
  "bots": { "call": 700, "pair": 900, "reveal": 3000, "perSeat": 300, "deal": 4000 }
};
