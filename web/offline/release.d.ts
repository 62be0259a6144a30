/** Written above the service worker by `cargo xtask site`. The names are relative to the site's root. */
declare const RELEASE: { version: string; shell: string[]; onDemand: string[] };
