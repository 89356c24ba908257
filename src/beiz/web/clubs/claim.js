// A personal link, which gives a player their name on the roster or makes them an organiser.
// It asks first, so that neither a chat app's preview nor the wrong phone uses it up.

import { api } from "../base/api.js";
import { h } from "../base/dom.js";
import { preferences } from "../base/preferences.js";
import { field } from "../base/ui/controls.js";
import { t } from "../i18n/translate.js";
import { stored } from "../players/identity.js";
import { panel } from "../players/section.js";
import { fetchServerInfo, nameBox } from "../room/client/server-info.js";
import { form, submitButton } from "./forms.js";
import { frame } from "./layout.js";
import { ask, clubPath, needPlayer, roleIn } from "./requests.js";
import { nameText } from "./texts.js";

/** @param {string} id the club's @param {string} code @returns {import("./live-page.js").Screen<any>} */
export function claimScreen(id, code) {
  const enter = () => location.replace(`#club=${id}`);

  /** @param {string} name */
  async function claim(name) {
    await needPlayer(name);
    await ask("POST", `${clubPath(id)}/claims`, { code });
    enter();
  }

  async function fetch() {
    const role = await roleIn({ id });
    const offer = await api("GET", `${clubPath(id)}/invitation`, undefined, { token: code, retries: 2 }).catch((error) => {
      if (role) enter();
      throw error;
    });
    // People keep their link, and open it again to get to the club.
    if (offer.organiser ? role?.organiser : offer.claimed && role?.member) enter();
    return { ...offer, serverInfo: await fetchServerInfo() };
  }

  /** @param {any} offer */
  function question({ name, organiser, claimed, serverInfo }) {
    if (claimed) {
      const text = t("If you used it on another device, add this one there, under “Your page”. Or ask an organiser for a new link.");
      return panel(t("This link has been used"), h("p", null, text));
    }
    if (organiser) {
      const fields = form(!stored().player && field(t("Your name"), nameBox(serverInfo)));
      return panel(t("You are invited to organise this club"), fields, submitButton(t("Become an organiser"), () => claim(preferences().name)));
    }
    const text = t("This phone will then show where you sit, and the rankings.");
    return panel(t("Are you {name}?", { name: nameText(name) }), h("p", null, text), submitButton(t("This is me"), () => claim(nameText(name))));
  }

  return { fetch, view: ({ data }) => frame({ title: data.club, back: null }, question(data)) };
}
