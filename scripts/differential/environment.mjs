// The interpreter, its venv, its flags and its variables.

const BIN = "/opt/python/bin";

const FLAGS = [
  ...["-S", "-s", "-E", "-I", "-P", "-B", "-u", "-O", "-OO", "-b", "-q", "-sE", "-IS"],
  ...["-W error", "-Wignore", "-W default", "-W error::ImportWarning", "-W bogus"],
  ...["-W always::DeprecationWarning", "-X utf8", "-X utf8=0", "-X frozen_modules=off"],
  ...["-X lazy_imports=all", "-X unheard_of"],
];

function variables(draft) {
  const { random } = draft;
  const entry = () =>
    random.usually(draft.root(), 0.5, [
      ...["", ".", "src", "./lib/", "../srv/extra", "/repo//src", "/repo/gone", "~/x"],
      ...["//repo/src", "/repo/src/../lib", "/repo/link", " /repo/src", draft.sites[0]],
    ]);
  const flag = () => random.pick(["1", "1", "0", "", "yes"]);
  return [
    [0.25, "PYTHONPATH", () => random.several(1, 3, entry).join(":")],
    [0.04, "PYTHONNOUSERSITE", flag],
    [0.04, "PYTHONSAFEPATH", flag],
    [0.02, "PYTHONOPTIMIZE", flag],
    [0.03, "PYTHONUTF8", () => random.pick(["1", "0", "0", "2"])],
    [0.02, "PYTHONCOERCECLOCALE", () => "0"],
    [0.04, "LC_ALL", () => random.pick(["C", "POSIX", "C.UTF-8", ""])],
    [0.03, "LANG", () => random.pick(["C", "", "xx_YY.UTF-8"])],
    [0.01, "LC_CTYPE", () => "C"],
    [0.03, "PYTHONWARNINGS", () => random.pick(["error", "ignore", "default", "once,error:::pkg"])],
    [0.04, "PYTHONUSERBASE", () => random.pick(["/srv/user", "/srv/user/", "../srv/user", ""])],
    [0.02, "HOME", () => random.pick(["/srv", "/home/dev/", "/", ""])],
    [0.02, "PYTHONHOME", () => random.pick(["/opt/python", "/opt/python/", "/repo/.venv", ""])],
    [0.01, "PYTHONHOME", () => random.pick(["/opt/python:/srv", "../opt/python", ":/opt/python"])],
    [0.01, "PYTHONPLATLIBDIR", () => random.pick(["lib", "lib64", ""])],
    [0.02, "VIRTUAL_ENV", () => "/srv/other"],
    [0.01, "PYTHONCASEOK", flag],
    [0.01, "PYTHONSTARTUP", () => "/repo/main.py"],
    [0.01, "PYTHONPYCACHEPREFIX", () => "/tmp/cache"],
  ];
}

export function addVariables(draft) {
  for (const [probability, name, value] of variables(draft)) {
    if (draft.random.chance(probability)) draft.env[name] = value();
  }
}

export function chooseFlags({ random, minor }) {
  const known = FLAGS.filter((flag) => flag !== "-P" || minor >= 11);
  return random.chance(0.3) ? random.several(1, 2, () => random.pick(known)) : [];
}

function configText({ random, python }) {
  const system = "include-system-site-packages";
  const home = random.usually(`home = ${BIN}`, 0.2, [
    ...[`home=${BIN}`, `HOME = ${BIN}`, `  home  =  ${BIN}  `, `home = ${BIN}/`, `# home = ${BIN}`],
    ...["home = /opt/python", "home = /srv/gone/bin", "", "home =", `home = "${BIN}"`],
    ...[`home = ${BIN}\nhome = /srv/gone`, "home = ../opt/python/bin", `home\t=\t${BIN}`],
  ]);
  const include = random.usually(`${system} = ${random.chance(0.5)}`, 0.25, [
    ...["", `${system} = TRUE`, `${system}=1`, `${system} = yes`, `${system} =`, `${system}: true`],
    ...[`${system.toUpperCase()} = false`, `${system} = true\n${system} = false`],
    ...[`${system} = true # on`, `#${system} = false`],
  ]);
  const other = random.usually(`version = ${python}.0`, 0.2, [
    ...["version = 3.8.0", `version_info = ${python}.1`, "prompt = café", "[section]", "= x"],
  ]);
  const lineEnd = random.usually("\n", 0.1, ["\r\n", "\r\n", "\r", "\n\n"]);
  const ordered = random.chance(0.8) ? [home, include, other] : [other, include, home];
  return random.usually("", 0.03, ["\ufeff"]) + ordered.map((line) => line + lineEnd).join("");
}

