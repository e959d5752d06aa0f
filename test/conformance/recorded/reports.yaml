finder-claims-shared-namespace:
  cwd: /srv
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/acme/engine/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/acme/units/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/engine.pth: |
      import engine_hook
    /repo/.venv/lib/python<X.Y>/site-packages/engine_hook.py: |
      import sys
      from importlib.machinery import ModuleSpec

      class Claim:
          @staticmethod
          def find_spec(name, path=None, target=None):
              if name == "acme":
                  spec = ModuleSpec(name, None, is_package=True)
                  spec.submodule_search_locations.append("/repo/acme")
                  return spec

      sys.meta_path.insert(0, Claim)
    /srv/app.py: |
      import acme.engine
      print('engine found')
      import acme.units
  command: /repo/.venv/bin/python app.py
  results:
    - versions: [ "3.10", "3.12", "3.14" ]
      exitCode: 1
      stdout: |
        engine found
      stderrLines: [ "ModuleNotFoundError: No module named 'acme.units'" ]
      sysPath:
        - /srv
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ Claim, BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        engine_hook: { file: /repo/.venv/lib/python<X.Y>/site-packages/engine_hook.py, path: null }
        acme: { file: null, path: [ /repo/acme ] }
        acme.engine: { file: /repo/acme/engine/__init__.py, path: [ /repo/acme/engine ] }

