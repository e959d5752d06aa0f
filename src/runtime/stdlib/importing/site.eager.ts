import {
  contains,
  nativeFunctions,
  PyList,
  PySet,
  PyTuple,
  type Value,
} from "../../../python/api.ts";
import { pathArgument } from "../../imports/import-paths.ts";
import type { NativeModel } from "../../standard/model.ts";
import { currentProcess } from "../../process.ts";
import { type SiteReader } from "../../site/reader.ts";
import {
  addFolders,
  addUserSite,
  customize,
  runSite,
  siteReader,
  tidyPath,
} from "../../site/run-site.ts";
import { siteFile } from "../../site/site-files.ts";
import { Site } from "../../site/site.ts";

const currentSite = () => new Site(currentProcess());

/** Each public function takes a set of known paths or `None`, and gives it back. */
function reading(known: Value, read: (site: Site, reader: SiteReader) => void): Value {
  const site = currentSite();
  const reader = siteReader(site, known ?? site.pathsKnownNow());
  site.process.imports.within(false, () => {
    read(site, reader);
    reader.finish();
  });
  return known;
}

const FUNCTIONS = nativeFunctions({
  "addsitedir(sitedir, known_paths?)": (given, known = null) =>
    reading(known, (site, reader) => {
      const folder = site.absolute(pathArgument(site.process, given));
      const isDone =
        site.process.rules.phasedSite && known !== null && contains(known, site.key(folder));
      if (!isDone) reader.addFolder(folder, "added-site");
    }),
  "addpackage(sitedir, name: str, known_paths)": (folder, name, known) =>
    reading(known, ({ process }, reader) => {
      reader.addFile(siteFile(process, pathArgument(process, folder), name));
    }),
  "addsitepackages(known_paths, prefixes?)": (known, prefixes = null) =>
    reading(known, (site, reader) => {
      addFolders(site, reader, site.foldersOf(prefixes), () => "added-site");
    }),
  "addusersitepackages(known_paths)": (known) =>
    reading(known, (site, reader) => addUserSite(site, reader, "option")),
  "getsitepackages(prefixes?)": (prefixes = null) => new PyList(currentSite().foldersOf(prefixes)),
  "getuserbase()": () => currentSite().userBase(),
  "getusersitepackages()": () => currentSite().userSite(),
  "check_enableusersite()": () => currentProcess().config.options.userSite,
  "removeduppaths()": () => new PySet(tidyPath(currentSite())),
  "_init_pathinfo()": () => currentSite().pathsKnownNow(),
  "makepath(first, *others)": (first, others) => {
    const site = currentSite();
    const text = (part: Value) => pathArgument(site.process, part);
    const path = site.absolute(text(first), ...others.map(text));
    return new PyTuple([path, site.key(path)]);
  },
  "execsitecustomize()": () => customize(currentProcess(), "sitecustomize"),
  "execusercustomize()": () => customize(currentProcess(), "usercustomize"),
  "main()": () => runSite(currentProcess()),
});

export default ((module, { config, stdlib }) => {
  module.defineFunctions(FUNCTIONS).define({
    PREFIXES: new PyList([config.prefix, config.execPrefix]),
    ENABLE_USER_SITE: null,
    USER_SITE: null,
    USER_BASE: null,
  });
  // An import line runs in these globals, so it can use what site imported.
  for (const name of ["sys", "os", "builtins", "io", "stat"]) {
    module.define({ [name]: stdlib.moduleFor(name) });
  }
}) satisfies NativeModel;
