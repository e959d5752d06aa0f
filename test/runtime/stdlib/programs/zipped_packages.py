import os
import pkgutil
import shutil
import sys
import tempfile
from importlib import metadata, resources

from show import show

# zipped/__init__.py, zipped/note.txt, single.py and EGG-INFO/PKG-INFO
EGG = bytes.fromhex(
    "504b030414000000000000002100000000000000000000000000120000007a69707065642f5f5f696e69745f5f"
    "2e7079504b03041400000000000000210014fabdcf04000000040000000f0000007a69707065642f6e6f74652e"
    "7478746e6f7465504b0304140000000000000021000000000000000000000000000900000073696e676c652e70"
    "79504b0304140000000000000021003a4b4fe01500000015000000110000004547472d494e464f2f504b472d49"
    "4e464f4e616d653a206f6c640a56657273696f6e3a20310a504b01021403140000000000000021000000000000"
    "000000000000001200000000000000000000008001000000007a69707065642f5f5f696e69745f5f2e7079504b"
    "010214031400000000000000210014fabdcf04000000040000000f00000000000000000000008001300000007a"
    "69707065642f6e6f74652e747874504b0102140314000000000000002100000000000000000000000000090000"
    "00000000000000000080016100000073696e676c652e7079504b01021403140000000000000021003a4b4fe015"
    "000000150000001100000000000000000000008001880000004547472d494e464f2f504b472d494e464f504b05"
    "060000000004000400f3000000cc0000000000"
)
with open("egg", "wb") as stream:
    stream.write(EGG)

with tempfile.TemporaryDirectory() as folder:
    sys.path.insert(0, shutil.copy("egg", os.path.join(folder, "old-1-py3.egg")))
    show("""
metadata.version("old"), metadata.distribution("old").read_text("PKG-INFO")
[info[1:] for info in pkgutil.iter_modules(sys.path[:1])], pkgutil.get_data("zipped", "note.txt")
resources.files("zipped").joinpath("note.txt").read_text(), resources.files("zipped").is_dir()
[child.name for child in resources.files("zipped").iterdir()]
os.path.dirname(folder), os.listdir(folder)
shutil.copyfile("egg", "./egg")
shutil.rmtree("gone")
shutil.which("python"), shutil.which("egg", path=".")
""")
print(os.path.exists(folder))
