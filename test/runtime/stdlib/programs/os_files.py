import glob
import os
import stat
import fnmatch

from show import show


os.makedirs("box/d/e")
os.chdir("box")
for name in "f", "d/g.py", "d/e/h.py", "d/.hidden.py", "a[1].py":
    with open(name, "w") as stream:
        stream.write("four")
show("""
sorted(os.listdir()), sorted(os.listdir(b"d"))
sorted((e.name, e.path, e.is_dir(), e.is_file()) for e in os.scandir("d"))
sorted((top, sorted(folders), sorted(files)) for top, folders, files in os.walk("d"))
[top for top, _, _ in os.walk("d", topdown=False)], list(os.walk("x"))
os.stat("f").st_size, stat.S_ISDIR(os.stat("d").st_mode), os.path.getsize("f"), os.access("x", os.F_OK)
os.path.exists(""), os.path.isfile("f/"), os.path.isdir("d/e/.."), os.path.exists("a\\0")
sorted(glob.glob("*")), sorted(glob.glob("*/")), sorted(glob.glob("d/.*")), glob.glob("f"), glob.glob("x")
sorted(glob.glob("**/*.py", recursive=True)), sorted(glob.glob("d/**", recursive=True)), glob.glob("**/*.py")
sorted(glob.glob("**", recursive=True)), sorted(glob.glob("**/", recursive=True))
glob.glob("x/**", recursive=True)
glob.glob(glob.escape("a[1].py")), glob.glob("*/g.py"), glob.glob("*/nothing")
[fnmatch.fnmatchcase("a-b.py", x) for x in ("*", "?-*.p[x-z]", "[!a]*", "a[", "*b*b*", "a[]-]b*", "")]
fnmatch.filter(["a.py", "b.txt"], "*.py"), fnmatch.translate("a-?[!b-d].*")
os.listdir("x")
os.stat("x")
os.stat("f/y")
os.stat(1.5)
os.stat("a\\0")
os.mkdir("d")
os.mkdir("x/y")
os.makedirs("d/e"), os.makedirs("f/e")
os.makedirs("d/e", exist_ok=True), os.makedirs("m/n/"), os.removedirs("m/n"), os.path.exists("m")
os.rmdir("d")
os.rmdir("f")
os.remove("d")
os.remove("x")
os.rename("x", "y")
os.rename("f", "d")
os.chdir("f")
os.readlink("f")
os.rename("f", "f2"), os.replace("f2", "a[1].py"), os.remove("d/g.py"), sorted(os.listdir())
""")
if os.name == "posix":
    os.symlink("d/e", "link")
    os.symlink("loop", "loop")
    os.symlink("gone/on", "broken")
    show("""
[os.path.relpath(os.path.realpath(x)) for x in ("link/h.py", "link/..", "loop/a", "broken", "x/../link")]
os.readlink("link"), os.path.islink("link"), os.path.lexists("broken"), os.path.exists("loop")
os.path.samefile("link", "d/e"), stat.S_ISLNK(os.lstat("link").st_mode), sorted(glob.glob("*o*"))
os.stat("loop")
os.symlink("d", "link")
os.rmdir("link")
os.listdir("a[1].py")
os.remove("link"), os.listdir("d/e")
""")
