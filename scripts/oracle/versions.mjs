import { readFileSync } from "node:fs";

const schema = new URL("../../public/scenario.schema.json", import.meta.url);

/** Every Python that a scenario can name, oldest first. */
export const VERSIONS = JSON.parse(readFileSync(schema, "utf8")).properties.python.enum;
