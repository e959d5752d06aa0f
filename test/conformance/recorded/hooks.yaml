finder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.pth: |
      import redirect; redirect.install()
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.py: |
      import sys
      from importlib.util import spec_from_file_location

      TABLE = {"mylib": "/repo/src/mylib/__init__.py"}


      class Redirect:
          @classmethod
          def find_spec(cls, name, path=None, target=None):
              location = TABLE.get(name)
              return spec_from_file_location(name, location) if location else None


      def install():
          if Redirect not in sys.meta_path:
              sys.meta_path.append(Redirect)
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Redirect ]
      modules:
        redirect: { file: /repo/.venv/lib/python<X.Y>/site-packages/redirect.py, path: null }
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }
        mylib.core: { file: /repo/src/mylib/core.py, path: null }

finder-answers-only-its-names:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import other
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.pth: |
      import redirect; redirect.install()
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.py: |
      import sys
      from importlib.util import spec_from_file_location

      TABLE = {"mylib": "/repo/src/mylib/__init__.py"}


      class Redirect:
          @classmethod
          def find_spec(cls, name, path=None, target=None):
              location = TABLE.get(name)
              return spec_from_file_location(name, location) if location else None


      def install():
          if Redirect not in sys.meta_path:
              sys.meta_path.append(Redirect)
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'other'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Redirect ]
      modules:
        redirect: { file: /repo/.venv/lib/python<X.Y>/site-packages/redirect.py, path: null }

finder-last-loses-to-copy:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.pth: |
      import redirect; redirect.install()
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.py: |
      import sys
      from importlib.util import spec_from_file_location

      TABLE = {"mylib": "/repo/src/mylib/__init__.py"}


      class Redirect:
          @classmethod
          def find_spec(cls, name, path=None, target=None):
              location = TABLE.get(name)
              return spec_from_file_location(name, location) if location else None


      def install():
          if Redirect not in sys.meta_path:
              sys.meta_path.append(Redirect)
    /repo/.venv/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib.core'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Redirect ]
      modules:
        redirect: { file: /repo/.venv/lib/python<X.Y>/site-packages/redirect.py, path: null }
        mylib:
          file: /repo/.venv/lib/python<X.Y>/site-packages/mylib/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/mylib ]

finder-first-beats-copy:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.pth: |
      import redirect; redirect.install()
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.py: |
      import sys
      from importlib.util import spec_from_file_location

      TABLE = {"mylib": "/repo/src/mylib/__init__.py"}


      class Redirect:
          @classmethod
          def find_spec(cls, name, path=None, target=None):
              location = TABLE.get(name)
              return spec_from_file_location(name, location) if location else None


      def install():
          if Redirect not in sys.meta_path:
              sys.meta_path.insert(0, Redirect)
    /repo/.venv/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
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
      metaPath: [ Redirect, BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        redirect: { file: /repo/.venv/lib/python<X.Y>/site-packages/redirect.py, path: null }
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }
        mylib.core: { file: /repo/src/mylib/core.py, path: null }

finder-loses-to-bare-folder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.pth: |
      import redirect; redirect.install()
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.py: |
      import sys
      from importlib.util import spec_from_file_location

      TABLE = {"mylib": "/repo/src/mylib/__init__.py"}


      class Redirect:
          @classmethod
          def find_spec(cls, name, path=None, target=None):
              location = TABLE.get(name)
              return spec_from_file_location(name, location) if location else None


      def install():
          if Redirect not in sys.meta_path:
              sys.meta_path.append(Redirect)
    /repo/mylib/README.md: ""
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib.core'" ]
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Redirect ]
      modules:
        redirect: { file: /repo/.venv/lib/python<X.Y>/site-packages/redirect.py, path: null }
        mylib: { file: null, path: [ /repo/mylib ] }

loader-makes-a-module:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/virt.pth: |
      import virt
    /repo/main.py: |
      import build_info
      print(build_info.VERSION)
    /repo/.venv/lib/python<X.Y>/site-packages/virt.py: |
      import sys
      from importlib.machinery import ModuleSpec

      class Virtual:
          def find_spec(self, name, path, target=None):
              return ModuleSpec(name, self) if name == "build_info" else None
          def create_module(self, spec):
              return None
          def exec_module(self, module):
              module.VERSION = "%d.%d" % (1, 2)

      sys.meta_path.append(Virtual())
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        1.2
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Virtual ]
      modules:
        virt: { file: /repo/.venv/lib/python<X.Y>/site-packages/virt.py, path: null }

