import { defineScenarios } from "./scenarios/index.js";
import { startServer } from "./support/server.js";

defineScenarios({ name: "the page under sudokulens serve", start: startServer });
