FILES = [
    b"\xef\xbb\xbfx = '\xc3\xa9'\r\n",
    b"#!/usr/bin/python\n# -*- coding: latin-1 -*-\nx = '\xe9'\n",
    b"# coding: cp1252\nx = '\x80'\n",
    b"x = 'caf\xe9'\n",
    b"x = 1\n# caf\xe9\n",
    b"y = 1\n# coding: latin-1\nx = '\xe9'\n",
    b"# coding: nonsense\n",
    b"# coding: ascii\nx = '\xe9'\n",
    b"\xef\xbb\xbf# coding: latin-1\n",
    "x = 1\n".encode("utf-16"),
]

for content in FILES:
    namespace = {}
    try:
        exec(compile(content, "saved.py", "exec"), namespace)
        print(ascii(namespace["x"]))
    except (SyntaxError, ValueError) as error:
        print(type(error).__name__, error.args[0])
