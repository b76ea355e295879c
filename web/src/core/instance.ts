// Runs tafl.wasm: the few system calls it makes, and JSON in and out of its memory.
import type { Answer } from "./methods.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  tafl_open(): number;
  /** Missing in `referee.wasm`. */
  tafl_open_engine?(): number;
  tafl_input(host: number, size: number): number;
  tafl_call(host: number): number;
  tafl_output(host: number): number;
}

export interface Hooks {
  onProgress?: (progress: unknown) => void;
  /** Called whenever the core reads the clock, which a search does many times a second. */
  onTick?: () => void;
}

export interface Instance {
  /** `bytes` go with the request as they are, for what JSON carries badly. */
  call(method: string, params: object, bytes?: Uint8Array): Answer;
}

const SUCCESS = 0;
const NOT_SUPPORTED = 52;
const NANOSECONDS_PER_MS = 1e6;

export async function instantiate(module: WebAssembly.Module, hooks: Hooks = {}): Promise<Instance> {
  const read = (at: number, size: number): unknown =>
    JSON.parse(new TextDecoder().decode(new Uint8Array(core.memory.buffer, at >>> 0, size)));

  const unsupported = WebAssembly.Module.imports(module).map(({ name }) => [name, () => NOT_SUPPORTED]);
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: {
      ...Object.fromEntries(unsupported),
      clock_time_get(_clock: number, _precision: bigint, at: number): number {
        hooks.onTick?.();
        const now = BigInt(Math.round(performance.now() * NANOSECONDS_PER_MS));
        new DataView(core.memory.buffer).setBigUint64(at >>> 0, now, true);
        return SUCCESS;
      },
    },
    tafl: { report: (at: number, size: number) => hooks.onProgress?.(read(at, size)) },
  });
  const core = instance.exports as unknown as Exports;
  core._initialize();
  const host = (core.tafl_open_engine ?? core.tafl_open)();

  return {
    call(method, params, bytes = new Uint8Array()) {
      // One line of JSON, then the bytes.
      const line = new TextEncoder().encode(`${JSON.stringify({ method, params })}\n`);
      const at = core.tafl_input(host, line.length + bytes.length) >>> 0;
      const memory = new Uint8Array(core.memory.buffer);
      memory.set(line, at);
      memory.set(bytes, at + line.length);
      const size = core.tafl_call(host);
      return read(core.tafl_output(host), size) as Answer;
    },
  };
}
