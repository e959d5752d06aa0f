import os
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

from show import show


for P in PurePosixPath, PureWindowsPath:
    show(r"""
P(), P("a", "/b", "c//d/./e/"), P("//a/b/c"), P("C:a"), P("C:/a") / "b", "x" / P("y"), str(P("a/b"))
[(p.drive, p.root, p.parts, p.name, p.parent) for p in map(P, ("", "/", "C:/a/b", "//h/s/", ".."))]
[(p.stem, p.suffix, p.suffixes) for p in map(P, ("a.tar.gz", ".a", "a.", "..a", ".a.b"))]
list(P("/a/b/c").parents), P("a/b").parents[1], len(P("a/b").parents), P("a") in P("a/b").parents
P("a/b").parents[-1]
P("a/b").parents[5]
P("a/b.c").with_name("x"), P("a/b.c").with_suffix(".py"), P("a/b.c").with_suffix(""), P("b.c").with_stem("x")
P("/").with_name("x")
P("a").with_name("x/y")
P("a").with_suffix("x")
P("/a/b/c").relative_to("/a"), P("a").relative_to(""), P("a").is_relative_to("b"), P("/a").is_relative_to("")
P("/a/b").relative_to("/c")
P("/a").relative_to("/b/c", walk_up=True)
[P("/a/b/c.py").match(x) for x in ("*.py", "b/*", "/*.py", "/a/*/*", "*.PY")]
P("a") == P("A"), P("a") == "a", P("a/b") < P("a-b"), len({P("a"), P("a/")}), P("/a").is_absolute()
P(1)
P(b"a")
P("a") / 1
P("a").nothing
""")
box = Path("box")
(box / "d/e").mkdir(parents=True)
os.chdir(box)
show(r"""
Path("f").write_text("a\n"), Path("d/g.py").write_bytes(b"b"), Path("d/e/.h.py").touch()
Path("f").read_text(), Path("d/g.py").read_bytes(), Path("d/g.py").stat().st_size
Path("f").is_file(), Path("d").is_dir(), Path("x").exists(), Path("f").is_symlink(), sorted(Path("d").iterdir())
[sorted(map(Path.as_posix, Path().glob(x))) for x in ("*", "*/", "**", "**/", "**/*.py", "d/../f", "x/*")]
sorted(Path("d").rglob("*")), sorted(Path().rglob("e"))
list(Path().glob(""))
list(Path().glob("/x"))
list(Path().glob("a**"))
Path("d/../x").resolve() == Path.cwd() / "x", Path("f").absolute().parent.name, Path("a b").absolute().as_uri()[-9:]
list(Path("x").iterdir())
Path("x").read_text()
Path("d").mkdir()
Path("d").mkdir(exist_ok=True), Path("x").unlink(missing_ok=True), Path("f").rename("f2"), Path("f2").unlink()
type(Path()), isinstance(Path(), os.PathLike), os.path.join(Path("a"), "b"), isinstance(Path(), PurePath)
[hasattr(Path(), name) for name in ("chmod", "walk", "copy", "with_segments", "nothing")]
""")
