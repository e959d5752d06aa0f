import io

from show import show


def put(data):
    with open("f", "wb") as stream:
        return stream.write(data)


def written(text, mode="w", **options):
    with open("f", mode, **options) as stream:
        stream.write(text)
    with open("f", "rb") as stream:
        return stream.read()


def closed(mode):
    with open("f", mode) as stream:
        return stream


show(r"""
put(b"a\r\nb\rc\n\nd")
[list(open("f", newline=newline)) for newline in (None, "", "\n", "\r", "\r\n")]
open("f").read(3), open("f").readline(1), open("f").readlines(), list(open("f", "rb"))
(f := open("f")).readline(), f.tell(), f.read(), f.read(), f.seek(0), f.read(1)
(f := open("f", "rb")).read(2), f.tell(), f.seek(-1, 2), f.read(), f.name, f.mode, f.closed
open("f"), open("f", "rb"), open("f", "rb", 0), open("f", "r+b"), io.open_code("f")
written("a\n"), written("a\n", newline="\r\n"), written("b", "a"), written("c", "r+")
written("é", encoding="utf-8-sig"), written("é", "a", encoding="utf-8-sig"), open("f", encoding="utf-8-sig").read()
written("é", encoding="latin-1"), open("f", encoding="utf-8", errors="replace").read() == "\ufffd"
open("f", encoding="utf-8").read()
written("é", encoding="ascii")
(f := open("f", "w+")).writelines(["a\n", "b"]), print(1, 2, file=f), f.seek(0), f.read(), f.truncate(1), f.close()
open("f", encoding="no-such")
open("gone")
open("gone/f", "w")
open(".")
open("f", "x")
open(None)
open("f", "z")
open("f", "rw")
open("f", "rb", encoding="utf-8")
open("f").write("a")
open("f", "a").read()
open("f", "rb").write(b"a")
open("f", "a").write(b"a")
open("f", "ab").write("a")
closed("r").read()
closed("rb").read()
closed("ab").write(b"")
(s := io.StringIO("ab\ncd")).readline(), s.write("X"), s.getvalue(), s.tell(), s.seek(0), list(s)
io.StringIO("a\r\nb", newline=None).read(), list(io.StringIO("a\rb\n", newline="")), io.StringIO().getvalue()
io.StringIO().write(1)
(b := io.BytesIO(b"ab\ncd")).readline(), b.write(b"XYZ"), b.getvalue(), b.seek(8), b.write(b"!"), b.getvalue()
io.TextIOWrapper(io.BytesIO(b"\xc3\xa9\r\n"), encoding="utf-8").read()
isinstance(open("f"), io.TextIOBase), isinstance(io.BytesIO(), io.IOBase), io.SEEK_END, io.open is open
hasattr(io.BytesIO(), "getbuffer"), hasattr(io.BytesIO(), "nothing")
""")
