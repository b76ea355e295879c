// Not `crypto.subtle`, which is missing over plain HTTP.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

const ID_BYTES = 10;

/** A short id made from content. */
export function fingerprint(content: Uint8Array | object): string {
  const digest = sha256(content instanceof Uint8Array ? content : JSON.stringify(content));
  return bytesToHex(digest.subarray(0, ID_BYTES));
}
