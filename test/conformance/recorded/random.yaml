open-0:
  cwd: /repo
  env: { PYTHONPATH: /repo }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/libs/two }
    /repo/src/beta/notes.txt: |
      print(__name__, __file__)
    /repo/src/beta/alpha.pyi: |
      print(__name__, __file__)
    /repo/src/beta/beta/notes.txt: |
      print(__name__, __file__)
    /repo/src/beta.py: |
      print(__name__, __file__)
    /repo/src/alpha.pyi: |
      print(__name__, __file__)
    /repo/src/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/beta.py: |
      print(__name__, __file__)
    /repo/beta/__init__.py: |
      print(__name__, __file__)
    /repo/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |-
      /repo/src
      /repo/libs/one/../one
      /repo/src
      /repo/libs/one
    /repo/.venv/lib/python<X.Y>/site-packages/_c.pth: "/repo/link\r\n"
    /opt/python/lib/python<X.Y>/site-packages/_c.pth: |
      /repo/libs/one
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: "# /repo/src"
    /repo/tools/main.py: |
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -c 'import tools.main'
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        beta /repo/beta/__init__.py
        No module named 'beta.gamma'
        alpha /repo/.venv/lib/python<X.Y>/site-packages/alpha.py
        No module named 'alpha.beta'; 'alpha' is not a package
        gamma /repo/gamma.py
        No module named 'gamma.alpha'; 'gamma' is not a package
        No module named 'gamma.alpha'; 'gamma' is not a package
      stderrLines: []
      sysPath:
        - ""
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/link
        - /repo/src
        - /repo/libs/one
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools ] }
        beta: { file: /repo/beta/__init__.py, path: [ /repo/beta ] }
        alpha: { file: /repo/.venv/lib/python<X.Y>/site-packages/alpha.py, path: null }
        gamma: { file: /repo/gamma.py, path: null }
        tools.main: { file: /repo/tools/main.py, path: null }

open-10:
  cwd: /repo
  env: { PYTHONPATH: /repo/libs/two }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/libs/one/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/two/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/beta.pyi: |
      print(__name__, __file__)
    /srv/shared code/beta/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/beta/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/beta/gamma/alpha.py: |
      print(__name__, __file__)
    /srv/shared code/beta/beta.py: |
      print(__name__, __file__)
    /srv/shared code/beta/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/beta/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/beta/beta/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/beta.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/_c.pth: |-
      /repo/src  
      import sys; print('line')
       /srv/shared code
      ../../../../libs/two
    /repo/tools/main.py: |
      try:
          import beta
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 0
      stdout: |
        No module named 'beta'
        alpha /repo/libs/two/alpha/__init__.py
        alpha.alpha /repo/libs/two/alpha/alpha/__init__.py
        No module named 'alpha.alpha.alpha'
        No module named 'gamma'
        No module named 'gamma'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /repo/libs/two
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        alpha: { file: /repo/libs/two/alpha/__init__.py, path: [ /repo/libs/two/alpha ] }
        alpha.alpha: { file: /repo/libs/two/alpha/alpha/__init__.py, path: [ /repo/libs/two/alpha/alpha ] }

open-20:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo }
    /repo/src/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/one/gamma.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/gamma/beta/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/beta.pyi: |
      print(__name__, __file__)
    /repo/beta.py: |
      print(__name__, __file__)
    /repo/beta/notes.txt: |
      print(__name__, __file__)
    /repo/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/beta/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /repo/beta/gamma/beta.py: |
      print(__name__, __file__)
    /repo/beta/beta/__init__.py: |
      print(__name__, __file__)
    /repo/beta/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/easy-install.pth: |
      ../../../..
      /repo/src/../src
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |
      import sys; sys.path.insert(3, '/repo')
      import sys; print('line')
      import sys; print('line')
    /repo/tools/main.py: |
      try:
          import beta.beta
      except ImportError as e:
          print(e)
      try:
          import alpha.beta.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.beta.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -s -c 'import tools.main'
  results:
    - versions: [ "3.11" ]
      exitCode: 0
      stdout: |
        line
        line
        line
        line
        beta /repo/beta.py
        No module named 'beta.beta'; 'beta' is not a package
        alpha /repo/.venv/lib/python<X.Y>/site-packages/alpha.py
        No module named 'alpha.beta'; 'alpha' is not a package
        No module named 'gamma'
        No module named 'gamma'
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo
        - /repo
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
        - /opt
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools, /repo/tools ] }
        beta: { file: /repo/beta.py, path: null }
        alpha: { file: /repo/.venv/lib/python<X.Y>/site-packages/alpha.py, path: null }
        tools.main: { file: /repo/tools/main.py, path: null }

