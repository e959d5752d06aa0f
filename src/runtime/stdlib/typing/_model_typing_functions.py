import sys
from _model import is_a, is_opaque, minor
from _model_typing_aliases import (
    Union,
    _AnnotatedAlias,
    _BaseGenericAlias,
    _CallableAlias,
    _GenericAlias,
)
from _model_typing_basics import ForwardRef, as_type
from _model_typing_generics import Generic
from types import GenericAlias, ModuleType, UnionType

__name__ = "typing"


def get_origin(tp):
    if is_a(tp, _AnnotatedAlias):
        from typing import Annotated

        return Annotated
    if is_a(tp, _BaseGenericAlias, GenericAlias) or is_opaque(tp):
        return tp.__origin__
    if tp is Generic:
        return Generic
    return UnionType if is_a(tp, UnionType) else None


def get_args(tp):
    if is_a(tp, _AnnotatedAlias):
        return (tp.__origin__, *tp.__metadata__)
    if is_a(tp, _CallableAlias):
        return tp._written()
    return tp.__args__ if is_a(tp, _GenericAlias, GenericAlias, UnionType) or is_opaque(tp) else ()


def resolve(hint, evaluate, keeps_extras, enclosing=()):
    """`enclosing` holds the references being resolved, as an alias may contain itself."""
    if is_a(hint, ForwardRef) and hint not in enclosing:
        found = as_type(evaluate(hint.__forward_arg__))
        return resolve(found, evaluate, keeps_extras, (*enclosing, hint))
    if not is_a(hint, _GenericAlias, GenericAlias, UnionType):
        return hint
    written = [
        as_type(item) if is_a(hint, GenericAlias) and is_a(item, str) else item
        for item in hint.__args__
    ]
    arguments = tuple(resolve(item, evaluate, keeps_extras, enclosing) for item in written)
    form = getattr(get_origin(hint), "_name", None)
    is_extra = form in ("Annotated", "Required", "NotRequired", "ReadOnly")
    if is_extra and not keeps_extras:
        return arguments[0]
    if all(new is old for new, old in zip(arguments, hint.__args__)):
        return hint
    if is_a(hint, GenericAlias):
        return GenericAlias(hint.__origin__, arguments)
    return Union[arguments] if is_a(hint, UnionType) else hint.copy_with(arguments)


def annotated_scopes(target):
    """Each holder of annotations, with the names that they can use."""
    if isinstance(target, type):
        for base in target.__mro__[-2::-1]:
            module = getattr(sys.modules.get(base.__module__), "__dict__", {})
            own = (
                base.__annotations__
                if minor >= 14 and base not in (dict, tuple)
                else vars(base).get("__annotations__", {})
            )
            yield own, {**vars(base), **module}
    else:
        inner = target
        while hasattr(inner, "__wrapped__"):
            inner = inner.__wrapped__
        scope = vars(inner) if isinstance(inner, ModuleType) else getattr(inner, "__globals__", {})
        yield getattr(target, "__annotations__", {}), scope


def get_type_hints(obj, globalns=None, localns=None, include_extras=False):
    hints = {}
    for annotations, scope in annotated_scopes(obj):
        evaluate = lambda text: eval(text, scope if globalns is None else globalns, localns)
        for name, hint in annotations.items():
            hints[name] = resolve(as_type(hint), evaluate, include_extras)
    if minor < 11 and hasattr(obj, "__code__"):
        names = obj.__code__.co_varnames[: obj.__code__.co_argcount]
        defaults = dict(
            zip(names[::-1], (obj.__defaults__ or ())[::-1]), **obj.__kwdefaults__ or {}
        )
        hints.update(
            {name: Union[hints[name], None] for name in hints if defaults.get(name, ...) is None}
        )
    return hints
