declare const self: ServiceWorkerGlobalScope;

export const pages = () => self.clients.matchAll({ type: "window", includeUncontrolled: true });

export async function tellPages(message: object): Promise<void> {
  for (const page of await pages()) page.postMessage(message);
}