open-30:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/src/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/alpha/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/beta.py: |
      print(__name__, __file__)
    /srv/shared code/beta.py: |
      print(__name__, __file__)
    /srv/shared code/beta.pyi: |
      print(__name__, __file__)
    /repo/beta.pyi: |
      print(__name__, __file__)
    /repo/beta/notes.txt: |
      print(__name__, __file__)
    /repo/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/beta/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/alpha/alpha.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/beta.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/a.pth: |-
      # /repo/libs/two
      import alpha
      /repo/src
    /repo/.venv/lib/python<X.Y>/site-packages/B.pth: |2
       /repo
      /repo/link
      /repo
    /repo/.venv/lib/python<X.Y>/site-packages/zz.pth: |-
      /repo/libs/one
      /srv/shared code
      /repo/libs/two  
    /opt/python/lib/python<X.Y>/site-packages/zz.pth: |
      /repo  
    /repo/tools/main.py: |
      try:
          import beta.gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import beta.beta
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: |
        alpha /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
        beta /repo/link/beta.py
        No module named 'beta.gamma'; 'beta' is not a package
        No module named 'beta.beta'; 'beta' is not a package
        gamma /home/dev/.local/lib/python<X.Y>/site-packages/gamma/__init__.py
        No module named 'gamma.gamma'
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/link
        - /repo
        - /repo/libs/one
        - /srv/shared code
        - /repo/libs/two
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /repo/src
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        alpha:
          file: /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/alpha ]
        tools: { file: null, path: [ /repo/tools, /repo/tools ] }
        beta: { file: /repo/link/beta.py, path: null }
        gamma:
          file: /home/dev/.local/lib/python<X.Y>/site-packages/gamma/__init__.py
          path: [ /home/dev/.local/lib/python<X.Y>/site-packages/gamma ]

open-40:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/libs/one/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/one/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma.pyi: |
      print(__name__, __file__)
    /repo/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: "\r\n/repo/libs/one\r\nimport sys; print('line')\r\n"
    /opt/python/lib/python<X.Y>/site-packages/0.pth: |
      /repo/libs/one/
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |-
      /repo/libs/two/../two
       /repo
    /repo/tools/main.py: |
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.beta.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.beta
      except ImportError as e:
          print(e)
      try:
          import beta.gamma.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: |
        line
        line
        No module named 'alpha'
        gamma /repo/libs/two/gamma/__init__.py
        No module named 'gamma.beta'
        No module named 'gamma.beta'
        beta /repo/beta.py
        No module named 'beta.gamma'; 'beta' is not a package
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/libs/two
        - /repo/libs/one
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools ] }
        gamma: { file: /repo/libs/two/gamma/__init__.py, path: [ /repo/libs/two/gamma ] }
        beta: { file: /repo/beta.py, path: null }

open-50:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/libs/one/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/alpha/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/beta.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/alpha.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha.pyi: |
      print(__name__, __file__)
    /repo/beta/__init__.py: |
      print(__name__, __file__)
    /repo/beta/alpha.pyi: |
      print(__name__, __file__)
    /repo/beta/beta.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/easy-install.pth: |-
      
      /repo/gone
      # /repo/src
    /home/dev/.local/lib/python<X.Y>/site-packages/.hidden.pth: |
      /repo/src
      /repo/libs/one
      /repo
      /repo/src/
    /repo/.venv/lib/python<X.Y>/site-packages/zz.pth: /repo/src
    /repo/tools/main.py: |
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha
      except ImportError as e:
          print(e)
      try:
          import beta.beta.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -E tools/main.py
  results:
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        gamma /opt/python/lib/python<X.Y>/site-packages/gamma/__init__.py
        No module named 'gamma.gamma'
        No module named 'gamma.gamma'
        No module named 'alpha'
        beta /opt/python/lib/python<X.Y>/site-packages/beta.py
        No module named 'beta.beta'; 'beta' is not a package
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        gamma:
          file: /opt/python/lib/python<X.Y>/site-packages/gamma/__init__.py
          path: [ /opt/python/lib/python<X.Y>/site-packages/gamma ]
        beta: { file: /opt/python/lib/python<X.Y>/site-packages/beta.py, path: null }

open-60:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/libs/two/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma/beta.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/.hidden.pth: "/repo/src\r\n/srv/shared code\r\n"
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |-
      /repo
      /repo/
    /opt/python/lib/python<X.Y>/site-packages/easy-install.pth: /repo/
    /repo/tools/main.py: |
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
      try:
          import gamma.beta.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -E -c 'import tools.main'
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        No module named 'gamma.alpha'
        alpha /home/dev/.local/lib/python<X.Y>/site-packages/alpha/__init__.py
        No module named 'alpha.beta'
        No module named 'gamma.beta'
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools ] }
        gamma: { file: null, path: [ /repo/.venv/lib/python<X.Y>/site-packages/gamma ] }
        alpha:
          file: /home/dev/.local/lib/python<X.Y>/site-packages/alpha/__init__.py
          path: [ /home/dev/.local/lib/python<X.Y>/site-packages/alpha ]
        tools.main: { file: /repo/tools/main.py, path: null }

