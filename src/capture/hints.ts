// A traceback adds a hint to some errors. It depends on what else there is, and is not the message.

const HINT = /\. Did you (mean:?|forget to import) '.*$/;

export const hintOf = (error = "") => HINT.exec(error)?.[0];

export const withoutHint = (error: string) => error.replace(HINT, "");

/** The name that "Did you mean" offers. From 3.15, an attribute has a dot before it. */
export const suggestedName = (error: string) =>
  /\. Did you mean:? '\.?([\p{ID_Continue}]+)'/u.exec(error)?.[1];
