import { boot } from "../core/state";
import { SchemaField, type Schema } from "../data/nested-fields";
import { BooleanField, ObjectField, StringField } from "../data/simple-fields";
import { image, integer, text } from "./fields";

function bar(initial: string | null = null): SchemaField {
  return new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
}

/** What a token shares with an actor's prototype token. */
export function tokenAppearance(): Schema {
  return {
    name: text(),
    actorLink: new BooleanField(),
    disposition: integer(-1),
    displayName: integer(),
    displayBars: integer(),
    width: integer(1),
    height: integer(1),
    texture: new SchemaField({ src: image("icons/svg/mystery-man.svg") }),
    sight: new SchemaField({ enabled: new BooleanField(), range: integer() }),
    bar1: bar(boot.manifest.primaryTokenAttribute),
    bar2: bar(boot.manifest.secondaryTokenAttribute),
    flags: new ObjectField(),
  };
}
