// What tools/web builds before it bundles the page.

declare module "engine.mjs" {
  /** The functions of exports.hpp, and Emscripten's own. Pointers are numbers. */
  export interface Exports {
    _page_answer(command: number, settings: number, progress: number, piece: number): number;
    _page_decode(name: number, bytes: number, size: number, encoding: number): number;
    _malloc(size: number): number;
    _free(pointer: number): void;
    addFunction(callback: (...values: number[]) => void, signature: string): number;
    UTF8ToString(pointer: number): string;
    HEAPU8: Uint8Array;
  }

  export default function create(options: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
  }): Promise<Exports>;
}

declare module "engine.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.txt" {
  const script: string;
  export default script;
}
