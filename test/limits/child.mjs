// Takes a file of cases, its group, the module to test and perhaps one name. Prints a line for each.
import { pathToFileURL } from "node:url";

const [file, group, path, only] = process.argv.slice(2);
const cases = (await import(`./${file}`))[group];
const product = await import(pathToFileURL(path).href);

for (const [name, [act]] of Object.entries(cases)) {
  if (only && name !== only) continue;
  try {
    console.log(JSON.stringify([name, await act(product)]));
  } catch (error) {
    console.log(JSON.stringify([name, `${error.name}: ${error.message}`]));
  }
}
