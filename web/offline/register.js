// Installs the service worker, and moves to a newer version of the site at the start of a visit, never during one.

const container = navigator.serviceWorker;

async function register() {
  // An update that an earlier visit fetched is waiting. Asking for it needs no network.
  const waiting = (await container.getRegistration())?.waiting;
  if (waiting && container.controller) {
    container.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take-over");
  }
  const registration = await container.register(new URL("../service-worker.js", import.meta.url));
  // Whoever installs the app expects all of it offline, PDF included.
  addEventListener("appinstalled", () => registration.active?.postMessage("keep-everything"));
}

// Without HTTPS, or in a private window, there is no service worker; the page still works online.
if (container) register().catch((error) => console.warn("sudokulens cannot be kept for offline use:", error));
