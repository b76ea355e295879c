// Bytes as short text, gzip in base64, so that a file can be stored and backed up as JSON.
import { fromByteArray, toByteArray } from "base64-js";

async function through(bytes: Uint8Array, stream: GenericTransformStream): Promise<Uint8Array> {
  const output = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

export const pack = async (bytes: Uint8Array): Promise<string> =>
  fromByteArray(await through(bytes, new CompressionStream("gzip")));

export const unpack = (packed: string): Promise<Uint8Array> =>
  through(toByteArray(packed), new DecompressionStream("gzip"));
