import { PyDict } from "../model/dict.ts";
import { suppress, typeError, valueError } from "../model/errors.ts";
import { iteratorOver } from "../model/iterator.ts";
import { NativeClass } from "../model/native.ts";
import {
  asStr,
  PyBoxed,
  PyBytes,
  PySlice,
  strType,
  typeName,
  type Value,
} from "../model/objects.ts";
import { joinText, str, toIndex } from "../protocols/convert.ts";
import { hashText } from "../protocols/hash.ts";
import { getItem } from "../protocols/items.ts";
import { fitSlice, positionOf, takeSlice } from "../protocols/slices.ts";
import { since } from "../state.ts";
import { charactersOf, codePointLength, sliceText } from "../text/code-points.ts";
import { decode, encode } from "../text/codecs.ts";
import { character, formatText, parseSpec } from "../text/format-spec.ts";
import { formatTemplate } from "../text/format.ts";
import { quoteString } from "../text/quote.ts";
import { mappingEntries } from "./dict.ts";
import { defineCaseMethods, UNICODE } from "./letter-case.ts";
import { defineTextMethods } from "./text-methods.ts";

const WHITESPACE =
  " \t\n\r\v\f\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007" +
  "\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";
const LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029";

function mismatch(method: string, value: Value): string {
  const actual = typeName(value);
  if (method === "in") return `'in <string>' requires string as left operand, not ${actual}`;
  if (method.endsWith("strip")) return `${method} arg must be None or str`;
  if (method === "split") return `must be str or None, not ${actual}`;
  if (method.startsWith("remove")) return `${method}() argument must be str, not ${actual}`;
  if (method === "replacement") return `replace() argument 2 must be str, not ${actual}`;
  const isNamed = method === "replace" || (since(13) && method !== "partition");
  return `${isNamed ? `${method}() argument 1 ` : ""}must be str, not ${actual}`;
}

function subscript(text: string, key: Value): Value | undefined {
  const length = codePointLength(text);
  if (!(key instanceof PySlice)) {
    const position = positionOf(key, length, "string");
    return sliceText(text, position, position + 1);
  }
  const { start, stop, step } = fitSlice(key, length);
  return step === 1 ? sliceText(text, start, stop) : takeSlice(charactersOf(text), key).join("");
}

function translate(text: string, table: Value): string {
  const parts = charactersOf(text).map((original) => {
    const mapped = suppress("LookupError", () => getItem(table, original.codePointAt(0) ?? 0));
    if (mapped === undefined) return original;
    return mapped === null ? "" : (asStr(mapped) ?? character(toIndex(mapped)));
  });
  return joinText(parts, "");
}

function translationTable(from: Value, to: string | undefined, dropped = ""): PyDict {
  const code = (key: Value) => asStr(key)?.codePointAt(0) ?? key;
  if (to === undefined)
    return new PyDict(mappingEntries(from)?.map(([key, value]) => [code(key), value]));
  const [keys, values] = [charactersOf(str(from)), charactersOf(to)];
  if (keys.length !== values.length)
    throw valueError("the first two maketrans arguments must have equal length");
  const table = new PyDict(keys.map((key, index) => [code(key), code(values[index] ?? "")]));
  for (const key of dropped) table.set(code(key), null);
  return table;
}

function convertToText(value: Value, encoding?: string, errors?: string): string {
  if (encoding === undefined && errors === undefined) return str(value);
  if (value instanceof PyBytes) return decode(value.bytes, encoding ?? "utf-8", errors);
  if (asStr(value) !== undefined) throw typeError("decoding str is not supported");
  throw typeError(`decoding to str: need a bytes-like object, ${typeName(value)} found`);
}

const native = new NativeClass(strType, asStr);
const wrap = (text: string) => text;
defineCaseMethods(native, UNICODE, wrap);
defineTextMethods(native, {
  name: "str",
  wrap,
  unwrap: asStr,
  needle: asStr,
  mismatch,
  whitespace: WHITESPACE,
  lineEnd: new RegExp(`\r\n|[${LINE_ENDS}]`, "g"),
})
  .construct("(object?, encoding?: str, errors?: str)", (cls, value = "", encoding, errors) => {
    const text = convertToText(value, encoding, errors);
    return cls === strType ? text : new PyBoxed(text, cls);
  })
  .methods({
    "__str__()": wrap,
    "__repr__()": (self) => quoteString(self),
    "__hash__()": (self) => hashText(self),
    "__len__()": (self) => codePointLength(self),
    "__iter__()": (self) => iteratorOver("str_iterator", self),
    "__getitem__(key, /)": subscript,
    "encode(encoding?: str, errors?: str)": (self, encoding = "utf-8", errors) =>
      new PyBytes(encode(self, encoding, errors)),
    "format(*args, **kwargs)": (self, args, kwargs) =>
      formatTemplate(self, args, new PyDict(kwargs)),
    "format_map(mapping, /)": (self, mapping) => formatTemplate(self, [], mapping),
    "translate(table, /)": translate,
    "casefold()": (self) => self.toUpperCase().toLowerCase().replaceAll("ς", "σ"),
    "isdecimal()": (self) => /^\p{Nd}+$/u.test(self),
    "isnumeric()": (self) => /^\p{N}+$/u.test(self),
    "isprintable()": (self) => !/(?! )[\p{C}\p{Z}]/u.test(self),
    "isidentifier()": (self) => /^[_\p{XID_Start}]\p{XID_Continue}*$/u.test(self),
  })
  .staticMethods({ "maketrans(x, y?: str, z?: str, /)": translationTable });

// Without a specification, a subclass is shown by its own `__str__`.
new NativeClass(strType, (value) => (asStr(value) === undefined ? undefined : value)).methods({
  "__format__(spec: str, /)": (self, spec) =>
    spec ? formatText(asStr(self) ?? "", parseSpec(spec, "str")) : str(self),
});
