export {};

declare global {
  /** v14's operator that deletes a key in an update. */
  const _del: unknown;

  interface Dice3D {
    showForRoll(
      roll: foundry.dice.Roll,
      user: User,
      share: boolean,
      whisper: string[] | null,
      blind: boolean,
      messageId?: string | null,
      speaker?: object,
    ): Promise<boolean>;
    waitFor3DAnimationByMessageID?(id: string | null): Promise<unknown>;
  }

  interface ReadyGame {
    dice3d?: Dice3D;
  }

  interface ImportMeta {
    glob(pattern: string): Record<string, unknown>;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    [key: `tercet.${string}`]: unknown;
    "core.messageMode": string;
  }
}
