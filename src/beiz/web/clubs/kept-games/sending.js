// Matches the names on kept slates to members, and adds their games to the club's tournaments.

import { t } from "../../i18n/translate.js";
import { playerKey } from "../../slate/model/players.js";
import { asSeatings } from "../games.js";
import { LONGEST_NAME, ask, clubPath, create, tournamentPath } from "../requests.js";
import { dateText } from "../texts.js";

/**
 * @typedef {import("../requests.js").Club} Club
 * @typedef {{tournament?: import("../requests.js").Tournament, season?: import("../requests.js").Season}} Target
 * @typedef {{state: import("../../slate/model/evening.js").EveningState, date: string, isTicked: boolean}} KeptGame
 */

export const NEW_MEMBER = "new member";
export const NEW_GUEST = "new guest";

/** A key and a name for each seat. A sheet may give both partners their team's name. @param {KeptGame} game @returns {[string, string][]} */
export function peopleIn({ state: { evening } }) {
  const keys = evening.names.map(playerKey);
  return evening.names.map((name, seat) => {
    const earlier = keys.slice(0, seat).filter((key) => key === keys[seat]).length;
    return [`${earlier} ${keys[seat]}`, earlier ? `${name} (${earlier + 1})` : name];
  });
}

/** The one member with this name, or else the one whose name has these words. @param {Club} club @param {string} name */
export function likeliestMember({ members }, name) {
  const key = playerKey(name);
  const same = members.filter((member) => playerKey(member.name ?? "") === key);
  const found = same.length ? same : members.filter((member) => key.split(" ").every((word) => playerKey(member.name ?? "").split(" ").includes(word)));
  return found.length === 1 ? found[0].id : NEW_MEMBER;
}

/** Puts the new people on the roster, and their ids into `matches`. @param {Club} club @param {KeptGame[]} games @param {Map<string, string>} matches */
async function addPeople(club, games, matches) {
  for (const kind of [NEW_MEMBER, NEW_GUEST]) {
    const people = [...new Map(games.flatMap(peopleIn))].filter(([key]) => matches.get(key) === kind);
    if (!people.length) continue;
    const names = people.map(([, name]) => [...name].slice(0, LONGEST_NAME).join(""));
    const { members } = await create(`${clubPath(club.id)}/members`, { names, guest: kind === NEW_GUEST });
    people.forEach(([key], index) => matches.set(key, members[index].id));
    club.members.push(...members);
  }
}

/** @param {string} tournament @param {KeptGame[]} games @param {Map<string, string>} matches */
async function addTo(tournament, games, matches) {
  const inOrder = [...games].sort((one, other) => one.state.evening.started - other.state.evening.started);
  const sent = inOrder.map((game) => ({ members: peopleIn(game).map(([key]) => matches.get(key)), evening: game.state.evening }));
  await create(`${tournamentPath(tournament)}/games`, { games: sent });
  for (const game of games) game.isTicked = false;
}

/** Makes a finished evening of one day's games, or none if they are refused. @param {Club} club @param {KeptGame[]} games @param {Map<string, string>} matches */
async function addEvening(club, games, matches) {
  const [{ date, state }] = games;
  const setups = asSeatings(games.map((game) => game.state.evening));
  const seatings = [...new Map(setups.map((setup) => [setup.players, setup])).values()];
  const hasMixedRules = new Set(setups.map((setup) => JSON.stringify(setup))).size > seatings.length;
  const fields = { name: dateText(date), date, game: state.evening.game, seatings, ...(hasMixedRules && { rank_by: "places" }) };
  const { id } = await create(`${clubPath(club.id)}/tournaments`, fields);
  await addTo(id, games, matches).catch(async (error) => {
    await ask("DELETE", tournamentPath(id));
    throw error;
  });
  club.tournaments.push({ ...(await ask("PATCH", tournamentPath(id), { finished: true })), rounds: games.length });
}

/**
 * Each game that has been added is unticked, so that a second try sends only the rest.
 * @param {Club} club @param {Target} target @param {KeptGame[]} games @param {Map<string, string>} matches
 */
export async function sendGames(club, { tournament }, games, matches) {
  for (const game of games) {
    const known = peopleIn(game).map(([key, name]) => ({ id: matches.get(key), name })).filter(({ id }) => id !== NEW_MEMBER && id !== NEW_GUEST);
    const twice = known.find(({ id }, index) => known.findIndex((each) => each.id === id) < index);
    if (twice) throw new Error(t("{name} would play twice at once.", twice));
  }
  await addPeople(club, games, matches);
  if (tournament) return addTo(tournament.id, games, matches);
  const dayOf = (/** @type {KeptGame} */ { date, state }) => `${date} ${state.evening.game}`;
  for (const day of new Set(games.map(dayOf))) {
    const held = club.tournaments.find(({ date, game }) => `${date} ${game}` === day);
    const ofDay = games.filter((game) => dayOf(game) === day);
    await (held ? addTo(held.id, ofDay, matches) : addEvening(club, ofDay, matches));
  }
}
