import { checkScenario } from '#runs/check-scenario.ts';
import { lessonEditions } from '#runs/lesson-editions.ts';
import { playReplies } from '#runs/play-replies.ts';
import { connect } from './protocol.ts';

const engine = { checkScenario, lessonEditions, playReplies };
export type Engine = typeof engine;

/** What lessons add, so that none ships QuickJS a second time. */
const added = import.meta.glob('/src/content/**/widget/engine.ts', { import: 'functions', eager: true });

connect(self, Object.assign({}, ...Object.values(added), engine));
