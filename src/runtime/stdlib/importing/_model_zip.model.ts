import { PyBytes, PyList } from "../../../python/api.ts";
import { zipReader } from "../../imports/zip-importer.ts";
import { currentProcess } from "../../process.ts";
import { functionsModel } from "../../standard/model.ts";

function openArchive(path: string) {
  return zipReader().ZipArchive.open(currentProcess().system.read(path));
}

export default functionsModel({
  "member_names(archive: str)": (path) => new PyList(openArchive(path)?.names()),
  "read_member(archive: str, name: str)": (path, name) => {
    const bytes = openArchive(path)?.read(name);
    return bytes ? new PyBytes(bytes) : null;
  },
});
