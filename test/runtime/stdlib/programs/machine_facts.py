import locale
import os
import platform
import sys
import sysconfig
import atexit

from show import show


def below(path):
    for name in "prefix", "base_prefix":
        path = path.replace(getattr(sys, name), "PREFIX")
    return path.replace(sysconfig.get_config_var("userbase"), "USER")


show("""
{name: below(path) for name, path in sysconfig.get_paths().items()}
{name: below(path) for name, path in sysconfig.get_paths(os.name + "_user").items()}
sysconfig.get_path("purelib", vars={"base": "/x"}), sysconfig.get_path_names(), "venv" in sysconfig.get_scheme_names()
sysconfig.get_default_scheme()
sysconfig.get_config_vars("EXT_SUFFIX", "py_version_short", "Py_GIL_DISABLED"), sysconfig.get_platform()
platform.system(), platform.python_implementation(), platform.python_version_tuple()[:2]
locale.getpreferredencoding(False)
locale.getencoding()
atexit.register(1)
""")
atexit.register(print, "registered first", end="!\n")
atexit.register(show, "1")
atexit.register(print, "registered last")
atexit.unregister(show)
