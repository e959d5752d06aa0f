"""Packs each package of this conda environment into a wheel, for installers with no network."""

import json
import re
import sys
import zipfile
from pathlib import Path

PREFIX = Path(sys.prefix)
REWRITTEN = re.compile(r"\.pyc$|^[^/]*-info/(INSTALLER|REQUESTED|RECORD|WHEEL|direct_url\.json)$")
WHEEL = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def pack(package, folder):
    stem = f"{package['name'].replace('-', '_')}-{package['version']}"
    info = f"{stem}.dist-info"
    members = {}
    for path in package["files"]:
        name = path.partition("site-packages/")[2]
        if name and not REWRITTEN.search(name):
            # Some packages come with the older kind of metadata.
            name = re.sub(r"^[^/]*\.egg-info/PKG-INFO", f"{info}/METADATA", name)
            members[re.sub(r"^[^/]*-info/", f"{info}/", name)] = (PREFIX / path).read_bytes()
    if f"{info}/METADATA" not in members:
        return
    members[f"{info}/WHEEL"] = WHEEL
    members[f"{info}/RECORD"] = "".join(f'"{name}",,\n' for name in [*members, f"{info}/RECORD"])
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
        for name, content in members.items():
            wheel.writestr(name, content)


wheels = Path(sys.argv[1])
wheels.mkdir(exist_ok=True)
for record in PREFIX.glob("conda-meta/*.json"):
    pack(json.loads(record.read_text()), wheels)
