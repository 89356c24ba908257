// The WebSocket over which the server pushes a shared evening's changes.

import { toast } from "../../base/ui/notices.js";
import { messageText } from "../../i18n/names.js";
import { RETRY_MS, detachAfterError, pathOf, receive } from "./sync.js";

/** The server sends a message at least every 15 seconds, so a longer silence means a dead connection. */
const SILENCE_MS = 40_000;

/**
 * Listens to a shared evening and reconnects when needed. Returns a function that stops it.
 * @param {string} id @param {string} slate @param {(connected: boolean) => void} onConnection
 */
export function watch(id, slate, onConnection) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  /** @param {number} pause */
  function reconnectAfter(pause) {
    clearTimeout(timer);
    timer = setTimeout(connect, pause);
  }

  /** @param {MessageEvent} event */
  function onMessage({ data }) {
    const message = JSON.parse(data);
    if (message.error) return message.error.code === "no-slate" && detachAfterError(id, message.error);
    reconnectAfter(SILENCE_MS);
    onConnection(true);
    try {
      if (message.evening) receive(id, message);
    } catch (error) {
      onConnection(false);
      toast(messageText(error));
    }
  }

  function connect() {
    stop();
    onConnection(false);
    reconnectAfter(SILENCE_MS);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${pathOf(slate)}/events`);
    socket.onmessage = onMessage;
    socket.onclose = () => {
      onConnection(false);
      reconnectAfter(RETRY_MS);
    };
  }

  // A locked phone drops its sockets without a close event.
  const wake = () => document.hidden || connect();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  reconnectAfter(0);
  return () => {
    removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
    stop();
  };
}
