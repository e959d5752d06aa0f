bare-venv:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

no-venv:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

path-line:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

no-final-newline:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

crlf:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: "/repo/a\r\n/repo/src\r\n"
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/a
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

relative-line:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      ../../../../src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

relative-is-not-cwd:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "In /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: /repo/.venv/lib/python<X.Y>/site-packages/src does not exist; skipping sys.path append"
        - "ModuleNotFoundError: No module named 'mylib'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

missing-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /srv/old-checkout/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "In /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: /srv/old-checkout/src does not exist; skipping sys.path append"
        - "ModuleNotFoundError: No module named 'mylib'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

comments-and-blanks:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      # /repo/a

         
      /repo/b
        # /repo/c
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/b
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

leading-space:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |2
        /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

trailing-space:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/src 	
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

tilde-and-variables:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /home/dev/code: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      ~/code
      ${HOME}/code
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "In /repo/.venv/lib/python<X.Y>/site-packages/x.pth: /repo/.venv/lib/python<X.Y>/site-packages/~/code does not exist; skipping sys.path append"
        - "In /repo/.venv/lib/python<X.Y>/site-packages/x.pth: /repo/.venv/lib/python<X.Y>/site-packages/${HOME}/code does not exist; skipping sys.path append"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

duplicates:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      /repo/a
      /repo/a/
      /repo/b/../a
    /repo/.venv/lib/python<X.Y>/site-packages/b.pth: |
      /repo//a
      /repo/b
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/a
        - /repo/b
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

file-order:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/d: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/b.pth: |
      /repo/a
    /repo/.venv/lib/python<X.Y>/site-packages/Z.pth: |
      /repo/b
    /repo/.venv/lib/python<X.Y>/site-packages/_x.pth: |
      /repo/c
    /repo/.venv/lib/python<X.Y>/site-packages/10.pth: |
      /repo/d
    /repo/.venv/lib/python<X.Y>/site-packages/9.pth: |
      /repo
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/d
        - /repo
        - /repo/b
        - /repo/c
        - /repo/a
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

wrong-suffix:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/a.PTH: |
      /repo/a
    /repo/.venv/lib/python<X.Y>/site-packages/b.pth.txt: |
      /repo/b
    /repo/.venv/lib/python<X.Y>/site-packages/c.pth: |
      /repo/c
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/c
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

hidden-file:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/.mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

line-names-a-file:
  cwd: /srv
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/mod.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/mod.py
  command: /repo/.venv/bin/python -c 'import mod'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mod'" ]
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/mod.py
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

line-names-the-package:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/src/mylib
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src/mylib
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

no-recursion:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/a
    /repo/a/inner.pth: |
      /repo/b
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/a
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

pythonpath-pth-not-read:
  cwd: /repo
  env: { PYTHONPATH: /repo/a }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/a/inner.pth: |
      /repo/b
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /repo/a
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

bom:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      ﻿/repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

non-ascii-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/données/mylib.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/données
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/données
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/données/mylib.py, path: null }

latin-1-bytes:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: { base64: L3JlcG8vZG9ubullcwovcmVwby9zcmMK }
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.11" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 10: invalid continuation byte"
    - versions: [ "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 10: invalid continuation byte"
        - decoding with 'utf-8-sig' codec failed
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 10: invalid continuation byte"

linked-target:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/alias: { symlink: src }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/alias
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/alias
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/alias/mylib/__init__.py, path: [ /repo/alias/mylib ] }

dangling-target:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/alias: { symlink: gone }
    /repo/loop: { symlink: loop }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/alias
      /repo/loop
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "In /repo/.venv/lib/python<X.Y>/site-packages/x.pth: /repo/alias does not exist; skipping sys.path append"
        - "In /repo/.venv/lib/python<X.Y>/site-packages/x.pth: /repo/loop does not exist; skipping sys.path append"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

real-copy-wins:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib:
          file: /repo/.venv/lib/python<X.Y>/site-packages/mylib/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/mylib ]

flat-leak:
  cwd: /srv
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/mylib/__init__.py: ""
    /repo/tests/helpers.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo
  command: /repo/.venv/bin/python -c 'import tests.helpers'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tests: { file: null, path: [ /repo/tests ] }
        tests.helpers: { file: /repo/tests/helpers.py, path: null }

egg-link-alone:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.egg-link: |-
      /repo/src
      ../
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

egg-link-with-easy-install:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.egg-link: |-
      /repo/src
      ../
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

import-line-runs-module:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/hook.py: |
      print('hook ran')
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import hook
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        hook ran
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        hook: { file: /repo/.venv/lib/python<X.Y>/site-packages/hook.py, path: null }

