// Reads {name: JSON Schema} on standard input, and writes {name: TypeScript}.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = { bannerComment: "", additionalProperties: false, ignoreMinAndMaxItems: true };
const modules = {};
for (const [name, schema] of Object.entries(await json(process.stdin))) {
  modules[name] = await compile(schema, "Types", options);
}
process.stdout.write(JSON.stringify(modules));
