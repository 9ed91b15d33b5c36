/** Writes a number into the names of unlinked namesakes, so that each is the same everywhere and never moves. */
import { updateDocument } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { isGM, SYSTEM } from "../../foundry/system";
import { inTurn } from "../applications/actions";
import { BaseActorModel } from "../data/actor";

/** On a scene: the highest number that a deleted token of this actor had. */
const retiredPath = ({ actorId }: TokenDocument) => `flags.${SYSTEM}.retired.${actorId}`;

const retiredNumber = (token: TokenDocument) =>
  Number(foundry.utils.getProperty(token.parent ?? {}, retiredPath(token)) ?? 0);

/** "Thug (2)" is the second Thug, and a plain "Thug" the first. */
function parseName({ name }: TokenDocument): { stem: string; number: number } {
  const [, stem = name, number = "1"] = /^(.*) \((\d{1,4})\)$/s.exec(name) ?? [];
  return { stem, number: Number(number) };
}

const isUnlinked = (token: TokenDocument) => !token.actorLink && !!BaseActorModel.of(token.baseActor);

/** Among them the token itself, if it is still there. */
function namesakesOf(token: TokenDocument): TokenDocument[] {
  const { stem } = parseName(token);
  return token.parent?.tokens.filter((other) => isUnlinked(other) && parseName(other).stem === stem) ?? [];
}

/** Numbers each namesake whose name an earlier one has, and a newcomer whose name a deleted one had. */
async function numberNamesakes(token: TokenDocument, newcomer?: TokenDocument): Promise<void> {
  // Of old tokens the hidden ones come last, so that no number gives one away. New ones are last already.
  const precedence = (each: TokenDocument) => (newcomer ? 0 : Number(each.hidden));
  const all = namesakesOf(token).sort((a, b) => precedence(a) - precedence(b));
  const retired = retiredNumber(token);
  let highest = Math.max(retired, ...all.map((each) => parseName(each).number));
  const taken = new Set<number>();
  const renamed: object[] = [];
  for (const namesake of all) {
    const { stem, number } = parseName(namesake);
    const isFree = !taken.has(number) && !(namesake === newcomer && number <= retired);
    if (isFree) taken.add(number);
    else renamed.push({ _id: namesake.id, name: `${stem} (${++highest})` });
  }
  if (renamed.length) await token.parent?.updateEmbeddedDocuments("Token", renamed);
}

async function retireNumber(token: TokenDocument): Promise<void> {
  const { number } = parseName(token);
  const wasAlone = number === 1 && !namesakesOf(token).length;
  if (wasAlone || number <= retiredNumber(token) || !token.parent) return;
  await updateDocument(token.parent, { [retiredPath(token)]: number });
}

/** For the GM who made the change. Their two tabs would write the same. */
function afterMyChange(
  token: TokenDocument | null,
  userId: string,
  work: (token: TokenDocument) => Promise<void>,
): void {
  if (userId !== game.user.id || !isGM() || !token || !isUnlinked(token)) return;
  inTurn(`names-${token.parent?.id}`, () => work(token)).catch(report);
}

/** On every client, since a combatant's name is only derived. */
function renameCombatants(token: TokenDocument): void {
  const combatants = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  for (const combatant of combatants) if (combatant.token === token) combatant.reset();
  void ui.combat?.render();
}

export function registerNamesakeHooks(): void {
  Hooks.on("updateToken", (token, changes) => {
    if ("name" in changes) renameCombatants(token);
  });
  Hooks.on("createToken", (token, _options, userId) =>
    afterMyChange(token, userId, (each) => numberNamesakes(each, each)),
  );
  // A scene that was built before, or elsewhere, gets its numbers when the fight begins.
  Hooks.on("createCombatant", ({ token }, _options, userId) => afterMyChange(token, userId, numberNamesakes));
  Hooks.on("deleteToken", (token, _options, userId) => afterMyChange(token, userId, retireNumber));
}
