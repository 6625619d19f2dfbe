// Named files in the browser's private file system, which can be made, renamed and removed without waiting.
//
// The browser opens a file only asynchronously, and SQLite cannot wait. So a pool of numbered files is held open,
// and each begins with the name that it stands for. An empty one is free. docs/web.md has the format.

const FOLDER = 'chatur';
/** One disk block, so that a name is written whole or not at all, and SQLite's pages stay aligned. */
const HEADER_BYTES = 4096;
/** More than the core makes without a pause, which is most when it sets a damaged database aside. */
const SPARE_FILES = 8;

type Handle = FileSystemSyncAccessHandle;

const failure = (name: 'NotFoundError' | 'QuotaExceededError', text: string): DOMException =>
  new DOMException(text, name);

function writeAll(handle: Handle, bytes: Uint8Array, at: number): void {
  if (handle.write(bytes, { at }) !== bytes.length)
    throw failure('QuotaExceededError', 'the storage is full');
}

function writeName(handle: Handle, name: string): void {
  const header = new Uint8Array(HEADER_BYTES);
  new TextEncoder().encodeInto(name, header);
  writeAll(handle, header, 0);
}

function readName(handle: Handle): string {
  const header = new Uint8Array(HEADER_BYTES);
  handle.read(header, { at: 0 });
  return new TextDecoder().decode(header).split('\0', 1).join('');
}

class StoredFile {
  /** Undefined once the file is removed, as the handle may then stand for another. */
  #handle: Handle | undefined;

  constructor(handle: Handle) {
    this.#handle = handle;
  }

  read(into: Uint8Array, at: number): number {
    return this.#use((handle) => handle.read(into, { at: HEADER_BYTES + at }));
  }

  write(bytes: Uint8Array, at: number): void {
    this.#use((handle) => writeAll(handle, bytes, HEADER_BYTES + at));
  }

  size(): number {
    return this.#use((handle) => handle.getSize() - HEADER_BYTES);
  }

  truncate(bytes: number): void {
    this.#use((handle) => handle.truncate(HEADER_BYTES + bytes));
  }

  flush(): void {
    this.#use((handle) => handle.flush());
  }

  rename(name: string): void {
    this.#use((handle) => writeName(handle, name));
    this.flush();
  }

  /** Gives the handle back. */
  remove(): Handle {
    return this.#use((handle) => {
      handle.truncate(0);
      handle.flush();
      this.#handle = undefined;
      return handle;
    });
  }

  #use<T>(work: (handle: Handle) => T): T {
    if (!this.#handle) throw failure('NotFoundError', 'the file was removed');
    try {
      return work(this.#handle);
    } catch (error) {
      // The browser has taken the files away, as it may from a suspended page. Only a fresh start gets them back.
      if (error instanceof DOMException && error.name === 'InvalidStateError') reportError(error);
      throw error;
    }
  }
}

export class Files {
  readonly #named = new Map<string, StoredFile>();
  readonly #free: Handle[] = [];
  #nextNumber: number;
  #growing = Promise.resolve();

  private constructor(
    readonly folder: FileSystemDirectoryHandle,
    readonly handles: Handle[],
    numbers: number[],
  ) {
    this.#nextNumber = Math.max(-1, ...numbers.filter(Number.isInteger)) + 1;
    for (const handle of handles) {
      const [size, name] = [handle.getSize(), readName(handle)];
      if (size >= HEADER_BYTES && name) this.#named.set(name, new StoredFile(handle));
      // Contents without a name are a damaged file's, and stay as they are.
      else if (size <= HEADER_BYTES) this.#free.push(handle);
    }
  }

  /** Fails, and holds nothing, while another worker has any of the files. */
  static async open(): Promise<Files> {
    const folder = await (
      await navigator.storage.getDirectory()
    ).getDirectoryHandle(FOLDER, { create: true });
    const entries: FileSystemFileHandle[] = [];
    for await (const entry of folder.values()) if (entry instanceof FileSystemFileHandle) entries.push(entry);
    const results = await Promise.allSettled(entries.map((entry) => entry.createSyncAccessHandle()));
    const handles = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    try {
      for (const result of results) if (result.status === 'rejected') throw result.reason;
      const numbers = entries.map(({ name }) => Number(name));
      const files = new Files(folder, handles, numbers);
      await files.#grow().catch((error: unknown) => {
        // What is stored can be read without spare files.
        if (handles.length === 0) throw error;
      });
      return files;
    } catch (error) {
      for (const handle of handles) handle.close();
      throw error;
    }
  }

  names(): string[] {
    return [...this.#named.keys()];
  }

  find(name: string): StoredFile | undefined {
    return this.#named.get(name);
  }

  create(name: string): StoredFile {
    // A failure shows as the next file that cannot be made.
    this.#growing = this.#growing.then(() => this.#grow()).catch(() => undefined);
    const handle = this.#free.at(-1);
    if (!handle) throw failure('QuotaExceededError', 'there is no room for another file');
    writeName(handle, name);
    this.#free.pop();
    const file = new StoredFile(handle);
    this.#named.set(name, file);
    return file;
  }

  rename(from: string, to: string): void {
    const file = this.#existing(from);
    if (from === to) return;
    if (this.#named.has(to)) this.remove(to);
    file.rename(to);
    this.#named.delete(from);
    this.#named.set(to, file);
  }

  remove(name: string): void {
    this.#free.push(this.#existing(name).remove());
    this.#named.delete(name);
  }

  close(): void {
    for (const handle of this.handles) handle.close();
  }

  #existing(name: string): StoredFile {
    const file = this.#named.get(name);
    if (!file) throw failure('NotFoundError', `there is no ${name}`);
    return file;
  }

  async #grow(): Promise<void> {
    const add = async (): Promise<void> => {
      const entry = await this.folder.getFileHandle(`${this.#nextNumber++}`, { create: true });
      const handle = await entry.createSyncAccessHandle();
      this.handles.push(handle);
      this.#free.unshift(handle);
    };
    await Promise.all(Array.from({ length: SPARE_FILES - this.#free.length }, add));
  }
}
