import sys
import warnings
from show import show

sys.stderr = sys.stdout


def library():
    warnings.warn("old", DeprecationWarning, stacklevel=2)


for _ in range(2):
    warnings.warn("once for this line")
library()
warnings.warn("hidden", PendingDeprecationWarning)
warnings.warn(FutureWarning("an instance"))
warnings.warn("from nowhere", stacklevel=9)

for action in ["once", "module", "always", "ignore"]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter(action)
        warnings.warn(action)
        warnings.warn(action)
    print(action, [(str(item.message), item.category, item.lineno) for item in caught])

warnings.filterwarnings("error", "BAD", module="__main__")
show("""
warnings.filters[0]
warnings.warn("bad news")
warnings.warn("x", int)
warnings.simplefilter("shout")
warnings.filterwarnings("ignore", category=int)
warnings.formatwarning("text", UserWarning, "a.py", 3, " line ")
warnings.warn_explicit("explicit", UserWarning, "nowhere.py", 7)
""")

if hasattr(warnings, "deprecated"):

    @warnings.deprecated("use new")
    def old():
        return 1

    @warnings.deprecated("use New")
    class Old:
        pass

    class Child(Old):
        pass

    print(old(), old.__deprecated__, type(Old()))

warnings.showwarning = lambda message, *rest: print("shown:", message)
warnings.warn("replaced")
