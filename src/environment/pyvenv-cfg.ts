import { fileLines, strip } from "./python-text.ts";

export const VENV_CONFIG = "pyvenv.cfg";

export interface VenvSetting {
  /** In lower case. */
  key: string;
  value: string;
  line: number;
}

/** Every `key = value` line, in order. There are no comments: any other line is passed over. */
export function parseVenvConfig(text: string, linesOf = fileLines): VenvSetting[] {
  return linesOf(text).flatMap((line, index) => {
    const equals = line.indexOf("=");
    if (equals < 0) return [];
    const key = strip(line.slice(0, equals)).toLowerCase();
    return [{ key, value: strip(line.slice(equals + 1)), line: index + 1 }];
  });
}

/** The setting that `site` obeys: the last one wins. */
export function venvSetting(settings: VenvSetting[], key: string): VenvSetting | undefined {
  return settings.findLast((setting) => setting.key === key);
}
