// An entry of its own in the server's build. `preparePicture` is its other end.
import { answerTasks } from '../heavy-work/answer-tasks';
import { renderOrRefuse } from './prepare-picture';

answerTasks(renderOrRefuse);