import-line-count:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; print('line ran')
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        line ran
        line ran
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        line ran
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-count-system:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; print('venv')
    /opt/python/lib/python<X.Y>/site-packages/x.pth: |
      import sys; print('system')
    /home/dev/.local/lib/python<X.Y>/site-packages/x.pth: |
      import sys; print('user')
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        venv
        user
        venv
        system
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        venv
        user
        system
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-tab:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/hook.py: |
      print('hook ran')
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import	hook
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        hook ran
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        hook: { file: /repo/.venv/lib/python<X.Y>/site-packages/hook.py, path: null }

import-indented:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/hook.py: |
      print('hook ran')
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |2
       import hook
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        hook ran
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        hook: { file: /repo/.venv/lib/python<X.Y>/site-packages/hook.py, path: null }

from-is-a-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/hook.py: |
      print('hook ran')
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      from hook import x
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "In /repo/.venv/lib/python<X.Y>/site-packages/x.pth: /repo/.venv/lib/python<X.Y>/site-packages/from hook import x does not exist; skipping sys.path append"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-inserts:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; sys.path.insert(0, '/repo/src')
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /repo/src
        - /repo/src
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /repo/src
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

import-line-fails:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import gone
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "ModuleNotFoundError: No module named 'gone'"
        - Remainder of file ignored
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "ModuleNotFoundError: No module named 'gone'"
        - Remainder of file ignored
        - "ModuleNotFoundError: No module named 'mylib'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/x.pth: import gone"
        - "ModuleNotFoundError: No module named 'gone'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

import-line-fails-next-file-runs:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      import gone
    /repo/.venv/lib/python<X.Y>/site-packages/b.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "ModuleNotFoundError: No module named 'gone'"
        - Remainder of file ignored
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "ModuleNotFoundError: No module named 'gone'"
        - Remainder of file ignored
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/a.pth: import gone"
        - "ModuleNotFoundError: No module named 'gone'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

import-line-module-raises:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /repo/.venv/lib/python<X.Y>/site-packages/hook.py: |
      raise RuntimeError('no')
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo
      import hook
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "RuntimeError: no"
        - Remainder of file ignored
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "RuntimeError: no"
        - Remainder of file ignored
        - "ModuleNotFoundError: No module named 'mylib'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/x.pth: import hook"
        - "RuntimeError: no"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

import-before-its-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/hook.py: |
      print('hook ran')
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      import hook
    /repo/.venv/lib/python<X.Y>/site-packages/b.pth: |
      /repo/src
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        hook ran
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "ModuleNotFoundError: No module named 'hook'"
        - Remainder of file ignored
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        hook: { file: /repo/src/hook.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        hook ran
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        hook: { file: /repo/src/hook.py, path: null }

import-line-cannot-see-cwd:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/hook.py: |
      print('hook ran')
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      import hook
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "ModuleNotFoundError: No module named 'hook'"
        - Remainder of file ignored
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "ModuleNotFoundError: No module named 'hook'"
        - Remainder of file ignored
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/a.pth: import hook"
        - "ModuleNotFoundError: No module named 'hook'"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

start-file:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/hook.py: |
      def go():
          print('started')
    /repo/.venv/lib/python<X.Y>/site-packages/x.start: |
      # note
      hook:go
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        started
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        hook: { file: /repo/.venv/lib/python<X.Y>/site-packages/hook.py, path: null }

start-file-suppresses-import:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/hook.py: |
      def go():
          print('started')
    /repo/.venv/lib/python<X.Y>/site-packages/x.start: |
      hook:go
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; print('pth')
      /repo
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        pth
        pth
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        started
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        hook: { file: /repo/.venv/lib/python<X.Y>/site-packages/hook.py, path: null }

sitecustomize:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/sitecustomize.py: |
      print('site')
    /repo/.venv/lib/python<X.Y>/site-packages/usercustomize.py: |
      print('user')
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        site
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        sitecustomize: { file: /repo/.venv/lib/python<X.Y>/site-packages/sitecustomize.py, path: null }

usercustomize:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /opt/python/lib/python<X.Y>/site-packages/sitecustomize.py: |
      print('site')
    /home/dev/.local/lib/python<X.Y>/site-packages/usercustomize.py: |
      print('user')
  command: python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        site
        user
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        sitecustomize: { file: /opt/python/lib/python<X.Y>/site-packages/sitecustomize.py, path: null }
        usercustomize: { file: /home/dev/.local/lib/python<X.Y>/site-packages/usercustomize.py, path: null }

sitecustomize-fails:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/sitecustomize.py: |
      import gone
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error in sitecustomize; set PYTHONVERBOSE for traceback:"
        - "ModuleNotFoundError: No module named 'gone'"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

editable-before-system:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

system-hidden:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /opt/python/lib/python<X.Y>/site-packages/mylib.py: ""
    /repo/main.py: |
      import mylib
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

user-between-venv-and-system:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      /repo/a
    /home/dev/.local/lib/python<X.Y>/site-packages/b.pth: |
      /repo/b
    /opt/python/lib/python<X.Y>/site-packages/c.pth: |
      /repo/c
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/a
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /repo/b
        - /opt/python/lib/python<X.Y>/site-packages
        - /repo/c
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

user-hidden-by-venv:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /home/dev/.local/lib/python<X.Y>/site-packages/mylib.py: ""
    /repo/main.py: |
      import mylib
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

user-before-system:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /home/dev/.local/lib/python<X.Y>/site-packages/mylib.py: ""
    /opt/python/lib/python<X.Y>/site-packages/mylib.py: ""
    /repo/main.py: |
      import mylib
  command: python3 main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /home/dev/.local/lib/python<X.Y>/site-packages/mylib.py, path: null }

