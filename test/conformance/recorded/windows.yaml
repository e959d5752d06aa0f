bare-venv:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
  command: .venv\Scripts\python.exe -c pass
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

no-venv:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
  command: C:\Python\python.exe -c pass
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\Python\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\Python\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

path-line:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/mylib.pth: "C:\\repo\\src\r\n"
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }

forward-slashes:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/mylib.pth: |
      C:/repo/src/
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }

relative-line:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/mylib.pth: "..\\..\\..\\src\r\n"
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }

git-bash-line:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/mylib.pth: |
      /c/repo/src
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

line-in-other-case:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/mylib.pth: |
      c:\REPO\Src
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - c:\REPO\Src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: c:\REPO\Src\mylib\__init__.py, path: [ c:\REPO\Src\mylib ] }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - c:\REPO\Src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: c:\REPO\Src\mylib\__init__.py, path: [ c:\REPO\Src\mylib ] }

file-order:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/a: { dir: true }
    C:/repo/b: { dir: true }
    C:/repo/c: { dir: true }
    C:/repo/.venv/Lib/site-packages/b.pth: |
      C:\repo\a
    C:/repo/.venv/Lib/site-packages/Z.pth: |
      C:\repo\b
    C:/repo/.venv/Lib/site-packages/c.PTH: |
      C:\repo\c
  command: .venv\Scripts\python.exe -c pass
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\b
        - C:\repo\a
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\b
        - C:\repo\a
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

pth-in-venv-root:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/mylib.pth: |
      ..\src
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\src
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\src
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }

import-is-case-sensitive:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/MyLib.py: ""
    C:/repo/main.py: |
      import mylib
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

pyw:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/mylib.pyw: ""
    C:/repo/main.py: |
      import mylib
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\mylib.pyw, path: null }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\mylib.pyw, path: null }

utf-8-path:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/données/mylib.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/x.pth: |
      C:\repo\données
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\données
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\données\mylib.py, path: null }

ansi-path:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/données/mylib.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/x.pth: { base64: QzpccmVwb1xkb25u6WVzCg== }
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\données
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\données\mylib.py, path: null }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\données
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\données\mylib.py, path: null }

notepad-bom:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/x.pth: "﻿C:\\repo\\src\r\n"
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }

import-line-count:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/.venv/Lib/site-packages/x.pth: |
      import sys; print('line ran')
  command: .venv\Scripts\python.exe -c pass
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        line ran
        line ran
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        line ran
        line ran
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

os-path-join:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/.venv/Lib/site-packages/x.pth: |
      import os, sys; sys.path.append(os.path.join(os.path.dirname(sys.prefix), 'src'))
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\src
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\src
        - C:\repo\src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }

venv-user-system:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = true\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/a: { dir: true }
    C:/repo/b: { dir: true }
    C:/repo/c: { dir: true }
    C:/repo/.venv/Lib/site-packages/a.pth: |
      C:\repo\a
    C:/Users/dev/AppData/Roaming/Python/Python<XY>/site-packages/b.pth: |
      C:\repo\b
    C:/Python/Lib/site-packages/c.pth: |
      C:\repo\c
  command: .venv\Scripts\python.exe -c pass
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\a
        - C:\Users\dev\AppData\Roaming\Python\Python<XY>\site-packages
        - C:\repo\b
        - C:\Python\lib\site-packages
        - C:\repo\c
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\a
        - C:\Users\dev\AppData\Roaming\Python\Python<XY>\site-packages
        - C:\repo\b
        - C:\Python\Lib\site-packages
        - C:\repo\c
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

pythonpath:
  platform: windows
  cwd: C:/repo
  env: { PYTHONPATH: a;C:/repo/src;C:\gone }
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/src/mylib/__init__.py: ""
    C:/repo/main.py: |
      import mylib
    C:/repo/a: { dir: true }
    C:/repo/b: { dir: true }
    C:/repo/c: { dir: true }
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\repo\a
        - C:\repo\src
        - C:\gone
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\repo\a
        - C:\repo\src
        - C:\gone
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: C:\repo\src\mylib\__init__.py, path: [ C:\repo\src\mylib ] }

namespace:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/one/ns/a.py: ""
    C:/repo/two/ns/b.py: ""
    C:/repo/.venv/Lib/site-packages/x.pth: |
      C:\repo\one
      C:\repo\two
    C:/repo/main.py: |
      import ns.a, ns.b
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
        - C:\repo\one
        - C:\repo\two
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns:
          file: null
          path:
            - C:\repo\one\ns
            - C:\repo\two\ns
        ns.a:
          file: C:\repo\one\ns\a.py
          path: null
        ns.b:
          file: C:\repo\two\ns\b.py
          path: null
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
        - C:\repo\one
        - C:\repo\two
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns:
          file: null
          path:
            - C:\repo\one\ns
            - C:\repo\two\ns
        ns.a:
          file: C:\repo\one\ns\a.py
          path: null
        ns.b:
          file: C:\repo\two\ns\b.py
          path: null

