# What `python -m site` does. It runs a second copy of the module, so start-up happens all over again.
import os, site, sys

# An import line that imports `site` gets the first copy, so what it sets there does not count here.
first_copy = type(sys)("site")
vars(first_copy).update(vars(site))
site.PREFIXES = [sys.prefix, sys.exec_prefix]
site.ENABLE_USER_SITE = None
site.__name__, site.__warningregistry__ = "__main__", {}
sys.modules["site"] = first_copy
if not sys.flags.no_site:
    site.main()
sys.modules["site"], site.__name__ = site, "site"

folders = {"USER_BASE": site.getuserbase(), "USER_SITE": site.getusersitepackages()}
asked = [name for name in folders if "--" + name.lower().replace("_", "-") in sys.argv]
if asked:
    print(os.pathsep.join(folders[name] for name in asked))
    sys.exit({True: 0, False: 1, None: 2}[site.ENABLE_USER_SITE])


print("sys.path = [", *(f"    {entry!r}," for entry in sys.path), "]", sep="\n")
for name, folder in folders.items():
    state = "exists" if os.path.isdir(folder) else "doesn't exist"
    print(f"{name}: {folder!r} ({state})")
print("ENABLE_USER_SITE:", site.ENABLE_USER_SITE)
