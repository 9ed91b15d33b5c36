/** D19. Its members own a crew, and each claims their own award, so nothing here waits for the GM. */
import { name } from "../kit/card/facts";
import { everyone, Ledger } from "../kit/ledger/ledger";
import { type ActorKind, openSheet } from "../kit/sheet/actor-sheet";
import { barred } from "../kit/ledger/effects";
import { cast, isKnown, ownersOf, slug, whoIs } from "../kit/who";
import { actorAt, write } from "../platform/documents";
import { map } from "../platform/fields";
import { withFields } from "../platform/models";
import { isGM } from "../platform/system";
import { t } from "../platform/text";
import { doubles } from "../rules";
import { characterOf, type DoublesCharacter, isCharacter, isOpen } from "./character";
import { claiming, type Goal, goalActions, goals, goalsOf, hasClaimed } from "./goals";
import { offerRest } from "./rest";

class Crew extends withFields(Ledger, () => ({ members: map(name()), goals: goals() })) {
  /** The members that this user may know of. */
  get characters(): DoublesCharacter[] {
    return Object.values(this.members)
      .flatMap((uuid) => characterOf(uuid) ?? [])
      .filter(({ parent }) => isKnown(whoIs(parent)));
  }

  override glance() {
    return [
      { label: t("doubles.crew.members"), value: this.characters.length },
      { label: t("doubles.goal.open"), value: goalsOf(this).filter(({ met }) => !met).length },
    ];
  }
}

const hasEarned = ({ uuid }: Actor, { met, earners }: Goal): boolean =>
  met && (!earners.length || earners.includes(uuid));

/** The goals that a character's crews have met, and that the character has yet to claim. */
export const owedTo = (character: DoublesCharacter) =>
  everyone(Crew)
    .filter(({ characters }) => characters.includes(character))
    .flatMap(goalsOf)
    .filter((goal) => hasEarned(character.parent, goal) && !hasClaimed(character, goal.key));

export function claim(character: DoublesCharacter | undefined, key: string | undefined): unknown {
  const goal = character && owedTo(character).find((each) => each.key === key);
  return goal && character.save(claiming(character, goal.key, goal));
}

function view(crew: Crew) {
  const members = crew.characters.map((character) => {
    const who = whoIs(character.parent);
    const closed = !character.parent.visible && t("doubles.crew.closed");
    return {
      ...who,
      closed,
      img: character.parent.img,
      glance: (character.parent.hasPlayerOwner || isOpen(character)) && character.glance(),
      whyNot: barred({ on: who }),
      character,
    };
  });
  return {
    members,
    gm: isGM(),
    candidates: cast(isCharacter)
      .filter(({ isToken }) => !isToken)
      .map((actor) => ({ ...whoIs(actor), member: slug(actor.uuid) in crew.members })),
    goals: goalsOf(crew).map((goal) => ({
      ...goal,
      claims: members
        .filter(({ character }) => hasEarned(character.parent, goal))
        .map((member) => ({ ...member, claimed: hasClaimed(member.character, goal.key) })),
    })),
  };
}

/** Only a GM may change ownership: a member whom a player adds claims awards from their own sheet. */
function enlist(crew: Crew, { key = "" }: DOMStringMap) {
  const leaves = slug(key) in crew.members;
  const owners = isGM() && !leaves ? ownersOf(actorAt(key)) : [];
  const ownership = owners.map(({ id }) => [`ownership.${id}`, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]);
  const member = { [`system.members.${slug(key)}`]: leaves ? undefined : key };
  return write(crew.parent, { ...member, ...Object.fromEntries(ownership) }, "");
}

export const crewKind: ActorKind<Crew> = {
  Model: Crew,
  template: "doubles/crew",
  size: { width: 600, height: 560 },
  bars: [],
  linked: true,
  carriesNothing: true,
  showsOthers: true,
  view,
  actions: {
    ...goalActions(doubles.AWARDS.crew),
    enlist,
    meet: (crew, { key }) => crew.save({ [`goals.${key}`]: { met: true, earners: Object.values(crew.members) } }),
    claim: (_, { uuid, key }) => claim(characterOf(uuid), key),
    open: (_, { key }) => openSheet(actorAt(key)),
    rest: ({ characters }) => offerRest(characters),
  },
};
