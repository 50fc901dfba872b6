import { isOnPhone } from "sixto";
import { playerId } from "../api/sixto.ts";
import { stored } from "./storage.ts";

/**
 * Values of one kind, by id, that outlast a reload. A player's lie among the library's keys for that player,
 * so it erases them at a sign-out. What is kept for a game on the phone is the phone's.
 */
export class Kept<Value> {
  constructor(private kind: string, private owner: "player" | "phone" = "player") {}

  get(id: string): Value | undefined {
    return stored.get(this.keyOf(id));
  }

  /** What is kept for a guest who waits on this phone. */
  of(guestId: string, id: string): Value | undefined {
    return stored.get(this.prefixOf(guestId) + id);
  }

  set(id: string, value: Value): void {
    if (this.isPhones(id) || playerId.value) stored.set(this.keyOf(id), value);
  }

  delete(id: string): void {
    stored.delete(this.keyOf(id));
  }

  ids(): string[] {
    const prefixes = [this.phonesPrefix, this.prefixOf(playerId.value)];
    return prefixes.flatMap((prefix) => stored.keys(prefix).map((key) => key.slice(prefix.length)));
  }

  keepOnly(isWanted: (id: string) => boolean): void {
    for (const id of this.ids()) if (!isWanted(id)) this.delete(id);
  }

  private isPhones(id: string): boolean {
    return this.owner === "phone" || isOnPhone(id);
  }

  private keyOf(id: string): string {
    return (this.isPhones(id) ? this.phonesPrefix : this.prefixOf(playerId.value)) + id;
  }

  private get phonesPrefix(): string {
    return `sixto:web:${this.kind}.`;
  }

  private prefixOf(player: string | undefined): string {
    return `sixto:${player}:web:${this.kind}.`;
  }
}
