// The WebSocket over which the server says that a club has changed.

import { stored } from "../players/identity.js";

/** The server sends a message at least every 15 seconds, so a longer silence means a dead connection. */
const SILENCE_MS = 40_000;
const RETRY_MS = 3000;
const REFUSED = [4401, 4403, 4404];

/**
 * Listens until the returned function is called.
 * @param {string} path of a club, a tournament or a season
 * @param {(revision: number | null) => void} onNews gets null when the connection is lost or refused
 */
export function followEvents(path, onNews) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  /** @param {number} pause @param {() => void} action */
  function after(pause, action) {
    clearTimeout(timer);
    timer = setTimeout(action, pause);
  }

  function onSilence() {
    onNews(null);
    connect();
  }

  function connect() {
    hangUp();
    after(SILENCE_MS, onSilence);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/events`);
    socket.onopen = () => socket?.send(JSON.stringify({ token: stored().player?.token }));
    socket.onmessage = ({ data }) => {
      const { revision } = JSON.parse(data);
      after(SILENCE_MS, onSilence);
      if (revision !== undefined) onNews(revision);
    };
    socket.onclose = ({ code }) => {
      if (REFUSED.includes(code)) hangUp();
      else after(RETRY_MS, connect);
      onNews(null);
    };
  }

  // A locked phone drops its sockets without a close event.
  const wake = () => document.hidden || connect();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  connect();
  return () => {
    removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
    hangUp();
  };
}
