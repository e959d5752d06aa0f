from _model import minor

__name__ = "typing"


def _overload_dummy(*args, **kwargs):
    raise NotImplementedError(
        "You should not call an overloaded function. A series of @overload-decorated functions "
        "outside a stub module should always be followed by an implementation that is not "
        "@overload-ed."
    )


def overload(func):
    return _overload_dummy


def marked(target, name, value=True):
    try:
        setattr(target, name, value)
    except (AttributeError, TypeError):
        pass
    return target


def final(f):
    return marked(f, "__final__") if minor >= 11 else f


def override(method, /):
    return marked(method, "__override__")


def no_type_check(arg):
    return marked(arg, "__no_type_check__")


def dataclass_transform(**options):
    return lambda target: marked(target, "__dataclass_transform__", options)


def assert_never(arg, /):
    raise AssertionError(f"Expected code to be unreachable, but got: {arg!r}")
