// The page's end of the core's worker.
import type { Obstacle } from '../../ui/src/core/site';
import { OPENING, type FromCore, type ToCore } from '../messages';
import { Searches } from './searches';

interface Listeners {
  onevent(json: string): void;
  onobstacle(obstacle: Obstacle): void;
  oncrash(): void;
}

interface Waiting {
  resolve(json: string): void;
  reject(refusal: unknown): void;
}

export class CoreWorker {
  /** It loads its script while the module is still on its way. */
  readonly #worker = new Worker(new URL('../workers/core.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, Waiting>();
  #searches: Searches | undefined;
  #lastId = OPENING;

  constructor(readonly listeners: Listeners) {
    this.#worker.onmessage = ({ data }: MessageEvent<FromCore>) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#worker.terminate();
      this.#searches?.close();
      // A plain event means that the script never came.
      if (!(event instanceof ErrorEvent)) return listeners.onobstacle('download');
      console.error('The core failed:', event.message);
      listeners.oncrash();
    };
  }

  open(module: WebAssembly.Module): Promise<string> {
    this.#searches = new Searches(module, (news) => this.#tell(news));
    return this.#ask(OPENING, { type: 'open', module });
  }

  call(command: string, json: string): Promise<string> {
    const id = ++this.#lastId;
    return this.#ask(id, { type: 'call', id, command, json });
  }

  /** Lets go of the files. From here on nothing is answered. */
  close(): void {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#tell({ type: 'close' });
    this.#searches?.close();
  }

  #tell(message: ToCore): void {
    this.#worker.postMessage(message);
  }

  #ask(id: number, message: ToCore): Promise<string> {
    this.#tell(message);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #hear(message: FromCore): void {
    switch (message.type) {
      case 'event':
        return this.listeners.onevent(message.json);
      case 'obstacle':
        return this.listeners.onobstacle(message.obstacle);
      case 'reply':
      case 'refusal': {
        const waiting = this.#waiting.get(message.id);
        this.#waiting.delete(message.id);
        if (message.type === 'reply') return waiting?.resolve(message.json);
        return waiting?.reject(JSON.parse(message.json));
      }
      default:
        return this.#searches?.obey(message);
    }
  }
}