path-hook:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /repo/.venv/lib/python<X.Y>/site-packages/h.pth: |
      import h
    /repo/.venv/lib/python<X.Y>/site-packages/h.py: |
      import sys
      from importlib.machinery import PathFinder

      class Entry:
          def __init__(self, entry):
              if entry != "dev:mylib":
                  raise ImportError
          def find_spec(self, name, target=None):
              return PathFinder.find_spec(name, ["/repo/src"]) if name == "mylib" else None

      sys.path_hooks.append(Entry)
      sys.path.append("dev:mylib")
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
        - dev:mylib
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        h: { file: /repo/.venv/lib/python<X.Y>/site-packages/h.py, path: null }
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }
        mylib.core: { file: /repo/src/mylib/core.py, path: null }

addsitedir-chains-venvs:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /srv/base/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /srv/base/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /srv/base/lib/python<X.Y>/site-packages: { dir: true }
    /srv/base/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
    /repo/.venv/lib/python<X.Y>/site-packages/chain.pth: |
      import site; site.addsitedir('/srv/base/lib/python<X.Y>/site-packages')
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
        - /srv/base/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }
        mylib.core: { file: /repo/src/mylib/core.py, path: null }

path-line-does-not-chain:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /srv/base/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /srv/base/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /srv/base/lib/python<X.Y>/site-packages: { dir: true }
    /srv/base/lib/python<X.Y>/site-packages/mylib.pth: |
      /repo/src
    /repo/.venv/lib/python<X.Y>/site-packages/chain.pth: |
      /srv/base/lib/python<X.Y>/site-packages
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
        - /srv/base/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

easy-install-reorders:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /repo/.venv/lib/python<X.Y>/site-packages/mylib/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |
      import sys; sys._mark = len(sys.path)
      /repo/src
      import sys; added = sys.path[sys._mark:]; del sys.path[sys._mark:]; sys.path[0:0] = added
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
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
        mylib.core: { file: /repo/src/mylib/core.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'mylib.core'" ]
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

sitedir-from-frame:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/extra/m.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import sys, os; sys.path.append(os.path.join(sys._getframe(1).f_locals['sitedir'], 'extra'))
  command: /repo/.venv/bin/python -c 'import m'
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
        - /repo/.venv/lib/python<X.Y>/site-packages/extra
        - /repo/.venv/lib/python<X.Y>/site-packages/extra
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/.venv/lib/python<X.Y>/site-packages/extra/m.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/.venv/lib/python<X.Y>/site-packages/extra
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        m: { file: /repo/.venv/lib/python<X.Y>/site-packages/extra/m.py, path: null }

exec-switched-on:
  cwd: /repo
  env: { MEASURE: "1" }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/probe.py: |
      def start():
          print('measuring')
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import os; exec('if os.getenv("MEASURE"):\n import probe\n probe.start()')
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 0
      stdout: |
        measuring
        measuring
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        probe: { file: /repo/.venv/lib/python<X.Y>/site-packages/probe.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        measuring
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        probe: { file: /repo/.venv/lib/python<X.Y>/site-packages/probe.py, path: null }

exec-switched-off:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/probe.py: |
      def start():
          print('measuring')
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      import os; exec('if os.getenv("MEASURE"):\n import probe\n probe.start()')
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

pkgutil-namespace:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/one/ns/__init__.py: |
      __path__ = __import__('pkgutil').extend_path(__path__, __name__)
    /repo/one/ns/a.py: ""
    /repo/two/ns/__init__.py: |
      __path__ = __import__('pkgutil').extend_path(__path__, __name__)
    /repo/two/ns/b.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/ns/c.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/x.pth: |
      /repo/one
      /repo/two
  command: /repo/.venv/bin/python -c 'import ns.a, ns.b, ns.c'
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
        - /repo/one
        - /repo/two
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        ns:
          file: /repo/one/ns/__init__.py
          path: [ /repo/one/ns, /repo/.venv/lib/python<X.Y>/site-packages/ns, /repo/two/ns ]
        ns.a: { file: /repo/one/ns/a.py, path: null }
        ns.b: { file: /repo/two/ns/b.py, path: null }
        ns.c: { file: /repo/.venv/lib/python<X.Y>/site-packages/ns/c.py, path: null }

package-edits-its-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: |
      import os
      __path__.append(os.path.join(os.path.dirname(__file__), 'linux'))
    /repo/p/linux/impl.py: ""
    /repo/main.py: |
      import p.impl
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
        p: { file: /repo/p/__init__.py, path: [ /repo/p, /repo/p/linux ] }
        p.impl: { file: /repo/p/linux/impl.py, path: null }

vendored-alias:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: ""
    /repo/p/_vendor/six.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/six.py: ""
    /repo/main.py: |
      import sys
      from p._vendor import six
      sys.modules['six'] = six
      import six as again
      print(again is six)
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        True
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
        p._vendor: { file: null, path: [ /repo/p/_vendor ] }
        p._vendor.six: { file: /repo/p/_vendor/six.py, path: null }
        six: { file: /repo/p/_vendor/six.py, path: null }

parent-folder-hack:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import mylib.core
    /repo/tests/run.py: |
      import sys
      from pathlib import Path
      sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'src'))
      import mylib
  command: /repo/.venv/bin/python tests/run.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath:
        - /repo/src
        - /repo/tests
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        mylib: { file: /repo/src/mylib/__init__.py, path: [ /repo/src/mylib ] }

