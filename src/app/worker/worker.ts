// Kept tiny: a browser holds a worker's messages back until its script has run and the page has
// heard so. The page waits for that, and so its first run is worked out while it draws itself.
import { HEARTBEAT_MS, send, type ToWorker } from "./protocol.ts";

const core = import("./receive.ts");
core.catch(reportError);

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => (await core).receive(data));

const beat = () => send({ type: "alive" });
setTimeout(beat);
setInterval(beat, HEARTBEAT_MS);
