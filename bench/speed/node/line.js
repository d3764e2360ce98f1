// One player's WebSocket. It parses nothing until asked, so that the generator stays light.
import { once } from "node:events";
import { createRequire } from "node:module";

// Unlike an import, this heeds NODE_PATH, so the tests can run without the peers.
const WebSocket = createRequire(import.meta.url)("ws");

export class Line {
  /** The newest message that began with `keeps`. */
  kept = null;
  #awaited = null;

  /** `screen` sees the start of each message first, and throws if it is a refusal. */
  static async open(url, keeps, screen) {
    const line = new Line();
    line.socket = new WebSocket(url.replace("http", "ws"), { skipUTF8Validation: true });
    line.socket.on("upgrade", (response) => {
      line.tcp = response.socket;
    });
    line.socket.on("message", (data) => {
      const start = data.toString("latin1", 0, 40);
      screen(start, data, line);
      if (start.startsWith(keeps)) line.kept = data;
      if (line.#awaited?.matches(start, data)) line.#awaited.resolve(data);
    });
    line.socket.on("close", (code) => {
      if (!line.closing) throw new Error(`The server closed a socket, with code ${code}.`);
    });
    await once(line.socket, "open");
    return line;
  }

  /** All that the server has sent, framing and handshake included. */
  get bytes() {
    return this.tcp.bytesRead;
  }

  /** The next message that begins with `prefix`, and holds `mark` if one is given. */
  next(prefix, mark) {
    const matches = (start, data) => start.startsWith(prefix) && (!mark || data.includes(mark));
    return new Promise((resolve) => {
      this.#awaited = { matches, resolve };
    });
  }

  async close() {
    this.closing = true;
    this.socket.close();
    await once(this.socket, "close");
  }
}

/** A line that speaks just enough of Socket.IO 4, and keeps the newest of one event. */
export async function openSocketIo(url, namespace, auth, keeps) {
  const event = (name) => `42${namespace},["${name}"`;
  const [error, greeting] = [event("error"), `40${namespace},${JSON.stringify(auth)}`];
  const line = await Line.open(`${url}/?EIO=4&transport=websocket`, event(keeps), screen);
  function screen(start, data, { socket }) {
    if (start === "2") socket.send("3");
    else if (start.startsWith("0")) socket.send(greeting);
    else if (start.startsWith(error) || start.startsWith("44")) throw new Error(String(data));
  }
  await line.next("40");
  return Object.assign(line, {
    emit: (...parts) => line.socket.send(`42${namespace},${JSON.stringify(parts)}`),
    hear: (name, mark) => line.next(event(name), mark),
    read: (data = line.kept) => JSON.parse(data.subarray(data.indexOf("["))).slice(1),
  });
}

export async function post(url, body, token) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  const reply = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${url}: ${await reply.text()}`);
  return reply.json();
}
