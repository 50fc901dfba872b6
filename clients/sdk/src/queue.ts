/** Runs calls one after another. A second tap on the latest shares its answer, but join, leave and join are three. */
export class Queue {
  private latest?: { call: string; result: Promise<unknown> };

  add(call: string, make: () => Promise<unknown>): Promise<unknown> {
    if (this.latest?.call === call) return this.latest.result;
    const result = Promise.resolve(this.latest?.result).catch(() => {}).then(make).finally(() => {
      if (this.latest?.result === result) this.latest = undefined;
    });
    this.latest = { call, result };
    return result;
  }
}
