// The switch for notifications, or the reason why this device cannot have them.

import { ApiError } from "../base/api.js";
import { isInstalled } from "../base/device.js";
import { h } from "../base/dom.js";
import { toggle } from "../base/ui/controls.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { syncSeats } from "../players/seats.js";
import { fetchKnown, isSubscribed, subscribe, unsubscribe } from "./subscription.js";

// An iPad calls itself a Mac, and a Mac has no touch screen.
const isIos = () => /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** @param {import("./subscription.js").Known | null} known */
function obstacle(known) {
  if (!isSecureContext) return t("Notifications need HTTPS, and this address has none.");
  if (known?.key === null) return t("The host of this server has switched notifications off.");
  if (isIos() && !isInstalled()) {
    return t("An iPhone or iPad notifies only from the home screen. Tap Share, then Add to Home Screen. If Beiz does not know you there, make a link with “Add a device” on your page here, and paste it into the box for table codes there.");
  }
  if (!(navigator.serviceWorker && window.PushManager && window.Notification)) return t("This browser cannot receive notifications.");
  if (Notification.permission === "denied") return t("This browser blocks notifications from Beiz. Allow them in its settings for this site.");
  return null;
}

/** Asks the server, and gives the view. @param {() => void} redraw */
export async function notificationSetting(redraw) {
  /** @type {import("./subscription.js").Known | null} */
  let known = null;
  /** The switch's position while a change is under way. @type {boolean | null} */
  let wanted = null;
  let failure = "";

  /** @param {unknown} error */
  function fail(error) {
    failure = error instanceof ApiError ? messageText(error) : t("This browser could not reach its push service. Some have it switched off.");
  }

  /** @param {boolean} on */
  async function change(on) {
    if (wanted !== null) return;
    [wanted, failure] = [on, ""];
    redraw();
    try {
      if (!on) await unsubscribe();
      // Safari asks only straight after a tap, so nothing is awaited before.
      else if ((await Notification.requestPermission()) === "granted") await subscribe(await fetchKnown());
      known = await fetchKnown();
    } catch (error) {
      fail(error);
    }
    wanted = null;
    redraw();
  }

  // A seat from a personal link may have no player yet.
  known = await syncSeats().then(fetchKnown).catch((error) => (fail(error), null));
  return () => {
    const reason = obstacle(known);
    if (reason) return h("p", { class: "muted" }, reason);
    const isOn = wanted ?? (known !== null && isSubscribed(known));
    const note = t("Of your turn in a slow game, and of a new round in your club. No card is ever in it.");
    return [toggle(t("Notify this device"), isOn, change, note), failure && h("p", { role: "alert" }, failure)];
  };
}
