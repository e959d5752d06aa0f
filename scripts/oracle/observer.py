# Appended to the sandbox's copy of encodings/__init__.py, which every start-up runs. At exit it
# writes the import system's state to a file, as JSON. It imports only built-in modules, so
# a scenario's own files cannot get in its way.
def _observe(target):
    import atexit
    import sys

    sys.dont_write_bytecode = True

    def to_json(value):
        if isinstance(value, dict):
            return "{%s}" % ",".join(to_json(key) + ":" + to_json(value[key]) for key in value)
        if isinstance(value, list):
            return "[%s]" % ",".join(map(to_json, value))
        if not isinstance(value, str):
            return "null"
        return '"%s"' % "".join(map(escape, value))

    def escape(character):
        if character in '"\\' or character < " " or "\ud800" <= character <= "\udfff":
            return "\\u%04x" % ord(character)
        return character

    def locate(module):
        names = {}
        try:
            # A plain `getattr` would make a lazily loaded module run.
            names = object.__getattribute__(module, "__dict__")
            path = list(names["__path__"])
        except Exception:
            # A namespace package whose parent is gone cannot refresh its path, but still holds one.
            path = getattr(names.get("__path__"), "_path", None)
        return {"file": names.get("__file__"), "path": path}

    def report():
        state = {
            "modules": {name: locate(module) for name, module in list(sys.modules.items())},
            "sysPath": list(sys.path),
            "metaPath": [getattr(each, "__name__", type(each).__name__) for each in sys.meta_path],
        }
        with open(target, "wb") as file:
            file.write(to_json(state).encode())

    atexit.register(report)
