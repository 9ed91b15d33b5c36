import type { Schema } from "../data/nested-fields";
import { StringField } from "../data/simple-fields";
import { Document } from "./document";
import { common, integer, name } from "./fields";

/** A folder at the top of a world's directory. Here none holds another. */
export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema(): Schema {
    const type = new StringField({ required: true, blank: false, choices: ["Actor", "Item", "JournalEntry"] });
    return { ...common(), name: name(), type, sort: integer() };
  }
}
