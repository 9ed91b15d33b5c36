// The Foundry CLI ships no declarations. These cover what the build uses.
declare module "@foundryvtt/foundryvtt-cli" {
  interface PackOptions {
    yaml?: boolean;
    recursive?: boolean;
    transformEntry?(document: Record<string, unknown>): Promise<void>;
  }
  export function compilePack(source: string, destination: string, options?: PackOptions): Promise<void>;
}
