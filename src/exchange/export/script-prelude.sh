set -eu

fail() {
  printf 'pthfinder: %s\n' "$1" >&2
  exit 125
}

python=
for candidate in "${PYTHON:-}" "python$version" python3 python; do
  found=$("$candidate" -I -S -B -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null) || continue
  if [ "$found" = "$version" ]; then
    python=$candidate
    break
  fi
done
[ -n "$python" ] || fail "This needs Python $version. Put it on PATH, or set PYTHON to its path."
bash=$(command -v bash) || fail "This needs bash, in which the scenario's commands are written."

work=$(mktemp -d "${TMPDIR:-/tmp}/pthfinder.XXXXXX")
work=$(CDPATH= cd -- "$work" && pwd -P)
trap 'if [ -n "${KEEP:-}" ]; then echo "pthfinder: Kept $work" >&2; else rm -rf "$work"; fi' EXIT
trap 'exit 130' HUP INT TERM
case $work in
  *[!A-Za-z0-9/._-]*) fail "Set TMPDIR to a folder whose path has only letters, digits and /._- in it." ;;
esac
root=$work/root
base=$root/opt/python

# A copy of your Python, without its packages, stands for /opt/python. Yours is only read.
"$python" -I -S -B - "$base" "$version" <<'END'
import glob, os, shutil, sys

base, version = sys.argv[1:]
library = os.path.dirname(os.__file__)
copy = os.path.join(base, sys.platlibdir, "python" + version)
unwanted = "site-packages dist-packages sitecustomize.py EXTERNALLY-MANAGED __pycache__ test idlelib config-*"
shutil.copytree(library, copy, ignore=shutil.ignore_patterns(*unwanted.split()), ignore_dangling_symlinks=True)
os.makedirs(f"{base}/lib/python{version}/site-packages")
os.makedirs(f"{base}/bin")
shutil.copy(os.path.realpath(sys.executable), f"{base}/bin/python{version}")
for name in "python", "python3":
    os.symlink("python" + version, f"{base}/bin/{name}")
for shared in glob.glob(glob.escape(os.path.dirname(library)) + "/lib*"):
    if os.path.isfile(shared):
        os.symlink(shared, f"{base}/lib/{os.path.basename(shared)}")
END
sites=$("$base/bin/python" -I -B -c 'import site; print(*site.getsitepackages())') ||
  fail "This Python does not start once it is copied. Set PYTHON to another build."
if [ "$sites" != "$base/lib/python$version/site-packages" ]; then
  echo "pthfinder: This Python has site folders of its own, as Debian's has, so sys.path may differ." >&2
fi

# Each takes a path on the simulated machine. Symlinks are made last, so nothing is written through one.
folder() { mkdir -p "$root$1"; }
text() { rm -f "$root$1" && printf '%s' "$2" >"$root$1"; }
bytes() { rm -f "$root$1" && printf '%b' "$2" >"$root$1"; }
executable() { chmod +x "$root$1"; }
interpreter() { rm -f "$root$1" && cp "$base/bin/python$version" "$root$1"; }
symlink() {
  [ ! -d "$root$1" ] || fail "A folder is in the way of a symlink."
  rm -f "$root$1" && ln -s -- "$2" "$root$1"
}

# run COMMANDS VARIABLE...: with no other variables, and with the temporary folder cut from the output.
run() {
  printf '%s\n' "$1" >"$work/commands"
  shift
  status=0
  env -i "$@" "$bash" --norc "$work/commands" "$PATH" </dev/null >"$work/out" 2>"$work/err" || status=$?
  LC_ALL=C sed "s|$root||g" "$work/out"
  LC_ALL=C sed -e "s|$root||g" -e "s|^$work/commands: line [0-9]*|bash|" "$work/err" >&2
  exit "$status"
}
