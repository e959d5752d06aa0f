package-beats-module:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.py: ""
    /repo/m/__init__.py: ""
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m/__init__.py, path: [ /repo/m ] }

module-beats-bare-folder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.py: ""
    /repo/m/x.py: ""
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m.py, path: null }

later-package-beats-bare-folder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m/x.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/m/__init__.py: ""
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m:
          file: /repo/.venv/lib/python<X.Y>/site-packages/m/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/m ]

empty-folder-is-a-namespace:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
      print(m.__file__)
    /repo/m: { dir: true }
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        None
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: null, path: [ /repo/m ] }

leftover-folder-has-no-names:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      from m import thing
    /repo/.venv/lib/python<X.Y>/site-packages/m/data.txt: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ImportError: cannot import name 'thing' from 'm' (unknown location)" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: null, path: [ /repo/.venv/lib/python<X.Y>/site-packages/m ] }

namespace-portions:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import ns.a, ns.b
    /repo/one/ns/a.py: ""
    /repo/two/ns/b/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/one
      /repo/two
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
        - /repo/one
        - /repo/two
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns: { file: null, path: [ /repo/one/ns, /repo/two/ns ] }
        ns.a: { file: /repo/one/ns/a.py, path: null }
        ns.b: { file: /repo/two/ns/b/__init__.py, path: [ /repo/two/ns/b ] }

namespace-broken-by-init:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import ns.b
      import ns.a
    /repo/one/ns/a.py: ""
    /repo/two/ns/__init__.py: ""
    /repo/two/ns/b.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/one
      /repo/two
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'ns.a'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/one
        - /repo/two
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns: { file: /repo/two/ns/__init__.py, path: [ /repo/two/ns ] }
        ns.b: { file: /repo/two/ns/b.py, path: null }

namespace-follows-sys-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, ns.a
      sys.path.append('/repo/two')
      import ns.b
    /repo/ns/a.py: ""
    /repo/two/ns/b.py: ""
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
        - /repo/two
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns: { file: null, path: [ /repo/ns, /repo/two/ns ] }
        ns.a: { file: /repo/ns/a.py, path: null }
        ns.b: { file: /repo/two/ns/b.py, path: null }

first-package-owns-submodules:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import p.new
    /repo/.venv/lib/python<X.Y>/site-packages/p/__init__.py: ""
    /repo/src/p/__init__.py: ""
    /repo/src/p/new.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'p.new'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p:
          file: /repo/.venv/lib/python<X.Y>/site-packages/p/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/p ]

not-a-package:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m.sub
    /repo/m.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/m/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/m/sub.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'm.sub'; 'm' is not a package" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m.py, path: null }

stub-only:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.pyi: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'm'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

letter-case:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import yaml
    /repo/.venv/lib/python<X.Y>/site-packages/YAML/__init__.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'yaml'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

parents-run-first:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import a.b.c
      import a.b.c
    /repo/a/__init__.py: |
      print(__name__)
    /repo/a/b/__init__.py: |
      print(__name__)
    /repo/a/b/c.py: |
      print(__name__, __package__)
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        a
        a.b
        a.b.c a.b
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        a: { file: /repo/a/__init__.py, path: [ /repo/a ] }
        a.b: { file: /repo/a/b/__init__.py, path: [ /repo/a/b ] }
        a.b.c: { file: /repo/a/b/c.py, path: null }

from-name-or-submodule:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      from p import x, y
      print(x)
    /repo/p/__init__.py: |
      x = 1
    /repo/p/x.py: ""
    /repo/p/y.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        1
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.y: { file: /repo/p/y.py, path: null }

from-missing-name:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      from p import z
    /repo/p/__init__.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ImportError: cannot import name 'z' from 'p' (/repo/p/__init__.py)" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }

submodule-is-not-an-attribute:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import p
      p.sub
    /repo/.venv/lib/python<X.Y>/site-packages/p/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/p/sub.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "AttributeError: module 'p' has no attribute 'sub'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p:
          file: /repo/.venv/lib/python<X.Y>/site-packages/p/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/p ]

relative:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import p.q.m
    /repo/p/__init__.py: ""
    /repo/p/u.py: |
      v = 1
    /repo/p/q/__init__.py: ""
    /repo/p/q/n.py: ""
    /repo/p/q/m.py: |
      from . import n
      from ..u import v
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.q: { file: /repo/p/q/__init__.py, path: [ /repo/p/q ] }
        p.q.n: { file: /repo/p/q/n.py, path: null }
        p.u: { file: /repo/p/u.py, path: null }
        p.q.m: { file: /repo/p/q/m.py, path: null }

relative-beyond-top:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import p.m
    /repo/p/__init__.py: ""
    /repo/p/m.py: |
      from .. import x
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ImportError: attempted relative import beyond top-level package" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }

relative-in-script:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: ""
    /repo/p/u.py: ""
    /repo/p/cli.py: |
      from . import u
      print(__name__, __package__)
    /repo/p/abs.py: |
      import p.u
  command: /repo/.venv/bin/python p/cli.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ImportError: attempted relative import with no known parent package" ]
      sysPath:
        - /repo/p
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

relative-with-m:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: ""
    /repo/p/u.py: ""
    /repo/p/cli.py: |
      from . import u
      print(__name__, __package__)
    /repo/p/abs.py: |
      import p.u
  command: /repo/.venv/bin/python -m p.cli
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        __main__ p
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.u: { file: /repo/p/u.py, path: null }

script-cannot-see-its-package:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: ""
    /repo/p/u.py: ""
    /repo/p/cli.py: |
      from . import u
      print(__name__, __package__)
    /repo/p/abs.py: |
      import p.u
  command: /repo/.venv/bin/python p/abs.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'p'" ]
      sysPath:
        - /repo/p
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

