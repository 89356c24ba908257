// The WebSockets over which the server pushes the changes of shared evenings.

import { toast } from "../../base/ui/notices.js";
import { messageText } from "../../i18n/names.js";
import { finishFollowing, followNextGame } from "./following.js";
import { RETRY_MS, pathOf, receive } from "./sync.js";

/** The server sends a message at least every 15 seconds, so a longer silence means a dead connection. */
const SILENCE_MS = 40_000;

/**
 * Listens to a shared evening and reconnects when needed. Returns a function that stops it.
 * @param {string} id @param {string} slate @param {(connected: boolean) => void} onConnection
 */
function watch(id, slate, onConnection) {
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
    // If either request fails, the next message or connection tries again.
    if (message.error?.code === "no-slate") finishFollowing(id, message.error).catch(() => {});
    if (message.error) return;
    reconnectAfter(SILENCE_MS);
    onConnection(true);
    try {
      if (message.evening) receive(id, message);
      followNextGame(id).catch(() => {});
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

/** By the evening's local id. @type {Map<string, {slate: string, connected: boolean, stop(): void}>} */
const watched = new Map();

/** Whether the server's changes reach this evening now. @param {string} id */
export const isConnected = (id) => watched.get(id)?.connected ?? false;

/**
 * Listens to those of these evenings that are shared, and to no others.
 * @param {import("./store.js").StoredEvening[]} evenings @param {() => void} onConnection
 */
export function watchOnly(evenings, onConnection) {
  for (const [id, { slate, stop }] of watched) {
    if (evenings.some((stored) => stored.id === id && stored.live?.id === slate)) continue;
    stop();
    watched.delete(id);
  }
  for (const { id, live } of evenings) {
    if (!live || watched.has(id)) continue;
    const watcher = { slate: live.id, connected: false, stop() {} };
    watched.set(id, watcher);
    watcher.stop = watch(id, live.id, (connected) => {
      if (connected === watcher.connected) return;
      watcher.connected = connected;
      onConnection();
    });
  }
}
