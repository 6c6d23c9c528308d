import { checkAnswers, findAnswerFault, wordAnswer } from './questions';

const ask = (kind, required = true) => ({
  id: kind,
  label: kind,
  kind,
  required,
  choices: ['A', 'B'],
});

test.each([
  ['longText', 'x'.repeat(3000), undefined],
  ['longText', 'x'.repeat(3001), 'answerFarTooLong'],
  ['link', ' https://example.edu/me ', undefined],
  ['link', 'javascript:alert(1)', 'answerNotALink'],
  ['choices', [], 'answerRequired'],
  ['choices', 'A', 'answerNotChoices'],
  ['choices', ['A', 'C'], 'answerNotChoices'],
  ['file', '', 'answerRequired'],
  ['file', 'cv.pdf', 'answerNotAFile'],
  ['text', { id: 'f', name: 'cv.pdf' }, 'answerNotText'],
])('an answer to %s (%#)', (kind, answer, fault) => {
  expect(findAnswerFault(ask(kind), answer)).toBe(fault);
});

test('answers are kept tidy, and each has its words', () => {
  const questions = ['choices', 'file', 'checkbox', 'link'].map((kind) => ask(kind, false));
  const { answers } = checkAnswers(questions, {
    choices: ['B', 'A', 'B'],
    file: { id: 'f', name: 'cv.pdf', more: 1 },
    checkbox: false,
    link: ' ',
  });
  expect(answers).toEqual({
    choices: ['A', 'B'],
    file: { id: 'f', name: 'cv.pdf' },
    checkbox: false,
  });
  expect(questions.map(({ id }) => wordAnswer(answers[id]))).toEqual(['A; B', 'cv.pdf', 'No', '']);
});
