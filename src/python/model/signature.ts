import type { Kwargs, Value } from "./objects.ts";

/**
 * Native functions declare their parameters in a string, and TypeScript derives the callback's
 * types from it: `"walk(top: str, depth?: int, /, *rest, key?, **options)"`.
 *
 * `?` marks an optional parameter, which is `undefined` when left out. `/` and `*` mean what they
 * do in Python. A parameter with a type is checked and converted; one without takes any value.
 */
interface Conversions {
  str: string;
  int: number;
  float: number;
  /** Any value, by its truth. */
  bool: boolean;
  bytes: Uint8Array;
  "str | None": string | null;
  "int | None": number | null;
}

export type ParameterType = keyof Conversions;

type Converted<Text> = Text extends `${string}: ${infer Type extends ParameterType}`
  ? Conversions[Type]
  : Value;

type Argument<Text> = Text extends "" | "/" | "*"
  ? []
  : Text extends `**${string}`
    ? [Kwargs]
    : Text extends `*${string}`
      ? [Value[]]
      : [Converted<Text> | (Text extends `${string}?${string}` ? undefined : never)];

type ArgumentList<Text> = Text extends `${infer First}, ${infer Rest}`
  ? [...Argument<First>, ...ArgumentList<Rest>]
  : Argument<Text>;

export type Arguments<Signature> = Signature extends `${string}(${infer Text})`
  ? ArgumentList<Text>
  : never;

export interface NativeParameter {
  name: string;
  kind: "positional" | "either" | "keyword" | "rest" | "keywords";
  optional: boolean;
  type: ParameterType | undefined;
}

export function parseSignature(signature: string): NativeParameter[] {
  const parameters: NativeParameter[] = [];
  const list = signature.slice(signature.indexOf("(") + 1, -1);
  let kind: NativeParameter["kind"] = "either";
  for (const text of list ? list.split(", ") : []) {
    const [head = "", type] = text.split(": ") as [string, ParameterType?];
    const parameter = { name: head.replace(/[*?]/g, ""), optional: head.endsWith("?"), type };
    if (text === "/") {
      for (const earlier of parameters) earlier.kind = "positional";
    } else if (text.startsWith("**")) {
      parameters.push({ ...parameter, kind: "keywords" });
    } else if (text.startsWith("*")) {
      if (parameter.name) parameters.push({ ...parameter, kind: "rest" });
      kind = "keyword";
    } else {
      parameters.push({ ...parameter, kind });
    }
  }
  return parameters;
}