m-package-main:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: ""
    /repo/p/u.py: ""
    /repo/p/cli.py: |
      from . import u
      print(__name__, __package__)
    /repo/p/abs.py: |
      import p.u
    /repo/p/__main__.py: |
      from . import u
  command: /repo/.venv/bin/python -m p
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.u: { file: /repo/p/u.py, path: null }

m-missing:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: /repo/.venv/bin/python -m gone
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "/repo/.venv/bin/python: No module named gone" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

script-missing:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: /repo/.venv/bin/python gone.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 2
      stdout: ""
      stderrLines:
        - "/repo/.venv/bin/python: can't open file '/repo/gone.py': [Errno 2] No such file or directory"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

script-is-a-link:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/tools/run.py: |
      import helper
    /repo/tools/helper.py: ""
    /repo/bin/helper.py: ""
    /repo/bin/run: { symlink: ../tools/run.py }
  command: /repo/.venv/bin/python bin/run
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        helper: { file: /repo/tools/helper.py, path: null }

c-uses-cwd:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/m.py: ""
  command: /repo/.venv/bin/python -c 'import m'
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
      modules:
        m: { file: /repo/m.py, path: null }

script-does-not-use-cwd:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/m.py: ""
    /repo/tools/run.py: |
      import m
  command: /repo/.venv/bin/python tools/run.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'm'" ]
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

linked-package:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import p.m
    /srv/p/__init__.py: ""
    /srv/p/m.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/p: { symlink: /srv/p }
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p:
          file: /repo/.venv/lib/python<X.Y>/site-packages/p/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/p ]
        p.m: { file: /repo/.venv/lib/python<X.Y>/site-packages/p/m.py, path: null }

one-file-two-names:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import src.p.m, p.m
    /repo/src/p/__init__.py: ""
    /repo/src/p/m.py: |
      print('ran as', __name__)
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        ran as src.p.m
        ran as p.m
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
        src: { file: null, path: [ /repo/src ] }
        src.p: { file: /repo/src/p/__init__.py, path: [ /repo/src/p ] }
        src.p.m: { file: /repo/src/p/m.py, path: null }
        p: { file: /repo/src/p/__init__.py, path: [ /repo/src/p ] }
        p.m: { file: /repo/src/p/m.py, path: null }

script-imports-itself:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/requests.py: |
      print(__name__)
      import requests
    /repo/.venv/lib/python<X.Y>/site-packages/requests/__init__.py: ""
  command: /repo/.venv/bin/python requests.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        __main__
        requests
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        requests: { file: /repo/requests.py, path: null }

circular:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import a
    /repo/a.py: |
      from b import y
      x = 1
    /repo/b.py: |
      from a import x
      y = 1
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ImportError: cannot import name 'x' from partially initialized module 'a' (most likely due to a circular import) (/repo/a.py)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ImportError: cannot import name 'x' from 'a' (consider renaming '/repo/a.py' if it has the same name as a library you intended to import)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

failed-module-is-forgotten:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      try:
          import p.m
      except ImportError as e:
          print(e.name)
    /repo/p/__init__.py: ""
    /repo/p/m.py: |
      import gone
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        gone
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }

optional-import:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      try:
          import fast as impl
      except ModuleNotFoundError:
          import slow as impl
      print(impl.__file__)
    /repo/slow.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/slow.py
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        slow: { file: /repo/slow.py, path: null }

guards:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      from typing import TYPE_CHECKING
      if TYPE_CHECKING:
          import gone
      if sys.version_info >= (3, 11):
          import new
      else:
          import old
      def later():
          import gone
    /repo/new.py: ""
    /repo/old.py: ""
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
        old: { file: /repo/old.py, path: null }
    - versions: [ "3.11", "3.12", "3.13", "3.14", "3.15" ]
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
        new: { file: /repo/new.py, path: null }

shadow-stdlib:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import random
      print(random.__file__)
    /repo/random.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/random.py
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        random: { file: /repo/random.py, path: null }

shadow-stdlib-message:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import random
      random.randint
    /repo/random.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "AttributeError: module 'random' has no attribute 'randint'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        random: { file: /repo/random.py, path: null }
    - versions: [ "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "AttributeError: module 'random' has no attribute 'randint' (consider renaming '/repo/random.py' since it has the same name as the standard library module named 'random' and prevents importing that standard library module)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        random: { file: /repo/random.py, path: null }

shadow-builtin:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, time, itertools
    /repo/sys.py: ""
    /repo/time.py: ""
    /repo/itertools.py: ""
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

shadow-already-loaded:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import os, site, abc
    /repo/os.py: ""
    /repo/site.py: ""
    /repo/abc.py: ""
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

stdlib-beats-site-packages:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import json
      print(json.__file__)
    /repo/.venv/lib/python<X.Y>/site-packages/json.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /opt/python/lib/python<X.Y>/json/__init__.py
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

removed-from-stdlib:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import imp, telnetlib
    /repo/.venv/lib/python<X.Y>/site-packages/imp.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/telnetlib.py: ""
  command: /repo/.venv/bin/python -W ignore main.py
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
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
      modules: {}
    - versions: [ "3.12" ]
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
        imp: { file: /repo/.venv/lib/python<X.Y>/site-packages/imp.py, path: null }
    - versions: [ "3.13", "3.14", "3.15" ]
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
        imp: { file: /repo/.venv/lib/python<X.Y>/site-packages/imp.py, path: null }
        telnetlib: { file: /repo/.venv/lib/python<X.Y>/site-packages/telnetlib.py, path: null }

syntax-error-in-module:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.py: |
      x = = 1
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "SyntaxError: invalid syntax" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

exit-code:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      print('bye')
      sys.exit(3)
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 3
      stdout: |
        bye
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