open-70:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/src/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/src/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/beta.py: |
      print(__name__, __file__)
    /srv/shared code/gamma.pyi: |
      print(__name__, __file__)
    /srv/shared code/beta.py: |
      print(__name__, __file__)
    /srv/shared code/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/beta/beta.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/alpha.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/gamma.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/_c.pth: |2
       /repo/src
      /repo
      /repo/
      import sys; print('line')
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |
      import alpha
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: |-
      /repo/gone
      /repo/libs/one
    /repo/tools/main.py: |
      try:
          import beta.alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.beta
      except ImportError as e:
          print(e)
      try:
          import beta.gamma.beta
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.11" ]
      exitCode: 0
      stdout: |
        line
        line
        beta /repo/libs/one/beta.py
        No module named 'beta.alpha'; 'beta' is not a package
        gamma /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py
        gamma.beta /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/__init__.py
        No module named 'beta.gamma'; 'beta' is not a package
        No module named 'gamma.alpha'
      stderrLines:
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth:"
        - "ModuleNotFoundError: No module named 'alpha'"
        - Remainder of file ignored
        - "Error processing line 1 of /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth:"
        - "ModuleNotFoundError: No module named 'alpha'"
        - Remainder of file ignored
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/libs/one
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        beta: { file: /repo/libs/one/beta.py, path: null }
        gamma:
          file: /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/gamma ]
        gamma.beta:
          file: /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta ]

open-80:
  cwd: /repo
  env: { PYTHONPATH: /repo/libs/two }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo }
    /repo/src/alpha.py: |
      print(__name__, __file__)
    /repo/src/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/alpha/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/beta.pyi: |
      print(__name__, __file__)
    /repo/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/gamma.py: |
      print(__name__, __file__)
    /repo/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/gamma/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/alpha.pyi: |
      print(__name__, __file__)
    /repo/alpha.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/gamma.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/_c.pth: |-
      /repo
      ../../../../libs/one
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: "/srv/shared code/\r\nimport alpha\r\n"
    /repo/tools/main.py: |
      try:
          import beta.beta
      except ImportError as e:
          print(e)
      try:
          import beta.beta
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -s tools/main.py
  results:
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: |
        beta /repo/.venv/lib/python<X.Y>/site-packages/beta.py
        No module named 'beta.beta'; 'beta' is not a package
        No module named 'beta.beta'; 'beta' is not a package
        No module named 'alpha.beta'
        No module named 'alpha.beta'
      stderrLines:
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "ModuleNotFoundError: No module named 'alpha'"
        - Remainder of file ignored
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/a.pth:"
        - "ModuleNotFoundError: No module named 'alpha'"
        - Remainder of file ignored
      sysPath:
        - /repo/tools
        - /repo/libs/two
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        beta: { file: /repo/.venv/lib/python<X.Y>/site-packages/beta.py, path: null }
        alpha: { file: null, path: [ /opt/python/lib/python<X.Y>/site-packages/alpha ] }

open-90:
  cwd: /repo
  env: { PYTHONPATH: /repo/libs/one }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/src/alpha/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/src/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /repo/src/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/beta.py: |
      print(__name__, __file__)
    /repo/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/gamma.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma/gamma.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/gamma.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: "/repo/libs/two\r\n/repo/link\r\n/repo/libs/one\r\n/repo/src\r\n"
    /repo/tools/main.py: |
      try:
          import gamma.alpha.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.beta
      except ImportError as e:
          print(e)
      try:
          import beta.beta.beta
      except ImportError as e:
          print(e)
      try:
          import alpha.beta.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        gamma /repo/libs/one/gamma/__init__.py
        No module named 'gamma.alpha'
        No module named 'gamma.beta'
        beta /repo/.venv/lib/python<X.Y>/site-packages/beta.py
        No module named 'beta.beta'; 'beta' is not a package
        No module named 'alpha.beta.gamma'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /repo/libs/one
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/libs/two
        - /repo/link
        - /repo/src
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        gamma: { file: /repo/libs/one/gamma/__init__.py, path: [ /repo/libs/one/gamma ] }
        beta: { file: /repo/.venv/lib/python<X.Y>/site-packages/beta.py, path: null }
        alpha: { file: null, path: [ /repo/link/alpha, /repo/src/alpha ] }
        alpha.beta: { file: null, path: [ /repo/link/alpha/beta, /repo/src/alpha/beta ] }

open-100:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo }
    /repo/src/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/two/beta.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/alpha/alpha/beta.pyi: |
      print(__name__, __file__)
    /srv/shared code/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/beta.pyi: |
      print(__name__, __file__)
    /repo/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/alpha.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      
      /repo  
      # /repo/libs/two
      /srv/shared code/../shared code
    /home/dev/.local/lib/python<X.Y>/site-packages/0.pth: "../../../../libs/one\r\n/repo/src"
    /repo/.venv/lib/python<X.Y>/site-packages/B.pth: |-
      import sys; sys.path.insert(4, '/srv/shared code')
      /srv/shared code
      /repo/src
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: |
      import sys; sys.path.insert(3, '/repo/libs/one')
       /repo/libs/one
      import sys; sys.path.insert(2, '/repo/libs/two')
    /repo/tools/main.py: |
      try:
          import gamma.gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        gamma /repo/libs/two/gamma.py
        No module named 'gamma.gamma'; 'gamma' is not a package
        No module named 'gamma.alpha'; 'gamma' is not a package
        alpha /repo/alpha/__init__.py
        No module named 'alpha.gamma'
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /repo/libs/two
        - /repo/libs/two
        - /srv/shared code
        - /repo/libs/one
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /srv/shared code
        - /repo/libs/one
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /srv/shared code
        - /repo/src
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools ] }
        gamma: { file: /repo/libs/two/gamma.py, path: null }
        alpha: { file: /repo/alpha/__init__.py, path: [ /repo/alpha ] }

