// node old-server.cjs DATABASE: the old Stone Age server on a free port.
// It has no accounts of its own, so it is lent guests like Rumpus's.
const { randomBytes } = require("node:crypto");
const { createServer } = require("node:http");
const { createStoneAgeSocket } = require("@gagandeep023/stone-age-backend/backend");
const express = require("express");

const users = new Map();
const app = express().post("/api/guests", express.json(), (request, response) => {
  const id = randomBytes(8).toString("hex");
  users.set(id, { id, name: request.body.name });
  response.json({ id, token: id });
});
const server = createServer(app);
createStoneAgeSocket(server, {
  dbPath: process.argv[2],
  corsOrigins: [],
  validateSession: async (token) => token,
  getUserById: async (id) => users.get(id),
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
