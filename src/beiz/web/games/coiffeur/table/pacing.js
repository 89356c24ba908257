// Coiffeur's pauses, in milliseconds. Python reads this file too, so the export must be JSON.
//
// shown     the least time for which the page shows each event
// bots      how long the server's bots wait at pace 1, after a declaration or pass, and a trick

export default {
  "shown": { "dealt": 300, "passed": 350, "declared": 1000, "played": 220, "taken": 1400, "cleared": 200 },
  "bots": { "contract": 1500, "trick": 2000 }
};