open-110:
  cwd: /repo
  env: { PYTHONPATH: /repo/libs/one }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/libs/two }
    /repo/src/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/one/gamma.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/beta/beta.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/alpha.pyi: |
      print(__name__, __file__)
    /srv/shared code/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/0.pth: /repo/libs/two
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |-
      /repo/
      /repo/gone
      /repo
    /repo/tools/main.py: |
      try:
          import alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        No module named 'alpha'
        gamma /repo/libs/one/gamma.py
        No module named 'gamma.alpha'; 'gamma' is not a package
        No module named 'gamma.alpha'; 'gamma' is not a package
        No module named 'gamma.alpha'; 'gamma' is not a package
      stderrLines: []
      sysPath:
        - /repo
        - /repo/libs/one
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools ] }
        gamma: { file: /repo/libs/one/gamma.py, path: null }

open-120:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/libs/two/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/alpha/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/gamma/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: "\r\nimport alpha\r\n/repo/libs/one"
    /repo/tools/main.py: |
      try:
          import beta.alpha.gamma
      except ImportError as e:
          print(e)
      try:
          import beta
      except ImportError as e:
          print(e)
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -E tools/main.py
  results:
    - versions: [ "3.11" ]
      exitCode: 0
      stdout: |
        No module named 'beta'
        No module named 'beta'
        No module named 'beta'
        No module named 'alpha'
      stderrLines:
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/0.pth:"
        - "ModuleNotFoundError: No module named 'alpha'"
        - Remainder of file ignored
        - "Error processing line 2 of /repo/.venv/lib/python<X.Y>/site-packages/0.pth:"
        - "ModuleNotFoundError: No module named 'alpha'"
        - Remainder of file ignored
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

open-130:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/libs/two }
    /repo/src/alpha.py: |
      print(__name__, __file__)
    /repo/src/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/two/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/gamma/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/beta/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/beta.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/.hidden.pth: "/repo/link\r\n"
    /repo/tools/main.py: |
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import beta.beta.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.beta.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -c 'import tools.main'
  results:
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        No module named 'gamma'
        beta /repo/.venv/lib/python<X.Y>/site-packages/beta.py
        No module named 'beta.beta'; 'beta' is not a package
        No module named 'alpha'
        No module named 'gamma'
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools ] }
        beta: { file: /repo/.venv/lib/python<X.Y>/site-packages/beta.py, path: null }
        tools.main: { file: /repo/tools/main.py, path: null }

open-140:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/libs/one }
    /repo/src/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/one/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/alpha/beta.py: |
      print(__name__, __file__)
    /repo/libs/one/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/gamma/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/alpha.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/alpha/beta.py: |
      print(__name__, __file__)
    /repo/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/gamma/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/gamma/alpha.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: "# /repo\r\n../../../../libs/one\r\n/repo/libs/two"
    /repo/.venv/lib/python<X.Y>/site-packages/B.pth: |
      /repo
      import sys; print('line')
      /repo/libs/two
      /repo/src
    /repo/tools/main.py: |
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import beta.gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        line
        line
        gamma /repo/gamma/__init__.py
        beta /repo/libs/one/beta/__init__.py
        No module named 'beta.gamma'
        gamma.gamma /repo/gamma/gamma.py
        No module named 'gamma.beta'
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
        - /repo/libs/two
        - /repo/src
        - /repo/libs/one
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools ] }
        gamma: { file: /repo/gamma/__init__.py, path: [ /repo/gamma ] }
        beta: { file: /repo/libs/one/beta/__init__.py, path: [ /repo/libs/one/beta ] }
        gamma.gamma: { file: /repo/gamma/gamma.py, path: null }

open-150:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/src/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/one/beta/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/alpha.py: |
      print(__name__, __file__)
    /repo/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/alpha/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/alpha/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/alpha/alpha.py: |
      print(__name__, __file__)
    /repo/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/alpha/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/alpha.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/beta.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/beta/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/beta/beta/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/beta/beta/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/_c.pth: |-
      
      /repo/libs/two
      /srv/shared code
      /repo/
    /home/dev/.local/lib/python<X.Y>/site-packages/zz.pth: |
      ../../../..
      /repo
       /repo
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: "/repo\r\nimport sys; sys.path.insert(3, '/repo/libs/two')\r\n"
    /opt/python/lib/python<X.Y>/site-packages/0.pth: |
      import gamma
      /repo/libs/one
      /repo/src/
      ../../../..
    /repo/tools/main.py: |
      try:
          import gamma.gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.beta.beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -s tools/main.py
  results:
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        gamma /srv/shared code/gamma/__init__.py
        No module named 'gamma.gamma'
        No module named 'gamma.gamma'
        alpha /repo/alpha.py
        No module named 'alpha.beta'; 'alpha' is not a package
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/libs/two
        - /repo/libs/two
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/libs/two
        - /srv/shared code
        - /repo
        - /opt/python/lib/python<X.Y>/site-packages
        - /repo/libs/one
        - /repo/src
        - /opt
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        gamma: { file: /srv/shared code/gamma/__init__.py, path: [ /srv/shared code/gamma ] }
        alpha: { file: /repo/alpha.py, path: null }

