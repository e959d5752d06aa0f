bare-does-not-see-cwd:
  cwd: /repo
  files:
    /repo/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 2
      stdoutIncludes: [ "ModuleNotFoundError: No module named 'shop'" ]
      sysPath:
        - /repo/tests
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude: {}

module-form-sees-cwd:
  cwd: /repo
  files:
    /repo/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: python -m pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo/tests
        - /repo
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        shop: { file: /repo/shop/__init__.py, path: [ /repo/shop ] }
        test_a: { file: /repo/tests/test_a.py, path: null }

root-conftest-adds-root:
  cwd: /repo
  files:
    /repo/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
    /repo/conftest.py: ""
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo/tests
        - /repo
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        conftest: { file: /repo/conftest.py, path: null }
        shop: { file: /repo/shop/__init__.py, path: [ /repo/shop ] }
        test_a: { file: /repo/tests/test_a.py, path: null }

tests-package-adds-root:
  cwd: /repo
  files:
    /repo/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
    /repo/tests/__init__.py: ""
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        tests: { file: /repo/tests/__init__.py, path: [ /repo/tests ] }
        shop: { file: /repo/shop/__init__.py, path: [ /repo/shop ] }
        tests.test_a: { file: /repo/tests/test_a.py, path: null }

src-with-editable:
  cwd: /repo
  files:
    /repo/src/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
    /repo/.venv/lib/python<X.Y>/site-packages/shop.pth: |
      /repo/src
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo/tests
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo/src
      modulesInclude:
        shop: { file: /repo/src/shop/__init__.py, path: [ /repo/src/shop ] }
        test_a: { file: /repo/tests/test_a.py, path: null }

pythonpath-in-pyproject:
  cwd: /repo
  files:
    /repo/src/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
    /repo/pyproject.toml: |
      [tool.pytest.ini_options]
      pythonpath = ["src"]
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo/tests
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        shop: { file: /repo/src/shop/__init__.py, path: [ /repo/src/shop ] }
        test_a: { file: /repo/tests/test_a.py, path: null }

same-basename:
  cwd: /repo
  files:
    /repo/tests/unit/test_a.py: |
      def test_it():
          pass
    /repo/tests/api/test_a.py: |
      def test_it():
          pass
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 2
      stdoutIncludes: [ tests/api/test_a.py::test_it, import file mismatch ]
      sysPath:
        - /repo/tests/unit
        - /repo/tests/api
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        test_a: { file: /repo/tests/api/test_a.py, path: null }

same-basename-importlib:
  cwd: /repo
  files:
    /repo/tests/unit/test_a.py: |
      def test_it():
          pass
    /repo/tests/api/test_a.py: |
      def test_it():
          pass
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q --import-mode=importlib
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/api/test_a.py::test_it, tests/unit/test_a.py::test_it ]
      sysPath:
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        tests.api.test_a: { file: /repo/tests/api/test_a.py, path: null }
        tests.unit.test_a: { file: /repo/tests/unit/test_a.py, path: null }

helper-beside-tests:
  cwd: /repo
  files:
    /repo/tests/helpers.py: ""
    /repo/tests/test_a.py: |
      import helpers
      def test_it():
          pass
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo/tests
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        helpers: { file: /repo/tests/helpers.py, path: null }
        test_a: { file: /repo/tests/test_a.py, path: null }

prepend-tests-the-checkout:
  cwd: /repo
  files:
    /repo/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
    /repo/tests/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/shop/__init__.py: ""
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        tests: { file: /repo/tests/__init__.py, path: [ /repo/tests ] }
        shop: { file: /repo/shop/__init__.py, path: [ /repo/shop ] }
        tests.test_a: { file: /repo/tests/test_a.py, path: null }

append-tests-the-copy:
  cwd: /repo
  files:
    /repo/shop/__init__.py: ""
    /repo/tests/test_a.py: |
      import shop
      def test_it():
          pass
    /repo/tests/__init__.py: ""
    /repo/.venv/lib/python<X.Y>/site-packages/shop/__init__.py: ""
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q --import-mode=append
  results:
    - versions: [ "3.13" ]
      exitCode: 0
      stdoutIncludes: [ tests/test_a.py::test_it ]
      sysPath:
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
        - /repo
      modulesInclude:
        tests: { file: /repo/tests/__init__.py, path: [ /repo/tests ] }
        shop:
          file: /repo/.venv/lib/python<X.Y>/site-packages/shop/__init__.py
          path: [ /repo/.venv/lib/python<X.Y>/site-packages/shop ]
        tests.test_a: { file: /repo/tests/test_a.py, path: null }

root-init-climbs:
  cwd: /repo/app
  files:
    /repo/app/__init__.py: ""
    /repo/app/util.py: ""
    /repo/app/test_a.py: |
      import util
      def test_it():
          pass
  setup: [ python -m venv /repo/.venv, source /repo/.venv/bin/activate, pip install pytest ]
  command: pytest --collect-only -q
  results:
    - versions: [ "3.13" ]
      exitCode: 2
      stdoutIncludes: [ "ModuleNotFoundError: No module named 'util'" ]
      sysPath:
        - /repo
        - /repo/.venv/bin
        - /opt/python/lib/python<XY>.zip
        - /opt/python/lib/python<X.Y>
        - /opt/python/lib/python<X.Y>/lib-dynload
        - /repo/.venv/lib/python<X.Y>/site-packages
      modulesInclude:
        app: { file: /repo/app/__init__.py, path: [ /repo/app ] }
