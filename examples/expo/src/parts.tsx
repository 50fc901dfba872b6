import { useState, useSyncExternalStore } from "react";
import { Pressable, StyleSheet, Text } from "react-native";
import type { Subscribable } from "sixto";
import { wordsFor } from "sixto/words";

const words = wordsFor("en");

export function useLive<State>(source: Subscribable<State>): State {
  return useSyncExternalStore(source.subscribe, source.getSnapshot);
}

/** For what a tap starts: whether it still runs, and why it failed. */
export function useAction() {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: unknown }>({});
  function run(action: () => Promise<unknown>) {
    setState({ isBusy: true });
    action().then(() => setState({}), (failure) => setState({ failure }));
  }
  return { ...state, run };
}

export function Button({ title, onPress, disabled }: { title: string; onPress(): void; disabled?: boolean }) {
  return (
    <Pressable role="button" onPress={onPress} disabled={disabled} style={[styles.button, disabled && styles.faint]}>
      <Text style={styles.label}>{title}</Text>
    </Pressable>
  );
}

export function Trouble({ error, lead = "" }: { error: unknown; lead?: string }) {
  return error ? <Text role="alert" style={styles.trouble}>{lead}{words.error(error)}</Text> : null;
}

// Always there, so that a choice moves nothing.
const tile = { flex: 1, borderWidth: 3, borderColor: "transparent", alignItems: "center" } as const;

export const styles = StyleSheet.create({
  screen: { flex: 1, backgroundColor: "#faf8f3" },
  page: { padding: 16, gap: 12, width: "100%", maxWidth: 480, alignSelf: "center" },
  row: { flexDirection: "row", gap: 8 },
  title: { fontSize: 24, fontWeight: "700" },
  text: { fontSize: 16 },
  box: { padding: 12, fontSize: 16, borderRadius: 8, borderWidth: 1, borderColor: "#bbb", backgroundColor: "white" },
  button: { flexGrow: 1, minWidth: "48%", padding: 14, borderRadius: 8, backgroundColor: "#25324a" },
  label: { color: "white", fontSize: 16, fontWeight: "600", textAlign: "center" },
  trouble: { padding: 12, fontSize: 16, borderRadius: 8, color: "#8a1c12", backgroundColor: "#fde7e4" },
  faint: { opacity: 0.35 },
  cells: { flexDirection: "row", gap: 2, marginBottom: 2 },
  cell: { ...tile, height: 34, borderRadius: 4, justifyContent: "center" },
  die: { ...tile, height: 54, borderRadius: 10, justifyContent: "center" },
  chosen: { borderColor: "black" },
});