open-160:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/src/alpha/beta.py: |
      print(__name__, __file__)
    /repo/src/alpha/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/src/alpha/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/src/alpha/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/src/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/beta.py: |
      print(__name__, __file__)
    /repo/libs/one/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/two/alpha/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/0.pth: |
      /repo/../repo
       /srv/shared code
      /repo/link
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      /repo/libs/two
    /home/dev/.local/lib/python<X.Y>/site-packages/0.pth: |+
      
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: import sys; sys.path.insert(2, '/repo')
    /repo/tools/main.py: |
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha.beta
      except ImportError as e:
          print(e)
      try:
          import beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -s -c 'import tools.main'
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        No module named 'beta'
        alpha /repo/libs/two/alpha/__init__.py
        No module named 'gamma'
        No module named 'beta'
      stderrLines: []
      sysPath:
        - ""
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /repo
        - /repo
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/libs/two
        - /opt/python/lib/python<X.Y>/site-packages
        - /repo
        - /repo/link
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools, /repo/tools, /repo/tools ] }
        alpha: { file: /repo/libs/two/alpha/__init__.py, path: [ /repo/libs/two/alpha ] }
        tools.main: { file: /repo/tools/main.py, path: null }

open-170:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/beta/notes.txt: |
      print(__name__, __file__)
    /repo/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/beta/alpha.pyi: |
      print(__name__, __file__)
    /repo/beta/alpha.py: |
      print(__name__, __file__)
    /repo/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/alpha/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/B.pth: /srv/shared code
    /repo/.venv/lib/python<X.Y>/site-packages/zz.pth: |
      /srv/shared code  
      /repo/libs/two
      /repo
    /home/dev/.local/lib/python<X.Y>/site-packages/_c.pth: |
      /srv/shared code
    /repo/tools/main.py: |
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha.beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -s tools/main.py
  results:
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        No module named 'alpha'
        gamma /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py
        No module named 'alpha'
        No module named 'gamma.alpha'
      stderrLines:
        - "In /repo/.venv/lib/python<X.Y>/site-packages/B.pth: /srv/shared code does not exist; skipping sys.path append"
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/libs/two
        - /repo
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        gamma:
          file: /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/gamma ]

open-180:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/src/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/src/alpha/alpha.pyi: |
      print(__name__, __file__)
    /repo/src/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/src/alpha/beta.pyi: |
      print(__name__, __file__)
    /repo/src/alpha/gamma.pyi: |
      print(__name__, __file__)
    /repo/src/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/src/beta/__init__.py: |
      print(__name__, __file__)
    /repo/src/beta.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha.py: |
      print(__name__, __file__)
    /srv/shared code/alpha.pyi: |
      print(__name__, __file__)
    /srv/shared code/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma.pyi: |
      print(__name__, __file__)
    /repo/beta.py: |
      print(__name__, __file__)
    /repo/beta.pyi: |
      print(__name__, __file__)
    /repo/alpha.py: |
      print(__name__, __file__)
    /repo/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/B.pth: |
      import sys; sys.path.insert(1, '/repo/libs/one')
    /home/dev/.local/lib/python<X.Y>/site-packages/_c.pth: |
      /repo/libs/two/../two
      /repo/link
    /home/dev/.local/lib/python<X.Y>/site-packages/zz.pth: "/srv/shared code\r\n/repo/gone"
    /repo/tools/main.py: |
      try:
          import beta
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        beta /home/dev/.local/lib/python<X.Y>/site-packages/beta.py
        alpha /repo/.venv/lib/python<X.Y>/site-packages/alpha.py
        No module named 'alpha.beta'; 'alpha' is not a package
        gamma /repo/libs/two/gamma/__init__.py
        No module named 'gamma.gamma'
        No module named 'gamma.gamma'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /repo/libs/one
        - /repo/libs/one
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /repo/libs/two
        - /repo/link
        - /srv/shared code
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        beta: { file: /home/dev/.local/lib/python<X.Y>/site-packages/beta.py, path: null }
        alpha: { file: /repo/.venv/lib/python<X.Y>/site-packages/alpha.py, path: null }
        gamma: { file: /repo/libs/two/gamma/__init__.py, path: [ /repo/libs/two/gamma ] }

