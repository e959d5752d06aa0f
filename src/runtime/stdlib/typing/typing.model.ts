import { call, NativeClass, nativeFunctions, toArray, type Value } from "../../../python/api.ts";
import { UnionType, unionType } from "../../../python/model/generics.ts";
import type { NativeModel } from "../../standard/model.ts";
import { defineParts, modelled } from "../parts.ts";

/** The aliases of generic classes, by the classes' module: `Alias=class/arguments`, -1 for any. */
const ALIASES = {
  builtins: "Dict=dict/2 FrozenSet=frozenset/1 List=list/1 Set=set/1 Tuple=tuple/-1 Type=type/1",
  collections: "ChainMap/2 Counter/1 DefaultDict=defaultdict/2 Deque=deque/1 OrderedDict/2",
  "collections.abc": `AbstractSet=Set/1 AsyncGenerator/2 AsyncIterable/1 AsyncIterator/1 Awaitable/1
    ByteString/0 Callable/2 Collection/1 Container/1 Coroutine/3 Generator/3 Hashable/0 ItemsView/2
    Iterable/1 Iterator/1 KeysView/1 Mapping/2 MappingView/1 MutableMapping/2 MutableSequence/1
    MutableSet/1 Reversible/1 Sequence/1 Sized/0 ValuesView/1`,
  contextlib:
    "AsyncContextManager=AbstractAsyncContextManager/1 ContextManager=AbstractContextManager/1",
  re: "Match/1 Pattern/1",
};

function aliasMaker(home: string, entry: string): [string, () => Value] {
  const [names = "", count] = entry.split("/");
  const [name = "", origin = name] = names.split("=");
  const make = () => modelled("_model_typing_aliases", "named_alias");
  return [name, () => call(make(), [name, modelled(home, origin), Number(count)])];
}

const MAKERS = Object.fromEntries(
  Object.entries(ALIASES).flatMap(([home, entries]) =>
    entries.split(/\s+/).map((entry) => aliasMaker(home, entry)),
  ),
);

const FUNCTIONS = nativeFunctions({
  "cast(typ, val)": (_, value) => value,
  "assert_type(val, typ, /)": (value) => value,
  "native_union(members)": (members) => new UnionType(toArray(members)),
});

// From 3.14, `typing.Union` is the class of `int | str`.
new NativeClass(unionType, (value) => value)
  .classMethods({
    "__class_getitem__(members, /)": (_, members) =>
      call(modelled("_model_typing_aliases", "make_union"), [members]),
  })
  .addedIn(14, "__class_getitem__");

export default ((module) => {
  module.defineFunctions(FUNCTIONS).defineLazy(MAKERS);
  module.defineLazy({ Text: () => modelled("builtins", "str") });
  defineParts(module, {
    _model_typing_basics: "ForwardRef _Final _SpecialForm _tp_cache _type_check _type_repr",
    _model_typing_aliases: `Union _GenericAlias _SpecialGenericAlias _BaseGenericAlias
      _AnnotatedAlias _UnionGenericAlias`,
    _model_typing_forms: `Any NoReturn Never Self LiteralString TypeAlias ClassVar Final Optional
      Literal Annotated Required NotRequired ReadOnly TypeGuard TypeIs TypeForm Concatenate Unpack
      _ConcatenateGenericAlias`,
    _model_typing_generics: `TypeVar ParamSpec ParamSpecArgs ParamSpecKwargs TypeVarTuple NoDefault
      Generic AnyStr NewType TypeAliasType`,
    _model_typing_protocols: `Protocol _ProtocolMeta runtime_checkable is_protocol IO TextIO BinaryIO SupportsAbs
      SupportsBytes SupportsComplex SupportsFloat SupportsIndex SupportsInt SupportsRound
      EXCLUDED_ATTRIBUTES`,
    _model_typing_records: "NamedTuple TypedDict _TypedDictMeta _prohibited is_typeddict",
    _model_typing_markers: `overload _overload_dummy final override no_type_check
      dataclass_transform assert_never`,
    _model_typing_functions: "get_args get_origin get_type_hints",
  });
}) satisfies NativeModel;