module-mode:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/p/__init__.py: ""
    C:/repo/p/u.py: ""
    C:/repo/p/cli.py: |
      from . import u
  command: .venv\Scripts\python.exe -m p.cli
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: C:\repo\p\__init__.py, path: [ C:\repo\p ] }
        p.u: { file: C:\repo\p\u.py, path: null }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: C:\repo\p\__init__.py, path: [ C:\repo\p ] }
        p.u: { file: C:\repo\p\u.py, path: null }

posix-only-module:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/repo/main.py: |
      import sys
      print(sys.platform)
      import fcntl
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 1
      stdout: |
        win32
      stderrLines: [ "ModuleNotFoundError: No module named 'fcntl'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 1
      stdout: |
        win32
      stderrLines: [ "ModuleNotFoundError: No module named 'fcntl'" ]
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\repo\.venv\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

underscore-pth:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\ninclude-system-site-packages = false\r\nversion = <X.Y>.0\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/.venv/Lib/site-packages: { dir: true }
    C:/Python/python._pth: "Lib\r\nDLLs\r\n.\r\n#import site\r\n"
    C:/Python/Lib/site-packages/mylib.py: ""
    C:/repo/main.py: |
      import mylib
  command: C:\Python\python.exe main.py
  results:
    - versions: [ "3.10", "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath: [ C:\Python\Lib, C:\Python\DLLs, C:\Python ]
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

home-with-a-trailing-backslash:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\\\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/main.py: |
      import sys
      print(sys.base_prefix)
  command: .venv\Scripts\python.exe -S main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        C:\Python\
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\\DLLs
        - C:\Python\\lib
        - C:\Python\
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        C:\Python
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python\
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

home-with-forward-slashes:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:/Python\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/main.py: |
      import sys
      print(sys.base_prefix)
  command: .venv\Scripts\python.exe -S main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        C:/Python
      stderrLines: []
      sysPath: [ C:\repo, C:\Python\python<XY>.zip, C:/Python\DLLs, C:/Python\lib, C:/Python ]
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        C:\Python
      stderrLines: []
      sysPath: [ C:\repo, C:\Python\python<XY>.zip, C:\Python\DLLs, C:\Python\Lib, C:/Python ]
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

syntax-error-names-only-the-file:
  platform: windows
  cwd: C:/repo
  env: {}
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/m.py: |
      def (
    C:/repo/main.py: |
      try:
          import m
      except SyntaxError as error:
          print(error)
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        invalid syntax (m.py, line 1)
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\Python\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        invalid syntax (m.py, line 1)
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\Python\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

python-home-under-a-launcher:
  platform: windows
  cwd: C:/repo
  env: { PYTHONHOME: C:\Python }
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:\\Python\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/m.py: |
      def (
    C:/repo/main.py: ""
  command: .venv\Scripts\python.exe main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\Python\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\repo\.venv\Scripts
        - C:\repo\.venv
        - C:\Python
        - C:\Python\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

missing-script-under-a-launcher:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:/Python\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/main.py: ""
  command: .venv\Scripts\python.exe gone.py
  results:
    - versions: [ "3.10" ]
      exitCode: 2
      stdout: ""
      stderrLines:
        - "C:/Python\\python.exe: can't open file 'C:\\\\repo\\\\gone.py': [Errno 2] No such file or directory"
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\repo\.venv
        - C:\Python\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 2
      stdout: ""
      stderrLines:
        - ".venv\\Scripts\\python.exe: can't open file 'C:\\\\repo\\\\gone.py': [Errno 2] No such file or directory"
      sysPath:
        - C:\repo
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\repo\.venv
        - C:\Python\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

script-inside-a-file:
  platform: windows
  cwd: C:/repo
  files:
    C:/repo/.venv/pyvenv.cfg: "home = C:/Python\r\n"
    C:/repo/.venv/Scripts/python.exe: ""
    C:/repo/main.py: ""
  command: python main.py\inner.py
  results:
    - versions: [ "3.10" ]
      exitCode: 2
      stdout: ""
      stderrLines:
        - "python: can't open file 'C:\\\\repo\\\\main.py\\\\inner.py': [Errno 2] No such file or directory"
      sysPath:
        - C:\repo\main.py
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\lib
        - C:\Python
        - C:\Python\lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13" ]
      exitCode: 2
      stdout: ""
      stderrLines:
        - "python: can't open file 'C:\\\\repo\\\\main.py\\\\inner.py': [Errno 2] No such file or directory"
      sysPath:
        - C:\repo\main.py
        - C:\Python\python<XY>.zip
        - C:\Python\DLLs
        - C:\Python\Lib
        - C:\Python
        - C:\Python\Lib\site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