open-190:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/libs/one }
    /repo/libs/one/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/beta.py: |
      print(__name__, __file__)
    /repo/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/a.pth: |
      ../../../..

      /srv/shared code
    /opt/python/lib/python<X.Y>/site-packages/_c.pth: |
      /repo/libs/one/../one
    /opt/python/lib/python<X.Y>/site-packages/easy-install.pth: |
      import sys; print('line')
      /repo/libs/one
      /repo/src  
    /repo/tools/main.py: |
      try:
          import beta.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.beta
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.gamma.beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: |
        line
        beta /srv/shared code/beta.py
        No module named 'beta.alpha'; 'beta' is not a package
        gamma /srv/shared code/gamma/__init__.py
        No module named 'gamma.beta'
        alpha /opt/python/lib/python<X.Y>/site-packages/alpha/__init__.py
        No module named 'alpha.gamma'
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
        - /repo/libs/one
        - /opt
        - /srv/shared code
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools ] }
        beta: { file: /srv/shared code/beta.py, path: null }
        gamma: { file: /srv/shared code/gamma/__init__.py, path: [ /srv/shared code/gamma ] }
        alpha:
          file: /opt/python/lib/python<X.Y>/site-packages/alpha/__init__.py
          path: [ /opt/python/lib/python<X.Y>/site-packages/alpha ]

open-200:
  cwd: /repo
  env: { PYTHONPATH: /srv/shared code }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /srv/shared code }
    /repo/src/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/gamma/beta.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/0.pth: "/repo/libs/one\r\n/repo/libs/one\r\n/srv/shared code\r\n/repo/libs/one"
    /opt/python/lib/python<X.Y>/site-packages/.hidden.pth: "/repo/libs/one\r\n/srv/shared code\r\n/repo/link"
    /repo/tools/main.py: |
      try:
          import beta
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.gamma
      except ImportError as e:
          print(e)
      try:
          import beta.alpha.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.10" ]
      exitCode: 0
      stdout: |
        beta /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py
        No module named 'alpha'
        No module named 'alpha'
        No module named 'beta.alpha'
      stderrLines: []
      sysPath:
        - /repo
        - /srv/shared code
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools ] }
        beta:
          file: /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/beta ]

open-210:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/gamma.py: |
      print(__name__, __file__)
    /repo/src/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/src/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/src/gamma/beta/beta/__init__.py: |
      print(__name__, __file__)
    /repo/src/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /repo/src/gamma/beta/beta.pyi: |
      print(__name__, __file__)
    /srv/shared code/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/beta.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/beta.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/a.pth: "/repo/libs/one/../one\r\n\r\n"
    /opt/python/lib/python<X.Y>/site-packages/_c.pth: "/repo/libs/two\r\n/repo  \r\nimport sys; sys.path.insert(0, '/repo/libs/one')\r\n/srv/shared code  "
    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |
      # /srv/shared code
      /repo/libs/two  
    /repo/.venv/lib/python<X.Y>/site-packages/zz.pth: |-
      # /repo

      /repo/libs/two
      # /repo
    /repo/tools/main.py: |
      try:
          import alpha.gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import beta.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        No module named 'alpha'
        No module named 'beta'
        No module named 'alpha'
        No module named 'beta'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

open-220:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/libs/one/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/beta.pyi: |
      print(__name__, __file__)
    /srv/shared code/gamma.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha.pyi: |
      print(__name__, __file__)
    /repo/gamma.pyi: |
      print(__name__, __file__)
    /repo/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/gamma/gamma.pyi: |
      print(__name__, __file__)
    /repo/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/gamma/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/_c.pth: |-
      /repo
      /repo/gone
    /repo/tools/main.py: |
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.14" ]
      exitCode: 0
      stdout: |
        beta /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py
        No module named 'beta.gamma'
        No module named 'beta.gamma'
        No module named 'alpha'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        beta:
          file: /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/beta ]
        gamma: { file: null, path: [ /repo/.venv/lib/python<X.Y>/site-packages/gamma ] }

open-230:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/gamma.py: |
      print(__name__, __file__)
    /repo/src/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/src/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/src/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/src/gamma/gamma.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/beta.py: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/beta/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/alpha/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/beta.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/alpha/alpha.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/beta/__init__.py: |
      print(__name__, __file__)
    /repo/beta/beta.py: |
      print(__name__, __file__)
    /repo/beta/beta/notes.txt: |
      print(__name__, __file__)
    /repo/beta/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/beta/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/beta/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/.hidden.pth: "/repo/src\r\nimport sys; sys.path.insert(4, '/repo')\r\n/repo/libs/two/\r\n"
    /opt/python/lib/python<X.Y>/site-packages/.hidden.pth: /repo/src/
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: "/repo/src\r\n/repo/src"
    /home/dev/.local/lib/python<X.Y>/site-packages/_c.pth: "/repo/libs/one  \r\n"
    /repo/tools/main.py: |
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import beta.beta
      except ImportError as e:
          print(e)
      try:
          import gamma.beta.alpha
      except ImportError as e:
          print(e)
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.12" ]
      exitCode: 0
      stdout: |
        alpha /repo/libs/one/alpha.py
        No module named 'alpha.alpha'; 'alpha' is not a package
        beta /repo/beta/__init__.py
        beta.beta /repo/beta/beta.py
        gamma /repo/.venv/lib/python<X.Y>/site-packages/gamma.py
        No module named 'gamma.beta'; 'gamma' is not a package
        beta.gamma /repo/beta/gamma.py
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /repo/libs/one
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools ] }
        alpha: { file: /repo/libs/one/alpha.py, path: null }
        beta: { file: /repo/beta/__init__.py, path: [ /repo/beta ] }
        beta.beta: { file: /repo/beta/beta.py, path: null }
        gamma: { file: /repo/.venv/lib/python<X.Y>/site-packages/gamma.py, path: null }
        beta.gamma: { file: /repo/beta/gamma.py, path: null }

