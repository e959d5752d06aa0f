import { once } from "node:events";
import { request } from "node:http";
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
  const { cwd, ask } = await start();
  const paths = ["/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..\\secret.txt"];
  for (const path of [...paths, `/${cwd}/secret.txt`, "/out.txt", "/assets/", "/%", "/%00"]) {
    expect((await ask(path))[0], path).toBe(404);
  }
});

test("says when the port is taken, or the page is not built", async () => {
  const { cwd, port } = await start();
  await expect(serve(cwd, port)).rejects.toThrow(`port ${port}: address already in use`);
  await expect(serve(`${cwd}/gone`, 0)).rejects.toThrow("npm run build");
});
