import Handlebars from "handlebars";
import { mapValues } from "../../shared/objects";
import { ApplicationV2, instances } from "../apps/application";
import { ContextMenu } from "../apps/context-menu";
import { DialogV2 } from "../apps/dialog";
import { DocumentSheetV2 } from "../apps/document-sheet";
import { DragDrop } from "../apps/drag-drop";
import { AdoptableHTMLElement, HTMLSecretBlockElement } from "../apps/elements";
import { FilePicker } from "../apps/file-picker";
import { FormDataExtended } from "../apps/form-data";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin";
import { inputs } from "../apps/inputs";
import { HTMLProseMirrorElement } from "../apps/prose-mirror";
import { ActorSheetV2, ItemSheetV2 } from "../apps/sheets";
import { getTemplate, loadTemplates, renderTemplate } from "../apps/templates";
import { ForcedDeletion, ForcedReplacement } from "../data/changes";
import { DataField } from "../data/field";
import { DataModel, DataModelValidationError, TypeDataModel } from "../data/model";
import * as nestedFields from "../data/nested-fields";
import * as simpleFields from "../data/simple-fields";
import { PoolTerm } from "../dice/pool";
import { Roll } from "../dice/roll";
import * as terms from "../dice/terms";
import { Actors, Items, Journal } from "../documents/collections";
import { CompendiumCollection } from "../documents/compendium";
import { Document } from "../documents/document";
import { controlled } from "../documents/scene";
import { registerSheet, unregisterSheet } from "../documents/sheets";
import { fromUuid, fromUuidSync } from "../documents/uuid";
import { ChatLog } from "../ui/chat-log";
import { ChatPopout } from "../ui/chat-popout";
import { CombatTracker } from "../ui/combat-tracker";
import { ActorDirectory, ItemDirectory } from "../ui/directories";
import { ActiveEffectConfig } from "../ui/effect-sheet";
import { TextEditor } from "../ui/enrich";
import { SidebarTour, Tour } from "../ui/tours";
import { Collection } from "./collection";
import { DOCUMENTS } from "./config";
import { CONST } from "./constants";
import { deprecateGlobals, legacySheet } from "./deprecated";
import { namespace, withhold } from "./guard";
import { Hooks } from "./hooks";
import { Localization } from "./i18n";
import { MODIFIER_KEYS } from "./keybindings";
import { CONFIG, game, isV14, ui, type Data } from "./state";
import { utils } from "./utils";

/** Marks a branch of the tree below, as against an object that is one of its leaves. */
class Branch {
  constructor(
    readonly members: Data,
    readonly absent: string[] = [],
  ) {}

  guarded(path: string): Data {
    const members = mapValues(this.members, (member, name) =>
      member instanceof Branch ? member.guarded(`${path}.${name}`) : member,
    );
    return namespace(path, members, this.absent);
  }
}

const LEGACY_SHEETS = { ActorSheet: legacySheet("ActorSheet"), ItemSheet: legacySheet("ItemSheet") };
const branch = (members: Data, absent?: string[]) => new Branch(members, absent);
const getDocumentClass = (name: string) => CONFIG[name]?.documentClass;

function foundry(): Data {
  const operators = isV14 && { operators: branch({ ForcedDeletion, ForcedReplacement }) };
  return branch({
    CONST,
    abstract: branch({ DataModel, TypeDataModel, Document }),
    appv1: branch({ sheets: branch(LEGACY_SHEETS) }),
    applications: branch({
      instances,
      api: branch({ ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
      apps: branch({ FilePicker, DocumentSheetConfig: branch({ registerSheet, unregisterSheet }) }),
      elements: branch({ HTMLProseMirrorElement, HTMLSecretBlockElement, ...(isV14 && { AdoptableHTMLElement }) }, [
        "AdoptableHTMLElement",
      ]),
      fields: branch(inputs),
      handlebars: branch({ getTemplate, loadTemplates, renderTemplate }),
      sheets: branch({
        ActiveEffectConfig,
        ActorSheetV2,
        ItemSheetV2,
        ActorSheet: ActorSheetV2,
        ItemSheet: ItemSheetV2,
      }),
      sidebar: branch({
        apps: branch({ ChatPopout }),
        tabs: branch({ ActorDirectory, ChatLog, CombatTracker, ItemDirectory }),
      }),
      ux: branch({ ContextMenu, DragDrop, FormDataExtended, TextEditor }),
    }),
    data: branch(
      {
        fields: branch({ DataField, ...simpleFields, ...nestedFields }),
        validation: branch({ DataModelValidationError }),
        ...operators,
      },
      ["operators"],
    ),
    dice: branch({ Roll, terms: branch({ ...terms, PoolTerm }) }),
    documents: branch(
      { ...DOCUMENTS, collections: branch({ Actors, CompendiumCollection, Items, Journal }) },
      isV14 ? [] : ["modifyBatch"],
    ),
    helpers: branch({ Hooks, Localization, interaction: branch({ KeyboardManager: branch({ MODIFIER_KEYS }) }) }),
    nue: branch({ Tour, tours: branch({ SidebarTour }) }),
    utils: branch({ ...utils, Collection, fromUuid, fromUuidSync, getDocumentClass }, ["equals", "objectsEqual"]),
  }).guarded("foundry");
}

export function installGlobals(): void {
  const tokens = {
    get controlled() {
      return [...controlled];
    },
  };
  const canvas = namespace("canvas", {
    ready: false,
    initialized: false,
    scene: null,
    tokens: namespace("canvas.tokens", tokens),
  });
  const helpers = { fromUuid, fromUuidSync, getDocumentClass };
  Object.assign(globalThis, {
    foundry: foundry(),
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Handlebars,
    Roll,
    ...helpers,
    ...DOCUMENTS,
  });
  if (isV14) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  deprecateGlobals({
    ...LEGACY_SHEETS,
    Actors,
    Items,
    DragDrop,
    FilePicker,
    FormDataExtended,
    TextEditor,
    loadTemplates,
    renderTemplate,
  });
  withhold("", globalThis, "Application Dialog FormApplication PIXI RollTable jQuery");
}