open-240:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/beta/notes.txt: |
      print(__name__, __file__)
    /repo/src/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/src/beta/gamma.py: |
      print(__name__, __file__)
    /repo/src/beta/__init__.py: |
      print(__name__, __file__)
    /repo/src/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/src/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/src/beta/gamma/gamma.py: |
      print(__name__, __file__)
    /repo/libs/one/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/beta.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/two/beta/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/beta/alpha/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/easy-install.pth: |-
      /repo/src
      import sys; sys.path.insert(1, '/srv/shared code')
    /repo/.venv/lib/python<X.Y>/site-packages/.hidden.pth: |2+
       /repo
      import sys; sys.path.insert(0, '/srv/shared code')
      import beta

    /repo/.venv/lib/python<X.Y>/site-packages/a.pth: |-
      # /repo/libs/two
      import sys; print('line')
      ../../../..
       /repo/libs/one
    /repo/.venv/lib/python<X.Y>/site-packages/zz.pth: /repo
    /repo/tools/main.py: |
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.beta
      except ImportError as e:
          print(e)
      try:
          import beta.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.15" ]
      exitCode: 0
      stdout: |
        line
        No module named 'gamma'
        alpha /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
        No module named 'alpha.beta'
        No module named 'beta'
        No module named 'alpha.alpha'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
        - /repo/libs/one
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        alpha:
          file: /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/alpha ]

open-250:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/libs/one }
    /repo/src/beta.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha.pyi: |
      print(__name__, __file__)
    /repo/alpha.pyi: |
      print(__name__, __file__)
    /repo/beta.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/gamma.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/alpha/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/alpha/alpha.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/a.pth: "import sys; sys.path.insert(2, '/repo/libs/one')\r\n /srv/shared code\r\n/repo/link\r\n/repo\r\n"
    /repo/tools/main.py: |
      try:
          import beta.alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python tools/main.py
  results:
    - versions: [ "3.11" ]
      exitCode: 0
      stdout: |
        beta /home/dev/.local/lib/python<X.Y>/site-packages/beta/__init__.py
        No module named 'beta.alpha'
        alpha /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
        No module named 'alpha.gamma'
        No module named 'alpha.alpha'
        No module named 'alpha.alpha'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /repo/libs/one
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /home/dev/.local/lib/python<X.Y>/site-packages
        - /opt/python/lib/python<X.Y>/site-packages
        - /repo/link
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        beta:
          file: /home/dev/.local/lib/python<X.Y>/site-packages/beta/__init__.py
          path: [ /home/dev/.local/lib/python<X.Y>/site-packages/beta ]
        alpha:
          file: /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/alpha ]

open-260:
  cwd: /repo
  env: { PYTHONPATH: /repo/libs/two }
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = true
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo }
    /repo/libs/one/alpha.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/alpha.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/two/alpha/beta/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/gamma.pyi: |
      print(__name__, __file__)
    /srv/shared code/gamma/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/gamma/alpha.py: |
      print(__name__, __file__)
    /repo/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/alpha/beta.py: |
      print(__name__, __file__)
    /repo/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /repo/alpha/beta/gamma.pyi: |
      print(__name__, __file__)
    /repo/alpha/beta/gamma.py: |
      print(__name__, __file__)
    /repo/alpha/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/beta/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/alpha/alpha/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/B.pth: /repo/libs/one
    /repo/tools/main.py: |
      try:
          import gamma.beta.alpha
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.alpha
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -s tools/main.py
  results:
    - versions: [ "3.9" ]
      exitCode: 0
      stdout: |
        No module named 'gamma'
        No module named 'gamma'
        No module named 'gamma'
        No module named 'gamma'
      stderrLines: []
      sysPath:
        - /repo/tools
        - /repo/libs/two
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/libs/one
        - /opt/python/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules: {}

