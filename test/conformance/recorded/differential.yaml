module-without-site:
  cwd: /repo
  files:
    /repo/main.py: |
      import os.path, site
      print(site.ENABLE_USER_SITE)
  command: python -S -m main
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
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-changes-directory:
  cwd: /repo
  files:
    /opt/python/lib/python<X.Y>/site-packages/a.pth: |
      import os; os.chdir("/srv")
    /repo/main.py: |
      print(__file__)
  command: python main.py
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
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

import-line-changes-directory-before-folder:
  cwd: /repo
  files:
    /opt/python/lib/python<X.Y>/site-packages/a.pth: |
      import os; os.chdir("/srv")
    /repo/__main__.py: |
      print(__file__)
  command: python .
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 0
      stdout: |
        /repo/./__main__.py
      stderrLines: []
      sysPath:
        - /repo/.
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        /repo/__main__.py
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

utf-16-pth:
  cwd: /repo
  files:
    /opt/python/lib/python<X.Y>/site-packages/a.pth: { base64: //4vAHIAZQBwAG8A }
  command: python -c pass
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

home-with-wrong-half:
  cwd: /repo
  env: { PYTHONHOME: /opt/python:/srv }
  files: {}
  command: python -c pass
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
        - /opt/python/lib/python<X.Y>/site-packages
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
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

home-with-no-library:
  cwd: /repo
  env: { PYTHONHOME: /srv }
  files: {}
  command: python -c pass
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
        - "WARN: Could not find the standard library directory! The Python 'home' directory was set to '/srv', is this correct?"
        - "Python path configuration:"
        - "Fatal Python error: Failed to import encodings module"
        - "Python runtime state: core initialized"
        - "ModuleNotFoundError: No module named 'encodings'"

invalid-utf8-mode:
  cwd: /repo
  env: { PYTHONUTF8: "2" }
  files: {}
  command: python -c pass
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "Fatal Python error: preconfig_init_utf8_mode: invalid PYTHONUTF8 environment variable value"
        - "Python runtime state: preinitializing"

site-prefixes:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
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
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

find-spec-below-module:
  cwd: /repo
  files: { /repo/plain.py: "" }
  command: python -c 'import importlib.util; importlib.util.find_spec("plain.inner")'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "AttributeError: module 'plain' has no attribute '__path__'"
        - "ModuleNotFoundError: __path__ attribute not found on 'plain' while trying to find 'plain.inner'"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        plain: { file: /repo/plain.py, path: null }

missing-metadata:
  cwd: /repo
  files: {}
  command: python -c 'import importlib.metadata; importlib.metadata.version("absent")'
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "importlib.metadata.PackageNotFoundError: absent" ]
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "importlib.metadata.PackageNotFoundError: No package metadata was found for absent" ]
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.11", "3.12", "3.13", "3.14" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - StopIteration
        - "importlib.metadata.PackageNotFoundError: No package metadata was found for absent"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

importlib-util-reaches-shadow:
  cwd: /repo
  files:
    /repo/enum.py: |
      raise ImportError('shadow')
  command: python -c 'import importlib.util'
  results:
    - versions: [ "3.9" ]
      exitCode: 1
      stdout: ""
      stderrLines: [ "ImportError: shadow" ]
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.10", "3.11", "3.12", "3.13", "3.14", "3.15" ]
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