hook-module-takes-private-name:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/codec.pth: |
      import _codec
    /repo/.venv/lib/python<X.Y>/site-packages/_codec.py: |
      import sys
      from importlib.util import spec_from_file_location

      class Checkout:
          @staticmethod
          def find_spec(name, path=None, target=None):
              if name == "codec":
                  return spec_from_file_location(name, "/repo/src/codec/__init__.py")

      sys.meta_path.append(Checkout)
    /repo/src/codec/__init__.py: |
      from _codec import pack
    /repo/src/_codec.py: |
      def pack():
          pass
  command: /repo/.venv/bin/python -c 'import codec'
  results:
    - versions: [ "3.10", "3.12", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ImportError: cannot import name 'pack' from '_codec' (/repo/.venv/lib/python<X.Y>/site-packages/_codec.py)"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder, Checkout ]
      modules:
        _codec: { file: /repo/.venv/lib/python<X.Y>/site-packages/_codec.py, path: null }

egg-info-hides-dist-info:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/ledger-0.3.dist-info/METADATA: |
      Metadata-Version: 2.1
      Name: ledger
      Version: 0.3
    /repo/.venv/lib/python<X.Y>/site-packages/ledger-0.3.dist-info/direct_url.json: '{"url": "file:///repo", "dir_info": {"editable": true}}'
    /repo/.venv/lib/python<X.Y>/site-packages/ledger.pth: |
      /repo
    /repo/ledger/__init__.py: ""
    /repo/ledger.egg-info/PKG-INFO: |
      Metadata-Version: 2.1
      Name: ledger
      Version: 0.2
    /repo/main.py: |
      from importlib import metadata

      found = metadata.distribution("ledger")
      print(found.version, found.read_text("direct_url.json"))
      print(sorted({d.version for d in metadata.distributions(name="ledger")}))
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.10", "3.12", "3.14" ]
      exitCode: 0
      stdout: |
        0.2 None
        ['0.2', '0.3']
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

namespace-pth-without-folder:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/acme_tools-nspkg.pth: |
      import sys, importlib.machinery as m, importlib.util as u; sys.modules['acme'] = u.module_from_spec(m.PathFinder.find_spec('acme', ['/repo/.venv/lib/python<X.Y>/site-packages']))
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.13" ]
      exitCode: 0
      stdout: ""
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/acme_tools-nspkg.pth:"
        - "AttributeError: 'NoneType' object has no attribute 'loader'"
        - Remainder of file ignored
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/acme_tools-nspkg.pth:"
        - "AttributeError: 'NoneType' object has no attribute 'loader'"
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
        - "Error in import line from /repo/.venv/lib/python<X.Y>/site-packages/acme_tools-nspkg.pth: import sys, importlib.machinery as m, importlib.util as u; sys.modules['acme'] = u.module_from_spec(m.PathFinder.find_spec('acme', ['/repo/.venv/lib/python<X.Y>/site-packages']))"
        - "AttributeError: 'NoneType' object has no attribute 'loader'"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

runner-does-not-see-cwd:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/bin/runtests: |
      #!/repo/.venv/bin/python
      from runtests import main
      main()
    /repo/.venv/lib/python<X.Y>/site-packages/runtests.py: |
      import importlib, os, sys

      def main():
          for argument in sys.argv[1:]:
              file = os.path.abspath(argument)
              root, name = os.path.split(file[:-3])
              while os.path.exists(root + "/__init__.py"):
                  root, package = os.path.split(root)
                  name = package + "." + name
              if root not in sys.path:
                  sys.path.insert(0, root)
              print("loading", name, "from", root)
              loaded = importlib.import_module(name).__file__
              if loaded != file:
                  sys.exit(f"wanted {file}, got {loaded}")
    /repo/prices.py: ""
    /repo/checks/test_prices.py: |
      import prices
  command: /repo/.venv/bin/python .venv/bin/runtests checks/test_prices.py
  results:
    - versions: [ "3.10", "3.12", "3.14" ]
      exitCode: 1
      stdout: |
        loading test_prices from /repo/checks
      stderrLines: [ "ModuleNotFoundError: No module named 'prices'" ]
      sysPath:
        - /repo/checks
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        runtests: { file: /repo/.venv/lib/python<X.Y>/site-packages/runtests.py, path: null }

two-conftests-one-name:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/bin/runtests: |
      #!/repo/.venv/bin/python
      from runtests import main
      main()
    /repo/.venv/lib/python<X.Y>/site-packages/runtests.py: |
      import importlib, os, sys

      def main():
          for argument in sys.argv[1:]:
              file = os.path.abspath(argument)
              root, name = os.path.split(file[:-3])
              while os.path.exists(root + "/__init__.py"):
                  root, package = os.path.split(root)
                  name = package + "." + name
              if root not in sys.path:
                  sys.path.insert(0, root)
              print("loading", name, "from", root)
              loaded = importlib.import_module(name).__file__
              if loaded != file:
                  sys.exit(f"wanted {file}, got {loaded}")
    /repo/tests/conftest.py: ""
    /repo/tests/api/conftest.py: ""
  command: /repo/.venv/bin/python .venv/bin/runtests tests/api/conftest.py tests/conftest.py
  results:
    - versions: [ "3.9", "3.13", "3.15" ]
      exitCode: 1
      stdout: |
        loading conftest from /repo/tests/api
        loading conftest from /repo/tests
      stderrLines: [ "wanted /repo/tests/conftest.py, got /repo/tests/api/conftest.py" ]
      sysPath:
        - /repo/tests
        - /repo/tests/api
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        runtests: { file: /repo/.venv/lib/python<X.Y>/site-packages/runtests.py, path: null }
        conftest: { file: /repo/tests/api/conftest.py, path: null }

bin-script-shadows-package:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/bin/vault.py: |
      #!/repo/.venv/bin/python
      from vault.cli import main
      main()
    /repo/.venv/bin/vault-check.py: |
      import vault
    /repo/.venv/lib/python<X.Y>/site-packages/vault/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/vault/cli.py: |
      def main():
          pass
  command: /repo/.venv/bin/python .venv/bin/vault-check.py
  results:
    - versions: [ "3.9", "3.13", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'vault.cli'; 'vault' is not a package" ]
      sysPath:
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

main-imported-before-it-runs:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/sniff/__init__.py: |
      from .__main__ import guess
    /repo/sniff/__main__.py: |
      def guess():
          pass
      print('ran as', __name__)
  command: /repo/.venv/bin/python -m sniff
  results:
    - versions: [ "3.11", "3.13" ]
      exitCode: 0
      stdout: |
        ran as sniff.__main__
        ran as __main__
      stderrLines:
        - "RuntimeWarning: 'sniff.__main__' found in sys.modules after import of package 'sniff', but prior to execution of 'sniff.__main__'; this may result in unpredictable behaviour"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        sniff.__main__: { file: /repo/sniff/__main__.py, path: null }
        sniff: { file: /repo/sniff/__init__.py, path: [ /repo/sniff ] }

inherited-sitecustomize-strips-venv:
  cwd: /repo
  env: { PYTHONPATH: /srv/build/site }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/bin/maker: |
      #!/repo/.venv/bin/python
      from maker import main
      main()
    /repo/.venv/lib/python<X.Y>/site-packages/maker.py: |
      def main():
          pass
    /srv/build/site/sitecustomize.py: |
      import site, sys
      sys.path[:] = [p for p in sys.path if p not in site.getsitepackages()]
  command: /repo/.venv/bin/python .venv/bin/maker
  results:
    - versions: [ "3.10", "3.12", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'maker'" ]
      sysPath:
        - /repo/.venv/bin
        - /srv/build/site
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        sitecustomize: { file: /srv/build/site/sitecustomize.py, path: null }

extension-for-another-version:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/.venv/lib/python<X.Y>/site-packages/grid/__init__.py: |
      import grid._core
    /repo/.venv/lib/python<X.Y>/site-packages/grid/_core.cpython-38-x86_64-linux-gnu.so: { base64: f0VMRg== }
  command: /repo/.venv/bin/python -c 'import grid'
  results:
    - versions: [ "3.9", "3.13", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ModuleNotFoundError: No module named 'grid._core'" ]
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

orphan-pyc-bad-magic:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/helpers.pyc: { base64: A/MNCgAAAAAAAAAAAAAAAA== }
    /repo/.venv/lib/python<X.Y>/site-packages/helpers.py: ""
    /repo/main.py: |
      import helpers
  command: /repo/.venv/bin/python main.py
  results:
    - versions: [ "3.9", "3.13", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "ImportError: bad magic number in 'helpers': b'\\x03\\xf3\\r\\n'"
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

wrong-pythonhome:
  cwd: /repo
  env: { PYTHONHOME: /srv/gone }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
  command: /repo/.venv/bin/python -c pass
  results:
    - versions: [ "3.10", "3.12" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Python path configuration:"
        - "Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding"
        - "Python runtime state: core initialized"
        - "ModuleNotFoundError: No module named 'encodings'"
    - versions: [ "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Python path configuration:"
        - "Fatal Python error: Failed to import encodings module"
        - "Python runtime state: core initialized"
        - "ModuleNotFoundError: No module named 'encodings'"
