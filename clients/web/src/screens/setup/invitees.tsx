// Picking people whom the player has played, or members of a group.

import type { ComponentChildren } from "preact";
import { hasNamesake, lastPlayed } from "../../people/namesakes.ts";
import { opponentList, type Person } from "../../state/people.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Switch } from "../../ui/forms.tsx";

interface Props {
  legend: string;
  people: Person[];
  picked: string[];
  isFull: boolean;
  onPick: (id: string) => void;
  children?: ComponentChildren;
}

export const Invitees = ({ legend, people, picked, isFull, onPick, children }: Props) =>
  people.length > 0 && (
    <fieldset>
      <legend>{legend}</legend>
      <div class="pick-list">
        {people.map((person) => {
          const checked = picked.includes(person.id);
          return (
            <Switch
              key={person.id}
              kind="person"
              checked={checked}
              disabled={isFull && !checked}
              onPick={() => onPick(person.id)}
            >
              <Avatar of={person} />
              <div>
                <p class="name">{isolated(person.name)}</p>
                {hasNamesake(person, people) && whichOne(person.id)}
              </div>
            </Switch>
          );
        })}
        {children}
      </div>
    </fieldset>
  );

function whichOne(id: string) {
  const met = opponentList()?.opponents.find((one) => one.id === id);
  const lines = met ? [lastPlayed(met), t("people.record", met)] : [t("people.noRecord")];
  return lines.map((line) => <p class="muted">{line}</p>);
}