lazy-attribute:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/p/__init__.py: |
      import importlib
      def __getattr__(name):
          return importlib.import_module(f'.{name}', __name__)
    /repo/p/sub.py: ""
    /repo/main.py: |
      import p
      print(p.sub.__name__)
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        p.sub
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
        p.sub: { file: /repo/p/sub.py, path: null }

zip-on-path:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/old-1.0.egg:
      base64: UEsDBBQAAAAIAAAAIQAAAAAAAgAAAAAAAAASAAAAemlwcGVkL19faW5pdF9fLnB5AwBQSwMEFAAAAAgAAAAhAGCje+gSAAAAEAAAAAsAAAB6aXBwZWQvbS5weSsoyswr0YiPz0vMTY2P1+QCAFBLAwQUAAAACAAAACEAAAAAAAIAAAAAAAAADAAAAGxpYi9pbm5lci5weQMAUEsBAhQDFAAAAAgAAAAhAAAAAAACAAAAAAAAABIAAAAAAAAAAAAAAIABAAAAAHppcHBlZC9fX2luaXRfXy5weVBLAQIUAxQAAAAIAAAAIQBgo3voEgAAABAAAAALAAAAAAAAAAAAAACAATIAAAB6aXBwZWQvbS5weVBLAQIUAxQAAAAIAAAAIQAAAAAAAgAAAAAAAAAMAAAAAAAAAAAAAACAAW0AAABsaWIvaW5uZXIucHlQSwUGAAAAAAMAAwCzAAAAmQAAAAAA
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |
      ./old-1.0.egg
    /repo/main.py: |
      import zipped.m
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        zipped.m
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/.venv/lib/python<X.Y>/site-packages/old-1.0.egg
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        zipped:
          file: /repo/.venv/lib/python<X.Y>/site-packages/old-1.0.egg/zipped/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/old-1.0.egg/zipped ]
        zipped.m: { file: /repo/.venv/lib/python<X.Y>/site-packages/old-1.0.egg/zipped/m.py, path: null }

stdlib-imports-the-shadow:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import secrets
    /repo/hmac.py: |
      print('mine')
      compare_digest = None
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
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
        hmac: { file: /repo/hmac.py, path: null }

