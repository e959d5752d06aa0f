/** One of every kind of field and entry. The frozen link and files under test hold this. */
export const SAMPLE = {
  version: 1,
  python: "3.13",
  platform: "linux",
  cwd: "/repo",
  env: { PYTHONPATH: "/repo/données" },
  files: {
    "/repo/main.py": "\ufeffprint('😀')\r\n",
    "/repo/data.bin": { base64: "AP/+" },
    "/repo/link": { symlink: "main.py" },
    "/repo/empty": { dir: true },
  },
  setup: ["touch note.txt"],
  command: "python main.py",
};

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
