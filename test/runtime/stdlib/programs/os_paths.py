import ntpath
import os
import posixpath

from show import show


for p in posixpath, ntpath:
    show(r"""
p.join("a", "b/", "", "c"), p.join("a", "/b"), p.join(b"a", b"b"), p.join("C:", "a"), p.join("a", "")
[p.split(x) for x in ("", "/", "a/", "//a/b/c", "a//b", "C:\\a\\b", "C:a")]
[p.splitext(x) for x in (".a", "a.b.c", "a.", "..a", "a.b/c", ".a.b")]
[p.normpath(x) for x in ("", "//a/b/../c/", "../../a/./b", "/..", "C:a/../..")]
[p.isabs(x) for x in ("", "/a", "C:\\a", "C:a", "//host/share/")]
[p.splitdrive(x) for x in ("C:/a", "//host/share/a", "/a")]
p.normcase("A/b"), p.sep, p.altsep, p.pathsep, p.basename("a/b.py"), p.dirname(b"a/b")
p.commonpath(["/a/b/c", "/a/b/d", "/a/./b"]), p.commonpath(["a", "b"])
p.commonpath([])
hasattr(p, "splitroot") and [(p.splitroot(x), p.split(x), p.normpath(x)) for x in ("//a", "///a", "C:/a")]
p.join("a", 1)
p.join(None)
p.join("a", b"b")
p.dirname(None)
""")
os.environ["WHERE"] = "there"
show(r"""
posixpath.expandvars("$WHERE/${WHERE}x/$GONE/$"), ntpath.expandvars("%WHERE%/$WHERE/%%/'$WHERE'")
os.path.relpath("a/b", "a/c/d"), os.path.relpath("a", "a"), os.path.relpath(os.getcwd())
os.path.relpath("")
os.path.abspath("a/../b/") == os.path.join(os.getcwd(), "b")
os.environ["WHERE"], os.getenv("GONE"), os.getenv("GONE", 1), "WHERE" in os.environ
os.environ["GONE"]
os.environ.setdefault("WHERE", "here"), os.environ.pop("WHERE"), os.environ.pop("WHERE", None)
os.environ.update({"A": "1"}, B="2"), dict(os.environ)["A"], os.environ.copy()["B"], {**os.environ}["A"]
sorted(item for item in os.environ.items() if len(item[0]) == 1 and item[0] != "_")
os.environ.__setitem__("A", 1)
os.environ.__setitem__("A=", "1")
os.fspath(1)
os.fsencode("é"), os.fsdecode(b"\xc3\xa9"), isinstance("a", os.PathLike)
os.no_such_name
hasattr(os.path, "isjunction"), hasattr(os, "process_cpu_count"), os.SEEK_END, hasattr(os, "system")
""")
