// A WebSocket that reconnects by itself. A phone that was locked or changed its network often holds a
// socket that looks open and is dead, so only an answer counts as a sign of life.

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 4_000;
const OPEN_WITHIN_MS = 8_000;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 4_000;
const FINAL_CODES = [4401, 4403, 4404, 4422];

/**
 * @param {string} path
 * @param {object} client
 * @param {() => object} client.hello the first message of each socket
 * @param {(message: any) => void} client.onMessage
 * @param {(refusal: any) => void} client.onLost after each failure, with the server's reason if any
 * @param {(status: number) => void} client.onRefused when trying again would not help
 */
export function connect(path, { hello, onMessage, onLost, onRefused }) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {unknown} */
  let refusal = null;
  let failures = 0;
  let wanted = true;
  // One timer serves for whichever comes next: a ping, giving up on an answer, or a new try.
  let timer = 0;

  /** @param {number} milliseconds @param {() => void} step */
  function next(milliseconds, step) {
    clearTimeout(timer);
    timer = setTimeout(step, milliseconds);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function fail() {
    drop();
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures++);
    // Spread out, so that a whole club does not return to a restarted server at once.
    next(pause * (0.5 + Math.random() / 2), open);
    onLost(refusal);
  }

  function ping() {
    socket?.send('{"ping":true}');
    next(ANSWER_WITHIN_MS, fail);
  }

  function open() {
    drop();
    [wanted, refusal] = [true, null];
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.onopen = () => socket?.send(JSON.stringify(hello()));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      refusal = message.error;
      if (refusal) return;
      failures = 0;
      next(PING_EVERY_MS, ping);
      onMessage(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CODES.includes(code)) return fail();
      close();
      onRefused(code - 4000);
    };
    next(OPEN_WITHIN_MS, fail);
  }

  function close() {
    wanted = false;
    drop();
  }

  function wake() {
    if (!wanted || document.hidden) return;
    if (!socket) open();
    else if (socket.readyState === WebSocket.OPEN) ping();
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", () => wanted && fail());
  addEventListener("pagehide", drop);
  addEventListener("pageshow", (event) => event.persisted && wake());
  open();
  return { reopen: open, close };
}
