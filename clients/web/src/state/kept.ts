import { playerId } from "../api/sixto.ts";
import { stored } from "./storage.ts";

/**
 * Values of one kind, by id, that outlast a reload. A player's lie among the library's keys for that player,
 * so it erases them at a sign-out.
 */
export class Kept<Value> {
  constructor(private kind: string, private owner: "player" | "phone" = "player") {}

  get(id: string): Value | undefined {
    return stored.get(this.prefix + id);
  }

  /** What is kept for a guest who waits on this phone. */
  of(guestId: string, id: string): Value | undefined {
    return stored.get(this.prefixOf(guestId) + id);
  }

  set(id: string, value: Value): void {
    if (this.owner === "phone" || playerId.value) stored.set(this.prefix + id, value);
  }

  delete(id: string): void {
    stored.delete(this.prefix + id);
  }

  ids(): string[] {
    return stored.keys(this.prefix).map((key) => key.slice(this.prefix.length));
  }

  keepOnly(isWanted: (id: string) => boolean): void {
    for (const id of this.ids()) if (!isWanted(id)) this.delete(id);
  }

  private get prefix(): string {
    return this.owner === "phone" ? `sixto:web:${this.kind}.` : this.prefixOf(playerId.value);
  }

  private prefixOf(player: string | undefined): string {
    return `sixto:${player}:web:${this.kind}.`;
  }
}
