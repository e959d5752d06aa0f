import { once } from "node:events";
import fs from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../src/cli/serve.ts";
import { onDisk } from "../system/systems.ts";

async function start() {
  const { cwd } = onDisk({
    "secret.txt": "secret",
    "web/index.html": "page",
    "web/assets/a b.js": "script",
    "web/out.txt": "-> ../secret.txt",
    "web/up": "-> ..",
    "web-private/secret.txt": "secret",
    "outside/a b.js": "secret",
  });
  const server = await serve(`${cwd}/web`, 0);
  onTestFinished(() => void server.close());
  const { address: host, port } = server.address();
  // `fetch` would tidy the path before sending it.
  const ask = async (path, method = "GET") => {
    const [response] = await once(request({ host, port, path, method }).end(), "response");
    return [response.statusCode, response.headers["content-type"], await text(response)];
  };
  return { cwd, host, port, ask };
}

test("serves the page and its assets, on loopback", async () => {
  const { host, ask } = await start();
  expect(host).toBe("127.0.0.1");
  expect(await ask("/?x=1")).toEqual([200, "text/html; charset=utf-8", "page"]);
  expect(await ask("/assets/a%20b.js")).toEqual([200, "text/javascript; charset=utf-8", "script"]);
  expect((await ask("/", "POST"))[0]).toBe(405);
});

test("serves nothing outside its folder", async () => {
  const { cwd, port, ask } = await start();
  const ways = ["/../", "/assets/../../", "/%2e%2e/", "/%252e%252e/", "/..%2f", "/..\\", "/..%5c"];
  ways.push("/%c0%ae%c0%ae/", "/../web-private/", "/up/", `${cwd}/`, `/${cwd}/`);
  ways.push(`http://127.0.0.1:${port}/../`);
  for (const path of [...ways.map((way) => `${way}secret.txt`), "/out.txt", "/assets/"]) {
    expect((await ask(path))[0], path).toBe(404);
  }
});

test("serves a new build, but nothing that has become a symlink", async () => {
  const { cwd, ask } = await start();
  fs.rmSync(`${cwd}/web/assets`, { recursive: true });
  fs.symlinkSync("../outside", `${cwd}/web/assets`);
  fs.rmSync(`${cwd}/web/index.html`);
  fs.symlinkSync("../secret.txt", `${cwd}/web/index.html`);
  expect([(await ask("/assets/a%20b.js"))[0], (await ask("/"))[0]]).toEqual([404, 404]);
  fs.writeFileSync(`${cwd}/web/new.js`, "new");
  expect((await ask("/new.js"))[2]).toBe("new");
});

test("refuses malformed requests, and goes on serving", async () => {
  const { host, port, ask } = await start();
  for (const target of ["/%", "/%00", "/%ff", "//", "*", "", "/\0", "/a b", "/".repeat(20_000)]) {
    const socket = connect(port, host);
    socket.write(`GET ${target} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
    expect(await text(socket), target.slice(0, 9)).toMatch(/^HTTP\/1.1 4\d\d /);
  }
  expect((await ask("/"))[2]).toBe("page");
});

test("says when the port is taken, or the page is not built", async () => {
  const { cwd, port } = await start();
  await expect(serve(cwd, port)).rejects.toThrow(`port ${port}: address already in use`);
  await expect(serve(`${cwd}/gone`, 0)).rejects.toThrow("npm run build");
});