open-270:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/beta/__init__.py: |
      print(__name__, __file__)
    /repo/src/beta.pyi: |
      print(__name__, __file__)
    /repo/src/alpha.py: |
      print(__name__, __file__)
    /repo/src/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/two/alpha.py: |
      print(__name__, __file__)
    /srv/shared code/beta/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/beta/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/beta.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/beta.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma.pyi: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma/__init__.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma/alpha.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma/gamma/notes.txt: |
      print(__name__, __file__)
    /srv/shared code/alpha/gamma/gamma.py: |
      print(__name__, __file__)
    /srv/shared code/alpha/beta.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/gamma.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/gamma/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/gamma/beta/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/alpha/alpha.pyi: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta/__init__.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/beta/beta.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: |
      import sys; print('line')
      /repo  
      /repo/libs/one
      /repo
    /repo/tools/main.py: |
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import beta
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -E -m tools.main
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdout: |
        line
        line
        gamma /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py
        No module named 'gamma.gamma'
        No module named 'alpha'
        No module named 'alpha'
        No module named 'beta'
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools, /repo/tools ] }
        gamma:
          file: /repo/.venv/lib/python<X.Y>/site-packages/gamma/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/gamma ]

open-280:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/libs/two }
    /repo/src/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/src/alpha.py: |
      print(__name__, __file__)
    /repo/src/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/one/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/one/gamma/beta.py: |
      print(__name__, __file__)
    /repo/libs/one/gamma/alpha.pyi: |
      print(__name__, __file__)
    /repo/libs/one/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/beta.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/alpha/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/beta/alpha/beta.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma/beta.pyi: |
      print(__name__, __file__)
    /repo/libs/two/gamma/gamma/beta.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/beta/notes.txt: |
      print(__name__, __file__)
    /repo/libs/two/gamma/beta/gamma/__init__.py: |
      print(__name__, __file__)
    /repo/libs/two/gamma/beta.pyi: |
      print(__name__, __file__)
    /repo/gamma.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/gamma/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/gamma/alpha/notes.txt: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta/gamma/alpha.py: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/gamma/notes.txt: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/gamma.pyi: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: "/srv/shared code  \r\n"
    /opt/python/lib/python<X.Y>/site-packages/a.pth: "/repo/src\r\n/repo/libs/one/../one\r\n\r\n"
    /repo/tools/main.py: |
      try:
          import gamma.alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha.beta
      except ImportError as e:
          print(e)
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
      try:
          import beta.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -s -m tools.main
  results:
    - versions: [ "3.11" ]
      exitCode: 0
      stdout: |
        gamma /repo/gamma.py
        No module named 'gamma.alpha'; 'gamma' is not a package
        alpha /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
        No module named 'alpha.alpha'
        No module named 'beta'
        No module named 'beta'
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools ] }
        gamma: { file: /repo/gamma.py, path: null }
        alpha:
          file: /repo/.venv/lib/python<X.Y>/site-packages/alpha/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/alpha ]

open-290:
  cwd: /repo
  files:
    /repo/.venv/pyvenv.cfg: |
      home = /opt/python/bin
      include-system-site-packages = false
      version = <X.Y>.0
    /repo/.venv/bin/python: { symlink: /opt/python/bin/python<X.Y> }
    /repo/.venv/lib/python<X.Y>/site-packages: { dir: true }
    /repo/link: { symlink: /repo/src }
    /repo/src/beta/__init__.py: |
      print(__name__, __file__)
    /repo/src/beta/alpha/notes.txt: |
      print(__name__, __file__)
    /repo/src/beta/beta.py: |
      print(__name__, __file__)
    /repo/libs/one/beta.pyi: |
      print(__name__, __file__)
    /repo/beta.pyi: |
      print(__name__, __file__)
    /repo/gamma.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.pyi: |
      print(__name__, __file__)
    /opt/python/lib/python<X.Y>/site-packages/beta.py: |
      print(__name__, __file__)
    /home/dev/.local/lib/python<X.Y>/site-packages/alpha.py: |
      print(__name__, __file__)
    /repo/.venv/lib/python<X.Y>/site-packages/0.pth: /repo/gone
    /repo/.venv/lib/python<X.Y>/site-packages/easy-install.pth: "/repo/gone\r\n# /srv/shared code\r\n/repo/link\r\n/repo/libs/one\r\n"
    /home/dev/.local/lib/python<X.Y>/site-packages/a.pth: /srv/shared code
    /home/dev/.local/lib/python<X.Y>/site-packages/.hidden.pth: /repo/libs/two
    /repo/tools/main.py: |
      try:
          import beta.alpha.alpha
      except ImportError as e:
          print(e)
      try:
          import alpha.alpha.gamma
      except ImportError as e:
          print(e)
      try:
          import gamma.gamma
      except ImportError as e:
          print(e)
      try:
          import alpha.beta.gamma
      except ImportError as e:
          print(e)
  command: /repo/.venv/bin/python -m tools.main
  results:
    - versions: [ "3.11" ]
      exitCode: 0
      stdout: |
        beta /repo/link/beta/__init__.py
        No module named 'beta.alpha.alpha'
        No module named 'alpha'
        No module named 'gamma'
        No module named 'alpha'
      stderrLines: []
      sysPath:
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/link
        - /repo/libs/one
      metaPath: [ BuiltinImporter, FrozenImporter, PathFinder ]
      modules:
        tools: { file: null, path: [ /repo/tools ] }
        beta: { file: /repo/link/beta/__init__.py, path: [ /repo/link/beta ] }
        beta.alpha: { file: null, path: [ /repo/link/beta/alpha ] }
