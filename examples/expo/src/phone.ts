// Joins the library to the phone: its storage, its keychain, its sleep and its pushes.

import AsyncStorage from "@react-native-async-storage/async-storage";
import { isRunningInExpoGo } from "expo";
import { deleteItemAsync, getItemAsync, setItemAsync } from "expo-secure-store";
import { AppState, Platform } from "react-native";
import { connect, type Sixto } from "sixto";

const isNative = Platform.OS !== "web";

export async function open(): Promise<Sixto> {
  const sixto = await connect({
    url: process.env.EXPO_PUBLIC_SIXTO_URL ?? "http://127.0.0.1:8000",
    storage: AsyncStorage,
    secrets: isNative ? { getItem: getItemAsync, setItem: setItemAsync, removeItem: deleteItemAsync } : undefined,
  });
  AppState.addEventListener("change", (state) => sixto.setActive(state !== "background"));
  return sixto;
}

/** Returns a function that stops listening. */
export async function listenForPushes(sixto: Sixto): Promise<(() => void) | undefined> {
  if (!isNative || isRunningInExpoGo()) return;
  // Loaded late, because it complains where there are no pushes.
  const pushes = await import("expo-notifications");
  // Android asks for permission only once there is a channel.
  await pushes.setNotificationChannelAsync("default", { name: "Games", importance: pushes.AndroidImportance.DEFAULT });
  if (!(await pushes.requestPermissionsAsync()).granted) return;
  const { type, data } = await pushes.getDevicePushTokenAsync();
  const platform = type === "android" ? "fcm" : __DEV__ ? "apns_sandbox" : "apns";
  // Without a connection, the library registers at the next launch.
  sixto.registerForPushes({ platform, pushToken: data, language: "en" }).catch(console.warn);
  const listener = pushes.addNotificationReceivedListener(() => sixto.refresh());
  return () => listener.remove();
}
