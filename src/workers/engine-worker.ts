import { checkScenario } from '#runs/check-scenario.ts';
import { playReplies } from '#runs/play-replies.ts';
import { connect } from './protocol.ts';

const engine = { checkScenario, playReplies };
export type Engine = typeof engine;

connect(self, engine);
