import os
import pkgutil
import sys
import warnings
from importlib import metadata, resources
from pathlib import Path

from show import show


warnings.simplefilter("ignore")
FILES = {
    "one/My_Lib-1.0.dist-info/METADATA": "Name: My.Lib\nVersion: 1.0\nRequires-Dist: a\nRequires-Dist: b\n\nText\n",
    "one/My_Lib-1.0.dist-info/RECORD": 'pack/__init__.py,sha256=abc,0\n"a,b.py",,\n',
    "one/My_Lib-1.0.dist-info/entry_points.txt": "[demo]\nfirst = pack.sub:Thing.size [x]\nsecond=pack\n",
    "one/My_Lib-1.0.dist-info/top_level.txt": "pack\n",
    "one/pack/__init__.py": "",
    "one/pack/sub.py": "class Thing:\n    size = 3\n",
    "one/pack/inner/__init__.py": "",
    "one/pack/inner/leaf.py": "",
    "one/pack/data/note.txt": "note",
    "one/pack/top.txt": "top",
    "one/space/a.txt": "a",
    "two/space/b.txt": "b",
    "two/pack/more.py": "",
    "two/pack.pkg": "# comment\n\n/listed\n",
    "two/my_lib.egg-info/PKG-INFO": "Name: my-lib\nVersion: 0.5\n",
    "two/my_lib.egg-info/requires.txt": "a\n\n[fast]\nb>1\n\n[:os_name=='nt']\nc\n",
    "two/flat-2.egg-info": "Name: flat\nVersion: 2\n",
    "two/hollow-1.dist-info/RECORD": "",
}
for name, text in FILES.items():
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode())
sys.path[:0] = ["one", "two"]


def demo():
    found = metadata.entry_points()
    return list(found["demo"] if sys.version_info < (3, 10) else found.select(group="demo"))


show("""
metadata.version("my-lib"), metadata.version("flat"), metadata.requires("my_lib"), metadata.requires("flat")
metadata.version("gone")
metadata.version("hollow")
metadata.metadata("my-lib").keys(), metadata.metadata("my-lib").get("name"), metadata.metadata("flat")["Gone"]
[(d.version, d.requires) for d in metadata.distributions(name="my-lib")]
metadata.distribution("flat").name
[(f, f.size, f.hash) for f in metadata.files("my-lib")], metadata.files("flat")
metadata.distribution("my-lib").locate_file("pack").as_posix(), metadata.distribution("flat").read_text("x")
demo(), demo()[0].load(), demo()[0].module, demo()[0].attr, demo()[1].load().__name__
metadata.entry_points(group="demo")["second"].dist.version, sorted(metadata.entry_points(group="demo").names)
metadata.entry_points(group="demo", name="second")
resources.files("pack").joinpath("data/note.txt").read_text(), resources.read_text("pack", "top.txt")
resources.is_resource("pack", "top.txt"), resources.read_binary("pack", "top.txt")
resources.files("pack.sub").name
sys.version_info >= (3, 10) and sorted(child.name for child in resources.files("space").iterdir())
[info[1:] for info in pkgutil.iter_modules(["one", "two"])]
[info.name for info in pkgutil.walk_packages(["one/pack"], "pack.")]
[os.path.relpath(path).replace(os.sep, "/")[-8:] for path in pkgutil.extend_path([], "pack")[:2]]
pkgutil.extend_path([], "pack")[2:], pkgutil.get_data("pack", "data/note.txt"), pkgutil.get_data("gone", "x")
pkgutil.resolve_name("pack.sub.Thing.size"), pkgutil.resolve_name("pack.sub:Thing")
pkgutil.resolve_name("a b")
pkgutil.get_data("pack.inner.leaf", "leaf.py"), hasattr(sys.modules["pack.inner"], "leaf")
""")