list-pth-files:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      import glob, os.path, site, sys

      found = [p for d in site.getsitepackages() for p in glob.glob(d + "/*.pth")]
      for number, path in enumerate(sorted(found), start=1):
          with open(path, encoding="utf-8") as stream:
              print(f"{number:>2}. {os.path.basename(path):<14}|", stream.read().strip()[:24])
      print([getattr(f, "__name__", f) for f in sys.meta_path], sep="")
      print(sys.prefix != sys.base_prefix, site.ENABLE_USER_SITE, sys.executable)
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.pth: |
      import redirect; redirect.install()
    /repo/.venv/lib/python<X.Y>/site-packages/redirect.py: |
      import sys
      from importlib.util import spec_from_file_location

      TABLE = {"mylib": "/repo/src/mylib/__init__.py"}


      class Redirect:
          @classmethod
          def find_spec(cls, name, path=None, target=None):
              location = TABLE.get(name)
              return spec_from_file_location(name, location) if location else None


      def install():
          if Redirect not in sys.meta_path:
              sys.meta_path.append(Redirect)
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |2
         1. a.pth         | /repo/src
         2. redirect.pth  | import redirect; redirec
        ['BuiltinImporter', 'FrozenImporter', 'PathFinder', 'Redirect']
        True False /repo/.venv/bin/python
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Redirect ]
      modules:
        redirect: { file: /repo/.venv/lib/python<X.Y>/site-packages/redirect.py, path: null }

find-spec:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/mylib/__init__.py: ""
    /repo/src/mylib/core.py: ""
    /repo/src/other.py: ""
    /repo/main.py: |
      from importlib.util import find_spec
      import sysconfig

      for name in ("mylib", "mylib.core", "other", "gone", "src"):
          spec = find_spec(name)
          where = spec and spec.submodule_search_locations
          print(name, spec and spec.origin, where and list(where))
      print(sysconfig.get_paths()["purelib"])
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      /repo/src
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        mylib /repo/src/mylib/__init__.py ['/repo/src/mylib']
        mylib.core /repo/src/mylib/core.py None
        other /repo/src/other.py None
        gone None None
        src None ['/repo/src']
        /repo/.venv/lib/python<X.Y>/site-packages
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

metadata:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/mylib-1.2.dist-info/METADATA: |
      Metadata-Version: 2.1
      Name: mylib
      Version: 1.2
    /repo/.venv/lib/python<X.Y>/site-packages/mylib-1.2.dist-info/RECORD: ""
    /repo/.venv/lib/python<X.Y>/site-packages/mylib-1.2.dist-info/direct_url.json: '{"url": "file:///repo", "dir_info": {"editable": true}}'
    /repo/main.py: |
      import json
      from importlib import metadata

      print(metadata.version("mylib"))
      origin = json.loads(metadata.distribution("mylib").read_text("direct_url.json"))
      print(origin["url"], origin.get("dir_info", {}).get("editable", False))
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        1.2
        file:///repo True
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

two-classes-one-name:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/src/lib/__init__.py: |
      class Frame:
          pass
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      /repo/src
    /repo/main.py: |
      import lib, src.lib
      print(isinstance(lib.Frame(), src.lib.Frame), lib.Frame, src.lib.Frame)
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        False <class 'lib.Frame'> <class 'src.lib.Frame'>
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
        lib: { file: /repo/src/lib/__init__.py, path: [ /repo/src/lib ] }
        src: { file: null, path: [ /repo/src ] }
        src.lib: { file: /repo/src/lib/__init__.py, path: [ /repo/src/lib ] }

ordinary-module-body:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/main.py: |
      import app
      print(app.run())
    /repo/app.py: |
      from __future__ import annotations
      import functools, logging
      from dataclasses import dataclass
      from typing import Optional

      log = logging.getLogger(__name__)

      @dataclass
      class Settings:
          name: str
          depth: Optional[int] = None

      @functools.lru_cache(maxsize=None)
      def names(*parts, sep="."):
          return sep.join(parts)

      def numbers():
          yield from range(3)

      def run():
          first, *rest = numbers()
          return Settings(names("a", "b")), {n: n * n for n in rest if (k := n) > first}
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        (Settings(name='a.b', depth=None), {1: 1, 2: 4})
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        app: { file: /repo/app.py, path: null }

lazy-import:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/heavy.py: |
      print('loading')
      VALUE = 1
    /repo/main.py: |
      lazy import heavy
      lazy import gone
      print('before')
      print(heavy.VALUE)
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.15" ]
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
        heavy: { file: /repo/heavy.py, path: null }

lazy-modules-list:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/heavy.py: |
      print('loading')
      VALUE = 1
    /repo/main.py: |
      __lazy_modules__ = ['heavy']
      import heavy
      print('done')
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: |
        loading
        done
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        heavy: { file: /repo/heavy.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        done
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

lazy-is-new-syntax:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/heavy.py: |
      print('loading')
      VALUE = 1
    /repo/main.py: |
      lazy import heavy
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.14" ]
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
