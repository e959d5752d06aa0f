from _model import gap, opaque


def evaluate_leniently(annotate):
    """From 3.14, an annotation may name what does not exist yet. Such a name is opaque here."""
    scope = annotate.__globals__
    try:
        return annotate(1)
    except NameError as error:
        name = error.name
    if name is None or name in scope:
        gap(
            "An annotation names a variable that is not set yet; the class was assumed to have none."
        )
        return {}
    scope[name] = opaque(f"The forward reference {name}")
    try:
        return evaluate_leniently(annotate)
    finally:
        del scope[name]


def annotations_in(namespace):
    """The annotations that a class body made, however the version stores them."""
    annotate = namespace.get("__annotate_func__") or namespace.get("__annotate__")
    if "__annotations__" in namespace or annotate is None:
        return namespace.get("__annotations__", {})
    return evaluate_leniently(annotate)
