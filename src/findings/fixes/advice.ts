import { CommandError, NotModelled } from "../../command/errors.ts";
import { allows, canonicalName } from "../../packaging/project/names.ts";
import { applies, parseRequirement, requirementName } from "../../packaging/project/requirement.ts";
import { nameOf } from "../../system/tree-paths.ts";
import { code, text, path, type Text } from "../../trace/text.ts";
import type { Context } from "../context/context.ts";
import { installerOf, reinstallLibrary } from "./install.ts";
import type { Install } from "../context/installs.ts";
import { advise, type Explanation } from "../finding.ts";
import type { Advice } from "../published.ts";

// No other version of a library can be simulated, so these give advice and never a verified fix.

const pipInstall = (context: Context, ...args: string[]) => [
  context.commands.pip(installerOf(context), "install", ...args),
];

/** What to do about a library that does not work here. */
export function upgradeAdvice(
  context: Context,
  { name, version }: Install,
  otherwise: Text,
): Advice {
  return {
    text: text`Upgrade ${code(name)}, which is at ${version}. If no later release fixes this, ${otherwise}.`,
    lines: pipInstall(context, "--upgrade", name),
  };
}

/** What shows that a library's files are not those of one release. */
function damageTo({ disk }: Context, library: Install): Text | undefined {
  const lost = [...library.files()].find(
    (file) => /\.(py|so|pyd)$/.test(file) && !disk.exists(file),
  );
  if (lost) return text`Its RECORD lists ${path(lost)}, and that file is gone.`;
  const projectOf = (info: string) => canonicalName(nameOf(info).replace(/-.*/, ""));
  const infos = disk.children(library.site).filter((child) => child.endsWith(".dist-info"));
  const [first, second] = infos.filter((info) => projectOf(info) === canonicalName(library.name));
  if (!first || !second) return undefined;
  return text`Both ${code(nameOf(first))} and ${code(nameOf(second))} are installed, so its files may be a mix of two versions.`;
}

function ownFault(context: Context, library: Install): { detail: Text; advice: Advice } {
  const damage = damageTo(context, library);
  if (damage) {
    const { lines } = reinstallLibrary(context, library);
    return { detail: damage, advice: { text: text`Reinstall ${code(library.name)}.`, lines } };
  }
  return {
    detail: text`The library itself asks for it, so this release may be faulty, or may not support this Python.`,
    advice: upgradeAdvice(context, library, text`reinstall it, in case its files were changed`),
  };
}

/** The versions of `library` that `user` asks for here, and whether the installed one is among them. */
function requirementOn({ snapshot }: Context, user: Install, library: Install) {
  const isAbout = (line: string) =>
    canonicalName(requirementName(line)) === canonicalName(library.name);
  try {
    const all = user.requirements.filter(isAbout).map(parseRequirement);
    const { name, specifier } = all.find((one) => applies(one, snapshot.installation)) ?? {};
    return specifier
      ? { wanted: `${name}${specifier}`, isMet: allows(specifier, library.version) }
      : undefined;
  } catch (error) {
    if (error instanceof CommandError || error instanceof NotModelled) return undefined;
    throw error;
  }
}

function mismatch(
  context: Context,
  user: Install,
  library: Install,
): { detail: Text; advice: Advice } {
  const [who, name] = [text`${code(user.name)} ${user.version}`, code(library.name)];
  const { wanted, isMet } = requirementOn(context, user, library) ?? {};
  if (wanted && !isMet) {
    return {
      detail: text`${who} requires ${code(wanted)}, which rules out the installed version.`,
      advice: {
        text: text`Upgrade ${code(user.name)}, which also installs a version of ${name} that fits. To keep it as it is, install ${code(wanted)}.`,
        lines: pipInstall(context, "--upgrade", user.name),
      },
    };
  }
  const loose = wanted ? text`, although it asks only for ${code(wanted)}` : [];
  return {
    detail: text`${who} was probably written for another version${loose}.`,
    advice: {
      text: text`Upgrade both packages together, or pin a version of ${name} that has the name.`,
      lines: pipInstall(context, "--upgrade", user.name, library.name),
    },
  };
}

/** What to say when a library's `file` lacks something that `importer` expects. */
export function versionAdvice(context: Context, file?: string, importer?: string) {
  const [library, user] = [context.libraryOf(file), context.libraryOf(importer)];
  if (!library) return undefined;
  const subject = text`${code(library.name)} ${library.version}`;
  if (user === library) return { subject, ...ownFault(context, library) };
  if (user) return { subject, ...mismatch(context, user, library) };
  return {
    subject,
    detail: text`Your code may have been written for another version.`,
    advice: advise`Look for the name in the changelog of ${code(library.name)}, and then update your code or pin a version that has it.`,
  };
}

/**
 * What to say of an editable install whose source is not on this machine, as in an image that keeps
 * only the venv. The fix must run where the source is, so it cannot be verified here.
 */
export function lostSource({ commands }: Context, install?: Install): Omit<Explanation, "title"> {
  if (!install?.editable || install.source === undefined) return { detail: [] };
  const line =
    install.installer === "uv"
      ? "uv sync --no-editable"
      : commands.line("pip", "install", commands.native(install.source));
  return {
    detail: text` ${code(install.name)} is an editable install, which only points to its source, and the source is not here. Use a regular install, ${code(line)}, wherever the environment is copied without it, as into a Docker image.`,
    advice: {
      text: text`Where ${path(install.source)} still has the source, such as in the build stage of an image, make a regular install. That copies the code into the environment.`,
      lines: [line],
    },
  };
}
