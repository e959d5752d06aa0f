import {
  asStr,
  current,
  Deferred,
  gap,
  moduleType,
  Opaque,
  PyDict,
  PyFloat,
  PyList,
  PyModule,
} from "../../python/api.ts";
import type { Value } from "../../python/api.ts";
import { asObjectFact, namesOf, type NameFact } from "../facts/names.ts";
import type { Process } from "../process.ts";
import { PLAIN_VALUES } from "./model.ts";
import { hasLazyModel, hasModel, runLazyModel } from "./models.ts";

/** The import system probes for these, and that must not download anything. */
const IMPORT_ATTRIBUTES = new Set(
  ["name", "doc", "package", "loader", "spec", "path", "file", "cached", "getattr", "dir"].map(
    (word) => `__${word}__`,
  ),
);

/** The module through which programs usually reach what this one defines. */
const FRONTS = new Map([
  ["posix", "os"],
  ["nt", "os"],
  ["_collections_abc", "collections.abc"],
]);

/** Passes a program's assignments on to the model's globals, so that patching a module works. */
class MirroredDict extends PyDict {
  mirror: PyDict | undefined;

  override set(key: Value, value: Value): void {
    super.set(key, value);
    if (this.mirror && typeof key === "string" && !IMPORT_ATTRIBUTES.has(key)) {
      this.mirror.set(key, value);
    }
  }
}

/** Lets a library import a name without the cost of running the model behind it. */
class StandardName extends Deferred {
  constructor(
    private readonly module: StandardModule,
    private readonly name: string,
  ) {
    super(`${module.name}.${name}`);
  }

  override resolve(): Value {
    const value = this.module.get(this.name);
    return value === undefined ? this : value;
  }
}

/** A module of the standard library, whose attributes come from its model and from the facts. */
export class StandardModule extends PyModule {
  declare readonly dict: MirroredDict;
  /** While its body runs: whether that has defined anything yet. */
  progress: "nothing" | "something" | undefined;
  /** A module that it depends on, and for which it was handed one of the user's. */
  shadowed: string | undefined;
  private model: PyModule | undefined;
  private fromFacts: Map<string, Value> | undefined;
  private deleted: Set<string> | undefined;

  constructor(
    readonly name: string,
    private readonly process: Process,
  ) {
    super(undefined, moduleType, new MirroredDict());
    this.initialize(name, new Opaque(`${name}.__doc__`));
  }

  override get(name: string): Value | undefined {
    if (IMPORT_ATTRIBUTES.has(name)) return super.get(name);
    if (this.process.stdlib.isModelRunning()) return this.getForModel(name);
    const own = this.own(name);
    if (own !== undefined || this.progress === "nothing" || this.deleted?.has(name)) return own;
    const names = namesOf(this.process.installation, this.name);
    if (names && !names.has(name)) return undefined;
    this.recordGaps(name);
    return this.resolve(name, names?.get(name));
  }

  override offer(name: string): Value | undefined {
    const isPlain = !this.progress && this.shadowed === undefined && !this.deleted?.has(name);
    if (this.type !== moduleType || !isPlain || IMPORT_ATTRIBUTES.has(name)) return undefined;
    if (this.dict.has(name)) return this.own(name);
    const fact = namesOf(this.process.installation, this.name)?.get(name);
    if (fact === undefined) return undefined;
    return asObjectFact(fact).module ? this.get(name) : new StandardName(this, name);
  }

  /** An attribute as models see it: whatever the version, and with submodules always there. */
  getForModel(name: string): Value | undefined {
    const own = this.own(name);
    const modelled = own === undefined ? this.namespace()?.get(name) : own;
    if (modelled !== undefined) return modelled;
    const submodule = `${this.name}.${name}`;
    if (hasModel(submodule)) return this.process.stdlib.moduleFor(submodule);
    const { installation, stdlib } = this.process;
    const fact = namesOf(installation, this.name)?.get(name);
    if (fact !== undefined) return this.resolve(name, fact);
    return namesOf(installation, submodule) && stdlib.moduleFor(submodule);
  }

