// A URL may hold a password or a token. Made into an absolute path, it loses one of its slashes.

const LOGIN = /(?<=[a-z]{2}:\/\/)(?!\/)[^\s"]*@|(?<=[a-z]{2}:\/)[^\s"/]+@/gi;
const QUERY = /([a-z]{2}:\/[^\s"?]*)\?[^\s"']+/gi;

/** How a path starts, before or after a slip such as quotes or a variable. */
const PATH_START = /^\s*["']?([\\/~]|\$\{?\w|%\w+%|\.\.?([\\/]|$)|\w:[\\/])/;

const hasUrl = (text: string) => /[a-z]{2}:\//i.test(text);

export const looksLikePath = (text: string) => PATH_START.test(text) && !hasUrl(text);

/** Takes the user name, the password and the query out of each URL. */
export const withoutCredentials = (text: string) => text.replace(LOGIN, "").replace(QUERY, "$1");
