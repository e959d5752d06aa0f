import {
  call,
  callMethod,
  exceptions,
  nativeFunction,
  nativeFunctions,
} from "../../../python/api.ts";
import { since, toIndex, typeError, valueError } from "../../../python/api.ts";
import { PyDict, unmodelled, type PyNative, type Value } from "../../../python/api.ts";
import { catching } from "../../../util/attempt.ts";
import { PLAIN_VALUES, type NativeModel } from "../../standard/model.ts";
import { warnAt } from "../../warnings/issue.ts";
import { defineParts } from "../parts.ts";
import { escapePattern } from "./regex/escape.ts";
import { matchType } from "./regex/match.ts";
import { Pattern, patternType } from "./regex/pattern.ts";
import { asRegexText, toRegexText } from "./regex/subject.ts";
import { FLAGS, UnsupportedPattern } from "./regex/syntax.ts";

const FINDERS = ["search", "match", "prefixmatch", "fullmatch", "findall", "finditer"] as const;

const { ASCII, IGNORECASE, LOCALE, MULTILINE, DOTALL, UNICODE, VERBOSE } = FLAGS;
const SHORT_NAMES = {
  A: ASCII,
  I: IGNORECASE,
  L: LOCALE,
  M: MULTILINE,
  S: DOTALL,
  U: UNICODE,
  X: VERBOSE,
};
const NAMED_FLAGS = { ...FLAGS, ...SHORT_NAMES, NOFLAG: 0 };

function compile(cache: Map<string, Pattern>, pattern: Value, flagValue: Value = 0): Value {
  const flags = toIndex(flagValue);
  if (pattern instanceof Pattern) {
    if (flags) throw valueError("cannot process flags argument with a compiled pattern");
    return pattern;
  }
  const source = asRegexText(pattern);
  if (!source) throw typeError("first argument must be string or compiled pattern");
  if (flags & FLAGS.DEBUG) unmodelled("re.DEBUG");
  const key = `${flags} ${source.isBytes} ${source.text}`;
  const made = cache.get(key) ?? catching(UnsupportedPattern, () => new Pattern(source, flags));
  if (!(made instanceof Pattern)) return unmodelled(`re.compile(a pattern with ${made.message})`);
  cache.set(key, made);
  return made;
}

/** From 3.13, the limit that stands at `position` should be passed by name. */
function preferringKeyword(limit: string, position: number, target: PyNative): PyNative {
  return nativeFunction(`${target.name as "f"}(*args, **kwargs)`, (args, kwargs) => {
    if (since(13) && args.length > position) {
      warnAt(exceptions.DeprecationWarning, `'${limit}' is passed as positional argument`);
    }
    return call(target, args, kwargs);
  });
}

/** Each compiles its first argument, and calls the method of its own name. */
function shortcuts(cache: Map<string, Pattern>): PyNative[] {
  const finders = FINDERS.map((name) =>
    nativeFunction(`${name}(pattern, string, flags?)`, (pattern, text, flags) =>
      callMethod(compile(cache, pattern, flags), name, [text]),
    ),
  );
  const replacers = (["sub", "subn"] as const).map((name) =>
    nativeFunction(
      `${name}(pattern, repl, string, count?, flags?)`,
      (pattern, replacement, text, count = 0, flags) =>
        callMethod(compile(cache, pattern, flags), name, [replacement, text, count]),
    ),
  );
  const split = nativeFunction(
    "split(pattern, string, maxsplit?, flags?)",
    (pattern, text, limit = 0, flags) =>
      callMethod(compile(cache, pattern, flags), "split", [text, limit]),
  );
  return [
    ...finders,
    ...replacers.map((replacer) => preferringKeyword("count", 3, replacer)),
    preferringKeyword("maxsplit", 2, split),
  ];
}

export default ((module) => {
  const cache = new Map<string, Pattern>();
  const functions = nativeFunctions({
    "compile(pattern, flags?)": (pattern, flags) => compile(cache, pattern, flags),
    "purge()": () => cache.clear(),
    "escape(pattern)": (pattern) => {
      const source = toRegexText(pattern);
      return source.wrap(escapePattern(source.text));
    },
  });
  module.define({ Pattern: patternType, Match: matchType });
  module.define({ [PLAIN_VALUES]: new PyDict(Object.entries(NAMED_FLAGS)) });
  module.defineFunctions([...shortcuts(cache), ...functions]);
  defineParts(module, {
    _model_re_error: "error PatternError",
    _model_re_flags: `RegexFlag ${Object.keys(NAMED_FLAGS).join(" ")}`,
  });
}) satisfies NativeModel;
