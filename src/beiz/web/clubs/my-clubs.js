// The player's clubs, and making a new one.

import { randomId } from "../base/device.js";
import { h } from "../base/dom.js";
import { preferences } from "../base/preferences.js";
import { button, field } from "../base/ui/controls.js";
import { t } from "../i18n/translate.js";
import { stored } from "../players/identity.js";
import { panel } from "../players/section.js";
import { fetchServerInfo, nameBox } from "../room/client/server-info.js";
import { form, nameField, openForm, submitButton } from "./forms.js";
import { frame, lineList, lineText, linkLine, note } from "./layout.js";
import { create, myClubs, needPlayer } from "./requests.js";

/** @returns {import("./live-page.js").Screen<{clubs: Awaited<ReturnType<typeof myClubs>>, serverInfo: import("../room/client/server-info.js").ServerInfo}>} */
export function myClubsScreen() {
  const draft = { name: "", key: randomId() };

  async function make() {
    await needPlayer(preferences().name);
    location.hash = `club=${(await create("/api/clubs", draft)).id}`;
  }

  return {
    fetch: async () => ({ clubs: await myClubs(), serverInfo: await fetchServerInfo() }),
    view({ data: { clubs, serverInfo } }) {
      const fields = () => [nameField(t("Name of the club"), draft, "name"), !stored().player && field(t("Your name"), nameBox(serverInfo))];
      const lines = clubs.map(({ id, name, organiser }) => linkLine(`#club=${id}`, lineText(name, [organiser && t("Organiser")])));
      const another = () => openForm(t("A new club"), fields, t("Make the club"), make);
      const pitch = t("Beiz draws the tables and keeps the ranking, with real cards or online. Members need no phone.");
      return frame(
        { title: t("Clubs and tournaments"), back: "/" },
        clubs.length
          ? panel(t("Your clubs"), lineList(lines), button(t("A new club"), another, { icon: "plus" }))
          : panel(t("A new club"), h("p", null, pitch), form(fields()), submitButton(t("Make the club"), make)),
        note(t("To join a club, ask its organiser for your personal link.")),
      );
    },
  };
}