  override delete(name: string): boolean {
    const existed = this.get(name) !== undefined;
    super.delete(name);
    (this.deleted ??= new Set()).add(name);
    return existed;
  }

  override completeDict(): PyDict {
    for (const name of namesOf(this.process.installation, this.name)?.keys() ?? []) {
      const value = this.get(name);
      if (value !== undefined) this.dict.set(name, value);
    }
    const isSource = asStr(this.dict.get("__file__"))?.endsWith(".py");
    if (isSource) this.dict.set("__builtins__", current().builtins.dict);
    return super.completeDict();
  }

  /** What an eager model or the program put there. The lazy model may have rebound it since. */
  private own(name: string): Value | undefined {
    const value = super.get(name);
    const rebound = value === undefined ? undefined : this.model?.dict.get(name);
    return rebound === undefined ? value : rebound;
  }

  private namespace(): PyModule | undefined {
    if (this.model || !hasLazyModel(this.name)) return this.model;
    const model = (this.model = new PyModule(this.name));
    this.process.stdlib.adoptModel(model);
    this.process.libraries.budget.withOwnPart(() => runLazyModel(this.name, model, this.process));
    this.dict.mirror = model.dict;
    for (const [name, value] of [...this.dict.entries()]) this.dict.set(name, value);
    return model;
  }

  private recordGaps(name: string): void {
    if (this.progress) {
      gap(`${this.name} is still being imported; it was assumed to have defined ${name} by now.`);
    }
    if (this.shadowed !== undefined) {
      const cause = `${this.name} depends on ${this.shadowed}, which is not the standard one here`;
      gap(`${cause}; it was assumed to work as usual.`);
    }
  }

  private resolve(name: string, fact: NameFact | undefined): Value {
    const isConstant = fact !== undefined && fact !== null && typeof fact !== "object";
    const modelled = isConstant && !this.model ? undefined : this.fromModel(name);
    if (modelled !== undefined) return modelled;
    this.fromFacts ??= new Map();
    if (!this.fromFacts.has(name)) this.fromFacts.set(name, this.valueOfFact(name, fact ?? null));
    return this.fromFacts.get(name) ?? null;
  }

  private fromModel(name: string): Value | undefined {
    const model = this.namespace();
    const plain = this.process.libraries.isQuiet ? model?.dict.get(PLAIN_VALUES) : undefined;
    return plain instanceof PyDict && plain.has(name) ? plain.get(name) : model?.get(name);
  }

  private valueOfFact(name: string, fact: NameFact): Value {
    if (Array.isArray(fact)) return new PyList([...fact]);
    if (fact !== null && typeof fact !== "object") return fact;
    if (fact?.float !== undefined) return new PyFloat(Number(fact.float));
    if (fact?.module !== undefined) return this.process.stdlib.moduleFor(fact.module);
    const shared = this.modelledElsewhere(name, fact?.from ?? this.name);
    return shared ?? new Opaque(`${this.name}.${name}`);
  }

  /** One model serves every module that holds the same object, such as `json` and `json.decoder`. */
  private modelledElsewhere(name: string, home: string): Value | undefined {
    if (home === "builtins") return current().builtins.get(name);
    const front = FRONTS.get(home) ?? home.replace(/^_(py_?)?|\.[^.]*$/, "");
    for (const holder of [home, front].filter((other) => other !== this.name && hasModel(other))) {
      const fact = asObjectFact(namesOf(this.process.installation, holder)?.get(name));
      const module = this.process.stdlib.moduleFor(holder);
      if ((fact.from ?? holder) !== home || !(module instanceof StandardModule)) continue;
      const value = module.own(name) ?? module.namespace()?.get(name);
      if (value !== undefined) return value;
    }
    return undefined;
  }
}
