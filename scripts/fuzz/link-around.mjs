/** A link with a true checksum around any bytes, so that the reader goes on to unpack them. */
export function linkAround(packed) {
  const payload = Buffer.concat([packed, Buffer.of(0)]).toString("base64url");
  let hash = 0x811c9dc5;
  for (const character of payload) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return `#v1.${payload.length}.${(hash >>> 0).toString(16).padStart(8, "0")}.${payload}`;
}
