import { LEVELS, ROLES } from "../../shared/permissions";
import { EFFECT_MODES, SHOW_ICON } from "../documents/active-effect";
import { ROLL_MODES } from "../documents/chat-message";
import { namespace } from "./guard";
import { isV14 } from "./state";

export const CONST = namespace(
  "CONST",
  {
    ACTIVE_EFFECT_MODES: EFFECT_MODES,
    ...(isV14 && { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON }),
    BASE_DOCUMENT_TYPE: "base",
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DICE_ROLL_MODES: ROLL_MODES,
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    SORT_INTEGER_DENSITY: 100_000,
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES: ROLES,
  },
  ["ACTIVE_EFFECT_SHOW_ICON"],
);
