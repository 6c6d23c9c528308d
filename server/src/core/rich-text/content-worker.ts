// An entry of its own in the server's build. `renderInWorker` is its other end.
import { answerTasks } from '../heavy-work/answer-tasks';
import { renderContent } from './render-content';

answerTasks(renderContent);
