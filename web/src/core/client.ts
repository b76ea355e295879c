import { t, whyRefused } from "../words/index.ts";
import type { FromWorker, MethodName, Methods, ToWorker } from "./methods.ts";

export interface CallOptions<Progress> {
  /** Aborting stops the work at once, by replacing the worker. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Handed to the method as they are, such as a file. */
  bytes?: Uint8Array;
}

/** The core refuses a field that it does not know, so tsc should too. */
type Exactly<Given, Known> = Given & Record<Exclude<keyof Given, keyof Known>, never>;

interface Job extends CallOptions<never> {
  method: string;
  params: object;
  deaths: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** A worker that for so long neither answers, reports nor reads the clock is taken for dead. */
const PATIENCE_MS = 20_000;
/** A request that kills this many workers is itself the cause. */
const MAX_DEATHS = 3;

/** Calls the core in a worker, one request at a time. A worker that dies is replaced and asked again. */
export class CoreClient {
  private worker?: Worker;
  private running?: Job;
  private waiting: Job[] = [];
  private watchdog?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly spawn: () => Worker,
    private readonly compile: () => Promise<WebAssembly.Module>,
  ) {}

  async ready(): Promise<void> {
    await this.compile();
  }

  call<Name extends MethodName, Params extends Methods[Name]["params"]>(
    method: Name,
    params: Exactly<Params, Methods[Name]["params"]>,
    options: CallOptions<Methods[Name]["progress"]> = {},
  ): Promise<Methods[Name]["result"]> {
    const { signal } = options;
    let cancel = () => {};
    const answer = new Promise<Methods[Name]["result"]>((resolve, reject) => {
      signal?.throwIfAborted();
      const job: Job = { ...options, method, params, deaths: 0, resolve, reject };
      cancel = () => this.cancel(job);
      signal?.addEventListener("abort", cancel);
      this.waiting.push(job);
      this.next();
    });
    return answer.finally(() => signal?.removeEventListener("abort", cancel));
  }

  private next(): void {
    if (this.running) return;
    clearTimeout(this.watchdog);
    this.running = this.waiting.shift();
    if (this.running) void this.send(this.running);
  }

  private finish(job: Job, settle: () => void): void {
    if (this.running === job) this.running = undefined;
    settle();
    this.next();
  }

  private async send(job: Job): Promise<void> {
    try {
      const module = await this.compile();
      if (this.running !== job) return;
      this.worker ??= this.start(module);
      this.worker.postMessage({
        method: job.method,
        params: job.params,
        bytes: job.bytes,
      } satisfies ToWorker);
      this.watch();
    } catch (error) {
      this.finish(job, () => job.reject(error));
    }
  }

  private start(module: WebAssembly.Module): Worker {
    const worker = this.spawn();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(worker, data);
    worker.onerror = (event) => this.bury(worker, event.message ?? t.worker.notLoaded);
    worker.postMessage({ module, life: `tafl-worker-${Math.random()}` } satisfies ToWorker);
    return worker;
  }

  private watch(): void {
    const { worker } = this;
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.bury(worker, t.worker.silent), PATIENCE_MS);
  }

  private receive(worker: Worker, message: FromWorker): void {
    if (worker !== this.worker) return;
    // The worker holds this lock until it dies.
    if ("holding" in message)
      void navigator.locks.request(message.holding, () => this.bury(worker, t.worker.silent));
    const job = this.running;
    if (!job) return;
    this.watch();
    if ("crashed" in message) this.bury(worker, message.crashed);
    else if ("progress" in message) job.onProgress?.(message.progress as never);
    else if ("error" in message)
      this.finish(job, () => job.reject(new Error(whyRefused(message), { cause: message.error })));
    else if ("netMissing" in message) this.finish(job, () => job.reject(new Error(t.worker.noNet)));
    else if ("result" in message) this.finish(job, () => job.resolve(message.result));
  }

  private discardWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    clearTimeout(this.watchdog);
  }

  private bury(worker: Worker | undefined, cause: string): void {
    if (!worker || worker !== this.worker) return;
    this.discardWorker();
    const job = this.running;
    if (!job) return;
    job.deaths += 1;
    if (job.deaths < MAX_DEATHS) void this.send(job);
    else this.finish(job, () => job.reject(new Error(t.worker.died({ cause }))));
  }

  private cancel(job: Job): void {
    this.waiting = this.waiting.filter((other) => other !== job);
    if (this.running === job) this.discardWorker();
    this.finish(job, () => job.reject(job.signal?.reason));
  }
}