undecodable-module:
  cwd: /repo
  files:
    /repo/old.py: { base64: bmFtZSA9ICfpJwo= }
  command: python -c 'import old'
  results:
    - versions: [ "3.9", "3.10", "3.11", "3.12", "3.13" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "SyntaxError: (unicode error) 'utf-8' codec can't decode byte 0xe9 in position 0: unexpected end of data"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.14", "3.15" ]
      exitCode: 1
      stdout: ""
      stderrLines:
        - "SyntaxError: Non-UTF-8 code starting with '\\xe9' on line 1, but no encoding declared; see https://peps.python.org/pep-0263/ for details"
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

zip-with-shebang:
  cwd: /repo
  files:
    /repo/app.pyz:
      base64: IyEvdXNyL2Jpbi9lbnYgcHl0aG9uClBLAwQUAAAAAADPZJldFyUtwxAAAAAQAAAACwAAAF9fbWFpbl9fLnB5cHJpbnQoX19maWxlX18pClBLAQIUAxQAAAAAAM9kmV0XJS3DEAAAABAAAAALAAAAAAAAAAAAAACAAQAAAABfX21haW5fXy5weVBLBQYAAAAAAQABADkAAAA5AAAAAAA=
  command: python app.pyz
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
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

underscore-pth-beside-symlink:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/bin/python._pth: |
      /opt/python/lib/python<X.Y>
      import site
    /home/dev/.local/lib/python<X.Y>/site-packages/a.pth: |
      import sys; print('user site')
  command: .venv/bin/python -c pass
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 0
      stdout: |
        user site
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}
    - versions: [ "3.11", "3.12", "3.13" ]
      exitCode: 0
      stdout: |
        user site
      stderrLines: []
      sysPath: [ /opt/python/lib/python<X.Y>, /home/dev/.local/lib/python<X.Y>/site-packages ]
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        _frozen_importlib_external: { file: /repo/.venv/bin/lib/python<X.Y>/importlib/_bootstrap_external.py, path: null }
        zipimport: { file: /repo/.venv/bin/lib/python<X.Y>/zipimport.py, path: null }
        codecs: { file: /repo/.venv/bin/lib/python<X.Y>/codecs.py, path: null }
        abc: { file: /repo/.venv/bin/lib/python<X.Y>/abc.py, path: null }
        io: { file: /repo/.venv/bin/lib/python<X.Y>/io.py, path: null }
        stat: { file: /repo/.venv/bin/lib/python<X.Y>/stat.py, path: null }
        _collections_abc: { file: /repo/.venv/bin/lib/python<X.Y>/_collections_abc.py, path: null }
        genericpath: { file: /repo/.venv/bin/lib/python<X.Y>/genericpath.py, path: null }
        posixpath: { file: /repo/.venv/bin/lib/python<X.Y>/posixpath.py, path: null }
        os.path: { file: /repo/.venv/bin/lib/python<X.Y>/posixpath.py, path: null }
        os: { file: /repo/.venv/bin/lib/python<X.Y>/os.py, path: null }
        _sitebuiltins: { file: /repo/.venv/bin/lib/python<X.Y>/_sitebuiltins.py, path: null }
        site: { file: /repo/.venv/bin/lib/python<X.Y>/site.py, path: null }
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: |
        user site
      stderrLines: []
      sysPath: [ /opt/python/lib/python<X.Y>, /home/dev/.local/lib/python<X.Y>/site-packages ]
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        _frozen_importlib_external: { file: /repo/.venv/bin/lib/python<X.Y>/importlib/_bootstrap_external.py, path: null }
        zipimport: { file: /repo/.venv/bin/lib/python<X.Y>/zipimport.py, path: null }
        codecs: { file: /repo/.venv/bin/lib/python<X.Y>/codecs.py, path: null }
        abc: { file: /repo/.venv/bin/lib/python<X.Y>/abc.py, path: null }
        stat: { file: /repo/.venv/bin/lib/python<X.Y>/stat.py, path: null }
        _collections_abc: { file: /repo/.venv/bin/lib/python<X.Y>/_collections_abc.py, path: null }
        genericpath: { file: /repo/.venv/bin/lib/python<X.Y>/genericpath.py, path: null }
        posixpath: { file: /repo/.venv/bin/lib/python<X.Y>/posixpath.py, path: null }
        os.path: { file: /repo/.venv/bin/lib/python<X.Y>/posixpath.py, path: null }
        os: { file: /repo/.venv/bin/lib/python<X.Y>/os.py, path: null }
        _sitebuiltins: { file: /repo/.venv/bin/lib/python<X.Y>/_sitebuiltins.py, path: null }
        site: { file: /repo/.venv/bin/lib/python<X.Y>/site.py, path: null }
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: ""
      stderrLines: []
      sysPath: [ /opt/python/lib/python<X.Y> ]
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        _frozen_importlib_external: { file: /repo/.venv/bin/lib/python<X.Y>/importlib/_bootstrap_external.py, path: null }
        zipimport: { file: /repo/.venv/bin/lib/python<X.Y>/zipimport.py, path: null }
        codecs: { file: /repo/.venv/bin/lib/python<X.Y>/codecs.py, path: null }
        abc: { file: /repo/.venv/bin/lib/python<X.Y>/abc.py, path: null }
        stat: { file: /repo/.venv/bin/lib/python<X.Y>/stat.py, path: null }
        _collections_abc: { file: /repo/.venv/bin/lib/python<X.Y>/_collections_abc.py, path: null }
        genericpath: { file: /repo/.venv/bin/lib/python<X.Y>/genericpath.py, path: null }
        posixpath: { file: /repo/.venv/bin/lib/python<X.Y>/posixpath.py, path: null }
        os.path: { file: /repo/.venv/bin/lib/python<X.Y>/posixpath.py, path: null }
        os: { file: /repo/.venv/bin/lib/python<X.Y>/os.py, path: null }
        _sitebuiltins: { file: /repo/.venv/bin/lib/python<X.Y>/_sitebuiltins.py, path: null }
        site: { file: /repo/.venv/bin/lib/python<X.Y>/site.py, path: null }
        linecache: { file: /repo/.venv/bin/lib/python<X.Y>/linecache.py, path: null }

lazy-loader:
  cwd: /repo
  files:
    /repo/good.py: |
      VALUE = 1
    /repo/broken.py: |
      raise KeyError("body")
    /repo/swapped.py: |
      import sys
      sys.modules[__name__] = sys
    /repo/main.py: |
      import sys
      from importlib import util
      for name in "good", "broken", "swapped":
          spec = util.find_spec(name)
          spec.loader = util.LazyLoader(spec.loader)
          module = sys.modules[name] = util.module_from_spec(spec)
          spec.loader.exec_module(module)
          module.VALUE = "set before the load"
          try:
              print(module.VALUE)
          except Exception as error:
              print(repr(error))
          print(type(module).__name__)
  command: python main.py
  results:
    - versions: [ "3.9", "3.10" ]
      exitCode: 0
      stdout: |
        set before the load
        module
        KeyError('body')
        module
        ValueError("module object for 'swapped' substituted in sys.modules during a lazy load")
        module
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        good: { file: /repo/good.py, path: null }
        broken: { file: /repo/broken.py, path: null }
    - versions: [ "3.11", "3.12", "3.13", "3.14", "3.15" ]
      exitCode: 0
      stdout: |
        set before the load
        module
        KeyError('body')
        _LazyModule
        ValueError("module object for 'swapped' substituted in sys.modules during a lazy load")
        _LazyModule
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        good: { file: /repo/good.py, path: null }
        broken: { file: /repo/broken.py, path: null }
