import { isUtf8 } from "node:buffer";

const UTF8 = { encoding: "utf-8", bom: Buffer.alloc(0) } as const;
const MARKED = [
  { encoding: "utf-8", bom: Buffer.from([0xef, 0xbb, 0xbf]) },
  { encoding: "utf-16le", bom: Buffer.from([0xff, 0xfe]) },
  { encoding: "utf-16be", bom: Buffer.from([0xfe, 0xff]) },
] as const;

/** The encoding that a file's first bytes declare. */
export function encodingOf(start: Buffer): typeof UTF8 | (typeof MARKED)[number] {
  return MARKED.find(({ bom }) => bom.equals(start.subarray(0, bom.length))) ?? UTF8;
}

export interface Decoded {
  text: string;
  /** Not valid Unicode. `text` then has one character for each byte, and only its ASCII means what it says. */
  opaque: boolean;
  /** Gives back the very same bytes for whatever part of `text` is unchanged. */
  encode(text: string): Buffer;
}

export function decode(bytes: Buffer): Decoded {
  const { encoding, bom } = encodingOf(bytes);
  const body = bytes.subarray(bom.length);
  const opaque = encoding === "utf-8" ? !isUtf8(body) : body.length % 2 === 1;
  const codec = opaque ? "latin1" : encoding === "utf-8" ? "utf8" : "utf16le";
  const ordered = (units: Buffer): Buffer => (encoding === "utf-16be" && !opaque ? Buffer.from(units).swap16() : units);
  return {
    text: ordered(body).toString(codec),
    opaque,
    encode: (text) => Buffer.concat([bom, ordered(Buffer.from(text, codec))]),
  };
}
