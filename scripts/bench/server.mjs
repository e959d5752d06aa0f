import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const CONTENT_TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".mjs", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

/** Serves a folder on loopback while `work` runs. Every file is gzipped beforehand. */
export async function whileServing(folder, work) {
  const bodies = new Map();
  for (const name of readdirSync(folder, { recursive: true })) {
    const path = join(folder, name);
    if (statSync(path).isFile()) bodies.set(`/${name}`, gzipSync(readFileSync(path)));
  }

  const sent = [];
  const server = createServer(({ url }, response) => {
    const body = bodies.get(url);
    if (!body) return response.writeHead(404).end();
    sent.push({ url, bytes: body.length, at: Date.now() });
    response.writeHead(200, {
      "Content-Type": CONTENT_TYPES.get(extname(url)) ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Content-Length": body.length,
      "Cache-Control": "max-age=600",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work({ address: `http://127.0.0.1:${server.address().port}/index.html`, sent });
  } finally {
    server.close();
  }
}
