failed-module-runs-again-for-a-hint:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import a
    /repo/a.py: |
      print('a')
      from b import y
      x = 1
    /repo/b.py: |
      print('b')
      from a import x
      y = 1
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: |
        a
        b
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
      stdout: |
        a
        b
        a
        b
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

circular-attribute:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/main.py: |
      import a
    /repo/.venv/lib/python<X.Y>/site-packages/a.py: |
      import b
      x = 1
    /repo/.venv/lib/python<X.Y>/site-packages/b.py: |
      import a
      print(a.x)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "AttributeError: partially initialized module 'a' has no attribute 'x' (most likely due to a circular import)"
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
        - "AttributeError: partially initialized module 'a' from '/repo/.venv/lib/python<X.Y>/site-packages/a.py' has no attribute 'x' (most likely due to a circular import)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

circular-submodule:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/main.py: |
      import p.a
    /repo/.venv/lib/python<X.Y>/site-packages/p/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/p/a.py: |
      import p.b
    /repo/.venv/lib/python<X.Y>/site-packages/p/b.py: |
      import p.a
      from p import a
      print(a.__name__)
      p.a
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 1
      stdout: |
        p.a
      stderrLines: [ "AttributeError: module 'p' has no attribute 'a'" ]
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
    - versions: [ "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        p.a
      stderrLines:
        - "AttributeError: cannot access submodule 'a' of module 'p' (most likely due to a circular import)"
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

shadowed-from-import:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      from random import randint
    /repo/random/__init__.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ImportError: cannot import name 'randint' from 'random' (/repo/random/__init__.py)" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        random: { file: /repo/random/__init__.py, path: [ /repo/random ] }
    - versions: [ "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ImportError: cannot import name 'randint' from 'random' (consider renaming '/repo/random/__init__.py' since it has the same name as the standard library module named 'random' and prevents importing that standard library module)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        random: { file: /repo/random/__init__.py, path: [ /repo/random ] }

traceback-imports-a-shadow:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      raise KeyError('k')
    /repo/textwrap.py: |
      print('mine')
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "KeyError: 'k'" ]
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
      stdout: |
        mine
      stderrLines: [ "KeyError: 'k'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        textwrap: { file: /repo/textwrap.py, path: null }

command-imports-linecache:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/linecache.py: |
      print('mine')
  command: .venv/bin/python -c 'print(1)'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.15" ]
      exitCode: 0
      stdout: |
        1
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13", "3.14" ]
      exitCode: 1
      stdout: |
        mine
      stderrLines:
        - "AttributeError: module 'linecache' has no attribute '_register_code' (consider renaming '/repo/linecache.py' since it has the same name as the standard library module named 'linecache' and prevents importing that standard library module)"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        linecache: { file: /repo/linecache.py, path: null }

runpy-imports-a-shadow:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/types.py: |
      print('mine')
    /repo/m.py: |
      print('m')
  command: .venv/bin/python -m m
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
      exitCode: 1
      stdout: |
        mine
      stderrLines:
        - Could not import runpy module
        - "ImportError: cannot import name 'GenericAlias' from 'types' (/repo/types.py)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        types: { file: /repo/types.py, path: null }
    - versions: [ "3.12" ]
      exitCode: 1
      stdout: |
        mine
      stderrLines:
        - Could not import runpy module
        - "AttributeError: module 'types' has no attribute 'ModuleType'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        types: { file: /repo/types.py, path: null }
    - versions: [ "3.13" ]
      exitCode: 1
      stdout: |
        mine
      stderrLines:
        - Could not import runpy module
        - "AttributeError: module 'types' has no attribute 'ModuleType' (consider renaming '/repo/types.py' since it has the same name as the standard library module named 'types' and prevents importing that standard library module)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        types: { file: /repo/types.py, path: null }
    - versions: [ "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        mine
      stderrLines:
        - Could not import runpy._run_module_as_main
        - "AttributeError: module 'types' has no attribute 'ModuleType' (consider renaming '/repo/types.py' since it has the same name as the standard library module named 'types' and prevents importing that standard library module)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        types: { file: /repo/types.py, path: null }

blocked-name:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      sys.modules['m'] = None
      import m
    /repo/m.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: import of m halted; None in sys.modules" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

module-replaces-itself:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
      print(m.x, type(m).__name__)
      from m import x
    /repo/m.py: |
      import sys
      class M:
          x = 1
      sys.modules[__name__] = M()
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        1 M
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

module-removes-itself:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.py: |
      import sys
      del sys.modules[__name__]
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "KeyError: 'm'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

reload:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import importlib, m
      importlib.reload(m)
      print(m.n)
    /repo/m.py: |
      n = globals().get('n', 0) + 1
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        2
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

new-folder-needs-invalidation:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import importlib, os, sys
      sys.path.append('/repo/late')
      def attempt():
          try:
              import late_module
              print('found')
          except ImportError as error:
              print(error, sys.path_importer_cache.get('/repo/late'))
      attempt()
      os.mkdir('/repo/late')
      with open('/repo/late/late_module.py', 'w') as file:
          file.write('')
      attempt()
      importlib.invalidate_caches()
      attempt()
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        No module named 'late_module' None
        No module named 'late_module' None
        found
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/late
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        late_module: { file: /repo/late/late_module.py, path: null }

importer-cache:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/main.py: |
      import sys, m
      for key, finder in sys.path_importer_cache.items():
          print(key, finder)
    /repo/.venv/lib/python<X.Y>/site-packages/m.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /opt/python/lib/python<XY>.zip None
        /opt/python/lib/python<X.Y> FileFinder('/opt/python/lib/python<X.Y>')
        /opt/python/lib/python<X.Y>/encodings FileFinder('/opt/python/lib/python<X.Y>/encodings')
        /opt/python/lib/python<X.Y>/lib-dynload FileFinder('/opt/python/lib/python<X.Y>/lib-dynload')
        /repo/.venv/lib/python<X.Y>/site-packages FileFinder('/repo/.venv/lib/python<X.Y>/site-packages')
        /repo/main.py None
        /repo FileFinder('/repo')
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/.venv/lib/python<X.Y>/site-packages/m.py, path: null }

path-object-on-sys-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, pathlib
      sys.path.insert(0, pathlib.Path('/repo/lib'))
      try:
          import m
      finally:
          del sys.path[0]
    /repo/lib/m.py: ""
  command: .venv/bin/python main.py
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

relative-entries:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      sys.path[:0] = ['./a', 'b/', '../repo/c', '.']
      import x, y, z, w
    /repo/a/x.py: ""
    /repo/b/y.py: ""
    /repo/c/z.py: ""
    /repo/w.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ./a
        - b/
        - ../repo/c
        - .
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        x: { file: /repo/./a/x.py, path: null }
        y: { file: /repo/b/y.py, path: null }
        z: { file: /repo/../repo/c/z.py, path: null }
        w: { file: /repo/./w.py, path: null }
    - versions: [ "3.11" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ./a
        - b/
        - ../repo/c
        - .
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        x: { file: /repo/./a/x.py, path: null }
        y: { file: /repo/b/y.py, path: null }
        z: { file: /repo/../repo/c/z.py, path: null }
        w: { file: /repo/w.py, path: null }
    - versions: [ "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ./a
        - b/
        - ../repo/c
        - .
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        x: { file: /repo/a/x.py, path: null }
        y: { file: /repo/b/y.py, path: null }
        z: { file: /repo/../repo/c/z.py, path: null }
        w: { file: /repo/w.py, path: null }

chdir-moves-empty-entry:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a/x.py: ""
  command: .venv/bin/python -c 'import os; os.chdir("a"); import x'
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
        x: { file: /repo/a/x.py, path: null }

module-attributes:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, os, m, p, ns, json
      for module in (m, p, ns, sys, os, json):
          print(module.__package__, type(module.__loader__).__name__, module.__spec__.origin, getattr(module, '__cached__', 0))
      for module in (m, p, sys, os, json):
          print(module)
      print([name for name in vars(m)], [name for name in vars(p)], ns.__path__, m.__spec__.parent, p.__spec__.cached)
    /repo/m.py: ""
    /repo/p/__init__.py: ""
    /repo/ns/x.txt: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 0
      stdout: |2
         SourceFileLoader /repo/m.py /repo/__pycache__/m.cpython-<XY>.pyc
        p SourceFileLoader /repo/p/__init__.py /repo/p/__pycache__/__init__.cpython-<XY>.pyc
        ns _NamespaceLoader None 0
         type built-in 0
         SourceFileLoader /opt/python/lib/python<X.Y>/os.py /opt/python/lib/python<X.Y>/__pycache__/os.cpython-<XY>.pyc
        json SourceFileLoader /opt/python/lib/python<X.Y>/json/__init__.py /opt/python/lib/python<X.Y>/json/__pycache__/__init__.cpython-<XY>.pyc
        <module 'm' from '/repo/m.py'>
        <module 'p' from '/repo/p/__init__.py'>
        <module 'sys' (built-in)>
        <module 'os' from '/opt/python/lib/python<X.Y>/os.py'>
        <module 'json' from '/opt/python/lib/python<X.Y>/json/__init__.py'>
        ['__name__', '__doc__', '__package__', '__loader__', '__spec__', '__file__', '__cached__', '__builtins__'] ['__name__', '__doc__', '__package__', '__loader__', '__spec__', '__path__', '__file__', '__cached__', '__builtins__'] _NamespacePath(['/repo/ns'])  /repo/p/__pycache__/__init__.cpython-<XY>.pyc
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
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        ns: { file: null, path: [ /repo/ns ] }
    - versions: [ "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |2
         SourceFileLoader /repo/m.py /repo/__pycache__/m.cpython-<XY>.pyc
        p SourceFileLoader /repo/p/__init__.py /repo/p/__pycache__/__init__.cpython-<XY>.pyc
        ns NamespaceLoader None 0
         type built-in 0
         type frozen 0
        json SourceFileLoader /opt/python/lib/python<X.Y>/json/__init__.py /opt/python/lib/python<X.Y>/json/__pycache__/__init__.cpython-<XY>.pyc
        <module 'm' from '/repo/m.py'>
        <module 'p' from '/repo/p/__init__.py'>
        <module 'sys' (built-in)>
        <module 'os' (frozen)>
        <module 'json' from '/opt/python/lib/python<X.Y>/json/__init__.py'>
        ['__name__', '__doc__', '__package__', '__loader__', '__spec__', '__file__', '__cached__', '__builtins__'] ['__name__', '__doc__', '__package__', '__loader__', '__spec__', '__path__', '__file__', '__cached__', '__builtins__'] _NamespacePath(['/repo/ns'])  /repo/p/__pycache__/__init__.cpython-<XY>.pyc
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
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        ns: { file: null, path: [ /repo/ns ] }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |2
         SourceFileLoader /repo/m.py 0
        p SourceFileLoader /repo/p/__init__.py 0
        ns NamespaceLoader None 0
         type built-in 0
         type frozen 0
        json SourceFileLoader /opt/python/lib/python<X.Y>/json/__init__.py 0
        <module 'm' from '/repo/m.py'>
        <module 'p' from '/repo/p/__init__.py'>
        <module 'sys' (built-in)>
        <module 'os' (frozen)>
        <module 'json' from '/opt/python/lib/python<X.Y>/json/__init__.py'>
        ['__name__', '__doc__', '__package__', '__loader__', '__spec__', '__file__', '__builtins__'] ['__name__', '__doc__', '__package__', '__loader__', '__spec__', '__path__', '__file__', '__builtins__'] NamespacePath(['/repo/ns'])  /repo/p/__pycache__/__init__.cpython-<XY>.pyc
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
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        ns: { file: null, path: [ /repo/ns ] }

legacy-finder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import old
    /repo/.venv/lib/python<X.Y>/site-packages/old.py: |
      import sys, types
      class Old:
          def find_module(self, name, path=None):
              return self if name == 'virtual' else None
          def load_module(self, name):
              module = sys.modules[name] = types.ModuleType(name)
              module.x = 1
              return module
      sys.meta_path.append(Old())
    /repo/main.py: |
      import virtual
      print(virtual.x, virtual.__package__, virtual.__spec__.name)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
      exitCode: 0
      stdout: |
        1  virtual
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Old ]
      modules:
        old: { file: /repo/.venv/lib/python<X.Y>/site-packages/old.py, path: null }
    - versions: [ "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'virtual'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Old ]
      modules:
        old: { file: /repo/.venv/lib/python<X.Y>/site-packages/old.py, path: null }

legacy-loader:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, importlib.util, types
      class Old:
          def find_spec(self, name, path, target=None):
              return importlib.util.spec_from_loader(name, self) if name == 'virtual' else None
          def load_module(self, name):
              sys.modules[name] = types.ModuleType(name)
      sys.meta_path.append(Old())
      import virtual
      print(virtual.__name__)
  command: .venv/bin/python -W default main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 0
      stdout: |
        virtual
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Old ]
      modules: {}
    - versions: [ "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        virtual
      stderrLines: [ "ImportWarning: Old.exec_module() not found; falling back to load_module()" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Old ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "AttributeError: 'Old' object has no attribute 'exec_module'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Old ]
      modules: {}

finder-raises:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import h
    /repo/.venv/lib/python<X.Y>/site-packages/h.py: |
      import sys
      class F:
          def find_spec(self, name, path, target=None):
              if name == 'm':
                  raise RuntimeError('rebuild failed')
      sys.meta_path.insert(0, F())
    /repo/main.py: |
      import m
    /repo/m.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "RuntimeError: rebuild failed" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ F, BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        h: { file: /repo/.venv/lib/python<X.Y>/site-packages/h.py, path: null }

finder-sees-everything:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import h
    /repo/.venv/lib/python<X.Y>/site-packages/h.py: |
      import sys
      class F:
          def find_spec(self, name, path, target=None):
              print(name, path)
      sys.meta_path.insert(0, F())
    /repo/main.py: |
      import p.m, bisect, sys
      from p import m
      try:
          from p import gone
      except ImportError:
          pass
    /repo/p/__init__.py: ""
    /repo/p/m.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        sitecustomize None
        p None
        p.m ['/repo/p']
        bisect None
        _bisect None
        p.gone ['/repo/p']
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ F, BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        h: { file: /repo/.venv/lib/python<X.Y>/site-packages/h.py, path: null }
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.m: { file: /repo/p/m.py, path: null }

finder-with-two-parameters:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      class F:
          def find_spec(self, name, path):
              pass
      sys.meta_path.insert(0, F())
      try:
          import m
      finally:
          del sys.meta_path[0]
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "TypeError: find_spec() takes 3 positional arguments but 4 were given" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "TypeError: F.find_spec() takes 3 positional arguments but 4 were given" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

source-loader-subclass:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      from importlib.machinery import FileFinder, SourceFileLoader
      class Shout(SourceFileLoader):
          def source_to_code(self, data, path, *args, **kwargs):
              return super().source_to_code(data.replace(b'quiet', b'LOUD'), path)
      sys.path_hooks.insert(0, FileFinder.path_hook((Shout, ['.txt'])))
      sys.path.append('/repo/texts')
      import note
      print(type(note.__loader__).__name__)
      del sys.path_hooks[0]
    /repo/texts/note.txt: |
      print('quiet')
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        LOUD
        Shout
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/texts
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        note: { file: /repo/texts/note.txt, path: null }

abc-loader:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, importlib.abc, importlib.util
      class Memory(importlib.abc.MetaPathFinder, importlib.abc.SourceLoader):
          def find_spec(self, name, path, target=None):
              if name == 'm':
                  return importlib.util.spec_from_loader(name, self)
          def get_filename(self, name):
              return '/memory/m.py'
          def get_data(self, path):
              if path.endswith('.pyc'):
                  raise OSError
              return b'print(__name__, __file__)'
      sys.meta_path.append(Memory())
      import m
      print(isinstance(importlib.machinery.PathFinder, importlib.abc.MetaPathFinder))
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        m /memory/m.py
        False
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Memory ]
      modules:
        m: { file: /memory/m.py, path: null }

lazy-loader:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import importlib.util, sys
      spec = importlib.util.find_spec('m')
      spec.loader = importlib.util.LazyLoader(spec.loader)
      m = sys.modules['m'] = importlib.util.module_from_spec(spec)
      spec.loader.exec_module(m)
      print('before')
      print(m.x)
    /repo/m.py: |
      print('loading')
      x = 1
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        before
        loading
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
        m: { file: /repo/m.py, path: null }

load-by-location:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import importlib.util
      spec = importlib.util.spec_from_file_location('other', 'tools/p/__init__.py')
      module = importlib.util.module_from_spec(spec)
      print(spec.origin, spec.submodule_search_locations, importlib.util.spec_from_file_location('x', 'x.txt'))
      spec.loader.exec_module(module)
    /repo/tools/p/__init__.py: |
      from . import sub
    /repo/tools/p/sub.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: |
        tools/p/__init__.py ['tools/p'] None
      stderrLines: [ "ModuleNotFoundError: No module named 'other'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        /repo/tools/p/__init__.py ['/repo/tools/p'] None
      stderrLines: [ "ModuleNotFoundError: No module named 'other'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

patched-import:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import builtins
      real = builtins.__import__
      def spy(name, *args, **kwargs):
          print(name, args[2:])
          return real(name, *args, **kwargs)
      builtins.__import__ = spy
      import p.m
      from p import n
      builtins.__import__ = real
    /repo/p/__init__.py: ""
    /repo/p/m.py: |
      from . import n
    /repo/p/n.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        p.m (None, 0)
        _io ([], 0)
        _io ([], 0)
        _io ([], 0)
        _io ([], 0)
         (('n',), 1)
        _io ([], 0)
        _io ([], 0)
        p (('n',), 0)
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
        p.n: { file: /repo/p/n.py, path: null }
        p.m: { file: /repo/p/m.py, path: null }

patched-path-finder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      from importlib.machinery import PathFinder
      real = PathFinder.find_spec
      PathFinder.find_spec = lambda name, path=None, target=None: print(name) or real(name, path, target)
      import m
    /repo/m.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        m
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

star-import:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      from p import *
      print(a.__name__, x)
      from q import *
    /repo/p/__init__.py: |
      __all__ = ['a', 'x']
      x = 1
    /repo/p/a.py: ""
    /repo/q/__init__.py: |
      __all__ = ['gone']
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        p.a 1
      stderrLines: [ "AttributeError: module 'q' has no attribute 'gone'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.a: { file: /repo/p/a.py, path: null }
        q: { file: /repo/q/__init__.py, path: [ /repo/q ] }

runpy:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import runpy
      print(runpy.run_module('p.m')['x'], runpy.run_path('tool.py', run_name='__main__')['y'])
      runpy.run_module('p', alter_sys=True)
    /repo/p/__init__.py: ""
    /repo/p/m.py: |
      x = __name__, __package__
    /repo/tool.py: |
      import sys
      y = __name__, __file__, sys.argv, __package__
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        ('p.m', 'p') ('__main__', 'tool.py', ['main.py'], '')
      stderrLines:
        - "ImportError: No module named p.__main__"
        - "ImportError: No module named p.__main__; 'p' is a package and cannot be directly executed"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }

m-with-suffix:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/m.py: |
      print('imported')
  command: .venv/bin/python -m m.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        imported
      stderrLines:
        - "/repo/.venv/bin/python: Error while finding module specification for 'm.py' (ModuleNotFoundError: __path__ attribute not found on 'm' while trying to find 'm.py'). Try using 'm' instead of 'm.py' as the module name."
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m.py, path: null }

m-namespace:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/ns/x.py: ""
  command: .venv/bin/python -m ns
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "/repo/.venv/bin/python: No module named ns.__main__; 'ns' is a package and cannot be directly executed"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns: { file: null, path: [ /repo/ns ] }

m-missing-parent:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -m a.b.c
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "/repo/.venv/bin/python: Error while finding module specification for 'a.b.c' (ModuleNotFoundError: No module named 'a')"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

m-parent-fails:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: |
      import gone
  command: .venv/bin/python -m p.x
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'gone'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

m-syntax-error:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/m.py: |
      def f(:
  command: .venv/bin/python -m m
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

folder-under-isolation:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/app/__main__.py: |
      import helper
    /repo/app/helper.py: ""
  command: .venv/bin/python -I app
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo/app
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        helper: { file: /repo/app/helper.py, path: null }

zip-program:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/app.zip:
      base64: UEsDBBQAAAAIAAAAIQCeZu8MLAAAACwAAAALAAAAX19tYWluX18ucHnLzC3ILypRKK4s1lHIyUzSy+UqKMrMK9GIj0/LzEmNj9cBSeklFqWXaXIBAFBLAwQUAAAACAAAACEAAAAAAAIAAAAAAAAADwAAAGxpYi9fX2luaXRfXy5weQMAUEsDBBQAAAAIAAAAIQAAAAAAAgAAAAAAAAAIAAAAbGliL20ucHkDAFBLAQIUAxQAAAAIAAAAIQCeZu8MLAAAACwAAAALAAAAAAAAAAAAAACAAQAAAABfX21haW5fXy5weVBLAQIUAxQAAAAIAAAAIQAAAAAAAgAAAAAAAAAPAAAAAAAAAAAAAACAAVUAAABsaWIvX19pbml0X18ucHlQSwECFAMUAAAACAAAACEAAAAAAAIAAAAAAAAACAAAAAAAAAAAAAAAgAGEAAAAbGliL20ucHlQSwUGAAAAAAMAAwCsAAAArAAAAAAA
  command: .venv/bin/python app.zip
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/app.zip/__main__.py ['app.zip']
      stderrLines: []
      sysPath:
        - /repo/app.zip
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        lib: { file: /repo/app.zip/lib/__init__.py, path: [ /repo/app.zip/lib ] }
        lib.m: { file: /repo/app.zip/lib/m.py, path: null }

zip-behind-a-shebang:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/app.pyz:
      base64: IyEvdXNyL2Jpbi9lbnYgcHl0aG9uClBLAwQUAAAACAAAACEAFyUtwxIAAAAQAAAACwAAAF9fbWFpbl9fLnB5KyjKzCvRiI9Py8xJjY/X5AIAUEsBAhQDFAAAAAgAAAAhABclLcMSAAAAEAAAAAsAAAAAAAAAAAAAAIABFgAAAF9fbWFpbl9fLnB5UEsFBgAAAAABAAEAOQAAAFEAAAAAAA==
  command: .venv/bin/python app.pyz
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/app.pyz/__main__.py
      stderrLines: []
      sysPath:
        - /repo/app.pyz
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

zip-subfolder:
  cwd: /repo
  env: { PYTHONPATH: /repo/lib.zip/inner }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/lib.zip:
      base64: UEsDBBQAAAAIAAAAIQA9jhPXHQAAABsAAAAKAAAAaW5uZXIvbS5weStKzCxOVQhLzClNdS0qyi/SUM/MU6jKLFDX5AIAUEsBAhQDFAAAAAgAAAAhAD2OE9cdAAAAGwAAAAoAAAAAAAAAAAAAAIABAAAAAGlubmVyL20ucHlQSwUGAAAAAAEAAQA4AAAARQAAAAAA
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/lib.zip/inner
    /repo/main.py: |
      import m
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ValueError: in zip" ]
      sysPath:
        - /repo
        - /repo/lib.zip/inner
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

zip-namespace:
  cwd: /repo
  env: { PYTHONPATH: a.zip:b.zip }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a.zip:
      base64: UEsDBBQAAAAIAAAAIQAAAAAAAgAAAAAAAAADAAAAbnMvAwBQSwMEFAAAAAgAAAAhAAAAAAACAAAAAAAAAAcAAABucy9hLnB5AwBQSwECFAMUAAAACAAAACEAAAAAAAIAAAAAAAAAAwAAAAAAAAAAAAAAgAEAAAAAbnMvUEsBAhQDFAAAAAgAAAAhAAAAAAACAAAAAAAAAAcAAAAAAAAAAAAAAIABIwAAAG5zL2EucHlQSwUGAAAAAAIAAgBmAAAASgAAAAAA
    /repo/b.zip:
      base64: UEsDBBQAAAAIAAAAIQAAAAAAAgAAAAAAAAAHAAAAbnMvYi5weQMAUEsBAhQDFAAAAAgAAAAhAAAAAAACAAAAAAAAAAcAAAAAAAAAAAAAAIABAAAAAG5zL2IucHlQSwUGAAAAAAEAAQA1AAAAJwAAAAAA
    /repo/main.py: |
      import ns.a
      import ns.b
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'ns.b'" ]
      sysPath:
        - /repo
        - /repo/a.zip
        - /repo/b.zip
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns: { file: null, path: [ /repo/a.zip/ns ] }
        ns.a: { file: /repo/a.zip/ns/a.py, path: null }
    - versions: [ "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /repo/a.zip
        - /repo/b.zip
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns: { file: null, path: [ /repo/a.zip/ns, /repo/b.zip/ns ] }
        ns.a: { file: /repo/a.zip/ns/a.py, path: null }
        ns.b: { file: /repo/b.zip/ns/b.py, path: null }

zip-stale-bytecode:
  cwd: /repo
  env: { PYTHONPATH: /repo/a.zip }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a.zip:
      base64: UEsDBBQAAAAIAAAAIQB6Ig+zCQAAABgAAAAFAAAAbS5weWNj/szLxYAFAABQSwMEFAAAAAgAAAAhABclLcMSAAAAEAAAAAQAAABtLnB5KyjKzCvRiI9Py8xJjY/X5AIAUEsDBBQAAAAIAAAAIQB6Ig+zCQAAABgAAAAFAAAAbi5weWNj/szLxYAFAABQSwECFAMUAAAACAAAACEAeiIPswkAAAAYAAAABQAAAAAAAAAAAAAAgAEAAAAAbS5weWNQSwECFAMUAAAACAAAACEAFyUtwxIAAAAQAAAABAAAAAAAAAAAAAAAgAEsAAAAbS5weVBLAQIUAxQAAAAIAAAAIQB6Ig+zCQAAABgAAAAFAAAAAAAAAAAAAACAAWAAAABuLnB5Y1BLBQYAAAAAAwADAJgAAACMAAAAAAA=
    /repo/main.py: |
      import m
      import n
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: |
        /repo/a.zip/m.py
      stderrLines: [ "zipimport.ZipImportError: can't find module 'n'" ]
      sysPath:
        - /repo
        - /repo/a.zip
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/a.zip/m.py, path: null }
    - versions: [ "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        /repo/a.zip/m.py
      stderrLines:
        - "ImportError: bad magic number in 'n': b'\\x03\\xf3\\r\\n'"
        - "zipimport.ZipImportError: module load failed: bad magic number in 'n': b'\\x03\\xf3\\r\\n'"
      sysPath:
        - /repo
        - /repo/a.zip
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/a.zip/m.py, path: null }

zip-syntax-error:
  cwd: /repo
  env: { PYTHONPATH: /repo/a.zip }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a.zip:
      base64: UEsDBBQAAAAIAAAAIQCX34uwCAAAAAgAAAAEAAAAbS5weatQsAVCQy4AUEsBAhQDFAAAAAgAAAAhAJffi7AIAAAACAAAAAQAAAAAAAAAAAAAAIABAAAAAG0ucHlQSwUGAAAAAAEAAQAyAAAAKgAAAAAA
    /repo/main.py: |
      import m
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "SyntaxError: invalid syntax" ]
      sysPath:
        - /repo
        - /repo/a.zip
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

extension-is-no-library:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      for name in 'a', 'b':
          try:
              __import__(name)
          except ImportError as error:
              print(error, error.name)
    /repo/a.so: ""
    /repo/a.py: ""
    /repo/b.abi3.so: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/a.so: file too short a
        /repo/b.abi3.so: invalid ELF header b
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

empty-bytecode:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.pyc: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ImportError: bad magic number in 'm': b''" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-exits:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; sys.exit(3)
  command: .venv/bin/python -c 'print(1)'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "SystemExit: 3"
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: core initialized"
        - "SystemExit: 3"

import-line-syntax-error:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import os; if True: pass
      /repo
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "SyntaxError: invalid syntax"
        - Remainder of file ignored
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "SyntaxError: invalid syntax"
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
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/x.pth: import os; if True: pass"
        - "SyntaxError: invalid syntax"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-names:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; kept = os.sep; print(sitedir[-13:], fullname[-5:])
      import sys; print(kept)
      import json; print((lambda: json)())
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
      exitCode: 0
      stdout: |
        site-packages x.pth
        /
        site-packages x.pth
        /
      stderrLines:
        - "Error processing line 3 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "NameError: name 'json' is not defined"
        - Remainder of file ignored
        - "Error processing line 3 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "NameError: name 'json' is not defined"
        - Remainder of file ignored
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        site-packages x.pth
        /
        site-packages x.pth
        /
      stderrLines:
        - "Error processing line 3 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "NameError: name 'json' is not defined. Did you forget to import 'json'"
        - Remainder of file ignored
        - "Error processing line 3 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "NameError: name 'json' is not defined. Did you forget to import 'json'"
        - Remainder of file ignored
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        site-packages x.pth
        site-packages x.pth
      stderrLines:
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "NameError: name 'kept' is not defined"
        - Remainder of file ignored
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/x.pth:"
        - "NameError: name 'kept' is not defined"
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
      stdout: |
        site-packages x.pth
      stderrLines:
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/x.pth: import sys; print(kept)"
        - "NameError: name 'kept' is not defined"
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/x.pth: import json; print((lambda: json)())"
        - "NameError: name 'json' is not defined. Did you forget to import 'json'?"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-adds-user-site:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import site; site.ENABLE_USER_SITE = True
    /home/dev/.local/lib/python<X.Y>/site-packages/m.py: ""
    /repo/main.py: |
      import m
  command: .venv/bin/python main.py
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

import-line-registers-atexit:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import atexit; atexit.register(print, 'bye')
  command: .venv/bin/python -c 'print(1)'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        1
        bye
        bye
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
        1
        bye
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

sitedirs-add-each-other:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import site; site.addsitedir('/srv/a')
    /srv/a/a.pth: |
      import sys; print('a')
      /srv/b
    /srv/b/m.py: ""
    /repo/main.py: |
      import site, m
      site.addsitedir('/srv/a')
      site.addsitedir('/srv/gone')
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        a
        a
        a
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /srv/a
        - /srv/b
        - /srv/gone
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /srv/b/m.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        a
        a
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /srv/a
        - /srv/b
        - /srv/gone
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /srv/b/m.py, path: null }

form-feed-ends-a-line:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: "/repo/a\f/repo/b\n"
    /repo/a/x: ""
    /repo/b/x: ""
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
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
    - versions: [ "3.12", "3.13", "3.14", "3.15" ]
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

pth-is-a-folder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth/inner: ""
    /repo/.venv/lib/python<X.Y>/site-packages/y.pth: { symlink: gone }
  command: .venv/bin/python -c pass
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

utf-16-pth:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: { base64: //4vAHIAZQBwAG8ALwBhAA0ACgA= }
    /repo/a/x: ""
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"
    - versions: [ "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"
        - decoding with 'utf-8-sig' codec failed
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: core initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"
        - decoding with 'utf-8-sig' codec failed
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"

c-locale:
  cwd: /repo
  env: { LC_ALL: C }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/données
    /repo/données/x: ""
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/données
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.11" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'ascii' codec can't decode byte 0xc3 in position 10: ordinal not in range(128)"

c-locale-and-latin-1:
  cwd: /repo
  env: { LC_ALL: C }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: { base64: IyBjYWbpCg== }
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 5: invalid continuation byte"
    - versions: [ "3.11" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'ascii' codec can't decode byte 0xe9 in position 5: ordinal not in range(128)"
    - versions: [ "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 5: invalid continuation byte"
        - decoding with 'utf-8-sig' codec failed
        - "UnicodeDecodeError: 'ascii' codec can't decode byte 0xe9 in position 5: ordinal not in range(128)"
        - decoding with 'ANSI_X3.4-1968' codec failed
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: core initialized"
        - "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 5: invalid continuation byte"
        - decoding with 'utf-8-sig' codec failed
        - "UnicodeDecodeError: 'ascii' codec can't decode byte 0xe9 in position 5: ordinal not in range(128)"
        - decoding with 'ANSI_X3.4-1968' codec failed

c-locale-coerced:
  cwd: /repo
  env: { LANG: C }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/données
    /repo/données/x: ""
  command: .venv/bin/python -c pass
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
        - /repo/données
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

start-file-errors:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/h.py: |
      def ok():
          print('ok')
      def bad():
          raise KeyError(1)
      class A:
          b = ok
    /repo/.venv/lib/python<X.Y>/site-packages/x.start: |
      h
      h:gone
      gone:f
      h:bad
        h:A.b  
      h:ok
      h:ok()
  command: .venv/bin/python -c pass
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
        ok
        ok
      stderrLines:
        - "Invalid entry point syntax in /repo/.venv/lib/python<X.Y>/site-packages/x.start: 'h'"
        - "ValueError: invalid format: 'h'"
        - Error resolving entry point h:gone from /repo/.venv/lib/python<X.Y>/site-packages/x.start
        - "AttributeError: module 'h' has no attribute 'gone'"
        - Error resolving entry point gone:f from /repo/.venv/lib/python<X.Y>/site-packages/x.start
        - "ModuleNotFoundError: No module named 'gone'"
        - Error in entry point h:bad from /repo/.venv/lib/python<X.Y>/site-packages/x.start
        - "KeyError: 1"
        - "Invalid entry point syntax in /repo/.venv/lib/python<X.Y>/site-packages/x.start: 'h:ok()'"
        - "ValueError: invalid format: 'h:ok()'"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        h: { file: /repo/.venv/lib/python<X.Y>/site-packages/h.py, path: null }

sitecustomize-exits:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/sitecustomize.py: |
      raise SystemExit('no')
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - "SystemExit: no"
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: core initialized"
        - "SystemExit: no"

excepthook:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      sys.excepthook = lambda kind, value, traceback: print(kind.__name__)
      import gone
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        ModuleNotFoundError
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

exit-values:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys
      try:
          exit(2)
      except SystemExit as stop:
          print(stop.code)
      sys.exit(256 + 7)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 7
      stdout: |
        2
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

warning-as-error:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.py: |
      import warnings
      warnings.warn('old', DeprecationWarning, stacklevel=2)
  command: .venv/bin/python -W error main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "DeprecationWarning: old" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

warning-blames-importer:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.py: |
      import warnings
      warnings.warn('old', DeprecationWarning, stacklevel=2)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: [ "DeprecationWarning: old" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m.py, path: null }

site-main-by-hand:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/a
    /repo/a/x: ""
    /repo/main.py: |
      import sys
      print('site' in sys.modules, 'os' in sys.modules)
      import site
      print(site.ENABLE_USER_SITE)
      site.main()
  command: .venv/bin/python -S main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        False False
        None
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/a
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

site-as-a-program:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/a
    /repo/a/x: ""
  command: .venv/bin/python -m site
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        sys.path = [
            '/repo',
            '/opt/python/lib/python<XY>.zip',
            '/opt/python/lib/python<X.Y>',
            '/opt/python/lib/python<X.Y>/lib-dynload',
            '/repo/.venv/lib/python<X.Y>/site-packages',
            '/repo/a',
        ]
        USER_BASE: '/home/dev/.local' (doesn't exist)
        USER_SITE: '/home/dev/.local/lib/python<X.Y>/site-packages' (doesn't exist)
        ENABLE_USER_SITE: False
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/a
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

site-user-site-option:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -m site --user-site
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        /home/dev/.local/lib/python<X.Y>/site-packages
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

frozen-off-shadows-stat:
  cwd: /repo
  env: { PYTHONPATH: /repo/lib }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/lib/runpy.py: |
      print('mine')
  command: .venv/bin/python -X frozen_modules=off -c 'import runpy'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        mine
      stderrLines: []
      sysPath:
        - ""
        - /repo/lib
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        runpy: { file: /repo/lib/runpy.py, path: null }

all-imports-lazy:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
      print('first')
      m.x
    /repo/m.py: |
      print('m')
      x = 1
  command: .venv/bin/python -X lazy_imports=all main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        m
        first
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
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        first
        m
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

nested-namespace:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, a.b.c
      sys.path.append('/srv')
      import a.b.d
      print(a.b.__path__, len(a.__path__))
    /repo/a/b/c.py: ""
    /srv/a/b/d.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        _NamespacePath(['/repo/a/b', '/srv/a/b']) 2
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /srv
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        a: { file: null, path: [ /repo/a, /srv/a ] }
        a.b: { file: null, path: [ /repo/a/b, /srv/a/b ] }
        a.b.c: { file: /repo/a/b/c.py, path: null }
        a.b.d: { file: /srv/a/b/d.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        NamespacePath(['/repo/a/b', '/srv/a/b']) 2
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /srv
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        a: { file: null, path: [ /repo/a, /srv/a ] }
        a.b: { file: null, path: [ /repo/a/b, /srv/a/b ] }
        a.b.c: { file: /repo/a/b/c.py, path: null }
        a.b.d: { file: /srv/a/b/d.py, path: null }

package-attribute-set-by-hand:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/cli.py: |
      import sys
      sys.path.insert(0, '/repo')
      __package__ = 'p'
      from . import u
    /repo/p/__init__.py: ""
    /repo/p/u.py: ""
  command: .venv/bin/python p/cli.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo
        - /repo/p
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.u: { file: /repo/p/u.py, path: null }

source-encodings:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import a, b
      import c
    /repo/a.py: { base64: 77u/cHJpbnQoJ2EnKQ0K }
    /repo/b.py: { base64: IyBjb2Rpbmc6IGxhdGluLTEKcHJpbnQoJ2NhZuknKQo= }
    /repo/c.py: { base64: cHJpbnQoJ2NhZuknKQo= }
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 1
      stdout: |
        a
        café
      stderrLines:
        - "SyntaxError: (unicode error) 'utf-8' codec can't decode byte 0xe9 in position 3: unexpected end of data"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        a: { file: /repo/a.py, path: null }
        b: { file: /repo/b.py, path: null }
    - versions: [ "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        a
        café
      stderrLines:
        - "SyntaxError: Non-UTF-8 code starting with '\\xe9' on line 1, but no encoding declared; see https://peps.python.org/pep-0263/ for details"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        a: { file: /repo/a.py, path: null }
        b: { file: /repo/b.py, path: null }

dunder-import:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import importlib
      print(__import__('p.m').__name__, __import__('p.m', fromlist=['x']).__name__, importlib.import_module('..m', 'p.q').__name__)
      importlib.import_module('.m')
    /repo/p/__init__.py: ""
    /repo/p/m.py: ""
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        p p.m p.m
      stderrLines: [ "TypeError: the 'package' argument is required to perform a relative import for '.m'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.m: { file: /repo/p/m.py, path: null }

import-as-binds-submodule:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import p.m as m
      print(m)
      import os.path as path
      print(path.__name__)
      import os.gone
    /repo/p/__init__.py: |
      from .m import m
    /repo/p/m.py: |
      m = 'function'
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: |
        function
        posixpath
      stderrLines: [ "ModuleNotFoundError: No module named 'os.gone'; 'os' is not a package" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p.m: { file: /repo/p/m.py, path: null }
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }

indented-command:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c '  print(1)'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "IndentationError: unexpected indent" ]
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        1
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

zip-appended-to-a-shebang:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/app.pyz:
      base64: IyEvdXNyL2Jpbi9lbnYgcHl0aG9uClBLAwQUAAAACAAAACEAFyUtwxIAAAAQAAAACwAAAF9fbWFpbl9fLnB5KyjKzCvRiI9Py8xJjY/X5AIAUEsBAhQDFAAAAAgAAAAhABclLcMSAAAAEAAAAAsAAAAAAAAAAAAAAIABAAAAAF9fbWFpbl9fLnB5UEsFBgAAAAABAAEAOQAAADsAAAAAAA==
  command: .venv/bin/python app.pyz
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/app.pyz/__main__.py
      stderrLines: []
      sysPath:
        - /repo/app.pyz
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

traceback-imports-ast:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      int('a')
    /repo/ast.py: |
      print('mine')
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ValueError: invalid literal for int() with base 10: 'a'" ]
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
      stdout: |
        mine
      stderrLines: [ "ValueError: invalid literal for int() with base 10: 'a'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ast: { file: /repo/ast.py, path: null }

missing-module-hint-imports-random:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import gone
    /repo/random.py: |
      print('mine')
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'gone'" ]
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
      stdout: |
        mine
      stderrLines: [ "ModuleNotFoundError: No module named 'gone'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        random: { file: /repo/random.py, path: null }

bad-utf8-mode:
  cwd: /repo
  env: { PYTHONUTF8: "2" }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: preconfig_init_utf8_mode: invalid PYTHONUTF8 environment variable value"
        - "Python runtime state: preinitializing"

no-stdlib:
  cwd: /repo
  env: { PYTHONHOME: /srv/gone }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Python path configuration:"
        - "Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding"
        - "Python runtime state: core initialized"
        - "ModuleNotFoundError: No module named 'encodings'"
        - <no Python frame>
    - versions: [ "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Python path configuration:"
        - "Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding"
        - "Python runtime state: core initialized"
        - "ModuleNotFoundError: No module named 'encodings'"
    - versions: [ "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Python path configuration:"
        - "Fatal Python error: Failed to import encodings module"
        - "Python runtime state: core initialized"
        - "ModuleNotFoundError: No module named 'encodings'"
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "WARN: Could not find the standard library directory! The Python 'home' directory was set to '/srv/gone', is this correct?"
        - "Python path configuration:"
        - "Fatal Python error: Failed to import encodings module"
        - "Python runtime state: core initialized"
        - "ModuleNotFoundError: No module named 'encodings'"

half-a-pythonhome:
  cwd: /repo
  env: { PYTHONHOME: /opt/python:/srv }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /srv/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "WARN: Could not find the platform standard library directory! The Python 'home' directory was set to '/opt/python:/srv', is this correct?"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /srv/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

prefixes:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c 'import site; print(site.PREFIXES)'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 0
      stdout: |
        ['/repo/.venv', '/opt/python', '/opt/python']
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        ['/repo/.venv', '/repo/.venv', '/opt/python', '/opt/python']
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-changes-directory:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import os; os.chdir('/srv')
    /repo/main.py: |
      print(__file__)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/main.py
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

escape-warning-as-error:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m
    /repo/m.py: |
      x = '\d'
  command: .venv/bin/python -W error main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "SyntaxError: invalid escape sequence \\d" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "SyntaxError: invalid escape sequence '\\d'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ 'SyntaxError: "\d" is an invalid escape sequence' ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

script-is-a-dangling-link:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: { symlink: /srv/gone/x.py }
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 2
      stdout: ""
      stderrLines: [ ".venv/bin/python: can't open file '/repo/main.py': [Errno 2] No such file or directory" ]
      sysPath:
        - /srv/gone
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

runpy-takes-the-blame:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import runpy, importlib.util
      runpy.run_module('m')
      importlib.util.find_spec('p.x')
    /repo/m.py: |
      import warnings
      warnings.warn('old', DeprecationWarning, stacklevel=2)
    /repo/p/__init__.py: |
      import warnings
      warnings.warn('old', DeprecationWarning, stacklevel=2)
  command: .venv/bin/python main.py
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

site-again-in-a-system-venv:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /opt/python/lib/python<X.Y>/site-packages/x.pth: |
      import sys; print(__name__)
  command: .venv/bin/python -m site
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 0
      stdout: |
        site
        sys.path = [
            '/repo',
            '/opt/python/lib/python<XY>.zip',
            '/opt/python/lib/python<X.Y>',
            '/opt/python/lib/python<X.Y>/lib-dynload',
            '/repo/.venv/lib/python<X.Y>/site-packages',
            '/opt/python/lib/python<X.Y>/site-packages',
        ]
        USER_BASE: '/home/dev/.local' (doesn't exist)
        USER_SITE: '/home/dev/.local/lib/python<X.Y>/site-packages' (doesn't exist)
        ENABLE_USER_SITE: True
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        site
        __main__
        sys.path = [
            '/repo',
            '/opt/python/lib/python<XY>.zip',
            '/opt/python/lib/python<X.Y>',
            '/opt/python/lib/python<X.Y>/lib-dynload',
            '/repo/.venv/lib/python<X.Y>/site-packages',
            '/opt/python/lib/python<X.Y>/site-packages',
        ]
        USER_BASE: '/home/dev/.local' (doesn't exist)
        USER_SITE: '/home/dev/.local/lib/python<X.Y>/site-packages' (doesn't exist)
        ENABLE_USER_SITE: True
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

lazy-import-fails:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      lazy import json.gone as x
      x
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ImportError: lazy import of 'json.gone' raised an exception during resolution"
        - "ModuleNotFoundError: No module named 'json.gone'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

lazy-import-of-no-package:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      lazy import os.gone as x
      x
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ModuleNotFoundError: No module named 'os.gone'; 'os' is not a package"
        - lazy import of 'os.gone' declared in <module> at /repo/main.py:1
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

lazy-import-uses-the-later-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      lazy from m import x
      import sys
      sys.path.append('/srv')
      print(x)
    /srv/m.py: |
      x = 1
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.15" ]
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
        - /srv
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /srv/m.py, path: null }

warning-loads-tokenize:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import warnings; warnings.warn('early')
    /repo/token.py: |
      print('mine')
    /repo/main.py: |
      import token
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: [ "UserWarning: early" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

home-with-trailing-slash:
  cwd: /repo
  env: { PYTHONHOME: /opt/python/ }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c 'import sys; print(sys.base_prefix)'
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 0
      stdout: |
        /opt/python
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /opt/python/
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

machinery-imports-warnings:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      from importlib.machinery import PathFinder
    /repo/warnings.py: |
      print('mine')
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        mine
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        warnings: { file: /repo/warnings.py, path: null }
    - versions: [ "3.13" ]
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

runpy-without-its-function:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/runpy.py: ""
  command: .venv/bin/python -X frozen_modules=off -m app
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - Could not access runpy._run_module_as_main
        - "AttributeError: module 'runpy' has no attribute '_run_module_as_main'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        runpy: { file: /repo/runpy.py, path: null }
    - versions: [ "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - Could not access runpy._run_module_as_main
        - "AttributeError: module 'runpy' has no attribute '_run_module_as_main' (consider renaming '/repo/runpy.py' since it has the same name as the standard library module named 'runpy' and prevents importing that standard library module)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        runpy: { file: /repo/runpy.py, path: null }
    - versions: [ "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - Could not import runpy._run_module_as_main
        - "AttributeError: module 'runpy' has no attribute '_run_module_as_main' (consider renaming '/repo/runpy.py' since it has the same name as the standard library module named 'runpy' and prevents importing that standard library module)"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        runpy: { file: /repo/runpy.py, path: null }

namespace-whose-parent-failed:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      try:
          import p
      except KeyError:
          pass
    /repo/p/__init__.py: |
      import p.ns
      raise KeyError
    /repo/p/ns/data.txt: ""
  command: .venv/bin/python main.py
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
        p.ns: { file: null, path: [ /repo/p/ns ] }

lazy-import-option-starts-after-site:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; print(sys.get_lazy_imports())
    /repo/main.py: |
      import sys
      print(sys.get_lazy_imports())
  command: .venv/bin/python -X lazy_imports=all main.py
  results:
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        normal
        all
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

lazy-import-option-is-checked:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -X lazy_imports=none -c pass
  results:
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: config_init_lazy_imports: -X lazy_imports: invalid value; expected 'all' or 'normal'"
        - "Python runtime state: preinitialized"

lazy-import-variable-is-checked:
  cwd: /repo
  env: { PYTHON_LAZY_IMPORTS: "1" }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: config_init_lazy_imports: PYTHON_LAZY_IMPORTS: invalid value; expected 'all' or 'normal'"
        - "Python runtime state: preinitialized"

lazy-import-error-with-a-history:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/m.py: |
      raise KeyError(1)
    /repo/n.py: |
      raise KeyError(2) from None
    /repo/main.py: |
      lazy import m, n, n.a.b as c
      def show(use):
          try:
              use()
          except Exception as error:
              print(repr(error.__cause__), getattr(error, "__notes__", None))
      show(lambda: m), show(lambda: n), show(lambda: c)
      try:
          1 / 0
      except Exception:
          show(lambda: m)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        ImportError("lazy import of 'm' raised an exception during resolution") None
        None ["lazy import of 'n' declared in <module> at /repo/main.py:1"]
        None ["lazy import of 'n.a.b' declared in <module> at /repo/main.py:1"]
        None ["lazy import of 'm' declared in <module> at /repo/main.py:1"]
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

suggests-a-module:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: ""
    /repo/p/table.py: ""
    /repo/mylib/x.txt: ""
    /repo/main.py: |
      import sys, traceback
      for name in "jsonn", "mylibb", "p.tabel", "zzzzzz":
          try:
              __import__(name)
          except ImportError as error:
              print(traceback.format_exception_only(error))
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        ["ModuleNotFoundError: No module named 'jsonn'. Did you mean: 'json'?\n"]
        ["ModuleNotFoundError: No module named 'mylibb'. Did you mean: 'mylib'?\n"]
        ["ModuleNotFoundError: No module named 'p.tabel'. Did you mean: 'p.table'?\n"]
        ["ModuleNotFoundError: No module named 'zzzzzz'\n"]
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

standard-output-is-a-text-wrapper:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import io, sys
      print([isinstance(sys.stdout, kind) for kind in (io.TextIOWrapper, io.TextIOBase, io.StringIO)])
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        [True, True, False]
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

class-changes-reach-subclasses:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      class A: pass
      class B(A): pass
      class C: x = 3
      seen = [hasattr(B(), "x")]
      A.x = 1
      seen.append(B().x)
      B.x = 2
      seen.append(B().x)
      del B.x, A.x
      seen.append(hasattr(B, "x"))
      B.__bases__ = (C,)
      print(seen, B().x)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        [False, 1, 2, False] 3
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

private-attributes:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import logging, sys
      log = logging.getLogger('a')
      finder = sys.path_importer_cache[sys.path[-1]]
      print([hasattr(log, '_log'), hasattr(finder, '_fill_cache'), hasattr(finder, '_path_cache'), hasattr(finder, '_absent')])
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        [True, True, True, False]
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

a-call-imports-heapq:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/heapq.py: |
      raise SystemExit('mine')
    /repo/main.py: |
      import collections; collections.Counter('aab').most_common(2)
    /repo/a-1.dist-info/RECORD: |
      main.py,,
    /repo/a-1.dist-info/METADATA: |
      Name: a
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ mine ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

a-call-imports-weakref:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/weakref.py: |
      raise SystemExit('mine')
    /repo/main.py: |
      import functools; functools.singledispatch(len)
    /repo/a-1.dist-info/RECORD: |
      main.py,,
    /repo/a-1.dist-info/METADATA: |
      Name: a
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ mine ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

a-call-imports-re:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/re.py: |
      raise SystemExit('mine')
    /repo/main.py: |
      import os; os.path.expandvars('$HOME')
    /repo/a-1.dist-info/RECORD: |
      main.py,,
    /repo/a-1.dist-info/METADATA: |
      Name: a
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ mine ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

a-call-imports-inspect:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/inspect.py: |
      raise SystemExit('mine')
    /repo/main.py: |
      import contextlib; contextlib.contextmanager(iter)([])(len)
    /repo/a-1.dist-info/RECORD: |
      main.py,,
    /repo/a-1.dist-info/METADATA: |
      Name: a
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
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
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ mine ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

a-call-imports-glob:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/glob.py: |
      raise SystemExit('mine')
    /repo/main.py: |
      import pathlib; pathlib.Path('a').match('a')
    /repo/a-1.dist-info/RECORD: |
      main.py,,
    /repo/a-1.dist-info/METADATA: |
      Name: a
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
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
    - versions: [ "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ mine ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

a-call-imports-csv:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/csv.py: |
      raise SystemExit('mine')
    /repo/main.py: |
      from importlib import metadata; metadata.files('a')
    /repo/a-1.dist-info/RECORD: |
      main.py,,
    /repo/a-1.dist-info/METADATA: |
      Name: a
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ mine ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

warning-loads-warnings:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import m, sys
      print('warnings' in sys.modules)
    /repo/m.py: |
      x = '\d'
    /repo/token.py: |
      print('mine')
      raise KeyError
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11" ]
      exitCode: 0
      stdout: |
        False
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
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        False
      stderrLines: [ "SyntaxWarning: invalid escape sequence '\\d'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m.py, path: null }
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        mine
        True
      stderrLines: [ "SyntaxWarning: invalid escape sequence '\\d'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m.py, path: null }
    - versions: [ "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        mine
        True
      stderrLines:
        - 'SyntaxWarning: "\d" is an invalid escape sequence. Such sequences will not work in the future'
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/m.py, path: null }

lone-carriage-returns-hide-home:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: "version = 3\rhome = ../opt/python/bin\r"
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c 'import sys; print(sys.prefix, sys.base_prefix)'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/.venv /opt/python
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

lazily-loaded-parent-imports-the-child:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: |
      import p.sub
    /repo/p/sub.py: |
      print('sub')
    /repo/main.py: |
      import importlib, importlib.util as util, sys
      spec = util.find_spec("p")
      spec.loader = util.LazyLoader(spec.loader)
      sys.modules["p"] = module = util.module_from_spec(spec)
      spec.loader.exec_module(module)
      class Spy:
          def find_spec(self, name, path, target=None):
              print("asked", name)
      sys.meta_path.insert(0, Spy())
      importlib.import_module("p.sub")
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 0
      stdout: |
        asked p.sub
        sub
        asked p.sub
        sub
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ Spy, BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.sub: { file: /repo/p/sub.py, path: null }
    - versions: [ "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        asked p.sub
        sub
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ Spy, BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        p: { file: /repo/p/__init__.py, path: [ /repo/p ] }
        p.sub: { file: /repo/p/sub.py, path: null }

zip-without-zlib:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a.zip:
      base64: UEsDBBQAAAAIAAAAIQA7ifaLCAAAAAYAAAAEAAAAbS5weatQsFUw5AIAUEsBAhQDFAAAAAgAAAAhADuJ9osIAAAABgAAAAQAAAAAAAAAAAAAAIABAAAAAG0ucHlQSwUGAAAAAAEAAQAyAAAAKgAAAAAA
    /repo/main.py: |
      import sys
      sys.modules['zlib'] = None
      sys.path.append('a.zip')
      try:
          import m
      except ImportError as error:
          print(type(error).__name__, error)
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        ZipImportError can't decompress data; zlib not available
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - a.zip
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

site-makes-files-absolute:
  cwd: /repo
  env: { PYTHONHOME: ../opt/python }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python -c 'import encodings; print(encodings.__file__)'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /opt/python/lib/python<X.Y>/encodings/__init__.py
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

warning-without-site-loads-os:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import sys, warnings
      warnings.warn('x')
      print('os' in sys.modules)
  command: .venv/bin/python -S main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        True
      stderrLines: [ "UserWarning: x" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

missing-package-keeps-its-wording:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/nz.py: ""
    /repo/main.py: |
      from importlib import metadata
      metadata.version('nzz')
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "importlib.metadata.PackageNotFoundError: nzz" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "importlib.metadata.PackageNotFoundError: No package metadata was found for nzz" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - StopIteration
        - "importlib.metadata.PackageNotFoundError: No package metadata was found for nzz"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

fatal-error-imports-traceback:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys; sys.path.insert(0, '/repo'); raise KeyboardInterrupt
    /repo/token.py: |
      print('mine')
      raise KeyError
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - KeyboardInterrupt
    - versions: [ "3.13", "3.14" ]
      exitCode: 1
      stdout: |
        mine
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: initialized"
        - KeyboardInterrupt
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: |
        mine
      stderrLines:
        - "Fatal Python error: init_import_site: Failed to import the site module"
        - "Python runtime state: core initialized"
        - KeyboardInterrupt

missing-script-with-a-backslash:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: .venv/bin/python 'a\b.py'
  results:
    - versions: [ "3.9" ]
      exitCode: 2
      stdout: ""
      stderrLines: [ ".venv/bin/python: can't open file '/repo/a\\b.py': [Errno 2] No such file or directory" ]
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 2
      stdout: ""
      stderrLines:
        - ".venv/bin/python: can't open file '/repo/a\\\\b.py': [Errno 2] No such file or directory"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

zipped-module-deletes-itself:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/a.zip:
      base64: UEsDBBQAAAAIAAAAIQA5b7VTJAAAACUAAAAEAAAAbS5wecvMLcgvKlEorizmSknNAdF6ufkppTmpxdHx8XmJuanx8bFcAFBLAQIUAxQAAAAIAAAAIQA5b7VTJAAAACUAAAAEAAAAAAAAAAAAAACAAQAAAABtLnB5UEsFBgAAAAABAAEAMgAAAEYAAAAAAA==
    /repo/main.py: |
      import sys
      sys.path.append('a.zip')
      import m
  command: .venv/bin/python main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "KeyError: 'm'", "ImportError: Loaded module 'm' not found in sys.modules" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - a.zip
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "KeyError: 'm'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - a.zip
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

syntax-error-makes-a-warning-repeat:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      import os,
    /repo/.venv/lib/python<X.Y>/site-packages/b.pth: |
      import warnings; warnings.warn('again')
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "SyntaxError: invalid syntax"
        - Remainder of file ignored
        - "UserWarning: again"
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "SyntaxError: invalid syntax"
        - Remainder of file ignored
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "SyntaxError: invalid syntax"
        - Remainder of file ignored
        - "UserWarning: again"
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "SyntaxError: invalid syntax"
        - Remainder of file ignored
        - "UserWarning: again"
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
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/a.pth: import os,"
        - "SyntaxError: invalid syntax"
        - "UserWarning: again"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