function addVenv(draft) {
  const { random, python } = draft;
  const venv = random.usually("/repo/.venv", 0.15, ["/srv/envs/dev", "/repo/vénv", "/repo"]);
  const config = random.usually(`${venv}/pyvenv.cfg`, 0.06, [
    `${venv}/bin/pyvenv.cfg`,
    `${venv}/pyvenv.txt`,
  ]);
  draft.add(config, configText(draft));
  if (random.chance(0.02)) draft.add(`${venv}/bin/pyvenv.cfg`, configText(draft));
  const target = random.usually(`${BIN}/python${python}`, 0.3, [
    `${BIN}/python`,
    `${BIN}/python3`,
    `../../../../opt/python/bin/python${python}`,
  ]);
  draft.add(`${venv}/bin/python`, { symlink: target });
  draft.add(`${venv}/bin/python3`, { symlink: "python" });
  if (random.chance(0.1)) draft.add(`${venv}/lib64`, { symlink: "lib" });
  const library = random.usually(`python${python}`, 0.03, ["python3.8", "python3"]);
  draft.sites.push(`${venv}/lib/${library}/site-packages`);
  if (random.chance(0.02)) addIsolatingFile(draft, venv);
  return chooseRoute(draft, venv);
}

function addIsolatingFile(draft, venv) {
  const { random, python } = draft;
  const stdlib = `/opt/python/lib/python${python}`;
  const others = ["import site", "import site", "import os", "# note", ".", "../../src", ""];
  const entries = random.several(0, 3, () => random.pick([...others, `${draft.root()} # why`]));
  draft.add(`${venv}/bin/python._pth`, [stdlib, `${stdlib}/lib-dynload`, ...entries].join("\n"));
}

/** One of the ways by which a shell reaches a venv's interpreter. */
function chooseRoute(draft, venv) {
  const through = (link, target, command) => () => {
    draft.add(link, { symlink: target });
    return command;
  };
  const onPath = (path) => () => {
    draft.env.PATH = path;
    return draft.random.pick(["python", "python3"]);
  };
  return draft.random.usually(() => `${venv}/bin/python`, 0.35, [
    () => `${venv}/bin/python3`,
    () => `${venv}/bin/../bin/python`,
    () => `${venv}//bin/./python`,
    () => `../../..${venv}/bin/python`,
    onPath(`${venv}/bin:${BIN}`),
    onPath(`/srv/gone:${venv}/bin/`),
    onPath(`../../..${venv}/bin`),
    onPath(`${BIN}:${venv}/bin`),
    through("/srv/alias", venv, "/srv/alias/bin/python"),
    through("/srv/tools/py", `${venv}/bin/python`, "/srv/tools/py"),
    through("/srv/scripts", `${venv}/bin`, "/srv/scripts/python"),
  ])();
}

/** Adds the site directories, and returns the word that starts the interpreter. */
export function addInterpreter(draft) {
  const { random, python } = draft;
  const base = random.pick(["python", "python3", `${BIN}/python${python}`]);
  const interpreter = random.chance(0.8) ? addVenv(draft) : base;
  const prefixes = [
    ["/home/dev/.local", 0.4],
    ["/opt/python", draft.sites.length === 0 ? 1 : 0.4],
    ["/srv/user", 0.1],
  ];
  for (const [prefix, probability] of prefixes) {
    if (random.chance(probability)) draft.sites.push(`${prefix}/lib/python${python}/site-packages`);
  }
  for (const site of draft.sites) draft.folder(site);
  return interpreter;
}
