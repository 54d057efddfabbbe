/** For a widget that plays a built-in scenario with other replies, or with a model of its own. It runs at build time. */
import type { Locale } from '#i18n/locales.ts';
import { runHarness } from '#machines/harness.ts';
import type { Participants } from '#scenario/engine/participants.ts';
import { Simulation } from '#scenario/engine/simulation.ts';
import type { Workspace } from '#scenario/engine/workspace.ts';
import { parseScenario } from '#scenario/format/parse.ts';
import type { Scenario } from '#scenario/format/schema.ts';
import { testRunner } from '#scenario/sandbox/run-tests.ts';
import { scenarioSource } from './scenarios.ts';

/** One for all variations, since it repeats no run and they share most of their files. */
export const runTests = testRunner();

export function parsedScenario(name: string, locale: Locale): Scenario {
  const parsed = parseScenario(scenarioSource(name, locale), locale);
  if (!parsed.ok) throw new Error(`Scenario "${name}" cannot be read: ${JSON.stringify(parsed.problems)}`);
  return parsed.scenario;
}

/** One session, with the files that it left and the calls that sent something out. */
export async function playWith(scenario: Scenario, participants: (workspace: Workspace) => Participants) {
  const simulation = new Simulation(scenario, { runTests });
  const { workspace } = simulation.environment;
  await runHarness(simulation, participants(workspace));
  return { ...simulation.builder.finish(), files: workspace.files, outbox: simulation.outbox ?? [] };
}

/** Facts, figures and widgets all ask for the same runs. */
export function onceForEachLocale<Value>(make: (locale: Locale) => Value): (locale: Locale) => Value {
  const made = new Map<Locale, Value>();
  return (locale) => {
    const value = made.get(locale) ?? make(locale);
    made.set(locale, value);
    return value;
  };
}
