"""What stands in for the browser's push service, since a real subscription would call Google."""

# Its state is in sessionStorage, so that it outlasts a reload as a real subscription does.
PUSH_MANAGER = """(json) => {
  const held = () => sessionStorage.key_ ? {
    endpoint: json.endpoint + sessionStorage.made,
    options: { applicationServerKey: Uint8Array.from(sessionStorage.key_.split(",")).buffer },
    toJSON: () => ({ ...json, endpoint: json.endpoint + sessionStorage.made }),
    unsubscribe: async () => delete sessionStorage.key_,
  } : null;
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (held()) throw new DOMException("Already subscribed", "InvalidStateError");
    sessionStorage.key_ = applicationServerKey.join();
    sessionStorage.made = Number(sessionStorage.made ?? 0) + 1;
    return held();
  };
  Object.defineProperty(Notification, "permission", { get: () => sessionStorage.permission ?? "default" });
  Notification.requestPermission = async () => (sessionStorage.permission = "granted");
  navigator.setAppBadge = async (count) => (window.badge = count);
}"""
