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
