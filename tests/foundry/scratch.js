// Borrowing a world: it must be empty, and is left as it was found. Each function here runs in the GM's page.

/** Every document of the world that is not a setting of Foundry's or of a module's. */
export function contents() {
  const kinds = {
    User: "users",
    Actor: "actors",
    Item: "items",
    Scene: "scenes",
    JournalEntry: "journal",
    Macro: "macros",
    ChatMessage: "messages",
    Combat: "combats",
  };
  if (!globalThis.tableBridge)
    Object.assign(kinds, { RollTable: "tables", Playlist: "playlists", Cards: "cards", Folder: "folders" });
  const settings = game.settings.storage.get("world").filter(({ key }) => key.startsWith("tercet."));
  const entry = (type) => (document) => ({
    type,
    id: document.id,
    name: document.name ?? document.key ?? document.id,
    // Foundry gives a new world a scene and some messages of its own.
    given: type === "Setting" || document === game.user || document.id.startsWith("NUE") || !!document.flags.core?.nue,
  });
  return [
    ...Object.entries(kinds).flatMap(([type, key]) => game[key].map(entry(type))),
    ...settings.map(entry("Setting")),
    ...game.packs
      .filter(({ metadata }) => metadata.packageType === "world")
      .map(({ title }) => ({ type: "Compendium", name: title })),
  ];
}

/** Creates the players, and gives each their ready characters. */
export async function furnish(players) {
  const samples = await game.packs.get("tercet.characters").getDocuments();
  for (const { name, password, characters } of players) {
    const user = await User.create({ name, password, role: CONST.USER_ROLES.PLAYER });
    const ownership = { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const sources = characters.map((wanted) =>
      game.actors.fromCompendium(samples.find((each) => each.name === wanted)),
    );
    const [first] = await Actor.createDocuments(sources.map((source) => ({ ...source, ownership })));
    // Foundry asks a player who has no character to pick one.
    await user.update({ character: first.id });
  }
}

export async function remove(documents) {
  for (const { type, id } of documents.toReversed()) await CONFIG[type].documentClass.deleteDocuments([id]);
}