user-base-variable:
  cwd: /repo
  env: { PYTHONUSERBASE: /srv/u }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /srv/u/lib/python<X.Y>/site-packages/mylib.py: ""
    /repo/main.py: |
      import mylib
  command: python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /srv/u/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /srv/u/lib/python<X.Y>/site-packages/mylib.py, path: null }

cfg-key-missing:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

cfg-upper-case:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      Include-System-Site-Packages=TRUE
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

cfg-crlf-and-noise:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: "# note\r\nhome = /opt/python/bin\r\n\r\nnoise\r\ninclude-system-site-packages = true\r\n"
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

cfg-deleted:
  cwd: /repo
  files:
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib:
          file: /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py
          path: [ /opt/python/lib/python<X.Y>/site-packages/mylib ]

venv-of-another-version:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python3.8/site-packages/mylib.py: ""
    /repo/main.py: |
      import mylib
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

virtual-env-variable-is-ignored:
  cwd: /repo
  env: { VIRTUAL_ENV: /repo/.venv }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: /opt/python/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib:
          file: /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py
          path: [ /opt/python/lib/python<X.Y>/site-packages/mylib ]

found-on-path:
  cwd: /repo
  env: { PATH: /repo/.venv/bin:/opt/python/bin }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
  command: python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

venv-folder-is-a-link:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /srv/envs/app/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /srv/envs/app/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /srv/envs/app/lib/python<X.Y>/site-packages: { dir: true }
    /repo/env: { symlink: /srv/envs/app }
    /srv/envs/app/lib/python<X.Y>/site-packages/mylib.py: ""
  command: env/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/env/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/env/lib/python<X.Y>/site-packages/mylib.py, path: null }

flag-S:
  cwd: /repo
  env: { PYTHONPATH: /repo/a }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /home/dev/.local/lib/python<X.Y>/site-packages/u.pth: |
      /repo/b
  command: /repo/.venv/bin/python -S main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib'" ]
      sysPath:
        - /repo
        - /repo/a
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ModuleNotFoundError: No module named 'mylib'. Site initialization is disabled, did you forget to add the site-packages directory to sys.path or to enable your virtual environment?"
      sysPath:
        - /repo
        - /repo/a
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

flag-s:
  cwd: /repo
  env: { PYTHONPATH: /repo/a }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /home/dev/.local/lib/python<X.Y>/site-packages/u.pth: |
      /repo/b
  command: /repo/.venv/bin/python -s main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /repo/a
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

flag-E:
  cwd: /repo
  env: { PYTHONPATH: /repo/a }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /home/dev/.local/lib/python<X.Y>/site-packages/u.pth: |
      /repo/b
  command: /repo/.venv/bin/python -E main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /repo/b
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

flag-I:
  cwd: /repo
  env: { PYTHONPATH: /repo/a }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
    /home/dev/.local/lib/python<X.Y>/site-packages/u.pth: |
      /repo/b
  command: /repo/.venv/bin/python -I main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

flag-P:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/helper.py: ""
    /repo/main.py: |
      import helper
  command: /repo/.venv/bin/python -P main.py
  results:
    - versions: [ "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'helper'" ]
      sysPath:
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

safe-path-variable:
  cwd: /repo
  env: { PYTHONSAFEPATH: "1" }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/helper.py: ""
    /repo/main.py: |
      import helper
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        helper: { file: /repo/helper.py, path: null }
    - versions: [ "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'helper'" ]
      sysPath:
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

pythonpath-first:
  cwd: /repo
  env: { PYTHONPATH: /repo/a }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/main.py: |
      import mylib
    /opt/python/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
    /repo/a/mylib.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /repo/a
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/a/mylib.py, path: null }

pythonpath-odd-entries:
  cwd: /repo
  env: { PYTHONPATH: a::/repo/gone:/repo/a/:b/../c }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a: { dir: true }
    /repo/b: { dir: true }
    /repo/c: { dir: true }
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /repo/a
        - /repo
        - /repo/gone
        - /repo/c
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
