def attempt(action):
    try:
        print(ascii(action()))
    except Exception as error:
        print(type(error).__name__, error)

name, width = "wörld\U0001f600", 9
print(ascii(f"{name!r:>{width}} {width=} {3.14159:.2f} {255:#06x} {1234567:,} {{}} {0.5:.0%}"))
print("%s %5d %-4s| %.3f %r %x %05.1f %%" % ("a", 3, "b", 2.0005, "c", 255, -2.25), "%(k)s" % {"k": 1})
print("{} {:^7} {x[0]} {y.real:+}".format(1, "mid", x=[5], y=2), "{1}{0}".format("a", "b"))
print(ascii((len(name), name[-1], name[::-1], name.find("\U0001f600"), name.upper(), sorted("b\uffffa\U0001f600"))))
print(" a  b ".split(), "a,b,,c".split(",", 2), " a b c ".rsplit(None, 1), "a\r\nb\x0cc\n".splitlines())
print("a.b.c".rpartition("."), "xxaxx".strip("x"), "aaa".replace("a", "b", 2), "ab".replace("", "-"))
print("it's".title(), "ab".center(5, "*"), "-7".zfill(4), "a\tb".expandtabs(4), "x.py".removesuffix(".py"))
print("ab".startswith(("x", "a")), "a1".isalnum(), "_a".isidentifier(), "ab".translate(str.maketrans("a", "c", "b")))
print(repr("it's"), repr('"\'\n\x00'), b"a\xff\n", bytearray(b"ab").upper(), b"a b".split(), b"\x01".hex())
for data, codec in [(b"\xff", "utf-8"), (b"a\xe2\x82", "utf8"), (b"\xe9x", "utf-8"), (b"\xe9", "ascii"),
                    (b"\x81", "cp1252"), (b"\x80", "cp1252"), (b"\xef\xbb\xbfa\xff", "utf-8-sig"),
                    (b"\xff\xfea\x00b", "utf-16"), (b"a", "nonsense")]:
    attempt(lambda: data.decode(codec))
for errors in "replace", "ignore", "surrogateescape", "backslashreplace":
    attempt(lambda: b"a\xe2\x82b\xff".decode("utf-8", errors))
attempt(lambda: "a€€".encode("latin-1"))
attempt(lambda: "\udce9".encode())
attempt(lambda: ("é".encode("utf-16"), "\udce9".encode("utf-8", "surrogateescape")))
attempt(lambda: "a" + 1)
attempt(lambda: "a"[2])
attempt(lambda: "a"["b"])
attempt(lambda: ",".join([1]))
attempt(lambda: "%d" % "a")
attempt(lambda: "%s %s" % 1)
attempt(lambda: "{".format())
attempt(lambda: "{:d}".format("a"))
attempt(lambda: "a".startswith(1))
attempt(lambda: "a".split(1))
attempt(lambda: "a".find(1))
attempt(lambda: 1 in "a")
attempt(lambda: "a".upper(1))
