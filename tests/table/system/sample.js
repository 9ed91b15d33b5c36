// The smallest system that the Table's own tests need.
const { NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
const count = (initial, more) => new NumberField({ required: true, nullable: false, integer: true, initial, ...more });

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["SAMPLE.Hero"];

  static defineSchema() {
    return {
      might: count(2, { min: 0, max: 6 }),
      health: new SchemaField({ value: count(5), max: count(5) }),
      marks: new TypedObjectField(new SchemaField({ size: count(1), note: new StringField({ required: true }) })),
    };
  }

  static migrateData(source) {
    if ("strength" in source) source.might = source.strength;
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.lift = this.might * 10;
  }
}

class SampleRoll extends foundry.dice.Roll {}

class HeroSheet extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["sample"], form: { submitOnChange: true }, actions: { roll: this.roll } };
  static PARTS = { body: { template: "systems/sample/hero.hbs" } };

  static roll() {
    const speaker = ChatMessage.getSpeaker({ actor: this.actor });
    return new SampleRoll(`${this.actor.system.might}d6`).toMessage({ speaker });
  }

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), systemFields: Hero.schema.fields };
  }
}

class GearSheet extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static DEFAULT_OPTIONS = { form: { submitOnChange: true }, position: { width: 400 } };
  static PARTS = { body: { template: "systems/sample/gear.hbs" } };

  async _prepareContext(options) {
    const { system, isOwner: secrets } = this.item;
    const notes = await foundry.applications.ux.TextEditor.enrichHTML(system.notes, { secrets, rollData: { size: 2 } });
    return { ...(await super._prepareContext(options)), notes };
  }
}

globalThis.booted = [];
for (const hook of ["init", "i18nInit", "setup", "ready"]) {
  Hooks.once(hook, () =>
    globalThis.booted.push([hook, game.i18n.has("SAMPLE.Roll"), Boolean(game.actors), game.ready]),
  );
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Dice.rolls.push(SampleRoll);
  foundry.documents.collections.Items.registerSheet("sample", GearSheet);
  game.keybindings.register("sample", "shout", {
    name: "SAMPLE.Volume",
    editable: [{ key: "KeyV", modifiers: ["Shift"] }],
    onDown: () => (globalThis.shouts = (globalThis.shouts ?? 0) + 1),
  });
  foundry.documents.collections.Actors.registerSheet("sample", HeroSheet, { makeDefault: true });
  game.settings.register("sample", "volume", { name: "SAMPLE.Volume", scope: "world", config: true, type: count(3) });
});
